import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { corsHeaders, toolsOf, withMcpHeaders } from "zod-mcp-header/server";
import { launchChromium } from "../support/browser.js";
import { CLIENTS } from "../support/clients.js";
import { startHttpServer } from "../support/http.js";
import { resolveFromRoot } from "../support/run.js";
import { createWarehouseFactory } from "../support/warehouse.js";

const PAGE_SCRIPT = `
  import { mirroringFetch } from "zod-mcp-header/client";
  import { CLIENTS } from "./support/clients.js";
  globalThis.callSql = async ({ name, url, mirrors, args }) => {
    const client = await CLIENTS[name](url, mirrors ? mirroringFetch() : undefined);
    const { content } = await client.callTool({ name: "sql", arguments: args });
    return JSON.parse(content[0].text);
  };`;

const args = { region: "Zürich", shard: 7, dryRun: true };
let browser;
let page;
let site;
let api;

beforeAll(async () => {
  const stdin = { contents: PAGE_SCRIPT, resolveDir: resolveFromRoot("packages/interop") };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, format: "esm" });
  site = await startHttpServer((req, res) => {
    const isScript = req.url === "/page.js";
    res.setHeader("content-type", isScript ? "text/javascript" : "text/html");
    res.setHeader("content-security-policy", "script-src 'self'");
    res.end(isScript ? outputFiles[0].text : '<script type="module" src="/page.js"></script>');
  });

  const tools = await toolsOf(createWarehouseFactory());
  const handler = toNodeHandler(createMcpHandler(() => withMcpHeaders(createWarehouseFactory()())));
  api = await startHttpServer((req, res) => {
    res.setHeader("access-control-allow-origin", new URL(site.url).origin);
    res.setHeader(
      "access-control-allow-headers",
      corsHeaders(req.url.endsWith("?omit-headers") ? {} : tools).join(),
    );
    return req.method === "OPTIONS" ? res.writeHead(204).end() : handler(req, res);
  });

  browser = await launchChromium();
  page = await browser.newPage();
  await page.goto(site.url);
});

afterAll(async () => {
  await browser?.close();
  site.close();
  api.close();
});

const callSql = (options) =>
  page.evaluate((callOptions) => globalThis.callSql(callOptions), {
    url: api.url,
    mirrors: true,
    args,
    ...options,
  });

test.each(Object.keys(CLIENTS))(
  "the %s client calls across origins, but only with mirroringFetch",
  async (name) => {
    expect(await callSql({ name })).toEqual(args);
    await expect(callSql({ name, mirrors: false })).rejects.toThrow(/Header mismatch/);
  },
);

test("the browser blocks the call when CORS does not allow the tool's headers", async () => {
  await expect(callSql({ name: "v2", url: `${api.url}?omit-headers` })).rejects.toThrow(
    /Failed to fetch/,
  );
});
