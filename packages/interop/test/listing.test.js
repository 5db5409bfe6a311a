import { randomUUID } from "node:crypto";
import {
  Client,
  DpopSession,
  StreamableHTTPClientTransport,
  withDpop,
} from "@modelcontextprotocol/client";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { WebStandardStreamableHTTPServerTransport as TransportV1 } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { EventsExtension } from "@modelcontextprotocol/server/ext/events";
import express from "express";
import Fastify from "fastify";
import { Hono } from "hono";
import { mount } from "hono/mount";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { mcpHeader, toolInput } from "zod-mcp-header";
import { mirroringFetch } from "zod-mcp-header/client";
import { guardMiddleware } from "zod-mcp-header/node";
import { guard, toolsOf } from "zod-mcp-header/server";
import {
  buildHeaders,
  createInitializeRequest,
  createRequest,
  createToolCall,
  LEGACY,
  MODERN,
  sendRequest,
} from "../support/http.js";
import { serveForTest } from "../support/serve.js";
import { createGuardedHandler, withGuardMiddleware } from "../support/stacks.js";
import { createTextResult, createWarehouseFactory, INFO, input } from "../support/warehouse.js";

const untaggedSchema = z.object({ region: z.string() });
const createCall = (header, headers, version = LEGACY) =>
  createToolCall(version, "sql", { region: "eu" }, { "mcp-param-region": header, ...headers });
const getOutcomeCode = async (...args) => (await sendRequest(...args)).message.error?.code ?? "ran";
const toRequestInit = (request) => ({
  method: "POST",
  headers: buildHeaders(request),
  body: JSON.stringify(request.body),
});

const buildListener = (createServer, options) =>
  toNodeHandler(createGuardedHandler(createServer, options));

describe("guard", () => {
  test.each([
    ["no tools", () => undefined],
    ["a table from a fresh server", toolsOf],
  ])(
    "with %s refuses a mismatch on a tag that depends on the user or the revision",
    async (_, getTools) => {
      function createServer({ authInfo, era }) {
        const isTagged = authInfo?.clientId === "admin" || era === "legacy";
        return createWarehouseFactory(undefined, { schema: isTagged ? input : untaggedSchema })();
      }
      const listener = buildListener(createServer, {
        tools: await getTools(createServer),
        onError() {},
      });
      const url = await serveForTest((req, res) =>
        listener(Object.assign(req, { auth: { clientId: req.headers.user } }), res),
      );
      expect(await getOutcomeCode(url, createCall("us", { user: "guest" }, MODERN))).toBe("ran");
      const { message } = await sendRequest(url, createCall("us", { user: "admin" }, MODERN));
      expect(message.error.data).toEqual({ header: "Mcp-Param-Region", reason: "different" });
      expect(await getOutcomeCode(url, createCall("us", { user: "guest" }, LEGACY))).toBe(-32020);
    },
  );

  test.each([undefined, { sql: input }])(
    "checks the SDK's events, with tools %#",
    async (tools) => {
      const events = new EventsExtension();
      const check = vi.fn(() => ({ events: [], cursor: "1" }));
      const inputSchema = z.object({ tenant: mcpHeader(z.string(), "Tenant").default("main") });
      events.registerEvent("orders", { inputSchema, payloadSchema: z.object({}), check });
      const url = await serveForTest(
        buildListener(() => new McpServer(INFO, { extensions: [events] }), { tools }),
      );
      const createPollRequest = (args, header) =>
        createRequest(
          MODERN,
          "events/poll",
          { name: "orders", arguments: args, cursor: null },
          { "mcp-param-tenant": header },
        );

      expect(await getOutcomeCode(url, createPollRequest({}, "a"))).toBe(-32020);
      expect(check).not.toHaveBeenCalled();
      const response = await mirroringFetch()(
        url,
        toRequestInit(createPollRequest({ tenant: "a" })),
      );
      expect((await response.json()).result).toBeDefined();
      expect(check.mock.lastCall[1]).toEqual({ tenant: "a" });

      const unknown = createRequest(MODERN, "events/poll", { name: "other", cursor: null });
      const sdkCode = await getOutcomeCode(url, unknown);
      unknown.headers["mcp-param-tenant"] = "a";
      expect([sdkCode, await getOutcomeCode(url, unknown)]).toEqual([-32023, -32023]);
    },
  );

  test("lists once if the SDK marks the list as public", async () => {
    const onListing = vi.fn();
    const cacheHints = { "tools/list": { cacheScope: "public", ttlMs: 60_000 } };
    function createServer({ requestInfo }) {
      if (requestInfo.headers.get("mcp-method") === "tools/list") onListing();
      const server = new McpServer(INFO, { cacheHints });
      server.registerTool("sql", { inputSchema: toolInput(input) }, createTextResult);
      return server;
    }
    const url = await serveForTest(buildListener(createServer));
    for (const user of ["ann", "bob"])
      expect(await getOutcomeCode(url, createCall("eu", { user }, MODERN))).toBe("ran");
    expect(onListing).toHaveBeenCalledOnce();
  });
});

const GUARDS = [
  ["guard", buildListener],
  [
    "guardMiddleware",
    (createServer, options) =>
      withGuardMiddleware(toNodeHandler(createMcpHandler(createServer)), options),
  ],
];

describe.each(GUARDS)("%s", (_, buildListener) => {
  test("passes an exempt call to the handler with the missing headers added", async () => {
    const run = vi.fn();
    await sendRequest(
      await serveForTest(buildListener(createWarehouseFactory(run), { olderClients: "allow" })),
      createCall(undefined),
    );
    expect(run.mock.lastCall[1].http.req.headers.get("mcp-param-region")).toBe("eu");
  });

  describe.each(["enforce", "report"])("in %s mode, behind middleware that", (mode) => {
    async function getStatuses(middleware, users) {
      const url = await serveForTest(
        express().use(middleware, buildListener(createWarehouseFactory(), { mode })),
      );
      const responses = users.map((user) => sendRequest(url, createCall("eu", { user }, MODERN)));
      return (await Promise.all(responses)).map(({ status }) => status);
    }
    const users = [..."abcdefghij"];
    const expectedStatuses = Array(10).fill(200);

    test("acquires one of 10 pooled connections per request, runs 10 initial calls", async () => {
      const pendingCallbacks = [];
      // The requests continue only when the pool is exhausted, so an additional request would
      // deadlock.
      const acquireConnection = (_req, _res, next) =>
        pendingCallbacks.push(next) === 10 && pendingCallbacks.map((resume) => resume());
      expect(await getStatuses(acquireConnection, users)).toEqual(expectedStatuses);
    });

    test.each([
      ["allows each user one request", (previousUsers, user) => previousUsers.includes(user)],
      ["allows 10 requests", (previousUsers) => previousUsers.length >= 10],
    ])("%s, runs 10 users' calls", async (_, isOverLimit) => {
      const previousUsers = [];
      function limitRate({ headers }, res, next) {
        if (isOverLimit(previousUsers, headers.user)) return res.sendStatus(429);
        previousUsers.push(headers.user);
        next();
      }
      expect(await getStatuses(limitRate, users)).toEqual(expectedStatuses);
    });
  });
});

test("one guardMiddleware on two ports validates against each port's table", async () => {
  const tables = new Map();
  const listener = withGuardMiddleware(toNodeHandler(createMcpHandler(createWarehouseFactory())), {
    tools: ({ socket }) => tables.get(socket.localPort),
  });
  const urls = [await serveForTest(listener), await serveForTest(listener)];
  for (const [index, sql] of [untaggedSchema, input].entries())
    tables.set(Number(new URL(urls[index]).port), { sql });
  expect([
    await getOutcomeCode(urls[0], createCall()),
    await getOutcomeCode(urls[1], createCall()),
  ]).toEqual(["ran", -32020]);
});

test("each session of SDK v1 has the tools of its client's capabilities, until it expires", async () => {
  const sessions = new Map();
  async function handler(request) {
    const id = request.headers.get("mcp-session-id");
    if (id && !sessions.has(id)) {
      const error = { code: -32001, message: "Session not found" };
      return Response.json({ jsonrpc: "2.0", id: null, error }, { status: 404 });
    }
    const transport =
      sessions.get(id) ?? (await openSession((await request.clone().json()).params.capabilities));
    return transport.handleRequest(request);
  }
  async function openSession(capabilities) {
    const server = new McpServerV1(INFO);
    const tool = server.registerTool("sql", { inputSchema: toolInput(input) }, createTextResult);
    if (!capabilities.roots) tool.disable();
    const id = randomUUID();
    sessions.set(id, new TransportV1({ sessionIdGenerator: () => id }));
    await server.connect(sessions.get(id));
    return sessions.get(id);
  }

  const url = await serveForTest(toNodeHandler({ fetch: guard(handler) }));
  const createSessionHeaders = async (capabilities) => ({
    "mcp-session-id": (await sendRequest(url, createInitializeRequest(capabilities))).headers[
      "mcp-session-id"
    ],
  });
  const [withRoots, withoutRoots] = [
    await createSessionHeaders({ roots: {} }),
    await createSessionHeaders({}),
  ];
  expect(await getOutcomeCode(url, createCall("eu", withRoots))).toBe("ran");
  expect(await getOutcomeCode(url, createCall("us", withRoots))).toBe(-32020);
  expect(await getOutcomeCode(url, createCall("eu", withoutRoots))).toBe(-32602);
  sessions.clear();
  expect(await sendRequest(url, createCall("eu", withoutRoots))).toMatchObject({
    status: 404,
    message: { id: 7, error: { code: -32001 } },
  });
});

describe("with the SDK's own DPoP", () => {
  /** Returns mock authentication middleware that accepts each DPoP proof once. */
  function createDpopMiddleware() {
    const previousUsers = new Set([undefined]);
    return (req, res, next) => {
      if (previousUsers.has(req.headers.dpop)) return res.writeHead(401).end();
      previousUsers.add(req.headers.dpop);
      next();
    };
  }

  async function connectClient(...parts) {
    const url = await serveForTest(express().use("/mcp", createDpopMiddleware(), ...parts));
    const fetch = withDpop(await DpopSession.create(), () => "token")(mirroringFetch());
    const client = new Client(INFO);
    await client.connect(new StreamableHTTPClientTransport(new URL(url), { fetch }));
    onTestFinished(() => client.close());
    return { client, callSql: (args) => client.callTool({ name: "sql", arguments: args }) };
  }
  const createUnguardedListener = () => toNodeHandler(createMcpHandler(createWarehouseFactory()));

  test.each([
    ["guard", () => [toNodeHandler(createGuardedHandler(createWarehouseFactory()))]],
    [
      "guardMiddleware with tools",
      () => [
        guardMiddleware({ tools: toolsOf(createWarehouseFactory()) }),
        createUnguardedListener(),
      ],
    ],
  ])("a client with mirroringFetch calls through %s", async (_, parts) => {
    const { client, callSql } = await connectClient(...parts());
    expect(await callSql({})).toEqual(createTextResult({ region: "eu" }));
    await expect(callSql({ region: "us" })).rejects.toThrow(/List the tools/);
    await client.listTools();
    expect(await callSql({ region: "us" })).toEqual(createTextResult({ region: "us" }));
  });
});

test("a guarded Hono app exposes no unguarded entry point", async () => {
  const run = vi.fn();
  const handler = createMcpHandler(createWarehouseFactory(run));
  const app = guard(new Hono().all("/mcp", (context) => handler.fetch(context.req.raw)));
  expect(Object.keys(app)).toEqual(["fetch"]);
  expect(() => new Hono().route("/", app)).toThrow(TypeError);
  const parent = new Hono().all("/*", mount(app.fetch));
  expect((await parent.request("/mcp", toRequestInit(createCall("us")))).status).toBe(400);
  await (await parent.request("/mcp", toRequestInit(createCall("eu")))).text();
  expect(run).toHaveBeenCalledOnce();
});

describe("in Fastify", () => {
  function createApp(hook, options) {
    const [route, onError] = [vi.fn(() => "ran"), vi.fn()];
    const app = Fastify().post("/mcp", { [hook]: guardMiddleware({ onError, ...options }) }, route);
    const injectCall = () => app.inject({ url: "/mcp", ...toRequestInit(createCall("eu")) });
    return { route, onError, injectCall };
  }

  test.each(["preParsing", "onSend", "onResponse"])(
    "a guard in %s reports the supported hooks",
    async (hook) => {
      const { route, onError, injectCall } = createApp(hook, { tools: { sql: input } });
      await injectCall();
      await vi.waitFor(() => expect(onError).toHaveBeenCalledOnce());
      expect(onError.mock.lastCall[0].message).toMatch(/onRequest, preValidation or preHandler/);
      expect(route).toHaveBeenCalledTimes(hook === "preParsing" ? 0 : 1);
    },
  );
});
