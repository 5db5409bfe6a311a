import { serve } from "@hono/node-server";
import { FastMCP } from "fastmcp";
import { toolInput } from "zod-mcp-header";
import { guard } from "zod-mcp-header/server";
import { forward } from "./forward.ts";
import { executeSql, info, input } from "./tool.ts";

const server = new FastMCP(info);
server.addTool({ name: "execute_sql", parameters: toolInput(input), execute: executeSql });

// fastmcp owns its HTTP server, so the guard listens on the public port and forwards to a private one.
// Requests to the private port bypass the guard, so bind it to the loopback address.
const port = Number(process.env.PRIVATE_PORT ?? 3001);
await server.start({ transportType: "httpStream", httpStream: { host: "127.0.0.1", port } });

serve({
  fetch: guard((request) => forward(request, `http://127.0.0.1:${port}/mcp`)),
  hostname: "127.0.0.1",
  port: Number(process.env.PORT ?? 3000),
});
