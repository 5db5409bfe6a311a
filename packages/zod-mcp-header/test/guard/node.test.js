import { once } from "node:events";
import http from "node:http";
import http2 from "node:http2";
import net from "node:net";
import { buffer, json, text } from "node:stream/consumers";
import { setImmediate, setTimeout } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { guardMiddleware } from "../../src/node/index.ts";
import { listen } from "../support/listen.js";
import {
  buildLegacyRequest,
  buildModernRequest,
  buildSqlCall,
  TOOLS,
  toRequestInit,
} from "../support/requests.js";

const matching = buildSqlCall(buildModernRequest, "eu");
const JSON_TYPE = { "content-type": "application/json" };

/**
 * Starts a server that calls `runPreviousMiddleware`, `guardMiddleware` and `handleRequest` in
 * order. The default handler responds with `req.body`. Returns the URL, the server and the handler
 * spy `next`.
 */
async function startServer({
  runPreviousMiddleware,
  handleRequest,
  options,
  createServer = http.createServer,
} = {}) {
  const middleware = guardMiddleware({ tools: TOOLS, ...options });
  const next = vi.fn(handleRequest ?? ((req, res) => res.end(JSON.stringify(req.body ?? null))));
  const server = createServer(async (req, res) => {
    await runPreviousMiddleware?.(req, res);
    middleware(req, res, (...args) => next(req, res, ...args));
  });
  return { url: await listen(server), next, server };
}

test.each([
  ["no parser", undefined],
  ["a slow middleware", () => setTimeout(20)],
  ["a JSON parser", async (req) => Object.assign(req, { body: await json(req) })],
  ["a text parser", async (req) => Object.assign(req, { body: await text(req) })],
  ["a raw parser", async (req) => Object.assign(req, { body: await buffer(req) })],
  ["a parser that only sets a placeholder", (req) => Object.assign(req, { body: {} })],
  ["a call to setEncoding", (req) => req.setEncoding("utf8")],
])("validates the body after %s", async (_, runPreviousMiddleware) => {
  const { url, next } = await startServer({ runPreviousMiddleware });
  expect(await (await fetch(url, toRequestInit(matching))).json()).toEqual(matching.body);
  const refusal = await fetch(url, toRequestInit(buildSqlCall(buildModernRequest, "us")));
  expect([refusal.status, refusal.headers.get("content-type")]).toEqual([400, "application/json"]);
  expect(await refusal.json()).toMatchObject({ id: 1, error: { code: -32020 } });
  expect(next.mock.calls.map((args) => args.length)).toEqual([2]);
});

test.each([0, 3_000_000])(
  "preserves the body for a handler that reads the stream, padded to %i",
  async (size) => {
    const { url } = await startServer({
      handleRequest: async (req, res) => res.end(await text(req)),
    });
    const body = JSON.stringify(matching.body).padEnd(size);
    expect((await (await fetch(url, toRequestInit({ ...matching, body }))).text()) === body).toBe(
      true,
    );
  },
);

test("preserves the body stream over HTTP/2", async () => {
  const handleRequest = async (req, res) => res.end(await text(req));
  const session = http2.connect(
    (await startServer({ handleRequest, createServer: http2.createServer })).url,
  );
  const reply = await json(
    session
      .request({ ":method": "POST", ...JSON_TYPE, ...matching.headers })
      .end(JSON.stringify(matching.body)),
  );
  session.close();
  expect(reply).toEqual(matching.body);
});

test("scans rawHeaders once per header, regardless of the batch size", async () => {
  let filterSpy;
  const runPreviousMiddleware = (req) => {
    filterSpy = vi.spyOn(req.rawHeaders, "filter");
  };
  const { url } = await startServer({ runPreviousMiddleware });
  const body = Array(1000).fill({ jsonrpc: "2.0", id: 1, result: {} });
  expect(
    (await fetch(url, toRequestInit({ body, headers: { "mcp-protocol-version": "a,b" } }))).status,
  ).toBe(200);
  expect(filterSpy).toHaveBeenCalledOnce();
});

test("drains a request that the handler never reads", async () => {
  const { url, next } = await startServer();
  await (await fetch(url, toRequestInit(matching))).text();
  await vi.waitFor(() => expect(next.mock.calls[0][0].readableEnded).toBe(true));
});

test.each([undefined, () => setTimeout(20)])(
  "refuses an empty body",
  async (runPreviousMiddleware) => {
    const { url } = await startServer({ runPreviousMiddleware });
    expect((await (await fetch(url, toRequestInit({ body: "" }))).json()).error.code).toBe(-32700);
  },
);

test.each([true, false])(
  "refuses a POST without a body, with optimizeEmptyRequests: %s",
  async (optimizeEmptyRequests) => {
    const createServer = (listener) => http.createServer({ optimizeEmptyRequests }, listener);
    const { server, next } = await startServer({ createServer });
    // `fetch` and `http.request` would add Content-Length or Transfer-Encoding.
    const socket = net.connect(server.address().port, "127.0.0.1");
    socket.write(
      "POST /mcp HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nConnection: close\r\n\r\n",
    );
    expect(await text(socket)).toMatch(/^HTTP\/1.1 400 .*"code":-32700/s);
    expect(next).not.toHaveBeenCalled();
  },
);

test("responds with 500 if the body was consumed and req.body is unset", async () => {
  const { url, next } = await startServer({ runPreviousMiddleware: text });
  expect((await fetch(url, toRequestInit(matching))).status).toBe(500);
  expect(next).not.toHaveBeenCalled();
});

test("passes a GET to next, and passes the request to a tools function", async () => {
  const tools = vi.fn(() => TOOLS);
  const { url, next } = await startServer({ options: { tools } });
  expect(await (await fetch(url)).json()).toBeNull();
  await fetch(url, toRequestInit(matching));
  expect(tools.mock.calls.map(([req]) => req === next.mock.calls[1][0])).toEqual([true]);
});

test.each([
  [{ "Mcp-Param-Region": ["eu", "us"] }, "repeated"],
  [
    { "Mcp-Param-Region": "eu, us", "mcp-protocol-version": ["2025-11-25", "2025-11-25"] },
    "repeated",
  ],
  [{ "Mcp-Param-Region": "eu, us", "x-unrelated": "mcp-param-region" }, undefined],
])("distinguishes the header lines of %j, in HTTP/1 and HTTP/2", async (headerLines, reason) => {
  const body = JSON.stringify(
    buildLegacyRequest("tools/call", { name: "sql", arguments: { region: "eu, us" } }).body,
  );
  const headers = { ...JSON_TYPE, ...headerLines };

  const [response] = await once(
    http.request((await startServer()).url, { method: "POST", headers }).end(body),
    "response",
  );
  const { error } = await json(response);
  expect([error?.data.reason, /more than once/.test(error?.message)]).toEqual([reason, !!reason]);

  const session = http2.connect((await startServer({ createServer: http2.createServer })).url);
  const reply = await json(session.request({ ":method": "POST", ...headers }).end(body));
  session.close();
  expect(reply.error?.data.reason).toBe(reason);
});

test("responds with 413 before an oversized body ends", async () => {
  const { url, next } = await startServer({ options: { maxBodyBytes: 1000 } });
  const request = http.request(url, { method: "POST", headers: JSON_TYPE });
  request.write(" ".repeat(1001));
  const [response] = await once(request, "response");
  request.destroy();
  expect(response.statusCode).toBe(413);
  expect(next).not.toHaveBeenCalled();
});

test.each([undefined, () => setTimeout(50)])(
  "does not call next if the client disconnects",
  async (runPreviousMiddleware) => {
    const { url, next, server } = await startServer({ runPreviousMiddleware });
    const request = http.request(url, {
      method: "POST",
      headers: { ...JSON_TYPE, ...matching.headers },
    });
    request.on("error", () => {}).write(JSON.stringify(matching.body));
    await once(server, "request");
    request.destroy();
    await setTimeout(100);
    expect(next).not.toHaveBeenCalled();
    expect((await fetch(url, toRequestInit(matching))).status).toBe(200);
  },
);

test("does not respond twice", async () => {
  const { url, next } = await startServer({
    runPreviousMiddleware: (_, res) => res.writeHead(503).end(),
  });
  expect(
    (await fetch(url, toRequestInit({ body: "", headers: { "content-type": "text/plain" } })))
      .status,
  ).toBe(503);
  expect(next).not.toHaveBeenCalled();
});

describe("the process does not crash if the host framework has", () => {
  test.each([
    [
      "bytes in req.raw",
      (req) => buffer(req).then((raw) => Object.assign(req, { raw, body: raw })),
    ],
    ["a non-response value in res.raw", (_, res) => Object.assign(res, { raw: true })],
    ["only a getter for req.body", async (req) => defineBodyGetter(req, await json(req))],
    ["a req.body getter and an unread stream", (req) => defineBodyGetter(req, undefined)],
  ])("%s", async (_, runPreviousMiddleware) => {
    const { url } = await startServer({ runPreviousMiddleware });
    expect(await (await fetch(url, toRequestInit(matching))).json()).toEqual(matching.body);
    expect((await fetch(url, toRequestInit(buildSqlCall(buildModernRequest, "us")))).status).toBe(
      400,
    );
  });

  test("a getter that throws for a body which is not JSON", async () => {
    async function runPreviousMiddleware(req) {
      const body = await text(req);
      Object.defineProperty(req, "body", { get: () => JSON.parse(body) });
    }
    const { url } = await startServer({ runPreviousMiddleware });
    expect((await (await fetch(url, toRequestInit({ body: "{" }))).json()).error.code).toBe(-32700);
    expect((await fetch(url, toRequestInit(matching))).status).toBe(200);
  });

  test.each([
    ["throws", () => JSON.parse("{")],
    ["rejects", async () => JSON.parse("{")],
  ])("a next callback that %s", async (_, handleRequest) => {
    const onError = vi.fn();
    const { url } = await startServer({ handleRequest, options: { onError } });
    const response = await fetch(url, toRequestInit(matching));
    expect([response.status, await response.json()]).toMatchObject([
      500,
      { id: 1, error: { code: -32603 } },
    ]);
    expect((await fetch(url)).status).toBe(500);
    expect(onError.mock.calls.map(([{ cause }]) => cause.name)).toEqual([
      "SyntaxError",
      "SyntaxError",
    ]);
  });

  test("a next callback that throws after a partial response", async () => {
    const handleRequest = (_, res) => res.write("{") && JSON.parse("{");
    const { url } = await startServer({ handleRequest, options: { onError() {} } });
    await expect(fetch(url, toRequestInit(matching)).then(json)).rejects.toThrow();
  });

  test("no next callback", async () => {
    const onError = vi.fn();
    const url = await listen(http.createServer(guardMiddleware({ tools: TOOLS, onError })));
    expect((await fetch(url, toRequestInit(matching))).status).toBe(500);
    expect(onError.mock.calls[0][0].message).toMatch(/Mount guardMiddleware before the MCP route/);
  });

  function defineBodyGetter(req, body) {
    Object.defineProperty(req, "body", { get: () => body, configurable: true });
  }
});

test("adds an exempt call's headers to headers, headersDistinct and rawHeaders", async () => {
  const { url, next } = await startServer({ options: { olderClients: "allow" } });
  await fetch(url, toRequestInit(buildSqlCall(buildLegacyRequest)));
  const [{ headers, headersDistinct, rawHeaders }] = next.mock.calls[0];
  expect([headers["mcp-param-region"], headersDistinct["mcp-param-region"]]).toEqual([
    "eu",
    ["eu"],
  ]);
  expect(rawHeaders[rawHeaders.indexOf("mcp-param-region") + 1]).toBe("eu");
});

test.each(["{", JSON.stringify(matching.body).padEnd(300_000)])(
  "in report mode, passes an invalid or oversized body intact: case %#",
  async (content) => {
    const handleRequest = async (req, res) => res.end(await text(req));
    const { url } = await startServer({
      handleRequest,
      options: { mode: "report", maxBodyBytes: 1000 },
    });
    const body = ReadableStream.from([Buffer.from(content)]);
    expect(
      (await (await fetch(url, toRequestInit({ ...matching, body }))).text()) === content,
    ).toBe(true);
  },
);

test.each([undefined, {}, { mode: "report" }])(
  "with the options %j, throws an error that names the fix",
  (options) => {
    expect(() => guardMiddleware(options)).toThrow(
      /requires the "tools" option.*withMcpHeaders.*delete this middleware.*Otherwise pass an object/,
    );
  },
);

test("the application receives one request per call, even with an undeclared header", async () => {
  const runPreviousMiddleware = vi.fn();
  const { url, next } = await startServer({ runPreviousMiddleware });
  const call = buildSqlCall(buildModernRequest, "eu", { "mcp-param-other": "x" });
  const responses = await Promise.all(
    Array.from({ length: 10 }, () => fetch(url, toRequestInit(call))),
  );
  expect(responses.map(({ status }) => status)).toEqual(Array(10).fill(200));
  expect([runPreviousMiddleware.mock.calls.length, next.mock.calls.length]).toEqual([10, 10]);
});

test.each([
  ["sql", "eu", {}, undefined],
  ["sql", "us", {}, -32020],
  ["orders", undefined, {}, -32023],
  ["orders", "eu", {}, -32023],
  ["orders", undefined, { serves: { Region: "eu" } }, -32023],
])(
  "the event %s, with the header value %s and the options %j, results in the error code %s",
  async (name, header, options, code) => {
    const { url } = await startServer({ options });
    const params = { name, arguments: { region: "eu" } };
    const poll = buildModernRequest("events/poll", params, { "mcp-param-region": header });
    expect((await (await fetch(url, toRequestInit(poll))).json()).error?.code).toBe(code);
  },
);

test("accepts a header value that an adapter sets as a number", async () => {
  function runPreviousMiddleware({ headers }) {
    for (const name of ["content-length", "mcp-param-shard"]) headers[name] = Number(headers[name]);
  }
  const { url } = await startServer({ runPreviousMiddleware });
  const params = { name: "sql", arguments: { shard: 7 } };
  const getStatus = async (shard) =>
    (
      await fetch(
        url,
        toRequestInit(buildModernRequest("tools/call", params, { "mcp-param-shard": shard })),
      )
    ).status;
  expect([await getStatus("7"), await getStatus("8")]).toEqual([200, 400]);
});

test.each([undefined, async (req) => Object.assign(req, { body: await buffer(req) })])(
  "refuses a duplicate key in the raw body: case %#",
  async (runPreviousMiddleware) => {
    const { url, next } = await startServer({ runPreviousMiddleware });
    const body = JSON.stringify(matching.body).replace('"region"', '"region":"us","region"');
    expect((await fetch(url, toRequestInit({ ...matching, body }))).status).toBe(400);
    expect(next).not.toHaveBeenCalled();
  },
);

describe.each([
  ["HTTP/1.1", http.createServer, (url, headers) => http.request(url, { method: "POST", headers })],
  [
    "HTTP/2",
    http2.createServer,
    (url, headers) => {
      const session = http2.connect(url);
      onTestFinished(() => session.close());
      return session.request({ ":method": "POST", ...headers });
    },
  ],
])("on %s", (_, createServer, startRequest) => {
  test.each(["enforce", "report"])(
    "a call that is cancelled while the guard waits does not run, in %s mode",
    async (mode) => {
      const { resolve: release, promise: pending } = Promise.withResolvers();
      const tools = vi.fn(() => pending);
      const { url, next, server } = await startServer({ createServer, options: { tools, mode } });
      const request = startRequest(url, { ...JSON_TYPE, ...matching.headers }).on(
        "error",
        () => {},
      );
      request.end(JSON.stringify(matching.body));
      const [, res] = await once(server, "request");
      await vi.waitFor(() => expect(tools).toHaveBeenCalled());
      request.destroy();
      await once(res, "close");
      release(TOOLS);
      await setImmediate();
      expect(next).not.toHaveBeenCalled();
    },
  );
});
