import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import handler from "./server.ts";

/** Connects the official client to `handler` in memory. `regionHeader` overrides Mcp-Param-Region. */
async function connectClient(regionHeader?: string) {
  function fetch(url: string | URL, init?: RequestInit) {
    const request = new Request(url, init);
    if (regionHeader) request.headers.set("Mcp-Param-Region", regionHeader);
    return handler.fetch(request);
  }
  const client = new Client(
    { name: "test", version: "1" },
    { versionNegotiation: { mode: "auto" } },
  );
  await client.connect(
    new StreamableHTTPClientTransport(new URL("http://localhost/mcp"), { fetch }),
  );
  await client.listTools();
  return client;
}

const call = { name: "execute_sql", arguments: { region: "eu", query: "SELECT 1" } };

test("a call with a matching header runs", async () => {
  const { content } = await (await connectClient()).callTool(call);
  assert.deepEqual(content, [{ type: "text", text: "Ran SELECT 1 in eu" }]);
});

test("a call with a mismatched header is refused", async () => {
  await assert.rejects((await connectClient("us")).callTool(call), { code: -32020 });
});
