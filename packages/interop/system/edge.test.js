import { join } from "node:path";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { CLIENTS } from "../support/clients.js";
import { writeExamples } from "../support/examples.js";
import { findFreePort, LEGACY, MODERN, sendRequest, startHttpServer } from "../support/http.js";
import { withPorts } from "../support/proxies.js";
import { callFromPython } from "../support/python.js";
import { RECIPES, RUNTIMES, serveRecipe } from "../support/recipes.js";
import { createSqlCall, encodeBase64Header, startRegions } from "../support/regions.js";
import { resolveFromRoot } from "../support/run.js";
import { serveForTest } from "../support/serve.js";
import { closeAfterAll } from "../support/teardown.js";

test("these tests run every example in docs/proxies.md", () => {
  expect(Object.keys(RECIPES)).toEqual(["region", "edge"]);
});

describe.each(Object.keys(RUNTIMES))("the servers of docs/proxies.md on %s", (runtime) => {
  const registerServer = closeAfterAll();
  let eu;
  let edge;

  beforeAll(async () => {
    eu = await registerServer(serveRecipe(RECIPES.region, runtime));
    const us = await registerServer(
      serveRecipe(RECIPES.region.replace('Region: "eu"', 'Region: "us"'), runtime),
    );
    edge = await registerServer(
      serveRecipe(withPorts(RECIPES.edge, { eu: eu.port, us: us.port }), runtime),
    );
  });

  const createArguments = (region) => ({ region, query: "SELECT 1" });

  test.each(Object.keys(CLIENTS))("run the %s client's calls in their regions", async (name) => {
    const client = await CLIENTS[name](edge.url);
    await client.listTools();
    const regions = ["us", "eu", "us", "eu"];
    // Concurrent, because workerd isolates the I/O of each request.
    const results = await Promise.all(
      regions.map((region) =>
        client.callTool({ name: "execute_sql", arguments: createArguments(region) }),
      ),
    );
    await client.close();
    expect(results.map(({ content }) => content[0].text)).toEqual(
      regions.map((region) => `Ran SELECT 1 in ${region}`),
    );
  });

  test("route the Python client's calls, and report an unknown or absent region", async () => {
    const calls = ["us", "mars", undefined, "eu"].map((region) => [
      "execute_sql",
      createArguments(region),
    ]);
    expect(await callFromPython(edge.url, calls)).toEqual([
      { text: "Ran SELECT 1 in us" },
      { text: expect.stringContaining('region has an invalid value. Expected one of "eu", "us".') },
      { text: expect.stringContaining('region is required. Expected one of "eu", "us".') },
      { text: "Ran SELECT 1 in eu" },
    ]);
  });

  test("read a header in Base64", async () => {
    const request = createSqlCall(MODERN, "us", { "mcp-param-region": encodeBase64Header("us") });
    request.body.params.arguments = createArguments("us");
    expect((await sendRequest(edge.url, request)).message.result.content[0].text).toMatch(/in us$/);
  });

  test.each([MODERN, LEGACY])("refuse a mismatched header in %s", async (version) => {
    // The transport chooses the status of a legacy request that the server itself refuses.
    for (const [{ url }, expected] of [
      [edge, 400],
      [eu, version === MODERN ? 400 : 200],
    ]) {
      const { status, message } = await sendRequest(
        url,
        createSqlCall(version, "us", { "mcp-param-region": "eu" }),
      );
      expect([status, message.error.data.reason]).toEqual([expected, "different"]);
    }
  });

  test("refuse a matching call that is sent to the wrong region", async () => {
    const { status, message } = await sendRequest(
      eu.url,
      createSqlCall(MODERN, "us", { "mcp-param-region": "us" }),
    );
    expect([status, message.error.data.reason]).toEqual([400, "misdirected"]);
  });
});

describe.each(Object.keys(RUNTIMES))(
  "with the default region down, the edge guard on %s",
  (runtime) => {
    const registerServer = closeAfterAll();
    const edges = {};

    beforeAll(async () => {
      const us = await registerServer(
        serveRecipe(RECIPES.region.replace('Region: "eu"', 'Region: "us"'), runtime),
      );
      const failing = await registerServer(startHttpServer((_, res) => res.writeHead(503).end()));
      for (const [failureMode, eu] of Object.entries({
        stopped: await findFreePort(),
        failing: failing.port,
      })) {
        edges[failureMode] = await registerServer(
          serveRecipe(withPorts(RECIPES.edge, { eu, us: us.port }), runtime),
        );
      }
    });

    test.each(
      ["stopped", "failing"].flatMap((failureMode) =>
        Object.keys(CLIENTS).map((name) => [name, failureMode]),
      ),
    )(
      "routes the %s client's call to the healthy region, while the other is %s",
      async (name, failureMode) => {
        const client = await CLIENTS[name](edges[failureMode].url);
        onTestFinished(() => client.close());
        await client.listTools();
        const callTool = (region) =>
          client.callTool({ name: "execute_sql", arguments: { region, query: "SELECT 1" } });
        expect((await callTool("us")).content[0].text).toBe("Ran SELECT 1 in us");
        await expect(callTool("eu")).rejects.toThrow();
      },
    );
  },
);

test("the edge guard reports an exempt call, and the upstream region reports no mismatch", async () => {
  const onMismatch = vi.fn();
  const regions = await startRegions("withMcpHeaders", () => ({ onMismatch }));
  onTestFinished(regions.close);
  const directory = resolveFromRoot("packages/interop/.cache/edge-reports");
  await writeExamples([{ name: "edge", code: withPorts(RECIPES.edge, regions.ports) }], directory);
  const { default: edge } = await import(join(directory, "edge.ts"));
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());

  await sendRequest(await serveForTest(toNodeHandler(edge)), createSqlCall(LEGACY, "us"));
  expect([regions.runs, onMismatch.mock.calls]).toEqual([["us in us"], []]);
  expect(log.mock.calls).toMatchObject([[{ outcome: "excused", reason: "missing" }]]);
});

test("the edge guard logs an unavailable region, and responds with 502", async () => {
  const [eu, us] = [await findFreePort(), await findFreePort()];
  const directory = resolveFromRoot("packages/interop/.cache/edge-stopped");
  await writeExamples([{ name: "edge", code: withPorts(RECIPES.edge, { eu, us }) }], directory);
  const { default: edge } = await import(join(directory, "edge.ts"));
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());

  const response = await fetch(await serveForTest(toNodeHandler(edge)));
  expect([response.status, await response.text()]).toEqual([502, "The region is unavailable."]);
  expect(log.mock.calls).toEqual([[expect.stringContaining(`:${eu}/`), expect.any(Error)]]);
});
