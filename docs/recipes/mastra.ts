import http from "node:http";
import { createTool } from "@mastra/core/tools";
import { MCPServer } from "@mastra/mcp";
import { toolInput } from "zod-mcp-header";
import { guardMiddleware } from "zod-mcp-header/node";
import { info, input } from "./tool.ts";

const tool = createTool({
  id: "execute_sql",
  description: "Runs a query in one region.",
  inputSchema: toolInput(input),
  execute: async ({ region, query }) => `Ran ${query} in ${region}`,
});

// Mastra serves legacy clients only with legacy: "stateless".
const server = new MCPServer({ ...info, tools: { execute_sql: tool }, legacy: "stateless" });

// List every tool here, with null for a tool without input. Calls to other tools are refused.
const guard = guardMiddleware({ tools: { execute_sql: input } });

http
  .createServer((req, res) => {
    guard(req, res, () => {
      const url = new URL(req.url ?? "/", "http://localhost");
      return server.startHTTP({ url, httpPath: "/mcp", req, res });
    });
  })
  .listen(Number(process.env.PORT ?? 3000), "127.0.0.1");
