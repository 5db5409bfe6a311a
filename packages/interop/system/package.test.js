import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { findBrokenLinks, PAGES, readCodeBlocks } from "../support/docs.js";
import { BLOCKS, findExample, serveExample } from "../support/examples.js";
import { buildHeaders, createToolCall, MODERN } from "../support/http.js";
import { createTempDirectory, resolveFromRoot, runCommand } from "../support/run.js";

const { directory, remove } = createTempDirectory();
const resolveBinary = (name) => resolveFromRoot("packages/interop/node_modules/.bin", name);
// As in a user's shell, without the settings of the package manager that runs these tests.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|NODE_PATH)/.test(name)),
);
const clone = join(directory, "clone");
let tarball;

// Packing rebuilds dist, which other tests are reading, so it runs in a clone of the last commit.
beforeAll(async () => {
  await runCommand("git", ["clone", "--quiet", resolveFromRoot(), clone]);
  const output = await runCommand("npm", ["run", "--silent", "tarball"], { cwd: clone, env });
  tarball = join(clone, output.trim().split("\n").at(-1));
});
afterAll(remove);

test("the tarball contains the build, the manual and the licence, and nothing else", async () => {
  const files = (await runCommand("tar", ["-tzf", tarball]))
    .trim()
    .replaceAll("package/", "")
    .split("\n");
  const build = files.filter((file) => /^dist\/.*\.(js|js\.map|d\.ts)$/.test(file));
  const manual = readdirSync(join(clone, "docs"), { recursive: true })
    .map((file) => `docs/${file}`)
    .filter((file) => statSync(join(clone, file)).isFile());
  const others = ["CHANGELOG.md", "LICENSE", "README.md", "package.json"];
  expect(files.sort()).toEqual([...others, ...manual, ...build].sort());
});

test("publint passes", async () => {
  expect(
    await runCommand(resolveBinary("publint"), ["run", tarball, "--strict", "--level", "warning"]),
  ).toContain("All good");
});

// The ignored rule assumes that CommonJS cannot require ES modules. Below, it does.
test("attw passes", async () => {
  expect(
    await runCommand(resolveBinary("attw"), [tarball, "--ignore-rules", "cjs-resolves-to-esm"]),
  ).toContain("zod-mcp-header/client");
});

/**
 * Returns the README's example as a `format` module, followed by a matching and a mismatched call.
 */
function createProgram(format) {
  const requests = ["eu", "us"].map((header) => {
    const call = createToolCall(
      MODERN,
      "execute_sql",
      { region: "eu", query: "SELECT 1" },
      { "mcp-param-region": header },
    );
    return { method: "POST", headers: buildHeaders(call), body: JSON.stringify(call.body) };
  });
  const source = `import { mirroringFetch } from "zod-mcp-header/client";
    import { guardMiddleware } from "zod-mcp-header/node";
    ${readCodeBlocks("README.md", "ts")[0].replace("export default", "const handler =").replace("export ", "")}
    for (const init of ${JSON.stringify(requests)}) {
      console.log(await (await handler.fetch(new Request("http://localhost/", init))).text());
    }
    console.log(typeof mirroringFetch, typeof guardMiddleware);`;
  if (format === "mjs") return source;
  return `(async () => { ${source.replace(/import (.*) from (".*");/g, "const $1 = require($2);")} })();`;
}

test("the README's server, installed in an empty directory, responds to its curl call", async () => {
  const cwd = join(directory, "empty");
  mkdirSync(cwd);
  const findScript = (prefix) =>
    readCodeBlocks("README.md", "sh").find((code) => code.startsWith(prefix));
  await runCommand("sh", ["-ec", findScript("npm init").replace("/path/to/clone", clone)], {
    cwd,
    env,
  });
  for (const { name, code } of BLOCKS.filter(({ page }) => page === "README.md")) {
    writeFileSync(join(cwd, `${name}.ts`), code);
  }

  const { url, stop } = await serveExample(findExample("main"), cwd);
  onTestFinished(stop);
  const curl = findScript("curl").replace("http://127.0.0.1:3000/mcp", url);
  expect(await runCommand("sh", ["-c", curl])).toContain("Ran SELECT 1 in eu");
  const mismatched = curl.replace("Region: eu", "Region: us");
  expect(await runCommand("sh", ["-c", mismatched])).toContain('"code":-32020');
});

describe.each([
  ["npm", "tarball"],
  ["npm", "git"],
  ["pnpm", "tarball"],
])("installed by %s from %s", (manager, source) => {
  const cwd = join(directory, `${manager}-${source}`);

  beforeAll(async () => {
    mkdirSync(cwd);
    writeFileSync(join(cwd, "package.json"), '{ "private": true }');
    const packages = [
      source === "git" ? `git+file://${resolveFromRoot()}` : tarball,
      "zod",
      "@modelcontextprotocol/server@2",
    ];
    const command = manager === "npm" ? ["npm"] : ["npx", "--yes", manifest.packageManager];
    await runCommand(command[0], [...command.slice(1), "add", ...packages], { cwd, env });
  });

  test.each(["mjs", "cjs"])("the README's example runs as %s", async (format) => {
    writeFileSync(join(cwd, `example.${format}`), createProgram(format));
    expect(
      (await runCommand(process.execPath, [`example.${format}`], { cwd, env })).trim().split("\n"),
    ).toEqual([
      expect.stringContaining("Ran SELECT 1 in eu"),
      expect.stringContaining('"reason":"different"'),
      "function function",
    ]);
  });

  test("the entry points share error classes, and a stack trace names the source", async () => {
    const source = `import { McpServer } from "@modelcontextprotocol/server";
      import { z } from "zod";
      import { McpHeaderSchemaError, mcpHeader } from "zod-mcp-header";
      import { guardMiddleware } from "zod-mcp-header/node";
      import { withMcpHeaders } from "zod-mcp-header/server";
      const inputSchema = z.object({ ratio: mcpHeader(z.number(), "Ratio") });
      const server = withMcpHeaders(new McpServer({ name: "a", version: "1" }), { onError() {} });
      for (const register of [
        () => server.registerTool("divide", { inputSchema }, () => {}),
        () => guardMiddleware({ tools: { divide: inputSchema } }),
      ]) {
        try { register(); } catch (error) {
          console.log(error instanceof McpHeaderSchemaError, /src\\/.*\\.ts:/.test(error.stack));
        }
      }`;
    const args = ["--enable-source-maps", "--input-type=module", "--eval", source];
    expect(await runCommand(process.execPath, args, { cwd, env })).toBe("true true\ntrue true\n");
  });

  test("every link in the README and the manual resolves within the package", () => {
    const shipped = PAGES.filter((page) => page !== "CONTRIBUTING.md");
    expect(findBrokenLinks(join(cwd, "node_modules/zod-mcp-header"), shipped)).toEqual([]);
  });

  test("the command runs, and prints its version", async () => {
    const command = join(cwd, "node_modules/.bin/zod-mcp-header");
    expect(await runCommand(command, ["--help"], { env })).toContain("Usage");
    expect(await runCommand(command, ["--version"], { env })).toBe(`${manifest.version}\n`);
  });
});
