import { once } from "node:events";
import http from "node:http";
import { json, text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import {
  buildHeaders,
  createRequest,
  LEGACY,
  MODERN,
  sendRequest,
  startHttpServer,
} from "../support/http.js";
import { startProxy, withPorts } from "../support/proxies.js";
import { RECIPES, RUNTIMES, serveRecipe } from "../support/recipes.js";
import { createSqlCall, startRegions } from "../support/regions.js";
import { resolveFromRoot } from "../support/run.js";
import { closeAfterAll } from "../support/teardown.js";

// Tests the traffic between a client and the US region, whose server each test mocks.

const RESULT = { jsonrpc: "2.0", id: 7, result: { content: [] } };
const JSON_TYPE = { "content-type": "application/json" };

const registerServer = closeAfterAll();
let ports;
let onUpstreamRequest;

beforeAll(async () => {
  const regions = await registerServer(startRegions("guard", () => ({})));
  const us = await registerServer(startHttpServer((req, res) => onUpstreamRequest({ req, res })));
  ports = { eu: regions.ports.eu, us: us.port };
});

const waitForUpstreamRequest = () =>
  new Promise((resolve) => {
    onUpstreamRequest = resolve;
  });

/**
 * Sends `request`, calls `respond` in the US region, and returns what the server and the client
 * received.
 */
async function sendAndCapture(url, request, respond = (res) => res.end(JSON.stringify(RESULT))) {
  const upstreamRequest = waitForUpstreamRequest();
  const responsePromise = sendRequest(url, request);
  const { req, res } = await Promise.race([upstreamRequest, responsePromise.then(failUndelivered)]);
  const body = await json(req);
  respond(res);
  return { headers: req.headers, body, response: await responsePromise };
}

function failUndelivered({ status, raw }) {
  throw new Error(`The request did not reach the US: ${status} ${raw}`);
}

/** Sends `request`, and returns the open client request and server response. */
async function openCall(url, request) {
  const upstreamRequest = waitForUpstreamRequest();
  const client = http.request(url, { method: "POST", headers: buildHeaders(request) });
  client.end(JSON.stringify(request.body));
  const { req, res } = await upstreamRequest;
  await text(req);
  return { client, res };
}

function testStreams(getUrl, request, disconnect = (socket) => socket.destroy()) {
  test("forwards an event before its stream ends, and closes the stream when the client disconnects", async () => {
    const { client, res } = await openCall(getUrl(), request);
    res.writeHead(200, { "content-type": "text/event-stream" }).write("data: first\n\n");
    const [response] = await once(client, "response");
    expect(String(await once(response, "data"))).toBe("data: first\n\n");
    disconnect(client.socket);
    await Promise.all([once(res, "close"), once(response, "error")]);
    expect(res.writableEnded).toBe(false);
  });

  test("cancels a pending call when the client disconnects", async () => {
    const { client, res } = await openCall(getUrl(), request);
    disconnect(client.socket);
    await Promise.all([once(res, "close"), once(client, "error")]);
    expect(res.headersSent).toBe(false);
  });
}

describe.each(Object.keys(RUNTIMES))("the edge guard on %s", (runtime) => {
  const call = createSqlCall(LEGACY, "us");
  let url;

  beforeAll(async () => {
    ({ url } = await registerServer(serveRecipe(withPorts(RECIPES.edge, ports), runtime)));
  });

  test("forwards the body, the credentials and the added headers, with the upstream Host", async () => {
    const request = createSqlCall(LEGACY, "us", { authorization: "Bearer token" });
    const { headers, body } = await sendAndCapture(url, request);
    expect(body).toEqual(request.body);
    expect(headers).toMatchObject({
      host: `127.0.0.1:${ports.us}`,
      authorization: "Bearer token",
      "mcp-method": "tools/call",
      "mcp-name": "execute_sql",
      "mcp-param-region": "us",
    });
  });

  test.each([
    { "transfer-encoding": "chunked" },
    { connection: "keep-alive, upgrade", "keep-alive": "timeout=5", upgrade: "h2c" },
    { expect: "100-continue" },
  ])("forwards a large body with the headers %j", async (headers) => {
    const request = createSqlCall(LEGACY, "us", headers);
    request.body.params.arguments.query = "x".repeat(2 ** 21);
    const { body, response } = await sendAndCapture(url, request);
    expect(body).toEqual(request.body);
    expect(response.message).toEqual(RESULT);
  });

  test("removes Content-Encoding from a response that fetch has decompressed", async () => {
    const compressed = gzipSync(JSON.stringify(RESULT));
    const headers = {
      ...JSON_TYPE,
      "content-encoding": "gzip",
      "content-length": compressed.length,
    };
    const { response } = await sendAndCapture(url, call, (res) =>
      res.writeHead(200, headers).end(compressed),
    );
    expect([response.headers["content-encoding"], response.message]).toEqual([undefined, RESULT]);
  });

  test.each([302, 307])("forwards a redirect with status %i to the client", async (status) => {
    const location = `http://127.0.0.1:${ports.eu}/mcp`;
    const { response } = await sendAndCapture(url, call, (res) =>
      res.writeHead(status, { location }).end(),
    );
    expect([response.status, response.headers.location]).toEqual([status, location]);
  });

  test.each([401, 421])("forwards status %i, which fetch may handle itself", async (status) => {
    const headers = { "www-authenticate": "Bearer" };
    const { response } = await sendAndCapture(url, call, (res) =>
      res.writeHead(status, headers).end(),
    );
    expect(response).toMatchObject({ status, headers });
  });

  test.each([
    [MODERN, "tasks/get"],
    [MODERN, "tasks/update"],
    [MODERN, "tasks/cancel"],
    [LEGACY, "tasks/get"],
    [LEGACY, "tasks/result"],
    [LEGACY, "tasks/cancel"],
  ])("routes %s's %s by the task ID's prefix", async (version, method) => {
    const taskId = "us:1";
    const request = createRequest(
      version,
      method,
      { taskId },
      version === MODERN && { "mcp-name": taskId },
    );
    expect((await sendAndCapture(url, request)).body).toEqual(request.body);
  });

  // workerd detects a graceful close only when it next writes, with or without a guard.
  testStreams(
    () => url,
    call,
    runtime === "workerd" ? (socket) => socket.resetAndDestroy() : undefined,
  );
});

describe.each(["nginx", "HAProxy", "Caddy", "Traefik"])("%s", (name) => {
  const call = createSqlCall(MODERN, "us", { "mcp-param-region": "us" });
  let url;

  beforeAll(async () => {
    const edge = await registerServer(serveRecipe(withPorts(RECIPES.edge, ports), "Node"));
    ({ url } = await registerServer(
      startProxy(name, resolveFromRoot("docs/proxy"), { ...ports, edge: edge.port }),
    ));
  });

  test("preserves the client's Host", async () => {
    expect((await sendAndCapture(url, call)).headers.host).toBe(new URL(url).host);
  });

  test("forwards a task request to the edge guard, which routes it", async () => {
    const request = createRequest(MODERN, "tasks/get", { taskId: "us:1" }, { "mcp-name": "us:1" });
    expect((await sendAndCapture(url, request)).response.message).toEqual(RESULT);
  });

  describe("directly to a region", () => testStreams(() => url, call));
  describe("through the edge guard", () => testStreams(() => url, createSqlCall(LEGACY, "us")));
});
