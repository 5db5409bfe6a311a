import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { type ServerOptions, withMcpHeaders } from "zod-mcp-header/server";

// Deploy these steps in order. Replicas on two consecutive steps can run at the same time.
export const steps = {
  untagged: {},
  adding: { tags: { tenant: "Tenant" }, optionalHeaders: ["Tenant"] },
  // Deploy this step only after the reports with outcome "excused" have stopped.
  added: { tags: { tenant: "Tenant" } },
  // A replica with the old name will receive calls from clients that have listed the new name.
  beforeRenaming: { tags: { tenant: "Tenant" }, optionalHeaders: ["Tenant"] },
  renaming: { tags: { tenant: "Org" }, optionalHeaders: ["Org"] },
  // Again, wait until the "excused" reports have stopped.
  renamed: { tags: { tenant: "Org" } },
} satisfies Record<string, ServerOptions>;

const inputSchema = z.object({ tenant: z.string() });

export function createReplica(options: ServerOptions) {
  return createMcpHandler(() => {
    const server = withMcpHeaders(new McpServer({ name: "billing", version: "1.0.0" }), options);
    server.registerTool("invoices", { inputSchema }, ({ tenant }) => ({
      content: [{ type: "text", text: `Invoices of ${tenant}` }],
    }));
    return server;
  });
}
