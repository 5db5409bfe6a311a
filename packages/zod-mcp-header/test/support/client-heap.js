import { mirroringFetch } from "../../src/client/index.ts";

// Lists 500 tools in each of `sessionCount` sessions, and prints the heap size in MiB that
// `mirroringFetch` retains before and after the cached lists expire. Requires --expose-gc.
const sessionCount = Number(process.argv[2]);
const TTL_MS = 3_600_000;

const properties = { region: { type: "string", "x-mcp-header": "Region" } };
const tools = Array.from({ length: 500 }, (_, index) => ({
  name: `tool_${index}`,
  inputSchema: { type: "object", properties },
}));
const reply = JSON.stringify({ jsonrpc: "2.0", id: 1, result: { tools, ttlMs: TTL_MS } });
const fetch = mirroringFetch({
  fetch: async () => new Response(reply, { headers: { "content-type": "application/json" } }),
});

async function listTools(sessionId) {
  const response = await fetch("http://localhost/mcp", {
    method: "POST",
    headers: { "content-type": "application/json", "mcp-session-id": sessionId },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }),
  });
  await response.text();
}

async function measureHeapMebibytes() {
  // Finalizers run between collections.
  for (let round = 0; round < 3; round++) await gc({ type: "major", execution: "async" });
  return process.memoryUsage().heapUsed / 2 ** 20;
}

await listTools("warm-up");
const baseline = await measureHeapMebibytes();
for (let index = 0; index < sessionCount; index++) await listTools(`session-${index}`);
const fresh = (await measureHeapMebibytes()) - baseline;

const expiryTime = Date.now() + TTL_MS;
Date.now = () => expiryTime;
await listTools("after-expiry");
const expired = (await measureHeapMebibytes()) - baseline;
console.log(JSON.stringify({ fresh, expired }));
