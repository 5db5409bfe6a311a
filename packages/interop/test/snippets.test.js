import { join } from "node:path";
import { PassThrough } from "node:stream";
import { inspect } from "node:util";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer, Server } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { z } from "zod";
import { mcpHeader } from "zod-mcp-header";
import { withMcpHeaders } from "zod-mcp-header/server";
import { SNIPPETS, writeExamples } from "../support/examples.js";
import { createToolCall, LEGACY, MODERN, sendRequest } from "../support/http.js";
import { resolveFromRoot } from "../support/run.js";
import { serveForTest } from "../support/serve.js";
import { createTextResult, INFO } from "../support/warehouse.js";

// Type-checks each snippet in the manual, and tests its documented behavior.

const OUTPUT_DIRECTORY = resolveFromRoot("packages/interop/.cache/snippets");

/** Returns a module whose `apply` runs the snippet `code` with its server or handler arguments. */
const createSnippetModule = ({ code }, index) => ({
  name: `snippet${index}`,
  code: `import type { McpServer, Server } from "@modelcontextprotocol/server";
    import { guard, withMcpHeaders } from "zod-mcp-header/server";
    import { input } from "./tool.ts";
    type Handler = { fetch(request: Request): Promise<Response> };
    export const apply = (server: McpServer, lowLevelServer: Server, handler: Handler) => ${code}`,
});

const region = mcpHeader(z.string(), "Region").optional();
const REGION_TOOLS = { execute_sql: { region, shard: mcpHeader(z.int(), "Shard").optional() } };
const [text, id] = [z.string().optional(), z.string()];
const PROJECT_TOOLS = { sql: { project_id: text }, get_project: { id }, get_organization: { id } };
const TENANT_TOOLS = { invoices: { tenant: text } };

function createServer(tools) {
  const server = new McpServer(INFO);
  for (const [name, inputSchema] of Object.entries(tools)) {
    server.registerTool(name, { inputSchema }, createTextResult);
  }
  return server;
}

function createLowLevelServer() {
  const server = new Server(INFO, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/call", createTextResult);
  return server;
}

const getOutcome = ({ error }) => (error ? (error.data?.reason ?? error.code) : "ran");

/** Sends each `[call, outcome]` in `calls` to `handler`, and asserts the outcome. */
async function expectOutcomes(handler, calls) {
  const authInfo = { token: "", clientId: "ann", scopes: ["tenant:acme"] };
  const url = await serveForTest(
    toNodeHandler({ fetch: (request) => handler.fetch(request, { authInfo }) }),
  );
  for (const [call, outcome] of calls) {
    expect(getOutcome((await sendRequest(url, call)).message), JSON.stringify(call)).toBe(outcome);
  }
}

const createCheck =
  (tools, ...calls) =>
  (apply) =>
    expectOutcomes(
      createMcpHandler(() => apply(createServer(tools), createLowLevelServer())),
      calls,
    );

const createSqlCall = (region, header, headers, version = LEGACY) =>
  createToolCall(version, "execute_sql", { region }, { "mcp-param-region": header, ...headers });
const createProjectCall = (name, args, header) =>
  createToolCall(LEGACY, name, args, { "mcp-param-project": header });
const createInvoicesCall = (tenant, header) =>
  createToolCall(MODERN, "invoices", { tenant }, { "mcp-param-tenant": header });

async function captureWarnings(check, apply) {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  await check(apply);
  return warn.mock.calls;
}

/** Returns the outcome of a tagged call to `server` on a custom transport that wraps stdio. */
async function callOverCustomTransport(server) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const inner = new StdioServerTransport(input, output);
  const wrapper = { start: () => inner.start(), send: (message) => inner.send(message) };
  inner.onmessage = (message) => wrapper.onmessage(message);
  await server.connect(wrapper);
  input.write(`${JSON.stringify(createSqlCall("eu").body)}\n`);
  return getOutcome(JSON.parse(await new Promise((resolve) => output.once("data", resolve))));
}

async function checkExpectHeadersOption(apply) {
  const wrapped = withMcpHeaders(createServer(REGION_TOOLS), { onError() {} });
  expect(await callOverCustomTransport(wrapped)).toBe("headers-unavailable");
  expect(await callOverCustomTransport(apply(createServer(REGION_TOOLS)))).toBe("ran");
  await createCheck(REGION_TOOLS, [createSqlCall("eu", "us"), "different"])(apply);
}

/** The checks for each page, in the order of its snippets. */
const CHECKS = {
  "docs/api.md": [
    createCheck(REGION_TOOLS, [
      createToolCall(LEGACY, "execute_sql", { shard: 42 }, { "mcp-param-shard": "42.0" }),
      "ran",
    ]),
  ],
  "docs/guards.md": [
    (apply) =>
      expectOutcomes(
        apply(
          null,
          null,
          createMcpHandler(() => createServer({ execute_sql: { region: text } })),
        ),
        [
          [createSqlCall("eu", "eu"), "ran"],
          [createSqlCall("eu", "us"), "different"],
          [createSqlCall("eu"), "missing"],
          [createSqlCall("us", "us", {}, MODERN), "misdirected"],
        ],
      ),
    (apply) =>
      expectOutcomes(
        apply(
          null,
          null,
          createMcpHandler(() => createServer(REGION_TOOLS)),
        ),
        [
          [createSqlCall("eu", "eu", {}, MODERN), "ran"],
          [createSqlCall("us", "us", {}, MODERN), "misdirected"],
          [createSqlCall("eu", "eu"), -32022],
          [createSqlCall("e".repeat(64_000), "eu", {}, MODERN), -32600],
        ],
      ),
  ],
  "docs/servers.md": [
    createCheck(
      REGION_TOOLS,
      [createSqlCall("eu", "eu"), "ran"],
      [createSqlCall("eu", "us"), "different"],
    ),
    createCheck(
      REGION_TOOLS,
      [createSqlCall("eu", "eu"), "ran"],
      [createSqlCall("us", "us"), "misdirected"],
      [createSqlCall(), "misdirected"],
    ),
    createCheck(
      REGION_TOOLS,
      [createSqlCall("uk", "uk"), "ran"],
      [createSqlCall(), "ran"],
      [createSqlCall("us", "us"), "misdirected"],
    ),
    createCheck(
      REGION_TOOLS,
      [createSqlCall("us", "us", { "x-home-region": "us" }), "ran"],
      [createSqlCall("us", "us", { "x-home-region": "eu" }), "misdirected"],
    ),
    async (apply) => {
      const calls = [createSqlCall("eu"), createSqlCall("us", "us"), createSqlCall("eu", "us")].map(
        (call) => [call, "ran"],
      );
      const check = createCheck(REGION_TOOLS, ...calls, [
        createSqlCall("eu", "us", {}, MODERN),
        "different",
      ]);
      const reasons = (await captureWarnings(check, apply)).map(([{ reason }]) => reason);
      expect(reasons).toEqual(["missing", "misdirected", "different", "different"]);
    },
    createCheck(
      REGION_TOOLS,
      [createSqlCall("eu"), "ran"],
      [createSqlCall("us"), "misdirected"],
      [createSqlCall("eu", "us"), "different"],
    ),
    async (apply) => {
      const warnings = await captureWarnings(
        createCheck(REGION_TOOLS, [createSqlCall("eu", "us"), "different"]),
        apply,
      );
      expect(warnings).toEqual([["refused", "different", "ann"]]);
      const log = vi.spyOn(console, "error").mockImplementation(() => {});
      expect(() => apply(createServer({ bad: { a: mcpHeader(z.number(), "A") } }))).toThrow();
      expect(log.mock.calls).toEqual([[expect.stringContaining('tool "bad"')]]);
    },
    checkExpectHeadersOption,
    createCheck(
      {},
      [createSqlCall("eu", "eu"), "ran"],
      [createSqlCall("eu", "us"), "different"],
      [createToolCall(LEGACY, "ping"), "ran"],
      [createToolCall(LEGACY, "other"), -32602],
    ),
  ],
  "docs/whole-server.md": [
    createCheck(
      PROJECT_TOOLS,
      [createProjectCall("sql", { project_id: "a" }, "a"), "ran"],
      [createProjectCall("sql", { project_id: "a" }, "b"), "different"],
    ),
    createCheck(
      PROJECT_TOOLS,
      [createProjectCall("get_project", { id: "a" }), "missing"],
      [createProjectCall("get_organization", { id: "a" }), "ran"],
    ),
    async (apply) => {
      await createCheck(
        PROJECT_TOOLS,
        [createProjectCall("sql", {}), "missing-value"],
        [createProjectCall("get_organization", { id: "a" }), "ran"],
      )(apply);
      vi.spyOn(console, "error").mockImplementation(() => {});
      expect(() => apply(createServer(TENANT_TOOLS))).toThrow(/"Project" is required/);
    },
    createCheck(
      TENANT_TOOLS,
      [createInvoicesCall("acme"), "ran"],
      [createInvoicesCall("acme", "globex"), "different"],
    ),
    createCheck(
      TENANT_TOOLS,
      [createInvoicesCall("acme", "acme"), "ran"],
      [createInvoicesCall("globex", "globex"), "misdirected"],
      [createInvoicesCall("acme", "=?base64?YWNtZQ==?="), "malformed"],
    ),
  ],
};

const checks = Object.entries(CHECKS).flatMap(([page, pageChecks]) =>
  pageChecks.map((check) => ({ page, check })),
);

beforeAll(() => writeExamples(SNIPPETS.map(createSnippetModule), OUTPUT_DIRECTORY));
afterEach(() => vi.restoreAllMocks());

test("each snippet has a check", () => {
  expect(checks.map(({ page }) => page)).toEqual(SNIPPETS.map(({ page }) => page));
});

test.each(SNIPPETS.map((snippet, index) => ({ ...snippet, index })))(
  "$page: $code",
  async ({ index }) => {
    const { apply } = await import(join(OUTPUT_DIRECTORY, `snippet${index}.ts`));
    await checks[index].check(apply);
  },
);

test("the context logs as {}", async () => {
  const onMismatch = vi.fn();
  await createCheck(REGION_TOOLS, [createSqlCall("eu"), "missing"])((server) =>
    withMcpHeaders(server, { onMismatch }),
  );
  const [, context] = onMismatch.mock.lastCall;
  expect([JSON.stringify(context), inspect(context)]).toEqual(["{}", "Context {}"]);
});
