import { guard } from "../../../src/server/index.ts";

// Calls one of 500 tools at each of `urlCount` URLs, and prints the heap size in MiB that the guard
// retains before and after the cached public lists expire. Requires --expose-gc.
const [urlCount, enumSize] = process.argv.slice(2).map(Number);
const TTL_MS = 3_600_000;

const values = Array.from({ length: enumSize }, (_, index) => `region-with-a-long-name-${index}`);
const region = { type: "string", "x-mcp-header": "Region", ...(enumSize > 0 && { enum: values }) };
const tools = Array.from({ length: 500 }, (_, index) => ({
  name: `tool_${index}`,
  inputSchema: { type: "object", properties: { region } },
}));
const result = JSON.stringify({ tools, ttlMs: TTL_MS, cacheScope: "public" });
const guarded = guard(async (request) => {
  const { id, method } = await request.json();
  return new Response(`{"id":${id},"result":${method === "tools/list" ? result : "{}"}}`);
});

async function callTool(tenant) {
  const request = new Request(`http://localhost/${tenant}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name: "tool_0" },
    }),
  });
  const reply = await (await guarded(request)).json();
  if (reply.error) throw new Error(reply.error.message);
}

async function measureHeapMebibytes() {
  // Finalizers run between collections.
  for (let round = 0; round < 3; round++) await gc({ type: "major", execution: "async" });
  return process.memoryUsage().heapUsed / 2 ** 20;
}

await callTool("warm-up");
const baseline = await measureHeapMebibytes();
for (let index = 0; index < urlCount; index++) await callTool(index);
const fresh = (await measureHeapMebibytes()) - baseline;

const expiryTime = Date.now() + TTL_MS;
Date.now = () => expiryTime;
await callTool("after-expiry");
const expired = (await measureHeapMebibytes()) - baseline;
console.log(JSON.stringify({ fresh, expired }));
