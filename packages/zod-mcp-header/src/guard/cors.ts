import {
  DPOP_HEADER,
  METHOD_HEADER,
  NAME_HEADER,
  SESSION_HEADER,
  VERSION_HEADER,
} from "../wire/headers.ts";
import { compileTools, type TableOrArray } from "../zod/tool-table.ts";

const STANDARD_HEADERS = [
  "Content-Type",
  "Authorization",
  DPOP_HEADER,
  SESSION_HEADER,
  "Last-Event-ID",
  VERSION_HEADER,
  METHOD_HEADER,
  NAME_HEADER,
];

/**
 * Lists the request headers that CORS must allow for a browser client. CORS has no prefix wildcard,
 * so each `mcp-param-…` header is listed by name.
 *
 * @param tools The input schemas of all tools and event types, as an object by name or as an array
 *   of list entries.
 * @returns The header names, in lower case and without duplicates.
 * @throws McpHeaderSchemaError for an invalid tag in `tools`.
 * @example
 * app.use("/mcp", cors({ origin, allowHeaders: corsHeaders(await toolsOf(createServer)) }));
 */
export function corsHeaders(tools: TableOrArray): string[] {
  const params = [...compileTools(tools)].flatMap(([, { params }]) => params);
  const names = [...STANDARD_HEADERS, ...params.map(({ header }) => header)];
  return [...new Set(names.map((name) => name.toLowerCase()))];
}
