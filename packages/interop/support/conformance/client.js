import { mirroringFetch } from "zod-mcp-header/client";
import { CLIENTS } from "../clients.js";
import { buildHeaders, createRequest, MODERN } from "../http.js";

// The client that the conformance suite runs: `client.js KIND URL`.
const [kind, url] = process.argv.slice(2);
const fetch = mirroringFetch();

/**
 * Sends a request with no MCP header and filters no tool, so that the suite tests only
 * `mirroringFetch`.
 */
async function fetchResult(method, params) {
  const body = JSON.stringify(createRequest(MODERN, method, params).body);
  return (await (await fetch(url, { method: "POST", headers: buildHeaders({}), body })).json())
    .result;
}

const client =
  kind === "plain"
    ? {
        listTools: () => fetchResult("tools/list"),
        callTool: (call) => fetchResult("tools/call", call),
        close() {},
      }
    : await CLIENTS["v2, negotiating"](url, fetch);

const { tools } = await client.listTools();
const { toolCalls = tools.map(({ name }) => ({ name, arguments: { region: "eu" } })) } = JSON.parse(
  process.env.MCP_CONFORMANCE_CONTEXT ?? "{}",
);
for (const call of toolCalls) await client.callTool(call);
await client.close();
