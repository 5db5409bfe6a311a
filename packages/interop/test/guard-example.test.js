import { json } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { getMismatch } from "../support/calls.js";
import { readPage } from "../support/docs.js";
import {
  createRequest,
  createToolCall,
  LEGACY,
  MODERN,
  sendRequest,
  startHttpServer,
} from "../support/http.js";
import { serveRecipe } from "../support/recipes.js";

// The TSDoc example of `guard`, in front of a server that compresses every response.

const inputSchema = { type: "object", properties: { tenant: { type: "string" } } };
const HEADERS = { "transfer-encoding": "chunked", "accept-encoding": "gzip" };
let upstream;
let gateway;

beforeAll(async () => {
  upstream = await startHttpServer(async (req, res) => {
    const { id, method, params } = await json(req);
    const result =
      method === "tools/list"
        ? { tools: [{ name: "report", inputSchema }] }
        : { content: [], structuredContent: params.arguments };
    const body = gzipSync(JSON.stringify({ jsonrpc: "2.0", id, result }));
    res.setHeader("content-type", "application/json").setHeader("content-encoding", "gzip");
    res.end(body);
  });
  const source = readPage("packages/zod-mcp-header/src/guard/fetch/guard.ts");
  const example = source.match(/@example\n(.*?)\*\//s)[1].replace(/^ \* ?/gm, "");
  const preamble = `import { guard } from "zod-mcp-header/server";\nconst upstream = "${upstream.url}";\n`;
  gateway = await serveRecipe(preamble + example, "Node");
});
afterAll(async () => {
  await gateway?.close();
  upstream?.close();
});

test("tags a compressed list", async () => {
  const { message, headers } = await sendRequest(
    gateway.url,
    createRequest(LEGACY, "tools/list", {}, HEADERS),
  );
  expect(message.result.tools[0].inputSchema.properties.tenant["x-mcp-header"]).toBe("Tenant");
  expect(headers["content-encoding"]).toBeUndefined();
});

test.each([MODERN, LEGACY])(
  "forwards a chunked call of %s, unless it mismatches",
  async (version) => {
    const args = { tenant: "acme", text: "x".repeat(2 ** 21) };
    const callAsTenant = (tenant) =>
      sendRequest(
        gateway.url,
        createToolCall(version, "report", args, { ...HEADERS, "mcp-param-tenant": tenant }),
      );
    const { message, headers } = await callAsTenant("acme");
    expect(message.result.structuredContent).toEqual(args);
    expect(headers["content-encoding"]).toBeUndefined();
    expect(getMismatch((await callAsTenant("other")).message)).toBe("Mcp-Param-Tenant different");
  },
);
