import { expect, test } from "vitest";
import { resolveFromRoot, runCommand } from "../support/run.js";

test("the demo prints the schema, the calls and the refusals, and exits", async () => {
  const output = await runCommand(process.execPath, [resolveFromRoot("packages/demo/src/main.ts")]);
  expect(output).toContain('"x-mcp-header":"Region"');
  expect(output).toContain("mcp-param-warehouse: =?base64?WsO8cmljaA==?=");
  const calls = Array.from(output.matchAll(/version: (.*)\n +(.*)/g), ([, ...call]) => call);
  expect(calls).toEqual([
    ["2026-07-28", expect.stringContaining("Ran SELECT 1 on Zürich in eu")],
    ["2026-07-28", expect.stringMatching(/-32020.*Mcp-Param-Region differs/)],
    ["2026-07-28", expect.stringMatching(/-32020.*Mcp-Param-Warehouse was sent/)],
    ["2025-11-25", expect.stringMatching(/-32020.*Mcp-Param-Region is missing/)],
    ["2025-11-25", expect.stringContaining("Ran SELECT 1 on main in eu")],
    ["2025-11-25", expect.stringMatching(/-32020.*Mcp-Param-Region differs/)],
  ]);
  expect(output).toContain('limits.ratio: "Ratio" is on a number');
  expect(output).toContain("the tool ran 2.");
});
