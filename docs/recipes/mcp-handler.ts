// In Next.js, this is app/mcp/route.ts.
import { createMcpHandler, withMcpAuth } from "mcp-handler";
import { withMcpHeaders } from "zod-mcp-header/server";
import { executeSql, input } from "./tool.ts";

const handler = createMcpHandler((server) => {
  withMcpHeaders(server).registerTool("execute_sql", { inputSchema: input }, executeSql);
});

function verifyToken(_request: Request, token?: string) {
  if (token && token === process.env.API_TOKEN) return { token, clientId: "app", scopes: [] };
  return undefined;
}

const route = withMcpAuth(handler, verifyToken, { required: true });

export { route as GET, route as POST };
