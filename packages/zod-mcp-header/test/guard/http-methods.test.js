import { once } from "node:events";
import http from "node:http";
import http2 from "node:http2";
import { json, text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { guardMiddleware } from "../../src/node/index.ts";
import { guard } from "../../src/server/index.ts";
import { listen } from "../support/listen.js";
import { createGuardedServer } from "../support/mock-server.js";
import { buildModernRequest, buildSqlCall, TOOLS, toRequest } from "../support/requests.js";
import { SESSION_SETUPS, startGuardedServer } from "./support/sdk-handlers.js";

const MATCHING = buildSqlCall(buildModernRequest, "eu");
const MISMATCHED = buildSqlCall(buildModernRequest, "us");
const JSON_TYPE = { "content-type": "application/json" };

describe.each(["DELETE", "OPTIONS", "PUT"])("guard, with %s", (method) => {
  test.each([{}, { tools: TOOLS }])("validates a call in the body, options %#", async (options) => {
    const server = createGuardedServer(options);
    expect(await server.getOutcome({ ...MISMATCHED, method })).toBe("400 different");
    expect(await server.getOutcome({ ...MATCHING, method })).toBe("ran");
    expect(server.calls.map(({ request }) => request.method)).toEqual([method]);
  });

  test("refuses a call with a non-JSON Content-Type", async () => {
    const server = createGuardedServer({ tools: TOOLS });
    const request = {
      ...buildSqlCall(buildModernRequest, "us", { "content-type": "text/plain" }),
      method,
    };
    expect([(await server.send(request)).status, server.calls]).toEqual([415, []]);
  });
});

describe("guard", () => {
  test.each(["GET", "DELETE", "OPTIONS"])("validates the parsedBody of a %s", async (method) => {
    const guarded = guard(() => new Response("ran"), { tools: TOOLS });
    const getStatus = async ({ headers }, parsedBody) =>
      (await guarded(toRequest({ method, headers }), { parsedBody })).status;
    expect(await getStatus(MISMATCHED, MISMATCHED.body)).toBe(400);
    expect(await getStatus(MATCHING, MATCHING.body)).toBe(200);
    expect(await getStatus({}, {})).toBe(200);
  });

  test.each([
    ["GET", undefined],
    ["HEAD", undefined],
    ["DELETE", undefined],
    ["DELETE", ""],
    ["DELETE", "{}"],
    ["OPTIONS", "{}"],
  ])("passes the same %s request, with the body %j", async (method, body) => {
    const handler = vi.fn(async (received) => new Response(await received.text()));
    const request = new Request("http://localhost/mcp", { method, body });
    expect(await (await guard(handler)(request)).text()).toBe(body ?? "");
    expect(handler.mock.lastCall[0]).toBe(request);
  });

  test("neither clones nor replaces a WebSocket upgrade", async () => {
    const request = new Request("http://localhost/mcp", { headers: { upgrade: "websocket" } });
    const clone = vi.spyOn(request, "clone");
    const response = new Response();
    const handler = vi.fn(() => response);
    expect(await guard(handler, { tools: TOOLS })(request)).toBe(response);
    expect(handler.mock.lastCall[0]).toBe(request);
    expect(clone).not.toHaveBeenCalled();
  });

  test.each(SESSION_SETUPS)("passes a DELETE that terminates a session: $name", async (setup) => {
    const server = await startGuardedServer(setup, { tools: TOOLS });
    expect((await server.send({ method: "DELETE", body: "" })).status).toBe(200);
    expect(await server.callTool("ping", {})).not.toBe("ran");
  });
});

// Without `content-length`, each client streams its body, even an empty one.

async function sendOverHttp1(url, method, headers, body) {
  const framing = body === undefined ? {} : { "transfer-encoding": "chunked" };
  const request = http.request(url, { method, headers: { ...headers, ...framing } }).end(body);
  const [response] = await once(request, "response");
  return [response.statusCode, await text(response)];
}

async function sendOverHttp2(url, method, headers, body) {
  const session = http2.connect(url);
  onTestFinished(() => session.destroy());
  const stream = session.request(
    { ":method": method, ...headers },
    { endStream: body === undefined },
  );
  if (body !== undefined) stream.end(body);
  const [{ ":status": status }] = await once(stream, "response");
  return [status, await text(stream)];
}

describe.each([
  ["HTTP/1.1", http, sendOverHttp1],
  ["HTTP/2", http2, sendOverHttp2],
])("guardMiddleware over %s", (_, { createServer }, send) => {
  function echoBody(req, res) {
    if (req.readableEnded && req.body) return res.end("parsed");
    const chunks = [];
    req.on("data", (chunk) => chunks.push(chunk)).on("end", () => res.end(Buffer.concat(chunks)));
  }

  function startServer(runPreviousMiddleware) {
    const middleware = guardMiddleware({ tools: TOOLS });
    async function handleRequest(req, res) {
      if (runPreviousMiddleware) await runPreviousMiddleware(req);
      middleware(req, res, () => echoBody(req, res));
    }
    return listen(createServer(handleRequest));
  }

  const sendCall = (url, method, { headers, body }) =>
    send(url, method, { ...JSON_TYPE, ...headers }, JSON.stringify(body));

  describe.each(["GET", "DELETE", "OPTIONS"])("with %s", (method) => {
    test("validates a call in the body", async () => {
      const url = await startServer();
      expect(await sendCall(url, method, MISMATCHED)).toEqual([
        400,
        expect.stringMatching(/-32020/),
      ]);
      expect(await sendCall(url, method, MATCHING)).toEqual([200, JSON.stringify(MATCHING.body)]);
    });

    test("validates a call that a parser has read", async () => {
      const url = await startServer(async (req) => Object.assign(req, { body: await json(req) }));
      expect(await sendCall(url, method, MISMATCHED)).toEqual([
        400,
        expect.stringMatching(/-32020/),
      ]);
      expect(await sendCall(url, method, MATCHING)).toEqual([200, "parsed"]);
    });

    test.each([undefined, "", "{}"])("passes the body %j, still readable", async (body) => {
      for (const runPreviousMiddleware of [undefined, () => setTimeout(10)]) {
        const url = await startServer(runPreviousMiddleware);
        expect(await send(url, method, {}, body)).toEqual([200, body ?? ""]);
      }
    });
  });
});

test("guardMiddleware responds with 400 to an empty POST under optimizeEmptyRequests", async () => {
  const onError = vi.fn();
  const middleware = guardMiddleware({ tools: TOOLS, onError });
  const server = http.createServer({ optimizeEmptyRequests: true }, (req, res) =>
    middleware(req, res, () => res.end()),
  );
  const request = http.request(await listen(server), { method: "POST", headers: JSON_TYPE });
  request.removeHeader("content-length");
  request.removeHeader("transfer-encoding");
  const [response] = await once(request.end(), "response");
  expect([response.statusCode, (await json(response)).error.code]).toEqual([400, -32700]);
  expect(onError).not.toHaveBeenCalled();
});

test("guardMiddleware validates a DELETE whose adapter pushes the body on the first read", async () => {
  const req = Object.assign(new http.IncomingMessage({ readable: false }), {
    method: "DELETE",
    complete: true,
    headers: { ...JSON_TYPE, ...MISMATCHED.headers, "transfer-encoding": "chunked" },
    _read() {
      this.push(JSON.stringify(MISMATCHED.body));
      this.push(null);
    },
  });
  const res = new http.ServerResponse(req);
  const next = vi.fn();
  guardMiddleware({ tools: TOOLS })(req, res, next);
  await vi.waitFor(() => expect(res.statusCode).toBe(400));
  expect(next).not.toHaveBeenCalled();
});
