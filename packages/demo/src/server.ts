import { once } from "node:events";
import { createServer as createHttpServer, type Server } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { mcpHeader } from "zod-mcp-header";
import { withMcpHeaders } from "zod-mcp-header/server";

// Tag the arguments that a proxy needs to see.
const inputSchema = z.object({
  region: mcpHeader(z.enum(["eu", "us"]), "Region"),
  warehouse: mcpHeader(z.string(), "Warehouse").default("main"),
  query: z.string(),
});

export const executedQueries: string[] = [];

function createServer(): McpServer {
  // `withMcpHeaders` publishes the tags, and validates every call against them.
  const server = withMcpHeaders(new McpServer({ name: "warehouse", version: "1.0.0" }));
  server.registerTool("execute_sql", { inputSchema }, ({ region, warehouse, query }) => {
    executedQueries.push(query);
    return { content: [{ type: "text", text: `Ran ${query} on ${warehouse} in ${region}` }] };
  });
  return server;
}

export async function startServer(): Promise<Server> {
  const server = createHttpServer(toNodeHandler(createMcpHandler(createServer)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}
