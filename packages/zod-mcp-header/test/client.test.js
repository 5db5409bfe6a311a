import http from "node:http";
import { text } from "node:stream/consumers";
import { createParser } from "eventsource-parser";
import { describe, expect, test, vi } from "vitest";
import { mirroringFetch } from "../src/client/index.ts";
import { listen } from "./support/listen.js";
import {
  buildLegacyRequest,
  buildModernRequest,
  MODERN_REVISION,
  TOOLS,
  toRequestInit,
  VERSION_KEY,
} from "./support/requests.js";
import { createObjectSchema, createTaggedSchema } from "./support/schemas.js";

const sqlTool = { name: "sql", inputSchema: TOOLS.sql };
const untaggedTool = { name: "sql", inputSchema: createObjectSchema({}) };
const renamedTool = {
  name: "sql",
  inputSchema: createObjectSchema({ region: createTaggedSchema("string", "Area") }),
};
const invalidTool = {
  name: "invalid",
  inputSchema: createObjectSchema({ a: createTaggedSchema("number", "A") }),
};
const buildCall = (args = { region: "eu" }, name = "sql") =>
  buildLegacyRequest("tools/call", { name, arguments: args });
const LIST_REQUEST = buildLegacyRequest("tools/list", {});
const MISMATCH = { code: -32020, message: "Header mismatch" };

const sendJson = (res, status, message) =>
  res.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(message));
const sendMismatch = ({ id }, res) => sendJson(res, 400, { id, error: MISMATCH });
const openStream = (res) => res.writeHead(200, { "content-type": "text/event-stream" });
const formatEvent = (message) => `data: ${JSON.stringify(message)}\n\n`;

const createSequence =
  (...handlers) =>
  (...args) =>
    handlers.shift()(...args);
const createRenamingListHandler = () =>
  createSequence(
    () => ({ tools: [sqlTool] }),
    () => ({ tools: [renamedTool] }),
  );

/** Returns a function that resolves to the next event's data, or `undefined` at end of stream. */
function createEventReader({ body }) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  const events = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(data) });
  return async () => {
    while (events.length === 0) {
      const { done, value } = await reader.read();
      if (done) return undefined;
      parser.feed(value);
    }
    const data = events.shift();
    return data.startsWith("{") ? JSON.parse(data) : data;
  };
}

/**
 * Starts a mock server that records each request in `requests`. `onList` and `onCall` either
 * return a JSON-RPC result or write the response themselves.
 */
async function startServer({ onList = () => ({ tools: [sqlTool] }), onCall = () => ({}) } = {}) {
  const requests = [];
  const server = http.createServer(async (req, res) => {
    const rawBody = await text(req);
    const body = rawBody.startsWith("{") || rawBody.startsWith("[") ? JSON.parse(rawBody) : {};
    requests.push({ ...body, raw: rawBody, headers: req.headers });
    const result = (body.method === "tools/list" ? onList : onCall)(body, res);
    if (!res.headersSent && result) sendJson(res, 200, { jsonrpc: "2.0", id: body.id, result });
  });
  const url = await listen(server);
  const fetch = mirroringFetch();
  return {
    url,
    fetch,
    requests,
    getMethods: () => requests.map(({ method }) => method?.replace("tools/", "")).join(" "),
    postRequest: (request, init, targetUrl = url) =>
      fetch(targetUrl, { ...toRequestInit(request), ...init }),
  };
}

test("forwards the last event of a stream with CR line endings", async () => {
  const createStreamHandler =
    (result) =>
    ({ id }, res) => {
      openStream(res).end(`data: ${JSON.stringify({ jsonrpc: "2.0", id, result })}\r\r`);
    };
  const { postRequest, requests } = await startServer({
    onList: createStreamHandler({ tools: [sqlTool] }),
    onCall: createStreamHandler({}),
  });
  expect(await createEventReader(await postRequest(buildCall()))()).toMatchObject({
    id: 1,
    result: {},
  });
  expect(requests[1].headers["mcp-param-region"]).toBe("eu");
});

describe("the tool list cache", () => {
  test("is populated from the client's tools/list response", async () => {
    const { postRequest, requests, getMethods, url } = await startServer();
    const listResponse = await postRequest(LIST_REQUEST);
    expect([listResponse.url, (await listResponse.json()).result]).toEqual([
      url,
      { tools: [sqlTool] },
    ]);
    await postRequest(buildCall({ region: "Zürich", shard: 7 }));
    expect(getMethods()).toBe("list call");
    expect(requests[1].headers).toMatchObject({
      "mcp-method": "tools/call",
      "mcp-name": "sql",
      "mcp-param-region": "=?base64?WsO8cmljaA==?=",
      "mcp-param-shard": "7",
    });
  });

  test("is populated by a paginated listing with the call's credentials and envelope", async () => {
    const onList = ({ params }) =>
      params.cursor ? { tools: [sqlTool] } : { tools: [], nextCursor: "2" };
    const { postRequest, requests, getMethods } = await startServer({ onList });
    const request = buildModernRequest("tools/call", buildCall().body.params, {
      authorization: "Bearer a",
      "mcp-param-region": "eu",
    });
    request.body.params._meta.progressToken = 1;
    await postRequest(request);
    await postRequest(request);
    expect(getMethods()).toBe("list list call call");
    expect(requests[1].params).toEqual({ cursor: "2", _meta: { [VERSION_KEY]: MODERN_REVISION } });
    expect(
      Object.keys(requests[0].headers)
        .filter((name) => /^(mcp|auth)/.test(name))
        .sort(),
    ).toEqual(["authorization", "mcp-method", "mcp-protocol-version"]);
    expect(requests[0].headers["mcp-method"]).toBe("tools/list");
  });

  test("is populated from an event stream that stays open", async () => {
    const onList = ({ id }, res) =>
      openStream(res).write(formatEvent({ jsonrpc: "2.0", id, result: { tools: [sqlTool] } }));
    const { postRequest, requests } = await startServer({ onList });
    await postRequest(buildCall());
    expect(requests[1].headers["mcp-param-region"]).toBe("eu");
  });

  test("is keyed by endpoint and credentials, but not by trace headers", async () => {
    const { postRequest, getMethods, url } = await startServer();
    const postCallAs = (headers, targetUrl) =>
      postRequest({ ...buildCall(), headers }, {}, targetUrl);
    await postCallAs({ authorization: "a", traceparent: "1" });
    await postCallAs({ authorization: "a", traceparent: "2" });
    await postCallAs({ authorization: "b" });
    await postCallAs({ authorization: "a", "x-api-key": "k" });
    await postCallAs({ authorization: "a" }, `${url}?tenant=2`);
    expect(getMethods()).toBe("list call call list call list call list call");
  });

  test("is populated by one listing for 100 concurrent first calls", async () => {
    const { postRequest, requests } = await startServer();
    await Promise.all(Array.from({ length: 100 }, () => postRequest(buildCall())));
    const regionHeaders = requests.map(
      ({ method, headers }) => headers["mcp-param-region"] ?? method,
    );
    expect(regionHeaders).toEqual(["tools/list", ...Array(100).fill("eu")]);
  });

  test.each([
    ["the client's listing", [LIST_REQUEST]],
    ["an internal listing", []],
  ])("is refreshed after the ttlMs of %s expires", async (_, initialRequests) => {
    const dateNow = vi.spyOn(Date, "now").mockReturnValue(0);
    const toolLists = [[sqlTool], [untaggedTool]];
    const onList = () => ({ tools: toolLists.shift(), ttlMs: 60_000 });
    const { postRequest, requests, getMethods } = await startServer({ onList });
    for (const request of initialRequests) await postRequest(request);
    for (const time of [0, 59_999, 60_000]) {
      dateNow.mockReturnValue(time);
      await postRequest(buildCall());
    }
    expect(getMethods()).toBe("list call call list call");
    expect(requests[4].headers).not.toHaveProperty("mcp-param-region");
  });

  test.each([0, -1, undefined])("does not expire if ttlMs is %s", async (ttlMs) => {
    const dateNow = vi.spyOn(Date, "now").mockReturnValue(0);
    const { postRequest, getMethods } = await startServer({
      onList: () => ({ tools: [sqlTool], ttlMs }),
    });
    await postRequest(buildCall());
    dateNow.mockReturnValue(86_400_000);
    await postRequest(buildCall());
    expect(getMethods()).toBe("list call call");
  });

  test("is refreshed for an unknown tool", async () => {
    const toolLists = [[], [sqlTool]];
    const { postRequest, requests, getMethods } = await startServer({
      onList: () => ({ tools: toolLists.shift() }),
    });
    await postRequest(LIST_REQUEST);
    await postRequest(buildCall());
    expect(getMethods()).toBe("list list call");
    expect(requests[2].headers["mcp-param-region"]).toBe("eu");
  });

  test("evicts the lists of the least recently used credentials", async () => {
    const listCredentials = [];
    const fetch = mirroringFetch({
      async fetch(_, { body, headers }) {
        const { id, method } = JSON.parse(body);
        if (method === "tools/list") listCredentials.push(headers.get("authorization"));
        return Response.json({ id, result: { tools: [sqlTool] } });
      },
    });
    const postCallAs = (authorization) =>
      fetch("http://localhost/", toRequestInit({ ...buildCall(), headers: { authorization } }));
    await postCallAs("idle");
    for (let userIndex = 0; userIndex < 2100; userIndex++)
      await postCallAs(userIndex % 100 ? `${userIndex}` : "busy");
    await postCallAs("idle");
    expect(listCredentials.filter((name) => /\D/.test(name))).toEqual(["idle", "busy", "idle"]);
  });

  test("stores each page of the client's listing, which replaces the previous listing", async () => {
    const otherTool = { ...sqlTool, name: "other" };
    const pages = [[sqlTool], [otherTool], [otherTool], [sqlTool]];
    const { postRequest, getMethods } = await startServer({
      onList: () => ({ tools: pages.shift() }),
    });
    await postRequest(LIST_REQUEST);
    await postRequest(buildLegacyRequest("tools/list", { cursor: "2" }));
    await postRequest(buildCall());
    await postRequest(buildCall({}, "other"));
    await postRequest(LIST_REQUEST);
    await postRequest(buildCall());
    expect(getMethods()).toBe("list list call call list list call");
  });

  test("falls back to an expired list if the refresh fails", async () => {
    const dateNow = vi.spyOn(Date, "now").mockReturnValue(0);
    const onList = createSequence(
      () => ({ tools: [sqlTool], ttlMs: 1 }),
      (_, res) => res.writeHead(503).end(),
    );
    const { postRequest, requests, getMethods } = await startServer({ onList });
    await postRequest(LIST_REQUEST);
    dateNow.mockReturnValue(1);
    await postRequest(buildCall());
    expect(getMethods()).toBe("list list call");
    expect(requests[2].headers["mcp-param-region"]).toBe("eu");
  });

  test("stores events separately from tools", async () => {
    const events = [
      {
        name: "sql",
        inputSchema: createObjectSchema({ tenant: createTaggedSchema("string", "Tenant") }),
      },
    ];
    const { postRequest, requests, getMethods } = await startServer({ onCall: () => ({ events }) });
    await postRequest(LIST_REQUEST);
    await postRequest(
      buildLegacyRequest("events/poll", { name: "sql", arguments: { tenant: "a", region: "eu" } }),
    );
    expect(getMethods()).toBe("list events/list events/poll");
    expect(requests[2].headers).toMatchObject({ "mcp-name": "sql", "mcp-param-tenant": "a" });
    expect(requests[2].headers).not.toHaveProperty("mcp-param-region");
  });
});

describe("a DPoP proof is never sent twice", () => {
  const withDpopProof = (request, token, proof) => ({
    ...request,
    headers: { authorization: token, dpop: proof, "x-request-id": proof },
  });

  test("so a call to an uncached tool is sent without a listing", async () => {
    const { postRequest, getMethods } = await startServer();
    expect((await postRequest(withDpopProof(buildCall(), "a", "key.1"))).status).toBe(200);
    expect(getMethods()).toBe("call");
  });

  test("so the client's list is used regardless of its age or a token refresh", async () => {
    const dateNow = vi.spyOn(Date, "now").mockReturnValue(0);
    const { postRequest, requests } = await startServer();
    await postRequest(withDpopProof(LIST_REQUEST, "a", "key.1"));
    dateNow.mockReturnValue(3_600_000);
    await postRequest(withDpopProof(buildCall(), "b", "key.2"));
    await postRequest(withDpopProof(buildCall(), "b", "other.3"));
    expect(requests.map(({ headers }) => [headers.dpop, headers["mcp-param-region"]])).toEqual([
      ["key.1", undefined],
      ["key.2", "eu"],
      ["other.3", undefined],
    ]);
  });

  test("so a mismatch is not retried, and the error names the fix", async () => {
    const { postRequest, getMethods } = await startServer({ onCall: sendMismatch });
    await expect(postRequest(withDpopProof(buildCall(), "a", "key.1"))).rejects.toThrow(
      /DPoP.*List the tools/,
    );
    expect(getMethods()).toBe("call");
  });
});

describe("an invalid tool", () => {
  test("is removed from a listing, with a warning", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    const { postRequest } = await startServer({
      onList: () => ({ tools: [invalidTool, sqlTool], nextCursor: "2" }),
    });
    expect((await (await postRequest(LIST_REQUEST)).json()).result).toEqual({
      tools: [sqlTool],
      nextCursor: "2",
    });
    expect(warn).toHaveBeenCalledExactlyOnceWith(
      expect.stringMatching(/"invalid".*invalid-type at a: .*Use an integer/s),
    );
  });

  test("is removed from a stream, whose other events are forwarded immediately", async () => {
    vi.spyOn(console, "warn").mockImplementation(() => {});
    let stream;
    const initialEvents = ": hello\nretry: 500\nid: 1\ndata: \n\nevent: note\ndata: a\ndata: b\n\n";
    const onList = (_, res) => {
      stream = res;
      openStream(res).write(initialEvents.replaceAll("\n", "\r\n"));
    };
    const { postRequest } = await startServer({ onList });
    const reader = (await postRequest(LIST_REQUEST)).body
      .pipeThrough(new TextDecoderStream())
      .getReader();
    let received = "";
    while (received.length < initialEvents.length) received += (await reader.read()).value;
    expect(received).toBe(initialEvents);
    stream.write(formatEvent({ id: 1, result: { tools: [sqlTool, invalidTool] } }));
    expect((await reader.read()).value).toBe(formatEvent({ id: 1, result: { tools: [sqlTool] } }));
  });

  test("is never called", async () => {
    const { postRequest, getMethods } = await startServer({
      onList: () => ({ tools: [invalidTool] }),
    });
    await expect(postRequest(buildCall({}, "invalid"))).rejects.toThrow(/"invalid"/);
    expect(getMethods()).toBe("list");
  });
});

describe("sending a request", () => {
  test("replaces the headers that the client set, without duplicates", async () => {
    const { postRequest, requests } = await startServer();
    await postRequest(
      buildModernRequest("tools/call", buildCall().body.params, {
        "Mcp-Param-Region": "eu",
        "mcp-param-shard": "1",
      }),
    );
    expect(requests[1].headers).toMatchObject({
      "mcp-method": "tools/call",
      "mcp-name": "sql",
      "mcp-param-region": "eu",
    });
    expect(requests[1].headers).not.toHaveProperty("mcp-param-shard");
  });

  test("lists again for an unencodable value, and throws before sending if it is still tagged", async () => {
    const toolLists = [[sqlTool], [sqlTool], [untaggedTool]];
    const { postRequest, getMethods } = await startServer({
      onList: () => ({ tools: toolLists.shift() }),
    });
    await postRequest(LIST_REQUEST);
    await expect(postRequest(buildCall({ shard: 2 ** 53 }))).rejects.toThrow(
      /shard cannot be sent as Mcp-Param-Shard/,
    );
    await postRequest(buildCall({ shard: 2 ** 53 }));
    expect(getMethods()).toBe("list list list call");
  });

  test("accepts a Request, a byte array or a stream", async () => {
    const { fetch, postRequest, requests, url } = await startServer();
    const bytes = new TextEncoder().encode(JSON.stringify(buildCall().body));
    await fetch(new Request(url, toRequestInit(buildCall())));
    await postRequest({ ...buildCall(), body: bytes }, {}, new URL(url));
    await postRequest({ ...buildCall(), body: ReadableStream.from([bytes]) });
    expect(requests.map(({ headers }) => headers["mcp-param-region"])).toEqual([
      undefined,
      "eu",
      "eu",
      "eu",
    ]);
  });

  test("sets Mcp-Name for a resource, and does not modify non-MCP requests", async () => {
    const { fetch, postRequest, requests, url } = await startServer();
    await postRequest(buildLegacyRequest("resources/read", { uri: "file:///é" }));
    await fetch(url);
    await fetch(url, { method: "POST", body: new URLSearchParams({ grant_type: "code" }) });
    await postRequest({ body: { method: "oauth" } });
    expect(
      requests.map(
        ({ headers, raw: rawBody }) => headers["mcp-name"] ?? headers["mcp-method"] ?? rawBody,
      ),
    ).toEqual(["=?base64?ZmlsZTovLy/DqQ==?=", "", "grant_type=code", '{"method":"oauth"}']);
  });

  test("returns a call's stream before its first event, and propagates cancellation", async () => {
    const cancel = vi.fn();
    const streamResponse = new Response(new ReadableStream({ cancel }), {
      headers: { "content-type": "text/event-stream", "mcp-session-id": "s" },
    });
    const fetch = async (_, { body }) =>
      body.includes("tools/call") ? streamResponse : new Response();
    const response = await mirroringFetch({ fetch })(
      "http://localhost/",
      toRequestInit(buildCall()),
    );
    expect(response.headers.get("mcp-session-id")).toBe("s");
    await response.body.cancel();
    await vi.waitFor(() => expect(cancel).toHaveBeenCalled());
  });

  test("sends the call if the listing fails, so that the client receives the error", async () => {
    const sendUnauthorized = (_, res) => res.writeHead(401).end();
    const { postRequest, getMethods } = await startServer({
      onList: sendUnauthorized,
      onCall: sendUnauthorized,
    });
    expect((await postRequest(buildCall())).status).toBe(401);
    expect(getMethods()).toBe("list call");
  });

  test.each([
    ["the same token", "a", ["a 2", "b 1"]],
    ["a refreshed token", "new", ["a 2"]],
  ])(
    "does not send a call that was cancelled with %s during the listing",
    async (_, token, expectedCalls) => {
      const pendingResponders = [];
      const onList = ({ id }, res) =>
        void pendingResponders.push(() => sendJson(res, 200, { id, result: { tools: [sqlTool] } }));
      const { postRequest, requests } = await startServer({ onList });
      const postCallAs = (authorization, id, session = "s") =>
        postRequest({
          body: { ...buildCall().body, id },
          headers: { authorization, "mcp-session-id": session },
        });
      const calls = Promise.allSettled([
        postCallAs("a", 1),
        postCallAs("a", 2),
        postCallAs("b", 1),
        postCallAs("c", 1, "another"),
      ]);
      await vi.waitFor(() => expect(pendingResponders).toHaveLength(3));
      await postRequest(
        buildLegacyRequest(
          "notifications/cancelled",
          { requestId: 1 },
          { authorization: token, "mcp-session-id": "s" },
        ),
      );
      for (const sendResponse of pendingResponders) sendResponse();
      expect((await calls)[0].reason.name).toBe("AbortError");
      const toolCalls = requests.filter(({ method }) => method === "tools/call");
      expect(toolCalls.map(({ id, headers }) => `${headers.authorization} ${id}`).sort()).toEqual([
        ...expectedCalls,
        "c 1",
      ]);
    },
  );

  test.each([
    ["another Authorization", { authorization: "a" }, { authorization: "b" }],
    ["another API key", { "x-api-key": "a" }, { "x-api-key": "b" }],
    ["the same credential", { authorization: "a" }, { authorization: "a" }],
  ])(
    "without a session, a cancellation does not abort the call of a user with %s",
    async (_, cancellerHeaders, callerHeaders) => {
      const listRequest = Promise.withResolvers();
      const { postRequest, requests } = await startServer({
        onList: ({ id }, res) => listRequest.resolve({ id, res }),
      });
      const response = postRequest({ ...buildCall(), headers: callerHeaders });
      const { id, res } = await listRequest.promise;
      await postRequest(
        buildLegacyRequest("notifications/cancelled", { requestId: 1 }, cancellerHeaders),
      );
      sendJson(res, 200, { id, result: { tools: [sqlTool] } });
      expect((await response).status).toBe(200);
      expect(requests.at(-1).headers).toMatchObject({ ...callerHeaders, "mcp-param-region": "eu" });
    },
  );

  test("forwards an event that has an id and no data", async () => {
    const events = `id: 7\n\n${formatEvent({ id: 1, result: {} })}`;
    const { postRequest } = await startServer({ onCall: (_, res) => openStream(res).end(events) });
    expect(await (await postRequest(buildCall())).text()).toBe(events);
  });

  test.each([
    ["JSON", (res, id) => sendJson(res, 400, { id, error: MISMATCH }), /^503 5 <html>$/],
    [
      "a stream",
      (res, id) => void openStream(res).end(formatEvent({ id, error: MISMATCH })),
      /^200 null .*HTTP 503 \(Retry-After: 5\)/,
    ],
  ])(
    "reports a proxy's 503 and Retry-After for a listing, after a mismatch in %s",
    async (_, sendRefusal, expected) => {
      const { postRequest } = await startServer({
        onList: (_, res) => res.writeHead(503, { "retry-after": "5" }).end("<html>"),
        onCall: ({ id }, res) => sendRefusal(res, id),
      });
      const response = await postRequest(buildCall());
      expect(
        `${response.status} ${response.headers.get("retry-after")} ${await response.text()}`,
      ).toMatch(expected);
    },
  );

  test.each([403, 429, 503])(
    "reports a listing's HTTP %i as the cause of a mismatch",
    async (status) => {
      const error = { code: -32001, message: "Not now" };
      const onList = ({ id }, res) =>
        sendJson(res.setHeader("retry-after", "5"), status, { id, error });
      const { postRequest, getMethods } = await startServer({ onList, onCall: sendMismatch });
      const [response] = await Promise.all([postRequest(buildCall()), postRequest(buildCall())]);
      expect([response.status, response.headers.get("retry-after")]).toEqual([status, "5"]);
      expect(await response.json()).toEqual({ jsonrpc: "2.0", id: 1, error });
      expect(getMethods()).toBe("list call call");
    },
  );

  test("reports any other listing failure as the cause of a mismatch", async () => {
    const { postRequest } = await startServer({ onList: () => ({}), onCall: sendMismatch });
    await expect(postRequest(buildCall())).rejects.toThrow(/could not be listed.*has no tools/);
  });

  test("names a header that is too long for the server", async () => {
    const { postRequest } = await startServer();
    const response = await postRequest(buildCall({ region: "x".repeat(17_000) }));
    expect([response.status, await response.json()]).toMatchObject([
      431,
      {
        id: 1,
        error: {
          message: expect.stringMatching(/^Mcp-Param-Region is too long[^x]*proxy[^x]*17000[^x]*$/),
        },
      },
    ]);
    const cookie = "x".repeat(17_000);
    expect(await (await postRequest(buildLegacyRequest("ping", {}, { cookie }))).text()).toBe("");
  });

  test.each([
    [9000, "text/html", /Mcp-Param-Region is too long/],
    [9000, "application/json", /^"upstream"$/],
    [100, "text/html", /^"upstream"$/],
  ])(
    "explains a 400 for %i characters, in %s, only if the header is long and the body is not JSON",
    async (length, contentType, expectedBody) => {
      const onCall = (_, res) =>
        res.writeHead(400, { "content-type": contentType }).end('"upstream"');
      const { postRequest } = await startServer({ onCall });
      expect(await (await postRequest(buildCall({ region: "x".repeat(length) }))).text()).toMatch(
        expectedBody,
      );
    },
  );

  test.each(["get", "update", "cancel"])(
    "sets Mcp-Name to the task id for tasks/%s",
    async (operation) => {
      const { postRequest, requests } = await startServer();
      await postRequest(buildLegacyRequest(`tasks/${operation}`, { taskId: "t7" }));
      await postRequest(buildLegacyRequest("acme/job", { name: "a" }, { "mcp-name": "j7" }));
      expect(requests.map(({ headers }) => headers["mcp-name"])).toEqual(["t7", "j7"]);
    },
  );

  test("abandons a listing in which the server sends a request to the client", async () => {
    const onList = (_, res) =>
      openStream(res).write(formatEvent({ jsonrpc: "2.0", id: 0, method: "roots/list" }));
    const { postRequest, getMethods } = await startServer({ onList });
    await postRequest(buildCall());
    expect(getMethods()).toBe("list call");
  });

  test("rejects if the signal aborts during the listing", async () => {
    const controller = new AbortController();
    const { postRequest, getMethods } = await startServer({ onList: () => controller.abort() });
    await expect(postRequest(buildCall(), { signal: controller.signal })).rejects.toMatchObject({
      name: "AbortError",
    });
    expect(getMethods()).toBe("list");
  });
});

describe("after a mismatch", () => {
  const RESULT = { jsonrpc: "2.0", id: 1, result: { content: [] } };
  const REFUSAL = { jsonrpc: "2.0", id: 1, error: MISMATCH };
  const PROGRESS = { method: "notifications/progress", params: { progressToken: "p" } };
  const createJsonHandler = (status, message) => (_, res) => sendJson(res, status, message);
  const createStreamHandler =
    (...messages) =>
    (_, res) =>
      openStream(res).end(messages.map(formatEvent).join(""));
  const readMessage = (response) =>
    response.headers.get("content-type") === "application/json"
      ? response.json()
      : createEventReader(response)();

  describe.each([
    ["with HTTP 400", createJsonHandler(400, REFUSAL)],
    ["with HTTP 200", createJsonHandler(200, REFUSAL)],
    ["in a stream", createStreamHandler(REFUSAL)],
  ])("%s", (_, sendRefusal) => {
    test.each([
      ["JSON", createJsonHandler(200, RESULT)],
      ["a stream", createStreamHandler(RESULT)],
    ])(
      "the call is retried with new headers, and receives its result in %s",
      async (_, sendResult) => {
        const { postRequest, requests, getMethods } = await startServer({
          onList: createRenamingListHandler(),
          onCall: createSequence(sendRefusal, sendResult),
        });
        expect(await readMessage(await postRequest(buildCall()))).toEqual(RESULT);
        expect(getMethods()).toBe("list call list call");
        expect(requests[3].headers["mcp-param-area"]).toBe("eu");
        expect(requests[3].headers).not.toHaveProperty("mcp-param-region");
      },
    );

    test("the call is retried only once", async () => {
      const { postRequest, getMethods } = await startServer({
        onList: createRenamingListHandler(),
        onCall: sendRefusal,
      });
      expect(await readMessage(await postRequest(buildCall()))).toEqual(REFUSAL);
      expect(getMethods()).toBe("list call list call");
    });

    test("the call is not retried if its headers are unchanged", async () => {
      const { postRequest, getMethods } = await startServer({ onCall: sendRefusal });
      expect(await readMessage(await postRequest(buildCall()))).toEqual(REFUSAL);
      expect(getMethods()).toBe("list call list");
    });

    test("concurrent calls share one new listing", async () => {
      const onCall = (body, res) =>
        res.req.headers["mcp-param-area"] ? RESULT.result : sendRefusal(body, res);
      const { postRequest, getMethods } = await startServer({
        onList: createRenamingListHandler(),
        onCall,
      });
      const calls = Array.from({ length: 20 }, () => postRequest(buildCall()).then(readMessage));
      expect(await Promise.all(calls)).toEqual(Array(20).fill(RESULT));
      expect(getMethods().match(/list/g)).toHaveLength(2);
    });
  });

  test("the retry's progress notifications are not buffered", async () => {
    let stream;
    const sendProgress = (_, res) => {
      stream = res;
      openStream(res).write(formatEvent(PROGRESS));
    };
    const { postRequest } = await startServer({
      onList: createRenamingListHandler(),
      onCall: createSequence(createStreamHandler(REFUSAL), sendProgress),
    });
    const readEvent = createEventReader(await postRequest(buildCall()));
    expect(await readEvent()).toEqual(PROGRESS);
    stream.end(formatEvent(RESULT));
    expect([await readEvent(), await readEvent()]).toEqual([RESULT, undefined]);
  });

  test("cancelling the response closes the stream of the retry", async () => {
    const closed = Promise.withResolvers();
    const sendProgress = (_, res) => {
      res.on("close", () => closed.resolve(res.writableEnded));
      openStream(res).write(formatEvent(PROGRESS));
    };
    const { postRequest } = await startServer({
      onList: createRenamingListHandler(),
      onCall: createSequence(createStreamHandler(REFUSAL), sendProgress),
    });
    const reader = (await postRequest(buildCall())).body.getReader();
    await reader.read();
    await reader.cancel();
    expect(await closed.promise).toBe(false);
  });

  test("a call is not retried if its response is cancelled during the listing", async () => {
    const listRequest = Promise.withResolvers();
    const { postRequest, getMethods } = await startServer({
      onList: createSequence(
        () => ({ tools: [sqlTool] }),
        ({ id }, res) => listRequest.resolve({ id, res }),
      ),
      onCall: createSequence(
        createStreamHandler(REFUSAL),
        () => ({}),
        () => ({}),
      ),
    });
    const response = await postRequest(buildCall());
    const { id, res } = await listRequest.promise;
    await response.body.cancel();
    sendJson(res, 200, {
      id,
      result: { tools: [renamedTool, { ...untaggedTool, name: "added" }] },
    });
    // This call waits for the same listing, so a retry would be sent before it.
    await postRequest(buildCall({}, "added"));
    expect(getMethods()).toBe("list call list call");
  });

  test("on a resumed stream, the next call lists again", async () => {
    const { postRequest, fetch, url, requests } = await startServer({
      onList: createRenamingListHandler(),
      onCall: createStreamHandler(REFUSAL),
    });
    await postRequest(LIST_REQUEST);
    const headers = { ...LIST_REQUEST.headers, "last-event-id": "1" };
    expect(await readMessage(await fetch(url, { headers }))).toEqual(REFUSAL);
    const { body } = await postRequest(buildCall());
    await body.cancel();
    expect(requests[3].headers["mcp-param-area"]).toBe("eu");
  });

  test("a call that has reported progress is not retried, but the list is refreshed", async () => {
    const onCall = createSequence(createStreamHandler(PROGRESS, REFUSAL), () => ({}));
    const { postRequest, requests, getMethods } = await startServer({
      onList: createRenamingListHandler(),
      onCall,
    });
    const readEvent = createEventReader(await postRequest(buildCall()));
    expect([await readEvent(), await readEvent()]).toEqual([PROGRESS, REFUSAL]);
    await postRequest(buildCall());
    expect(getMethods()).toBe("list call list call");
    expect(requests[3].headers["mcp-param-area"]).toBe("eu");
  });

  test.each([
    ["an error", createJsonHandler(403, { error: { code: -32001, message: "No" } }), /^No$/],
    ["an HTML page", (_, res) => res.writeHead(502).end("<html>"), /HTTP 502/],
    ["a lost connection", (_, res) => void res.destroy(), /fetch failed/],
  ])(
    "a stream ends with an error if the retry receives %s",
    async (_, onRetry, expectedMessage) => {
      const { postRequest } = await startServer({
        onList: createRenamingListHandler(),
        onCall: createSequence(createStreamHandler(REFUSAL), onRetry),
      });
      expect(await readMessage(await postRequest(buildCall()))).toMatchObject({
        id: 1,
        error: { message: expect.stringMatching(expectedMessage) },
      });
    },
  );

  test.each([
    ["another error", createJsonHandler(400, { error: { code: -32602 } })],
    ["a result that contains a mismatch", createJsonHandler(200, { result: REFUSAL })],
    ["an HTML page", (_, res) => res.writeHead(400).end("<html>")],
    ["a server failure", (_, res) => res.writeHead(503).end()],
    ["a lost connection", (_, res) => void res.destroy()],
  ])("but no other outcome is retried: %s", async (_, onCall) => {
    const { postRequest, getMethods } = await startServer({
      onList: createRenamingListHandler(),
      onCall,
    });
    await Promise.allSettled([postRequest(buildCall())]);
    expect(getMethods()).toBe("list call");
  });

  describe("on HTTP+SSE", () => {
    /**
     * Opens an HTTP+SSE connection. For each POST, the server writes the messages that
     * `getMessages(body, stream)` returns to the stream, and then responds with 202.
     */
    async function connectSse(getMessages, endpoint = "/mcp?session=1") {
      let stream;
      const onPost = (body, res) => {
        for (const message of getMessages(body, stream) ?? []) stream.write(formatEvent(message));
        res.writeHead(202).end("Accepted");
      };
      const onCall = (body, res) => {
        if (res.req.method === "POST") return onPost(body, res);
        stream = openStream(res);
        stream.write(`event: endpoint\ndata: ${endpoint}\n\n`);
      };
      const { fetch, postRequest, url, getMethods } = await startServer({ onList: onPost, onCall });
      const readEvent = createEventReader(await fetch(url));
      const targetUrl = new URL(await readEvent(), url);
      return {
        readEvent,
        postRequest: (request) => postRequest(request, {}, targetUrl),
        fetch,
        getMethods: () => getMethods().trim(),
      };
    }
    const createListHandler =
      (tool) =>
      ({ id }) => [{ id, result: { tools: [tool] } }];

    test("the client receives only the retry's response, and no internal listing", async () => {
      const { postRequest, readEvent, getMethods } = await connectSse(
        createSequence(
          createListHandler(sqlTool),
          () => [REFUSAL],
          createListHandler(renamedTool),
          () => [PROGRESS, RESULT],
        ),
      );
      expect((await postRequest(buildCall())).status).toBe(202);
      expect([await readEvent(), await readEvent()]).toEqual([PROGRESS, RESULT]);
      expect(getMethods()).toBe("list call list call");
    });

    test("a call that has reported progress is not retried", async () => {
      const { postRequest, readEvent, getMethods } = await connectSse(
        createSequence(
          createListHandler(sqlTool),
          () => [PROGRESS, REFUSAL],
          createListHandler(renamedTool),
        ),
      );
      await postRequest(
        buildLegacyRequest("tools/call", {
          ...buildCall().body.params,
          _meta: { progressToken: "p" },
        }),
      );
      expect([await readEvent(), await readEvent()]).toEqual([PROGRESS, REFUSAL]);
      expect(getMethods()).toBe("list call list");
    });

    test("a server request with the call's id is not treated as the response", async () => {
      const request = { id: 1, method: "roots/list" };
      const { postRequest, readEvent } = await connectSse(
        createSequence(
          createListHandler(sqlTool),
          () => [request, REFUSAL],
          createListHandler(renamedTool),
          () => [RESULT],
        ),
      );
      await postRequest(buildCall());
      expect([await readEvent(), await readEvent()]).toEqual([request, RESULT]);
    });

    test("a cancelled call is not retried", async () => {
      const { postRequest, readEvent, getMethods } = await connectSse(
        createSequence(
          createListHandler(sqlTool),
          () => [],
          () => [REFUSAL],
        ),
      );
      await postRequest(buildCall());
      await postRequest(buildLegacyRequest("notifications/cancelled", { requestId: 1 }));
      expect(await readEvent()).toEqual(REFUSAL);
      expect(getMethods()).toBe("list call notifications/cancelled");
    });

    test("a pending listing ends when the stream closes", async () => {
      const { postRequest, readEvent, getMethods } = await connectSse(
        createSequence(
          (_, stream) => void stream.end(),
          () => [],
        ),
      );
      const [, lastEvent] = await Promise.all([postRequest(buildCall()), readEvent()]);
      expect([lastEvent, getMethods()]).toEqual([undefined, "list call"]);
    });

    test("a stream is not associated with an endpoint on another origin", async () => {
      const otherServer = await startServer();
      const { postRequest } = await connectSse(() => [], otherServer.url);
      await postRequest(buildCall());
      expect(otherServer.requests[1].headers["mcp-param-region"]).toBe("eu");
    });
  });
});
