import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { mirroringFetch } from "zod-mcp-header/client";
import { CLIENTS } from "../support/clients.js";
import {
  buildHeaders,
  createToolCall,
  findFreePort,
  LEGACY,
  MODERN,
  sendRequest,
} from "../support/http.js";
import { startProxy, withPorts } from "../support/proxies.js";
import { callFromPython } from "../support/python.js";
import { RECIPES, serveRecipe } from "../support/recipes.js";
import {
  createSqlCall,
  encodeBase64Header,
  generateAmbiguousCalls,
  startRegions,
} from "../support/regions.js";
import { resolveFromRoot } from "../support/run.js";
import { closeAfterAll } from "../support/teardown.js";

const CONFIGS = resolveFromRoot("docs/proxy");
const PROXIES = ["nginx", "HAProxy", "Caddy", "Traefik"];
const CORRECTLY_ROUTED = ["us in us", "eu in eu"];

/** Starts two regions, and the manual's edge guard, for the tests of one suite. */
function useServers(layer, options) {
  const registerServer = closeAfterAll();
  const servers = {};
  beforeAll(async () => {
    const getOptions = (localRegion) => ({ serves: { Region: localRegion }, ...options });
    const regions = await registerServer(startRegions(layer, getOptions));
    const edge = await registerServer(serveRecipe(withPorts(RECIPES.edge, regions.ports), "Node"));
    Object.assign(servers, regions, { ports: { ...regions.ports, edge: edge.port } });
  });
  beforeEach(() => servers.clearRecords());
  return servers;
}

function useProxy(name, getPorts) {
  const registerServer = closeAfterAll();
  const proxy = {};
  beforeAll(async () => {
    Object.assign(proxy, await registerServer(startProxy(name, CONFIGS, await getPorts())));
  });
  return proxy;
}

describe("in front of the manual's regions", () => {
  const servers = useServers("withMcpHeaders");

  function expectRoutedCalls(expected) {
    expect(servers.runs).toEqual(expected);
    expect(servers.receivedCalls).toEqual(expected);
  }

  describe.each(PROXIES)("%s", (name) => {
    const proxy = useProxy(name, () => servers.ports);

    test.each([
      ["v2, negotiating", "that mirrors", undefined],
      ["v2", "that is legacy", undefined],
      ["v1", "that is legacy", undefined],
      ["v1", "with mirroringFetch", mirroringFetch()],
    ])("routes each call of the %s client %s only to its region", async (kind, _, fetch) => {
      const client = await CLIENTS[kind](proxy.url, fetch);
      for (const region of ["us", "eu"]) {
        await client.callTool({ name: "execute_sql", arguments: { region } });
      }
      await client.close();
      expectRoutedCalls(CORRECTLY_ROUTED);
    });

    test("routes the Python client's calls, and its session survives an unknown region", async () => {
      const calls = ["us", "mars", "eu"].map((region) => ["execute_sql", { region }]);
      const [, unknown] = await callFromPython(proxy.url, calls);
      expect(unknown.message).toMatch(/^Misdirected request: .*Mcp-Param-Region/);
      expectRoutedCalls(CORRECTLY_ROUTED);
    });

    test.each([MODERN, LEGACY])("routes a header in Base64, in %s", async (version) => {
      for (const region of ["us", "eu"]) {
        await sendRequest(
          proxy.url,
          createSqlCall(version, region, { "mcp-param-region": encodeBase64Header(region) }),
        );
      }
      expectRoutedCalls(CORRECTLY_ROUTED);
    });

    test.each(["mars", "US", "eu, us", "eu\n"])(
      "sends a call for %j to no region",
      async (region) => {
        const header = region.includes("\n") ? encodeBase64Header(region) : region;
        const request = createSqlCall(MODERN, region, { "mcp-param-region": header });
        const { status, message } = await sendRequest(proxy.url, request);
        expect([status, message.id, message.error.data.reason]).toEqual([400, 7, "misdirected"]);
        expectRoutedCalls([]);
      },
    );

    test("sends a 2026 call without its header to no region", async () => {
      const { status, message } = await sendRequest(proxy.url, createSqlCall(MODERN, "us"));
      expect([status, message.id, message.error.data.reason]).toEqual([400, 7, "missing"]);
      expectRoutedCalls([]);
    });

    test("sends a batch to the one region that it names", async () => {
      const { headers, body } = createSqlCall(LEGACY, "us");
      await sendRequest(proxy.url, { headers, body: [body, { ...body, id: 8 }] });
      expectRoutedCalls(["us in us", "us in us"]);
    });

    test("sends a batch that spans regions to neither", async () => {
      const { headers, body } = createSqlCall(LEGACY, "us");
      const batch = [body, { ...createSqlCall(LEGACY, "eu").body, id: 8 }];
      const { status } = await sendRequest(proxy.url, { headers, body: batch });
      expectRoutedCalls([]);
      expect(status).toBe(400);
    });

    test("runs an untagged tool in the default region, or in the region that the header names", async () => {
      for (const header of [undefined, "us"]) {
        await sendRequest(
          proxy.url,
          createToolCall(MODERN, "status", {}, { "mcp-param-region": header }),
        );
      }
      expect(servers.runs).toEqual(["status in eu", "status in us"]);
    });

    test("forwards no other path", async () => {
      const request = createSqlCall(MODERN, "us", { "mcp-param-region": "us" });
      expect((await sendRequest(`${proxy.url}/more`, request)).status).toBe(404);
    });

    test("refuses an oversized header", async () => {
      const request = createSqlCall(MODERN, "us", { "mcp-param-region": "x".repeat(17_000) });
      const outcome = await sendRequest(proxy.url, request).then(
        ({ status, message }) => [status, message?.error.code],
        ({ code }) => code,
      );
      // Node resets the connection right after its 431, and the proxy may then drop the client's.
      const nodeOutcomes = [[431, undefined], "ECONNRESET"];
      const proxyOutcomes = { nginx: [[400, -32600]], HAProxy: [[400, undefined]] }[name];
      expect(proxyOutcomes ?? nodeOutcomes).toContainEqual(outcome);
    });
  });

  describe.each(PROXIES)("%s, with the edge guard down", (name) => {
    const proxy = useProxy(name, async () => ({ ...servers.ports, edge: await findFreePort() }));

    test("still routes a known value directly to its region", async () => {
      for (const region of ["us", "eu"]) {
        await sendRequest(proxy.url, createSqlCall(MODERN, region, { "mcp-param-region": region }));
      }
      expectRoutedCalls(CORRECTLY_ROUTED);
    });
  });
});

describe("in front of regions that allow legacy clients", () => {
  const servers = useServers("withMcpHeaders", { olderClients: "allow" });

  describe.each([...PROXIES, "nginx with underscores"])("%s", (name) => {
    const proxy = useProxy(name, () => servers.ports);

    test("runs no mismatched call, and responds with a JSON-RPC error", async () => {
      const allRuns = new Set();
      for (const { region, line, request } of generateAmbiguousCalls()) {
        servers.clearRecords();
        const { message } = await sendRequest(proxy.url, request);
        const label = JSON.stringify(request);
        if (message.result) {
          expect([undefined, region, encodeBase64Header(region)], label).toContain(line);
          expect(servers.runs, label).toEqual([`${region} in ${region}`]);
          allRuns.add(servers.runs[0]);
        } else {
          expect([message.id, servers.runs], label).toEqual([7, []]);
          // The last two messages are from the SDK, which validates the standard headers first.
          expect(message.error.message, label).toMatch(
            /^(Header mismatch|Misdirected request): |headers and body disagree|MCP-Protocol-Version/,
          );
        }
      }
      expect(allRuns).toEqual(new Set(CORRECTLY_ROUTED));
    });

    // Caddy routes on a header that Connection names and then drops it. Traefik drops it first.
    test("runs no mismatched call whose header is hop-by-hop", async () => {
      const headers = { "mcp-param-region": "eu", connection: "Mcp-Param-Region" };
      const { message } = await sendRequest(proxy.url, createSqlCall(LEGACY, "us", headers));
      expect(servers.runs).toEqual(name === "Traefik" ? ["us in us"] : []);
      expect(message.id).toBe(7);
    });
  });
});

// With a Fetch handler, the SDK's Node adapter would respond first, and close the connection.
describe("in front of guardMiddleware", () => {
  const servers = useServers("guardMiddleware");

  describe.each(PROXIES)("%s", (name) => {
    const proxy = useProxy(name, () => servers.ports);

    test("routes a legacy client", async () => {
      for (const region of ["us", "eu"])
        await sendRequest(proxy.url, createSqlCall(LEGACY, region));
      expect(servers.runs).toEqual(CORRECTLY_ROUTED);
    });

    test("forwards every 413 response", async () => {
      const headers = buildHeaders(createSqlCall(MODERN, "eu", { "mcp-param-region": "eu" }));
      const body = Buffer.alloc(20_000_000, " ");
      for (let round = 0; round < 10; round++) {
        const response = await fetch(proxy.url, { method: "POST", body, headers });
        expect([response.status, (await response.json()).error.code]).toEqual([413, -32600]);
      }
    });
  });
});
