import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import express from "express";
import { withMcpHeaders } from "zod-mcp-header/server";
import { executeSql, info, input } from "./tool.ts";

const app = express();
app.post("/mcp", express.json(), async (req, res) => {
  // With sessions, wrap the server in the same way, once per session.
  const server = withMcpHeaders(new McpServer(info));
  server.registerTool("execute_sql", { inputSchema: input.shape }, executeSql);

  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  res.on("close", () => server.close());
  await server.connect(transport);
  await transport.handleRequest(req, res, req.body);
});
app.listen(Number(process.env.PORT ?? 3000), "127.0.0.1");
