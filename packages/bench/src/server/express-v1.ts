import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import express from "express";
import type { z } from "zod";
import { z as z3 } from "zod/v3";
import { mcpHeader } from "zod-mcp-header";
import { withMcpHeaders } from "zod-mcp-header/server";
import { type ApplyTag, createToolResult, omitTag } from "../tools.ts";
import { waitForPort } from "./port.ts";
import { createTools, HOST, SERVER_INFO, type Setup } from "./setup.ts";

/**
 * Starts a stateless SDK v1 server with Zod 3, and returns its port. Zod 3 has no `.meta()`, so the
 * reference server neither publishes nor validates tags.
 */
export async function startServer(setup: Setup): Promise<number> {
  const { checkedBy, schemas } = setup;
  const applyTag: ApplyTag = checkedBy ? mcpHeader : omitTag;
  const tools = createTools(setup);
  const declareTools = () =>
    tools.map((tool) => ({
      ...tool,
      inputSchema: tool.createShape(z3 as unknown as typeof z, applyTag),
    }));
  const sharedTools = schemas === "declared" ? undefined : declareTools();

  function createServer(): McpServer {
    const server = checkedBy
      ? withMcpHeaders(new McpServer(SERVER_INFO))
      : new McpServer(SERVER_INFO);
    for (const { name, description, inputSchema } of sharedTools ?? declareTools()) {
      server.registerTool(name, { description, inputSchema }, () => createToolResult(name));
    }
    return server;
  }

  const app = express().use(express.json());
  app.post("/mcp", async (req, res) => {
    const server = createServer();
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    res.on("close", () => server.close());
    await server.connect(transport);
    await transport.handleRequest(req, res, req.body);
  });

  return waitForPort(app.listen(0, HOST));
}
