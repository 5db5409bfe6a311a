import { describe, expect, onTestFinished, test } from "vitest";
import { withPorts } from "../support/proxies.js";
import { callFromPython } from "../support/python.js";
import { RECIPES, serveRecipe } from "../support/recipes.js";
import { startRegions, VALIDATION_LAYERS } from "../support/regions.js";

// This client sends no mirrored header. On an HTTP error it ends its session without reporting the
// cause.
describe.each(Object.keys(VALIDATION_LAYERS))("the Python client, checked by %s", (layer) => {
  async function callEuRegion(options, calls) {
    const { ports, runs, close } = await startRegions(layer, () => options);
    onTestFinished(close);
    const results = await callFromPython(`http://127.0.0.1:${ports.eu}/mcp`, calls);
    return { results, runs };
  }

  test("receives the missing header's name and the fix, and its session continues", async () => {
    const { results, runs } = await callEuRegion({}, [
      ["execute_sql", { region: "eu" }],
      ["status", {}],
    ]);
    const messagePattern =
      /^Header mismatch: Mcp-Param-Region is missing.* argument region.*2026-07-28/;
    expect(results).toEqual([
      { code: -32020, message: expect.stringMatching(messagePattern) },
      { text: "1" },
    ]);
    expect(runs).toEqual(["status in eu"]);
  });

  test("receives a misdirected error, and its session continues", async () => {
    const { results, runs } = await callEuRegion(
      { olderClients: "allow", serves: { Region: "eu" } },
      [
        ["execute_sql", { region: "us" }],
        ["execute_sql", { region: "eu" }],
      ],
    );
    const messagePattern = /^Misdirected request: .*Mcp-Param-Region.* argument region/;
    expect(results).toEqual([
      { code: -31421, message: expect.stringMatching(messagePattern) },
      { text: "1" },
    ]);
    expect(runs).toEqual(["eu in eu"]);
  });
});

test("the Python client receives a region's refusal through the edge guard, and its session continues", async () => {
  // Both serve the EU, so the edge guard's call to the US is misdirected.
  const { ports, runs, close } = await startRegions("withMcpHeaders", () => ({
    serves: { Region: "eu" },
  }));
  onTestFinished(close);
  const edge = await serveRecipe(withPorts(RECIPES.edge, ports), "Node");
  onTestFinished(edge.close);

  const results = await callFromPython(edge.url, [
    ["execute_sql", { region: "eu", shard: 1.5 }],
    ["execute_sql", { region: "us" }],
    ["execute_sql", { region: "eu" }],
  ]);
  expect(results).toEqual([
    { code: -32020, message: expect.stringContaining("the argument shard. Retry with an integer") },
    { code: -31421, message: expect.stringContaining("not serve this value of Mcp-Param-Region") },
    { text: "1" },
  ]);
  expect(runs).toEqual(["eu in eu"]);
});
