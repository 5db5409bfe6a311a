// The README's tool, for the recipes whose framework creates the server.
import { z } from "zod";
import { mcpHeader } from "zod-mcp-header";

export const info = { name: "warehouse", version: "1.0.0" } as const;

export const input = z.object({
  region: mcpHeader(z.enum(["eu", "us"]), "Region"),
  query: z.string(),
});

export async function executeSql({ region, query }: z.infer<typeof input>) {
  return { content: [{ type: "text" as const, text: `Ran ${query} in ${region}` }] };
}
