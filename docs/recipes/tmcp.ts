import { HttpTransport } from "@tmcp/transport-http";
import { McpServer } from "tmcp";
import { type ToolInput, toolInput } from "zod-mcp-header";
import { guard } from "zod-mcp-header/server";
import { executeSql, info, input } from "./tool.ts";

// The type of tmcp's own Zod adapter rejects a toolInput, so call the schema's own converter.
const adapter = {
  toJsonSchema: async (schema: ToolInput) =>
    schema["~standard"].jsonSchema.input({ target: "draft-2020-12" }),
};
const server = new McpServer(info, { adapter, capabilities: { tools: {} } });
server.tool(
  { name: "execute_sql", description: "Runs a query in one region.", schema: toolInput(input) },
  executeSql,
);

const transport = new HttpTransport(server, { path: "/mcp" });
const guarded = guard((request) => transport.respond(request));

export default {
  fetch: async (request: Request) =>
    (await guarded(request)) ?? new Response(null, { status: 404 }),
};
