// Requires Bun.
import { Elysia } from "elysia";
import { mcp } from "elysia-mcp";
import { guard, withMcpHeaders } from "zod-mcp-header/server";
import { executeSql, info, input } from "./tool.ts";

const plugin = mcp({
  serverInfo: info,
  stateless: true,
  enableJsonResponse: true,
  setupServer(server) {
    // This transport passes no headers, so the server publishes the tags and the guard validates calls.
    withMcpHeaders(server, { expectHeaders: false });
    server.registerTool("execute_sql", { inputSchema: input }, executeSql);
  },
});
const app = new Elysia().use(plugin);

// Serve this export. app.listen() would serve the endpoint without the guard.
export default { fetch: guard((request) => app.handle(request)) };
