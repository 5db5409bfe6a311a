import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod/v3";
import { compileHeaders, decodeHeaderValue, encodeHeaderValue, mcpHeader } from "zod-mcp-header";
import { mirroringFetch } from "zod-mcp-header/client";
import wire from "../../../zod-mcp-header/test/cases/wire.json" with { type: "json" };
import { ENDPOINTS } from "./endpoints.js";

// The app for each runtime. It serves guarded endpoints, and the library's results on that runtime.

async function callThroughClient(args) {
  const fetch = mirroringFetch({ fetch: (url, init) => ENDPOINTS["/mcp"](new Request(url, init)) });
  const response = await fetch("http://localhost/mcp", {
    method: "POST",
    headers: { accept: "application/json, text/event-stream", "content-type": "application/json" },
    body: JSON.stringify({
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name: "sql", arguments: args },
    }),
  });
  return response.text();
}

async function computeResults() {
  return {
    encode: wire.encode.map(({ value }) => encodeHeaderValue(value)),
    decode: wire.decode.map(({ header }) => decodeHeaderValue(header)),
    checks: wire.checks.map(
      ({ arguments: args, headers, spelling }) =>
        compileHeaders(wire.inputSchema, { spelling }).check(JSON.parse(args), headers)?.data
          .reason,
    ),
    headers: [z, mini, z3].map((zod) =>
      compileHeaders(zod.object({ a: zod.nullable(mcpHeader(zod.string(), "A")) })).mirror({
        a: "é",
      }),
    ),
    client: await callThroughClient({ region: "Zürich" }),
  };
}

const ROUTES = { ...ENDPOINTS, "/results": async () => Response.json(await computeResults()) };

export default {
  // Bun reads its address from here and from PORT.
  hostname: "127.0.0.1",
  fetch: (request, ...rest) => ROUTES[new URL(request.url).pathname](request, ...rest),
};
