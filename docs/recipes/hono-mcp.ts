import { StreamableHTTPTransport } from "@hono/mcp";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { Hono } from "hono";
import { withMcpHeaders } from "zod-mcp-header/server";
import { executeSql, info, input } from "./tool.ts";

export default new Hono().all("/mcp", async (c) => {
  const server = withMcpHeaders(new McpServer(info));
  server.registerTool("execute_sql", { inputSchema: input }, executeSql);

  const transport = new StreamableHTTPTransport();
  await server.connect(transport);
  return transport.handleRequest(c);
});
