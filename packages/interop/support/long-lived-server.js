import { randomUUID } from "node:crypto";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport as StdioV1 } from "@modelcontextprotocol/sdk/server/stdio.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { McpServer, WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";
import { mcpHeader } from "zod-mcp-header";
import { withMcpHeaders } from "zod-mcp-header/server";
import { startHttpServer } from "./http.js";
import { createTextResult, INFO } from "./warehouse.js";

// One server for all requests. Runs in a child process to isolate its heap.
const [sdk, transportName] = process.argv.slice(2);
const isV1 = sdk === "v1";

const server = withMcpHeaders(new (isV1 ? McpServerV1 : McpServer)(INFO), {
  tags: { tenant: "Tenant" },
  serves: { Region: "eu" },
});
const createInputSchema = () =>
  z.object({ region: mcpHeader(z.string(), "Region"), tenant: z.string() });
const tools = Array.from({ length: 20 }, (_, index) =>
  server.registerTool(`sql${index}`, { inputSchema: createInputSchema() }, createTextResult),
);

const sharedSchema = createInputSchema();
let updateCount = 0;
server.registerTool("update", {}, () => {
  tools[updateCount++ % 5].update({ paramsSchema: createInputSchema() });
  server
    .registerTool(`temporary${updateCount}`, { inputSchema: sharedSchema }, createTextResult)
    .remove();
  return createTextResult(updateCount);
});
server.registerTool("heap", {}, async () => {
  // Finalizers run between collections.
  for (let round = 0; round < 4; round++) await gc({ type: "major", execution: "async" });
  return createTextResult(process.memoryUsage().heapUsed);
});
if (!isV1) server.server.use("tools/list", (request, context, next) => next(request, context));

if (transportName === "stdio") {
  await server.connect(isV1 ? new StdioV1() : new StdioServerTransport());
} else {
  const Transport = isV1 ? StreamableHTTPServerTransport : WebStandardStreamableHTTPServerTransport;
  const transport = new Transport({ sessionIdGenerator: randomUUID });
  await server.connect(transport);
  const fetch = (request) => transport.handleRequest(request);
  const { url } = await startHttpServer(
    isV1 ? (req, res) => transport.handleRequest(req, res) : toNodeHandler({ fetch }),
  );
  process.on("disconnect", () => process.exit()).send(url);
}
