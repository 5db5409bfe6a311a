import { toNodeHandler } from "@modelcontextprotocol/node";
import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import express from "express";
import Fastify from "fastify";
import { Hono } from "hono";
import serverless from "serverless-http";
import { expect, onTestFinished, test, vi } from "vitest";
import { guardMiddleware } from "zod-mcp-header/node";
import { guard } from "zod-mcp-header/server";
import { SSE_CLIENTS } from "../support/clients.js";
import { buildHeaders, createToolCall, MODERN, sendRequest } from "../support/http.js";
import { serveForTest } from "../support/serve.js";
import { createGuardedHandler } from "../support/stacks.js";
import { createTextResult, createWarehouseFactory, INFO, input } from "../support/warehouse.js";

const createMatchingCall = (version) =>
  createToolCall(version, "sql", { region: "eu" }, { "mcp-param-region": "eu" });

test("authInfo reaches the tools function and the tool", async () => {
  const run = vi.fn();
  const tools = (_, { authInfo }) => (authInfo.clientId === "ann" ? { sql: input } : {});
  const handler = toNodeHandler(guard(createMcpHandler(createWarehouseFactory(run)), { tools }));
  const url = await serveForTest((req, res) =>
    handler(Object.assign(req, { auth: { clientId: req.url.split("?")[1] } }), res),
  );
  await sendRequest(`${url}?ann`, createMatchingCall(MODERN));
  expect((await sendRequest(`${url}?bob`, createMatchingCall(MODERN))).message.error.code).toBe(
    -32602,
  );
  expect(run.mock.calls.map(([, context]) => context.http.authInfo)).toEqual([{ clientId: "ann" }]);
});

test("a streamed response is not buffered", async () => {
  let finish;
  const createServer = () => {
    const server = new McpServer(INFO);
    server.registerTool("slow", {}, async ({ mcpReq }) => {
      await mcpReq.notify({
        method: "notifications/progress",
        params: { progressToken: 1, progress: 1 },
      });
      await new Promise((resolve) => {
        finish = resolve;
      });
      return createTextResult("done");
    });
    return server;
  };
  const url = await serveForTest(toNodeHandler(createGuardedHandler(createServer)));
  const request = createToolCall(MODERN, "slow", {});
  const response = await fetch(url, {
    method: "POST",
    headers: buildHeaders(request),
    body: JSON.stringify(request.body),
  });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  expect((await reader.read()).value).toContain("notifications/progress");
  finish();
  expect((await reader.read()).value).toContain("done");
});

test("a Hono app receives its env for both the listing and the call", async () => {
  const handler = createMcpHandler(createWarehouseFactory());
  const receivedEnvs = [];
  const app = new Hono().post(
    "/mcp",
    ({ env, req }) => receivedEnvs.push(env) && handler.fetch(req.raw),
  );
  const env = {};
  const { body, headers } = createMatchingCall(MODERN);
  const init = { method: "POST", headers: buildHeaders({ headers }), body: JSON.stringify(body) };
  const response = await guard(app).fetch(new Request("http://localhost/mcp", init), env);
  expect([response.status, receivedEnvs.map((receivedEnv) => receivedEnv === env)]).toEqual([
    200,
    [true, true],
  ]);
});

test.each([
  ["no parser", []],
  ["a parser", [express.json()]],
])("under serverless-http, an event needs no content-length, with %s", async (_, parsers) => {
  const middleware = guardMiddleware({ tools: { sql: input } });
  const app = express().post("/mcp", ...parsers, middleware, (_req, res) => res.json("ran"));
  async function invokeLambda(region) {
    const { body, headers } = createToolCall(
      MODERN,
      "sql",
      { region },
      { "mcp-param-region": "eu" },
    );
    const event = { httpMethod: "POST", path: "/mcp", headers: buildHeaders({ headers }) };
    const response = await serverless(app)({ ...event, body: JSON.stringify(body) }, {});
    return [response.statusCode, JSON.parse(response.body)];
  }
  expect(await invokeLambda("eu")).toEqual([200, "ran"]);
  expect(await invokeLambda("us")).toMatchObject([400, { error: { code: -32020 } }]);
});

test("an HTTP+SSE client receives a refusal in the response to its POST", async () => {
  const run = vi.fn();
  let transport;
  const app = express()
    .get("/mcp", (_, res) => {
      transport = new SSEServerTransport("/messages", res);
      return createWarehouseFactory(run, { Server: McpServerV1 })().connect(transport);
    })
    .post("/messages", guardMiddleware({ tools: { sql: input } }), (req, res) =>
      transport.handlePostMessage(req, res),
    );
  const client = await SSE_CLIENTS["v1, on HTTP+SSE"](await serveForTest(app));
  onTestFinished(() => client.close());
  const callTool = (name, args) => client.callTool({ name, arguments: args });
  await expect(callTool("sql", { region: "eu" })).rejects.toThrow(
    /400.*Mcp-Param-Region is missing/,
  );
  await expect(callTool("unregistered", {})).rejects.toThrow(/400.*Unknown tool/);
  expect(run).not.toHaveBeenCalled();
  expect(await callTool("sql", {})).toEqual(createTextResult({ region: "eu" }));
});

test.each(["onRequest", "preHandler"])(
  "Fastify's inject works with the guard in %s",
  async (hook) => {
    const app = Fastify().post(
      "/mcp",
      { [hook]: guardMiddleware({ tools: { sql: input } }) },
      ({ body }) => body,
    );
    const request = createMatchingCall(MODERN);
    const injectCall = (headers) =>
      app.inject({
        method: "POST",
        url: "/mcp",
        body: request.body,
        headers: { ...buildHeaders(request), ...headers },
      });
    expect((await injectCall()).json()).toEqual(request.body);
    expect((await injectCall({ "mcp-param-region": "us" })).statusCode).toBe(400);
  },
);

test("the handler's close and notify still work", async () => {
  const handler = createGuardedHandler(createWarehouseFactory());
  expect(handler.notify.toolsChanged).toBeTypeOf("function");
  await handler.close();
  await expect(handler.fetch(new Request("http://localhost/"))).rejects.toThrow(/closed/);
});
