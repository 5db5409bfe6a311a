import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { describe, expect, test } from "vitest";
import { toInputSchema } from "zod-mcp-header";
import { guard, withMcpHeaders } from "zod-mcp-header/server";
import { MODERN } from "../support/http.js";
import { resolveFromRoot, runCommand } from "../support/run.js";
import { serveForTest } from "../support/serve.js";
import { createTextResult, createWarehouseFactory, INFO, input } from "../support/warehouse.js";

const SUITE = "node_modules/@modelcontextprotocol/conformance/dist/index.js";

/**
 * Runs the conformance suite with `args`, and returns its score. For a client, the suite prints it
 * to stderr.
 */
async function runSuite(...args) {
  const command = [process.execPath, SUITE, ...args];
  const output = await runCommand("sh", ["-c", '"$@" 2>&1 || true', "sh", ...command], {
    cwd: resolveFromRoot("packages/interop"),
  });
  return output.match(/Passed: .*/)?.[0];
}

const tools = [{ name: "sql", inputSchema: toInputSchema(input) }];

/** The suite calls these by name, and a wrapped server runs only the tools that it lists. */
const diagnosticTools = ["test_streaming_elicitation", "test_logging_tool"].map((name) => ({
  name,
  inputSchema: { type: "object" },
}));

function createLowLevelServer() {
  const server = new Server(INFO, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", () => ({ tools: [...tools, ...diagnosticTools] }));
  server.setRequestHandler("tools/call", () => createTextResult("ran"));
  return server;
}

const createWrappedHandler = (createServer) =>
  createMcpHandler(() => withMcpHeaders(createServer()));
const createGuardedHandler = (createServer, options) =>
  guard(createMcpHandler(createServer), options);

async function scoreHandler(handler, scenario) {
  const url = await serveForTest(toNodeHandler(handler));
  return runSuite("server", "--url", url, "--scenario", scenario);
}

/** Validates nothing, so that the score measures only the guard. */
async function handleWithoutSdk(request) {
  const { id, method } = await request.json();
  const listing = { tools, ttlMs: 0, cacheScope: "private" };
  const result = {
    resultType: "complete",
    ...(method === "tools/list" ? listing : createTextResult("ran")),
  };
  return Response.json({ jsonrpc: "2.0", id, result });
}

describe.each([
  ["an McpServer in withMcpHeaders", () => createWrappedHandler(createWarehouseFactory())],
  ["a low-level Server in withMcpHeaders", () => createWrappedHandler(createLowLevelServer)],
  ["the SDK behind a guard", () => createGuardedHandler(createWarehouseFactory())],
  ["a guard with no SDK", () => guard({ fetch: handleWithoutSdk })],
])("%s", (_, buildHandler) => {
  test.each([
    ["http-custom-header-server-validation", 10],
    ["http-header-validation", 14],
  ])("passes %s", async (scenario, checkCount) => {
    expect(await scoreHandler(buildHandler(), scenario)).toBe(
      `Passed: ${checkCount}/${checkCount}, 0 failed, 0 warnings`,
    );
  });
});

test.each([
  ["an McpServer in withMcpHeaders", createWarehouseFactory(), createWrappedHandler],
  ["a low-level Server in withMcpHeaders", createLowLevelServer, createWrappedHandler],
  ["a guard", createWarehouseFactory(), createGuardedHandler],
  [
    "a guard for one revision",
    createWarehouseFactory(),
    (create) => createGuardedHandler(create, { protocolVersions: [MODERN] }),
  ],
])(
  "server-stateless scores %s the same as the unwrapped SDK",
  async (_, createServer, createHandler) => {
    const unwrappedScore = await scoreHandler(createMcpHandler(createServer), "server-stateless");
    expect(Number(unwrappedScore.match(/\d+/))).toBeGreaterThan(20);
    expect(await scoreHandler(createHandler(createServer), "server-stateless")).toBe(
      unwrappedScore,
    );
  },
);

// The suite's server supports only 2026-07-28, which no official client uses by default.
describe.each(["plain", "official"])("the %s client with mirroringFetch", (kind) => {
  test.each([
    ["http-custom-headers", 18],
    ["http-invalid-tool-headers", 12],
  ])("passes %s", async (scenario, checkCount) => {
    const command = `node support/conformance/client.js ${kind}`;
    expect(await runSuite("client", "--command", command, "--scenario", scenario)).toBe(
      `Passed: ${checkCount}/${checkCount}, 0 failed, 0 warnings`,
    );
  });
});
