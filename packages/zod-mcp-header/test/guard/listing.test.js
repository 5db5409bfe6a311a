import { setImmediate } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { guard } from "../../src/server/index.ts";
import {
  createGuardedServer,
  createResultResponse,
  toToolEntries,
  useFakeTimers,
} from "../support/mock-server.js";
import {
  buildBatch,
  buildLegacyRequest,
  buildModernRequest,
  buildSqlCall,
  MODERN_REVISION,
  TOOLS,
  toRequest,
  VERSION_KEY,
} from "../support/requests.js";
import { createObjectSchema, createTaggedSchema } from "../support/schemas.js";

const matching = buildSqlCall(buildModernRequest, "eu");
const mismatched = buildSqlCall(buildModernRequest, "us");
const headerless = buildSqlCall(buildModernRequest);
const UNTAGGED_TOOLS = { sql: createObjectSchema({ region: { type: "string" } }) };
const PUBLIC_CACHING = { cacheScope: "public", ttlMs: 60_000 };
const INVALID_SCHEMA = createObjectSchema({ a: createTaggedSchema("number", "A") });
const buildToolCall = (name, args, headers) =>
  buildModernRequest("tools/call", { name, arguments: args }, headers);
const createEventStream = (text) =>
  new Response(text, { headers: { "content-type": "text/event-stream" } });
const runConcurrently = (index, callback) => Promise.all(Array.from({ length: index }, callback));

describe("without the tools option", () => {
  test("the guard sends one list request per call, with the caller's credentials", async () => {
    const server = createGuardedServer();
    const baseRequest = buildSqlCall(buildModernRequest, "eu", {
      authorization: "Bearer a",
      traceparent: "1",
      accept: "text/html",
      "accept-encoding": "gzip",
      "idempotency-key": "k",
    });
    Object.assign(baseRequest.body.params._meta, { progressToken: 1, "acme/tenant": "a" });
    const [authInfo, context] = [{ clientId: "ann" }, {}];
    const getOutcomeWithHeaders = ({ headers }) =>
      server.getOutcome(
        { ...baseRequest, headers: { ...baseRequest.headers, ...headers } },
        { authInfo },
        context,
      );
    expect([
      await getOutcomeWithHeaders(matching),
      await getOutcomeWithHeaders(mismatched),
      await getOutcomeWithHeaders(matching),
    ]).toEqual(["ran", "400 different", "ran"]);

    expect(server.listings).toHaveLength(3);
    const [{ request, message, rest }] = server.listings;
    expect([request.method, request.url]).toEqual(["POST", "http://localhost/mcp"]);
    expect(Object.fromEntries(request.headers)).toEqual({
      accept: "application/json, text/event-stream",
      authorization: "Bearer a",
      "content-type": "application/json",
      "mcp-method": "tools/list",
      "mcp-protocol-version": MODERN_REVISION,
      traceparent: "1",
    });
    expect(message.params).toEqual({
      _meta: { [VERSION_KEY]: MODERN_REVISION, "acme/tenant": "a" },
    });
    expect(rest).toEqual([{ authInfo }, context]);
    expect(server.getErrors()).toEqual([]);
  });

  test("a body that was read before the guard requires the tools option", async () => {
    const server = createGuardedServer();
    expect(await server.getOutcome(matching, { parsedBody: matching.body })).toBe("500 -32603");
    expect([server.listings, server.calls]).toEqual([[], []]);
    expect(server.getErrors()).toEqual([
      expect.stringMatching(/read before.*the guard's "tools" option/),
    ]);
    expect(
      await server.getOutcome(buildModernRequest("ping"), {
        parsedBody: buildModernRequest("ping").body,
      }),
    ).toBe("ran");
  });

  test.each(["\r", "\n", "\r\n"])(
    "the guard reads an open stream whose lines end in %j, in one-byte chunks",
    async (lineEnding) => {
      const server = createGuardedServer();
      server.onList = ({ id }) => {
        const result = JSON.stringify({ tools: toToolEntries(TOOLS) });
        const text = [`data: {"id":"${id}",`, `data: "result":${result}}`, "", ""].join(lineEnding);
        const start = (controller) => {
          for (const byte of new TextEncoder().encode(text))
            controller.enqueue(Uint8Array.of(byte));
        };
        return createEventStream(new ReadableStream({ start }));
      };
      expect([await server.getOutcome(matching), await server.getOutcome(mismatched)]).toEqual([
        "ran",
        "400 different",
      ]);
    },
  );

  test("a batch causes one list request", async () => {
    const server = createGuardedServer();
    expect(
      await server.getOutcome(buildBatch(...Array(5).fill(buildSqlCall(buildLegacyRequest, "eu")))),
    ).toBe("ran");
    expect(server.listings).toHaveLength(1);
  });

  test.each([
    [{}, undefined, "200 -32602"],
    [{}, "eu", "200 -32602"],
    [{ serves: { Region: "eu" } }, undefined, "200 -32602"],
  ])("with %j, an unlisted tool with the header value %s: %s", async (options, header, outcome) => {
    const unlistedCall = buildToolCall("hidden", { region: "eu" }, { "mcp-param-region": header });
    const server = createGuardedServer(options);
    expect(await server.getOutcome(unlistedCall)).toBe(outcome);
    server.onList = ({ id }) => Response.json({ id, error: { code: -32601, message: "No" } });
    expect([await server.getOutcome(unlistedCall), server.getErrors()]).toEqual([outcome, []]);
  });

  test.each([
    ["is constant", (pageIndex) => (pageIndex < 2 ? "same" : undefined)],
    ["is empty on the last page", (pageIndex) => ["1", "2", ""][pageIndex]],
  ])("the guard reads a list whose cursor %s", async (_, getCursor) => {
    const server = createGuardedServer();
    const pages = [{ first: null }, { second: null }, TOOLS, {}];
    server.onList = (message) => {
      const pageIndex = server.listings.length - 1;
      return createResultResponse(message, {
        tools: toToolEntries(pages[pageIndex]),
        nextCursor: getCursor(pageIndex),
      });
    };
    expect(await server.getOutcome(mismatched)).toBe("400 different");
  });

  test("the options argument may be omitted", async () => {
    const guarded = guard(async (request) =>
      createResultResponse(await request.json(), { tools: toToolEntries(TOOLS) }),
    );
    expect((await guarded(toRequest(matching))).status).toBe(200);
    expect((await guarded(toRequest(mismatched))).status).toBe(400);
  });

  test("the list request has the caller's Request subclass, as in Next.js, and its added properties", async () => {
    class FrameworkRequest extends Request {
      nextUrl = new URL(this.url);
    }
    const server = createGuardedServer();
    await server.send(
      Object.assign(new FrameworkRequest(toRequest(matching)), { auth: "ann", user: 1 }),
    );
    expect(server.listings[0].request).toBeInstanceOf(FrameworkRequest);
    expect(server.listings[0].request).toMatchObject({ auth: "ann", user: 1 });
  });

  test("a character may be split between two chunks of the list", async () => {
    const server = createGuardedServer();
    server.onList = async (message) => {
      const listResponse = createResultResponse(message, {
        tools: toToolEntries({
          sql: createObjectSchema({ région: createTaggedSchema("string", "Region") }),
        }),
      });
      const bytes = new Uint8Array(await listResponse.arrayBuffer());
      return new Response(ReadableStream.from(Array.from(bytes, (byte) => Uint8Array.of(byte))));
    };
    expect(
      await server.getOutcome(buildToolCall("sql", { région: "eu" }, { "mcp-param-region": "eu" })),
    ).toBe("ran");
  });

  test("a null from the handler is returned unchanged", async () => {
    expect(await guard(() => null)(toRequest(buildModernRequest("ping")))).toBeNull();
  });

  test("only a call with valid standard headers causes a list request", async () => {
    const server = createGuardedServer();
    expect(await server.getOutcome(buildModernRequest("prompts/get", { name: "sql" }))).toBe("ran");
    expect(
      await server.getOutcome(buildSqlCall(buildModernRequest, "eu", { "mcp-name": "x" })),
    ).toBe("400 different");
    expect(server.listings).toEqual([]);
  });

  test("the guard reads every page, from JSON or from a stream that stays open", async () => {
    const server = createGuardedServer();
    const cancel = vi.fn();
    server.onList = ({ id, params }) => {
      if (!params.cursor)
        return createResultResponse(
          { id },
          { tools: toToolEntries({ ping: null }), nextCursor: "2" },
        );
      const events = [
        { method: "notifications/message" },
        { id: "another", result: { tools: [] } },
        { id, result: { tools: [...toToolEntries(TOOLS), { title: "nameless" }] } },
      ];
      const text = events.map((event) => `data: ${JSON.stringify(event)}\r\n\r\n`).join("");
      const start = (controller) =>
        controller.enqueue(new TextEncoder().encode(`id: 1\ndata: \n\n${text}`));
      const headers = { "content-type": "text/event-stream" };
      return new Response(new ReadableStream({ start, cancel }), { headers });
    };
    expect(await server.getOutcome(mismatched)).toBe("400 different");
    expect(await server.getOutcome(buildToolCall("ping"))).toBe("ran");
    expect(cancel).toHaveBeenCalled();
  });
});

describe.each([{}, PUBLIC_CACHING])(
  "after a change to tools that are listed with %j",
  (caching) => {
    const renamedTools = {
      sql: createObjectSchema({ region: createTaggedSchema("string", "Area") }),
    };
    const buildAreaCall = (value) =>
      buildSqlCall(buildModernRequest, undefined, { "mcp-param-area": value });

    test.each([
      [
        "a mismatched header for a new tag is refused",
        UNTAGGED_TOOLS,
        TOOLS,
        mismatched,
        "400 different",
      ],
      ["a call without a removed tag runs", TOOLS, UNTAGGED_TOOLS, headerless, "ran"],
      ["a matching header for a renamed tag runs", TOOLS, renamedTools, buildAreaCall("eu"), "ran"],
      [
        "a mismatched header for a renamed tag is refused",
        TOOLS,
        renamedTools,
        buildAreaCall("us"),
        "400 different",
      ],
      ["a new tool runs", {}, TOOLS, matching, "ran"],
      ["a mismatched header for a new tool is refused", {}, TOOLS, mismatched, "400 different"],
      ["a fixed tool runs", { sql: INVALID_SCHEMA }, TOOLS, matching, "ran"],
      [
        "a fraction for an argument that is now untagged runs",
        TOOLS,
        UNTAGGED_TOOLS,
        buildToolCall("sql", { shard: 1.5 }),
        "ran",
      ],
    ])("%s immediately", async (_, oldTools, newTools, request, outcome) => {
      const server = Object.assign(createGuardedServer(), { caching, tools: oldTools });
      // Sends the same request before the change, to detect a result that is cached per request.
      expect(await server.getOutcome(request)).not.toBe(outcome);
      server.tools = newTools;
      expect(await server.getOutcome(request)).toBe(outcome);
      expect(server.listings).toHaveLength(2);
    });
  },
);

describe.each([
  ["a new tag whose header is omitted", UNTAGGED_TOOLS, TOOLS, headerless, "400 missing"],
  [
    "a tag that moves to another argument",
    TOOLS,
    { sql: createObjectSchema({ zone: createTaggedSchema("string", "Region") }) },
    buildToolCall("sql", { region: "eu", zone: "us" }, { "mcp-param-region": "eu" }),
    "400 different",
  ],
])("%s", (_, oldTools, newTools, request, outcome) => {
  async function createChangedServer(caching) {
    const server = Object.assign(createGuardedServer(), { caching, tools: oldTools });
    expect(await server.getOutcome(request)).toBe("ran");
    return Object.assign(server, { tools: newTools });
  }

  test.each([
    {},
    { ttlMs: 60_000 },
    { ...PUBLIC_CACHING, cacheScope: "private" },
    { ...PUBLIC_CACHING, ttlMs: 0 },
    { cacheScope: "public" },
  ])("is enforced from the next call, in a list with %j", async (caching) => {
    expect(await (await createChangedServer(caching)).getOutcome(request)).toBe(outcome);
  });

  test("is enforced after the TTL of a public list expires", async () => {
    const advanceTime = useFakeTimers();
    const server = await createChangedServer(PUBLIC_CACHING);
    await advanceTime(59_999);
    expect(await server.getOutcome(request)).toBe("ran");
    await advanceTime(1);
    expect(await server.getOutcome(request)).toBe(outcome);
  });
});

describe("a public list", () => {
  const createCachingServer = (options) =>
    Object.assign(createGuardedServer(options), { caching: PUBLIC_CACHING });

  test("is cached for all callers", async () => {
    const server = createCachingServer();
    for (const authorization of ["ann", "bob"]) {
      expect(
        await server.getOutcome(buildSqlCall(buildModernRequest, "eu", { authorization })),
      ).toBe("ran");
    }
    expect(server.listings).toHaveLength(1);
  });

  test.each([
    ["another URL", () => new Request("http://localhost/mcp?tenant=b", toRequest(headerless))],
    ["another port", () => new Request("http://localhost:81/mcp", toRequest(headerless))],
    ["another revision", () => buildSqlCall(buildLegacyRequest, undefined, { "mcp-name": "sql" })],
    ["events", () => buildModernRequest("events/poll", headerless.body.params)],
  ])("is not reused for %s", async (_, createOtherRequest) => {
    const server = Object.assign(createCachingServer(), { tools: UNTAGGED_TOOLS });
    expect(await server.getOutcome(headerless)).toBe("ran");
    Object.assign(server, { tools: TOOLS, events: TOOLS });
    expect(await server.getOutcome(createOtherRequest())).toBe("400 missing");
  });

  test.each([undefined, TOOLS])(
    "is requested again for an unknown name, with tools %#",
    async (tools) => {
      const server = createCachingServer({ tools });
      const poll = buildModernRequest("events/poll", {
        name: "orders",
        arguments: { region: "eu" },
      });
      expect(await server.getOutcome(poll)).toBe("200 -32023");
      server.events = { orders: TOOLS.sql };
      expect(await server.getOutcome(poll)).toBe("400 missing");
    },
  );

  test("is evicted when the server's list is no longer public", async () => {
    const server = Object.assign(createCachingServer(), { tools: UNTAGGED_TOOLS });
    await server.send(headerless);
    Object.assign(server, { tools: TOOLS, caching: {} });
    expect(await server.getOutcome(matching)).toBe("ran");
    expect(await server.getOutcome(headerless)).toBe("400 missing");
  });

  test("is requested once per mismatched call, which is reported once", async () => {
    const server = createCachingServer();
    for (const _ of [1, 2]) expect(await server.getOutcome(mismatched)).toBe("400 different");
    expect([server.listings.length, server.getReports().length]).toEqual([2, 2]);
  });
});

describe("callers", () => {
  class User {
    #isAdmin;
    constructor(isAdmin) {
      this.#isAdmin = isAdmin;
    }
    isAdmin() {
      return this.#isAdmin;
    }
  }

  test.each([
    [
      "baggage",
      (isAdmin) => [buildSqlCall(buildModernRequest, undefined, { baggage: `admin=${isAdmin}` })],
      ({ headers }) => headers.get("baggage") === "admin=true",
    ],
    [
      "a private field in authInfo",
      (isAdmin) => [headerless, { authInfo: new User(isAdmin) }],
      (_, { authInfo }) => authInfo.isAdmin(),
    ],
    [
      "a runtime-specific argument",
      (isAdmin) => [headerless, new User(isAdmin)],
      (_, user) => user.isAdmin(),
    ],
  ])(
    "who differ only in %s are each validated against their own list",
    async (_, buildArguments, isAdmin) => {
      const server = createGuardedServer();
      server.onList = (message, ...args) =>
        createResultResponse(message, {
          tools: toToolEntries(isAdmin(...args) ? TOOLS : UNTAGGED_TOOLS),
        });
      const outcomes = [false, true, false].map((hasAdminRole) =>
        server.getOutcome(...buildArguments(hasAdminRole)),
      );
      expect(await Promise.all(outcomes)).toEqual(["ran", "400 missing", "ran"]);
      expect(await server.getOutcome(...buildArguments(true))).toBe("400 missing");
    },
  );

  test.each([
    ["a list", () => undefined],
    ["an idle stream", () => createEventStream(new ReadableStream())],
  ])(
    "who disconnect while the guard waits for %s abort the list request, and no call runs",
    async (_, createResponse) => {
      const server = createGuardedServer();
      const controller = new AbortController();
      server.onList = () => controller.abort() ?? createResponse();
      const { status } = await server.send(
        new Request(toRequest(matching), { signal: controller.signal }),
      );
      expect([status, server.listings[0].request.signal.aborted]).toEqual([499, true]);
      expect([server.calls, server.getErrors(), server.getReports()]).toEqual([[], [], []]);
    },
  );

  test.each([
    ["in the same session", "s", "s", 1, "200 -31499"],
    ["for another call", "s", "s", 2, "ran"],
    ["in another session", "s", "t", 1, "ran"],
    ["outside any session", undefined, undefined, 1, "ran"],
  ])(
    "may cancel a call during the list request: %s",
    async (_, callSessionId, cancelSessionId, requestId, outcome) => {
      const server = createGuardedServer();
      const { resolve: release, promise: pending } = Promise.withResolvers();
      server.onList = () => pending;
      const pendingOutcome = server.getOutcome(
        buildSqlCall(buildLegacyRequest, "eu", { "mcp-session-id": callSessionId }),
      );
      await vi.waitFor(() => expect(server.listings).toHaveLength(1));
      await server.send(
        buildLegacyRequest(
          "notifications/other",
          { requestId: 1 },
          { "mcp-session-id": callSessionId },
        ),
      );
      await server.send(
        buildLegacyRequest(
          "notifications/cancelled",
          { requestId },
          { "mcp-session-id": cancelSessionId },
        ),
      );
      release();
      expect(await pendingOutcome).toBe(outcome);
    },
  );
});

describe("a list request that the server refuses", () => {
  const error = { code: -32001, message: "No" };

  test.each([
    [401, { "www-authenticate": 'Bearer resource_metadata="https://a.example"' }],
    [403, {}],
    [404, {}],
    [429, { "retry-after": "5" }],
    [307, { location: "/mcp/" }],
  ])(
    "with %i is forwarded to each caller, with the caller's request id",
    async (status, headers) => {
      const server = createGuardedServer();
      server.onList = ({ id }) => Response.json({ jsonrpc: "2.0", id, error }, { status, headers });
      const responses = await runConcurrently(2, (_, id) =>
        server.send({ ...matching, body: { ...matching.body, id } }),
      );
      for (const [id, response] of responses.entries()) {
        expect(response.status).toBe(status);
        expect(Object.fromEntries(response.headers)).toEqual({
          ...headers,
          "content-type": "application/json",
        });
        expect(await response.json()).toEqual({ jsonrpc: "2.0", id, error });
      }
      expect([server.calls, server.getErrors()]).toEqual([[], []]);
      server.onList = undefined;
      expect(await server.getOutcome(matching)).toBe("ran");
    },
  );

  test.each(['{"error":"invalid_token"}', "Sign in", ""])(
    "is forwarded with the body %j",
    async (body) => {
      const server = createGuardedServer();
      const headers = { "content-type": "text/x", "content-encoding": "gzip", "content-length": 3 };
      server.onList = () => new Response(body, { status: 401, headers });
      const response = await server.send(matching);
      expect([response.status, await response.text()]).toEqual([401, body]);
      expect([...response.headers]).toEqual([["content-type", "text/x"]]);
    },
  );
});

describe("a list request that fails", () => {
  const createInfiniteStream = () =>
    new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(2 ** 22)) });

  test.each([
    [() => Promise.reject(new Error("database is down")), /database is down/],
    [() => new Response("database is down", { status: 500 }), /HTTP 500\.$/],
    [
      ({ id }) => Response.json({ id, error: { code: -32603, message: "down\n" } }),
      /HTTP 200, error -32603: "down\\n"/,
    ],
    [() => new Response("<html>"), /not a JSON-RPC response/],
    [() => new Response(null, { status: 202 }), /not a JSON-RPC response/],
    [
      () => createResultResponse({ id: 2 }, { tools: toToolEntries(TOOLS) }),
      /different request ID/,
    ],
    [(message) => createResultResponse(message, {}), /has no tools/],
    [() => Response.json({ error: { code: -32700 } }, { status: 400 }), /own arguments.*-32700/],
    [() => createEventStream(": nothing\n\n"), /ended without a response/],
    [() => createEventStream('data: {"error":{"code":-32603,"message":"down"}}\n\n'), /-32603/],
    [
      () => createEventStream('data: {"id":0,"method":"roots/list"}\n\n'),
      /only the client can handle/,
    ],
    [() => new Response(createInfiniteStream()), /larger than 64 MiB/],
  ])("runs no call, and is reported to onError: case %#", async (onList, cause) => {
    const server = createGuardedServer();
    server.onList = onList;
    const response = await server.send(matching);
    const error = { code: -32603, message: "Internal error: the tool list is unavailable" };
    expect([response.status, await response.json()]).toEqual([
      500,
      { jsonrpc: "2.0", id: 1, error },
    ]);
    expect([server.calls, server.getErrors()]).toEqual([[], [expect.stringMatching(cause)]]);
    expect(server.getErrors()[0]).toContain("The guard's tools/list failed");
    expect(server.onError.mock.calls[0][0].cause).toBeInstanceOf(Error);
  });

  test("is logged with console.error if onError is unset or fails", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    for (const onError of [undefined, () => Promise.reject(new Error("no log"))]) {
      expect((await guard(() => null, { onError })(toRequest(matching))).status).toBe(500);
    }
    const error = expect.objectContaining({
      message: expect.stringContaining("returned no response"),
    });
    expect(log.mock.calls).toEqual([
      [error],
      [expect.stringContaining("onError"), new Error("no log"), error],
    ]);
  });

  test.each([undefined, UNTAGGED_TOOLS])(
    "does not run the call if the handler ignores its request argument, with tools %j",
    async (tools) => {
      const [executedCalls, onError] = [[], vi.fn()];
      const request = toRequest(mismatched);
      const handleCapturedRequest = async () =>
        Response.json(executedCalls.push(await request.json()));
      await guard(handleCapturedRequest, { tools, onError })(request);
      expect(executedCalls).toEqual([]);
      expect(onError.mock.calls[0][0].message).toMatch(/from its own arguments/);
    },
  );

  const undeclaredHeaderCall = buildSqlCall(buildModernRequest, "eu", { "mcp-param-other": "x" });
  const createErrorResponse = (id) =>
    Response.json({ id, error: { code: -32603 } }, { status: 500 });

  test.each([
    ["throws", () => Promise.reject(new Error("audit log is down"))],
    ["responds with an error whose id is null", () => createErrorResponse(null)],
  ])(
    "blocks the call if the handler does not read the list request, and %s",
    async (_, handleRequest) => {
      const handler = vi.fn(handleRequest);
      const response = await guard(handler, { tools: TOOLS, onError() {} })(
        toRequest(undeclaredHeaderCall),
      );
      expect([response.status, handler.mock.calls.length]).toEqual([500, 1]);
    },
  );

  test("falls back to the tools option if the handler read a clone before it failed", async () => {
    const onError = vi.fn();
    async function handler(request) {
      const { id, method } = await request.clone().json();
      return method === "tools/list" ? createErrorResponse(id) : new Response("ran");
    }
    const response = await guard(handler, { tools: TOOLS, onError })(
      toRequest(undeclaredHeaderCall),
    );
    expect(await response.text()).toBe("ran");
    expect(onError.mock.lastCall[0].message).toMatch(
      /validated against only the "tools" option\. The server responded with HTTP 500/,
    );
  });
});

test.each([
  ["us", 400, 0],
  ["eu", 200, 1],
])(
  "a body that was read before the guard is validated only against the tools option: %s",
  async (region, status, runCount) => {
    const request = toRequest(buildSqlCall(buildModernRequest, region, { "mcp-param-other": "x" }));
    const parsedBody = await request.json();
    const handler = vi.fn(() => new Response());
    expect((await guard(handler, { tools: TOOLS })(request, { parsedBody })).status).toBe(status);
    expect(handler).toHaveBeenCalledTimes(runCount);
  },
);

test("with parsedBody, an event that is missing from the tools option is refused", async () => {
  const request = toRequest(
    buildLegacyRequest("events/poll", { name: "orders", arguments: { region: "eu" } }),
  );
  const parsedBody = await request.json();
  const handler = vi.fn(() => new Response());
  const response = await guard(handler, { tools: TOOLS })(request, { parsedBody });
  expect([(await response.json()).error.code, handler.mock.calls]).toEqual([-32023, []]);
});

describe("a single-use credential", () => {
  const dpopRequest = buildSqlCall(buildModernRequest, "eu", {
    authorization: "DPoP token",
    dpop: "proof",
  });

  test("is sent only with the call, if authentication precedes the guard", async () => {
    const server = createGuardedServer();
    expect(await server.getOutcome(dpopRequest)).toBe("ran");
    expect(server.listings[0].request.headers.has("dpop")).toBe(false);
    expect(server.calls[0].request.headers.get("dpop")).toBe("proof");
  });

  test.each([
    [400, 500, 1],
    [401, 500, 1],
    [429, 429, 0],
  ])(
    "with authentication after the guard, a list response of HTTP %i results in HTTP %i",
    async (status, expectedStatus, errorCount) => {
      const server = createGuardedServer();
      server.onList = () => new Response(null, { status });
      for (const _ of [1, 2]) expect((await server.send(dpopRequest)).status).toBe(expectedStatus);
      expect(server.getErrors()).toEqual(
        Array(errorCount).fill(
          expect.stringMatching(/refused the guard's list request.*DPoP.*its "tools" option/),
        ),
      );
    },
  );
});

describe("onError is called once", () => {
  async function collectErrors(tools, options) {
    const server = Object.assign(createGuardedServer(options), { tools });
    for (const name of [...Object.keys(tools), "sql"]) await server.send(buildToolCall(name));
    return server.getErrors();
  }

  test("for an invalid tool, whose calls are refused while other tools run", async () => {
    const server = createGuardedServer();
    server.tools = { ...TOOLS, broken: INVALID_SCHEMA };
    for (const _ of [1, 2])
      expect(await server.getOutcome(buildToolCall("broken"))).toBe("200 -32603");
    expect(await server.getOutcome(matching)).toBe("ran");
    expect(server.getErrors()).toEqual([expect.stringMatching(/"broken".*is on a number/s)]);
    expect(await (await server.send(buildToolCall("broken"))).text()).toContain(
      "has an invalid x-mcp-header",
    );
  });

  test("for a tool that is listed twice with different tags", async () => {
    const server = createGuardedServer();
    server.onList = (message) =>
      createResultResponse(message, {
        tools: [UNTAGGED_TOOLS, TOOLS, TOOLS].flatMap(toToolEntries),
      });
    expect(await server.getOutcome(matching)).toBe("200 -32603");
    expect(await server.getOutcome(buildToolCall("ping"))).toBe("ran");
    expect(server.getErrors()).toEqual([expect.stringMatching(/"sql".*twice/s)]);
  });

  test("for a list without tags", async () => {
    expect(await collectErrors(UNTAGGED_TOOLS)).toEqual([
      expect.stringMatching(/no x-mcp-header annotations.*withMcpHeaders/),
    ]);
  });

  test("for a name in serves that no tool declares", async () => {
    expect(await collectErrors(TOOLS, { serves: { region: "eu", Regoin: "eu" } })).toEqual([
      expect.stringContaining('Invalid option "serves": received "Regoin", which no tool declares'),
    ]);
  });

  test("for each of at most 1,000 distinct errors", async () => {
    const server = createGuardedServer();
    for (let index = 0; index < 1100; index++) {
      server.tools = { [index]: INVALID_SCHEMA };
      await server.send(buildToolCall(`${index}`));
    }
    expect(server.getErrors()).toHaveLength(1000);
  });
});

describe("with the tools option", () => {
  test.each([UNTAGGED_TOOLS, Promise.resolve(UNTAGGED_TOOLS), () => UNTAGGED_TOOLS])(
    "a header that the option does not declare is validated against the server's list",
    async (tools) => {
      const server = createGuardedServer({ tools });
      expect([await server.getOutcome(headerless), server.listings.length]).toEqual(["ran", 0]);
      expect(await server.getOutcome(mismatched)).toBe("400 different");
      expect(await server.getOutcome(matching)).toBe("ran");
    },
  );

  test("an unknown tool is refused without a list request", async () => {
    const server = createGuardedServer({ tools: { ping: null } });
    expect([await server.getOutcome(matching), server.listings]).toEqual(["200 -32602", []]);
    const batch = {
      ...buildSqlCall(buildLegacyRequest, "eu"),
      body: [
        buildLegacyRequest("tools/call", { name: "ping" }).body,
        buildSqlCall(buildLegacyRequest).body,
      ],
    };
    expect(await server.getOutcome(batch)).toBe("400 -32602");
  });

  const areaTools = { sql: createObjectSchema({ zone: createTaggedSchema("string", "Area") }) };
  const buildTwoHeaderCall = (region, zone) =>
    buildToolCall(
      "sql",
      { region: "eu", zone: "a" },
      { "mcp-param-region": region, "mcp-param-area": zone },
    );

  test.each([
    ["omits the tag", UNTAGGED_TOOLS, buildTwoHeaderCall("us", "a"), "400 different"],
    [
      "omits the tag, and its header is missing",
      UNTAGGED_TOOLS,
      buildTwoHeaderCall(undefined, "a"),
      "400 missing",
    ],
    ["omits the tool", {}, buildTwoHeaderCall("us", "a"), "400 different"],
    [
      "has another tag, and the option's header is mismatched",
      areaTools,
      buildTwoHeaderCall("us", "a"),
      "400 different",
    ],
    [
      "has another tag, whose header is mismatched",
      areaTools,
      buildTwoHeaderCall("eu", "b"),
      "400 different",
    ],
    [
      "has another tag, and the option's header is missing",
      areaTools,
      buildTwoHeaderCall(undefined, "a"),
      "400 missing",
    ],
    ["has another tag, and both headers match", areaTools, buildTwoHeaderCall("eu", "a"), "ran"],
    ["omits the tool, and the headers match", {}, buildTwoHeaderCall("eu", "a"), "ran"],
    ["has an invalid tag", { sql: INVALID_SCHEMA }, buildTwoHeaderCall("eu", "a"), "200 -32603"],
  ])(
    "the option's tags are enforced if the server %s",
    async (_, listedTools, request, outcome) => {
      const server = createGuardedServer({ tools: TOOLS });
      server.tools = listedTools;
      expect(await server.getOutcome(request)).toBe(outcome);
      expect(server.getErrors()).toHaveLength(listedTools.sql === INVALID_SCHEMA ? 1 : 0);
    },
  );

  test.each([
    [() => new Response(null, { status: 401 }), 0],
    [() => Promise.reject(new Error("down")), 1],
  ])(
    "only the option's tags are enforced if the list request fails: case %#",
    async (onList, errorCount) => {
      const server = createGuardedServer({ tools: TOOLS });
      server.onList = onList;
      expect(await server.getOutcome(buildTwoHeaderCall("eu", "b"))).toBe("ran");
      expect(await server.getOutcome(buildTwoHeaderCall("us", "b"))).toBe("400 different");
      expect(server.getErrors()).toEqual(
        Array(errorCount).fill(expect.stringMatching(/only the "tools" option.*down/)),
      );
    },
  );

  test("an undeclared header does not disable the option's tags", async () => {
    const server = Object.assign(createGuardedServer({ tools: TOOLS, olderClients: "allow" }), {
      tools: UNTAGGED_TOOLS,
    });
    const buildUndeclaredHeaderCall = (args) =>
      buildLegacyRequest(
        "tools/call",
        { name: "sql", arguments: args },
        { "mcp-param-other": "x" },
      );
    expect(await server.getOutcome(buildUndeclaredHeaderCall({ Region: "us" }))).toBe("400 -32600");
    await server.send(buildUndeclaredHeaderCall({ region: "eu" }));
    expect(server.calls[0].request.headers.get("mcp-param-region")).toBe("eu");
  });

  test("a rejected promise is reported once, and no call runs", async () => {
    const server = createGuardedServer({ tools: Promise.reject(new Error("no server")) });
    await setImmediate();
    expect(server.getErrors()).toEqual([
      expect.stringMatching(/promise in the "tools" option was rejected.*no server/),
    ]);
    expect([await server.getOutcome(matching), server.getErrors().length]).toEqual([
      "500 -32603",
      1,
    ]);
  });
});

test("event types without tags are not reported as a configuration error", async () => {
  const server = createGuardedServer();
  server.events = { orders: null };
  expect([
    await server.getOutcome(buildModernRequest("events/poll", { name: "orders" })),
    server.getErrors(),
  ]).toEqual(["ran", []]);
});

describe.each([undefined, TOOLS])("events, with tools %#", (tools) => {
  test.each(["poll", "stream", "subscribe", "unsubscribe"])(
    "events/%s is validated like a tool call",
    async (verb) => {
      const server = createGuardedServer({ tools });
      server.events = {
        sql: createObjectSchema({ tenant: createTaggedSchema("string", "Tenant") }),
      };
      const getOutcome = (tenant, header, name = "sql") =>
        server.getOutcome(
          buildModernRequest(
            `events/${verb}`,
            { name, arguments: { tenant } },
            { "mcp-param-tenant": header },
          ),
        );
      expect(await getOutcome("a", "a")).toBe("ran");
      expect(await getOutcome("a", "b")).toBe("400 different");
      expect(await getOutcome(undefined, "a")).toBe("400 unexpected");
      expect(server.listings.map(({ message }) => message.method)).toEqual(
        Array(3).fill("events/list"),
      );
      expect(await getOutcome("a")).toBe("400 missing");
      expect(await getOutcome("a", undefined, "unlisted")).toBe("200 -32023");
      expect(await getOutcome("a", "a", "unlisted")).toBe("200 -32023");
      expect(server.getErrors()).toEqual([]);
    },
  );
});

describe("a name that is listed twice", () => {
  const createInputSchema = (name, type = "string", key = "region") =>
    createObjectSchema({ [key]: createTaggedSchema(type, name) });

  test.each([
    [
      "the same tag in another case",
      createInputSchema("Region"),
      createInputSchema("REGION"),
      "ran",
    ],
    ["another name", createInputSchema("Zone"), createInputSchema("Region"), "200 -32603"],
    [
      "another argument",
      createInputSchema("Region", "string", "zone"),
      createInputSchema("Region"),
      "200 -32603",
    ],
    [
      "another type",
      createInputSchema("Region", "integer"),
      createInputSchema("Region"),
      "200 -32603",
    ],
    ["an invalid tag, and then none", INVALID_SCHEMA, createObjectSchema({}), "200 -32603"],
  ])("with %s", async (_, first, second, outcome) => {
    const server = createGuardedServer();
    const tools = [first, second].map((inputSchema) => ({ name: "sql", inputSchema }));
    server.onList = (message) => createResultResponse(message, { tools });
    expect(await server.getOutcome(matching)).toBe(outcome);
  });
});

describe("a name in serves that the called tool does not declare", () => {
  const ZONE_EVENTS = {
    orders: createObjectSchema({ zone: createTaggedSchema("string", "Zone") }),
  };
  const getListMethods = (server) => server.listings.map(({ message }) => message.method);

  function createServerWithFailingEvents(createFailure) {
    const server = createGuardedServer({ serves: { Zone: "a" } });
    server.onList = ({ method }) => (method === "events/list" ? createFailure() : undefined);
    return server;
  }

  test("is looked up in the event list, with one request per list", async () => {
    const server = Object.assign(createGuardedServer({ serves: { Zone: "a" } }), {
      events: ZONE_EVENTS,
    });
    expect(await server.getOutcome(matching)).toBe("ran");
    expect(getListMethods(server)).toEqual(["tools/list", "events/list"]);
  });

  test("is reported as invalid-serves if events/list fails", async () => {
    const server = createServerWithFailingEvents(() => new Response(null, { status: 503 }));
    await server.send(matching);
    expect([server.calls, server.getReports()]).toMatchObject([[], [{ reason: "invalid-serves" }]]);
  });

  test("is not reported if the handler ignores the events/list request", async () => {
    const server = createServerWithFailingEvents(() => createResultResponse({ id: 2 }, {}));
    expect(await server.getOutcome(matching)).toBe("500 -32603");
    expect(server.getErrors()).toEqual([expect.stringMatching(/from its own arguments/)]);
  });

  test("is not reported if a called tool is invalid, because that tool may declare the tag", async () => {
    const server = createGuardedServer({ serves: { Zone: "a" } });
    server.tools = {
      sql: createObjectSchema({ zone: createTaggedSchema("number", "Zone") }),
      ping: null,
    };
    const calls = ["ping", "sql"].map((name) => buildLegacyRequest("tools/call", { name }));
    await server.send(buildBatch(...calls));
    expect([server.calls, server.getReports()]).toMatchObject([[], [{ reason: "invalid-tool" }]]);
  });
});

test("with the tools option, a stale cached list does not cause an event to be refused", async () => {
  const server = Object.assign(createGuardedServer({ tools: TOOLS }), { caching: PUBLIC_CACHING });
  const pollEvents = (headers) =>
    server.getOutcome(
      buildLegacyRequest("events/poll", { name: "orders", arguments: { a: "1" } }, headers),
    );
  server.events = { orders: createObjectSchema({ a: createTaggedSchema("string", "Old") }) };
  expect(await pollEvents({ "mcp-param-old": "1" })).toBe("ran");
  server.events = { orders: createObjectSchema({ a: createTaggedSchema("string", "New") }) };
  expect(await pollEvents({ "mcp-param-new": "1" })).toBe("ran");
});

test("a batch with an event causes no tools/list request for tools in the tools option", async () => {
  const server = Object.assign(createGuardedServer({ tools: TOOLS }), { events: { orders: null } });
  await server.send(
    buildBatch(
      buildSqlCall(buildLegacyRequest, "eu"),
      buildLegacyRequest("events/poll", { name: "orders" }),
    ),
  );
  // The event type does not declare the batch's header, so both revisions are listed.
  expect(server.listings.map(({ message }) => message.method)).toEqual([
    "events/list",
    "events/list",
  ]);
  expect(server.calls).toHaveLength(1);
});

test("a header that only resembles a mirrored one is copied to the list request, and does not cause one", async () => {
  const similarHeaders = ["x-mcp-param-a", "x-mcp-name", "mcp-names", "mcp-method-override"];
  const request = buildSqlCall(
    buildModernRequest,
    "eu",
    Object.fromEntries(similarHeaders.map((name) => [name, "1"])),
  );
  const [listingServer, serverWithTools] = [
    createGuardedServer(),
    createGuardedServer({ tools: TOOLS }),
  ];
  expect([
    await listingServer.getOutcome(request),
    await serverWithTools.getOutcome(request),
  ]).toEqual(["ran", "ran"]);
  expect([...listingServer.listings[0].request.headers.keys()]).toEqual(
    expect.arrayContaining(similarHeaders),
  );
  expect(serverWithTools.listings).toEqual([]);
});

test("onMismatch is called for a body that is not JSON, and for an event on a server without events", async () => {
  const server = createGuardedServer();
  server.onList = ({ id }) => Response.json({ id, error: { code: -32601, message: "" } });
  await server.send({ ...matching, body: "{" });
  await server.send(buildLegacyRequest("events/poll", { name: "orders" }, { "mcp-param-a": "1" }));
  expect(server.getReports()).toMatchObject([
    { header: "Content-Type", reason: "invalid-body" },
    { reason: "unknown-tool" },
  ]);
});
