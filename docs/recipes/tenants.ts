import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { withMcpHeaders } from "zod-mcp-header/server";

const toResult = (text: string) => ({ content: [{ type: "text" as const, text }] });
const inputSchema = z.object({ tenant: z.string().regex(/^[a-z0-9-]{1,64}$/) });

function createServer() {
  const server = withMcpHeaders(new McpServer({ name: "billing", version: "1.0.0" }), {
    tags: { tenant: "Tenant" },
    requires: { Tenant: { except: ["ping"] } },
    serves: { Tenant: (tenant, { authInfo }) => !!authInfo?.scopes.includes(`tenant:${tenant}`) },
    // nginx keys its rate limit on the header's text, so allow only one encoding per tenant.
    spelling: "exact",
  });
  server.registerTool("ping", {}, () => toResult("pong"));
  server.registerTool("invoices", { inputSchema }, ({ tenant }) =>
    toResult(`Invoices of ${tenant}`),
  );
  return server;
}

const handler = createMcpHandler(createServer);

// Replace this with your own token verification. It reads { "token": ["tenant:acme"] } from TOKENS.
const scopesByToken = new Map<string, string[]>(
  Object.entries(JSON.parse(process.env.TOKENS ?? "{}")),
);

export default {
  fetch(request: Request) {
    const token = request.headers.get("authorization")?.replace(/^Bearer /, "") ?? "";
    const scopes = scopesByToken.get(token);
    if (!scopes)
      return new Response(null, { status: 401, headers: { "www-authenticate": "Bearer" } });
    return handler.fetch(request, { authInfo: { token, clientId: "app", scopes } });
  },
};
