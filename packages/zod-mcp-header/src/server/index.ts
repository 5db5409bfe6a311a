export { corsHeaders } from "../guard/cors.ts";
export { guard } from "../guard/fetch/guard.ts";
export type { GuardOptions } from "../guard/options.ts";
export type { MismatchReport } from "../policy/options.ts";
export type { RequestContext } from "../sdk/request-context.ts";
export { toolsOf } from "../sdk/tools-of.ts";
export { type ServerOptions, withMcpHeaders } from "../sdk/with-mcp-headers.ts";
export type { ToolTable } from "../zod/tool-table.ts";
