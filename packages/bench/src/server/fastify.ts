import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import Fastify from "fastify";
import { guardMiddleware } from "zod-mcp-header/node";
import { createServerFactory, createToolTable } from "./factory.ts";
import { waitForPort } from "./port.ts";
import { HOST, type Setup } from "./setup.ts";

export async function startServer(setup: Setup): Promise<number> {
  const handler = toNodeHandler(createMcpHandler(createServerFactory(setup)));
  const app = Fastify();
  if (setup.checkedBy === "guardMiddleware") {
    app.addHook("preHandler", guardMiddleware({ tools: createToolTable(setup) }));
  }
  app.post("/mcp", (request, reply) => handler(request.raw, reply.hijack().raw, request.body));
  await app.listen({ host: HOST, port: 0 });
  return waitForPort(app.server);
}
