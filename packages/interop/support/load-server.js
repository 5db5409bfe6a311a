import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { withMcpHeaders } from "zod-mcp-header/server";
import { startHttpServer } from "./http.js";
import { createGuardedHandler, withGuardMiddleware } from "./stacks.js";
import { createWarehouseFactory } from "./warehouse.js";

// Runs in a child process to isolate the servers' heap. The first server has no guard.
let runs = 0;
const createServer = createWarehouseFactory(() => runs++);
const servers = [
  await startHttpServer(toNodeHandler(createMcpHandler(() => withMcpHeaders(createServer())))),
  await startHttpServer(toNodeHandler(createGuardedHandler(createServer))),
  await startHttpServer(withGuardMiddleware(toNodeHandler(createMcpHandler(createServer)))),
];

process.on("disconnect", () => process.exit());
process.on("message", async () => {
  // Finalizers run between collections.
  for (let round = 0; round < 4; round++) await gc({ type: "major", execution: "async" });
  process.send({ runs, heap: process.memoryUsage().heapUsed });
});
process.send(servers.map(({ url }) => url));
