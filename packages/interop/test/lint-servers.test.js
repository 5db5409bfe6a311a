import { randomUUID } from "node:crypto";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { Server as ServerV1 } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import express from "express";
import { describe, expect, test } from "vitest";
import { guardMiddleware } from "zod-mcp-header/node";
import { guard, withMcpHeaders } from "zod-mcp-header/server";
import { readCodeBlocks } from "../support/docs.js";
import { LEGACY, MODERN } from "../support/http.js";
import { runLint } from "../support/lint.js";
import { serveForTest } from "../support/serve.js";
import { INFO } from "../support/warehouse.js";

const createTool = (name, tag) => ({
  name,
  inputSchema: { type: "object", properties: { region: { type: "string", "x-mcp-header": tag } } },
});
const TOOLS = ["a", "b", "c"].map((name) => createTool(name, "Region"));

/** Lists one tool on each page. */
function listPage({ params }, tools = TOOLS) {
  const index = Number(params?.cursor ?? 0);
  return { tools: [tools[index]], nextCursor: tools[index + 1] && String(index + 1) };
}

const TABLE = Object.fromEntries(TOOLS.map(({ name, inputSchema }) => [name, inputSchema]));
const skipWrapping = (server) => server;

function createV2Handler(options, list = listPage, wrap = skipWrapping) {
  return createMcpHandler(() => {
    const server = wrap(new Server(INFO, { capabilities: { tools: {} } }));
    server.setRequestHandler("tools/list", (request) => list(request));
    return server;
  }, options);
}

/** Returns an SDK v1 listener. `openSessions` maps the ID of each open session to its transport. */
function createV1Listener({
  hasSessions,
  enableJsonResponse,
  openSessions,
  list = listPage,
  wrap = skipWrapping,
}) {
  return async (req, res) => {
    let transport = openSessions.get(req.headers["mcp-session-id"]);
    if (!transport) {
      transport = new StreamableHTTPServerTransport({
        enableJsonResponse,
        sessionIdGenerator: hasSessions ? randomUUID : undefined,
        onsessioninitialized: (id) => openSessions.set(id, transport),
        onsessionclosed: (id) => openSessions.delete(id),
      });
      const server = wrap(new ServerV1(INFO, { capabilities: { tools: {} } }));
      server.setRequestHandler(ListToolsRequestSchema, (request) => list(request));
      await server.connect(transport);
    }
    await transport.handleRequest(req, res, req.body);
  };
}

/**
 * Lints `handlers` behind authentication. Returns the report and the methods that the server
 * received.
 */
async function lintWithAuth(...handlers) {
  const methods = new Set();
  const app = express().use(express.json(), (req, res, next) => {
    methods.add(req.body?.method ?? req.method);
    if (req.headers.authorization === "Bearer s3cret") next();
    else res.sendStatus(401);
  });
  const url = await serveForTest(app.all("/mcp", ...handlers));
  const result = await runLint(url, "--json", "--header", "Authorization: Bearer s3cret");
  const { valid, tools, hasMorePages, server } = JSON.parse(result.stdout);
  expect(tools.map(({ name }) => name)).toEqual(["a", "b", "c"]);
  expect(hasMorePages).toBe(false);
  expect(result).toMatchObject({ status: valid ? 0 : 1, stderr: "" });
  const { protocolVersion, mismatch, issues, warnings } = server;
  expect(warnings).toEqual([]);
  const errors = issues.map(({ code }) => code);
  return { protocolVersion, mismatch, valid, errors, methods: [...methods] };
}

const toNodeListener = (handler) => (req, res) => toNodeHandler(handler)(req, res, req.body);
const UNGUARDED = { mismatch: "answered", valid: false, errors: ["unguarded"] };
const GUARDED = { mismatch: "refused", valid: true, errors: [] };
const MODERN_ONLY = { mismatch: "no-older-clients", valid: true, errors: [] };
const HANDSHAKE = ["tools/list", "initialize", "notifications/initialized"];

test.each([
  ["unwrapped", () => createV2Handler(), UNGUARDED],
  ["in withMcpHeaders", () => createV2Handler({}, listPage, withMcpHeaders), GUARDED],
  ["guarded", () => guard(createV2Handler()), GUARDED],
  [
    "guarded, with legacy clients allowed",
    () => guard(createV2Handler(), { olderClients: "allow" }),
    GUARDED,
  ],
  ["guarded in report mode", () => guard(createV2Handler(), { mode: "report" }), UNGUARDED],
  [
    "guarded, with one legacy revision",
    () =>
      guard(createV2Handler(), {
        protocolVersions: [MODERN, "2025-06-18"],
        olderClients: "require",
      }),
    GUARDED,
  ],
  ["unwrapped, without legacy revisions", () => createV2Handler({ legacy: "reject" }), MODERN_ONLY],
  [
    "guarded, without legacy revisions",
    () => guard(createV2Handler(), { protocolVersions: [MODERN] }),
    MODERN_ONLY,
  ],
])("SDK v2, %s", async (_, buildHandler, expected) => {
  const { methods, ...server } = await lintWithAuth(toNodeListener(buildHandler()));
  expect(server).toEqual({ protocolVersion: MODERN, ...expected });
  expect(HANDSHAKE).toEqual(expect.arrayContaining(methods));
});

describe.each([
  ["stateless", { hasSessions: false }],
  ["stateless, in JSON", { hasSessions: false, enableJsonResponse: true }],
  ["with sessions", { hasSessions: true }],
])("SDK v1, %s", (_, options) => {
  test.each([
    ["unwrapped", [], { protocolVersion: LEGACY, ...UNGUARDED }],
    ["in withMcpHeaders", [], { protocolVersion: LEGACY, ...GUARDED }, withMcpHeaders],
    ["guarded", [guardMiddleware({ tools: TABLE })], { protocolVersion: LEGACY, ...GUARDED }],
    [
      "guarded, with one revision",
      [
        guardMiddleware({
          tools: TABLE,
          protocolVersions: ["2025-03-26"],
          olderClients: "require",
        }),
      ],
      { protocolVersion: "2025-03-26", ...GUARDED },
    ],
  ])("%s", async (_, guards, expected, wrap = skipWrapping) => {
    const openSessions = new Map();
    expect(
      await lintWithAuth(...guards, createV1Listener({ ...options, openSessions, wrap })),
    ).toEqual({
      ...expected,
      methods: options.hasSessions ? [...HANDSHAKE, "DELETE"] : HANDSHAKE,
    });
    expect(openSessions.size).toBe(0);
  });
});

test.each([
  ["fails", () => Promise.reject(new Error("No catalogue")), /error -32603\.\n/, []],
  [
    "times out",
    () => new Promise(() => {}),
    /did not respond within 3 seconds/,
    ["--timeout", "3"],
  ],
])("ends the session when the list %s", async (_, respond, cause, flags) => {
  const openSessions = new Map();
  const sessionsAtListing = [];
  const list = () => {
    sessionsAtListing.push(openSessions.size);
    return respond();
  };
  const url = await serveForTest(createV1Listener({ hasSessions: true, openSessions, list }));
  expect(await runLint(url, ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
  expect(sessionsAtListing).toEqual([1]);
  expect(openSessions.size).toBe(0);
});

test.each([
  [
    "an error if it has tags",
    "Region",
    1,
    /^error unguarded: .*withMcpHeaders.*guard.*1 error, 0 w/ms,
  ],
  ["a warning if it has none", undefined, 0, /^warning unguarded: .*0 errors, 1 warning/ms],
])("a server that fails the test gets %s", async (_, tag, status, output) => {
  const url = await serveForTest(
    toNodeHandler(createV2Handler({}, () => ({ tools: [createTool("a", tag)] }))),
  );
  expect(await runLint(url)).toMatchObject({ status, stdout: expect.stringMatching(output) });
});

test("finds an invalid tag on the last page", async () => {
  const tools = [...TOOLS, createTool("d", "Two Words")];
  const url = await serveForTest(
    toNodeHandler(createV2Handler({}, (request) => listPage(request, tools))),
  );
  expect(await runLint(url)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("error invalid-name in d, at region"),
  });
});

test("the manual's server example prints the documented output", async () => {
  const [command, ...output] = readCodeBlocks("docs/lint.md", "console")[1].split("\n");
  const tools = [createTool("execute_sql", "Region"), createTool("export_table")];
  const url = await serveForTest(toNodeHandler(createV2Handler({}, () => ({ tools }))));
  const args = command
    .replace(/.* lint https:\S+/, url)
    .replace("$TOKEN", "s3cret")
    .match(/(?<= ")[^"]+|[^\s"]+/g);
  expect(await runLint(...args)).toEqual({ status: 1, stdout: output.join("\n"), stderr: "" });
});
