import { serve } from "@hono/node-server";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { guard } from "zod-mcp-header/server";
import { createServerFactory, createToolTable } from "./factory.ts";
import { waitForPort } from "./port.ts";
import { HOST, type Setup } from "./setup.ts";

export async function startServer(setup: Setup): Promise<number> {
  const handler = createMcpHandler(createServerFactory(setup)).fetch;
  const tools = setup.hasToolsOption ? createToolTable(setup) : undefined;
  const fetch = setup.checkedBy === "guard" ? guard(handler, { tools }) : handler;
  return waitForPort(serve({ fetch: (request) => fetch(request), hostname: HOST, port: 0 }));
}
