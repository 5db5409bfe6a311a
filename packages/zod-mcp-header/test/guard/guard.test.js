import { gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod/v4";
import { mcpHeader, toolInput } from "../../src/index.ts";
import { corsHeaders, guard } from "../../src/server/index.ts";
import { getGuardOutcome, getGuardRefusal } from "../support/guard-outcome.js";
import {
  buildLegacyRequest,
  buildModernRequest,
  buildSqlCall,
  MODERN_REVISION,
  TOOLS,
  toRequest,
} from "../support/requests.js";
import { catchSchemaError, createObjectSchema, createTaggedSchema } from "../support/schemas.js";

const matching = buildSqlCall(buildModernRequest, "eu");
const mismatched = buildSqlCall(buildModernRequest, "us");
const bodyText = JSON.stringify(matching.body);
const encodeUtf8 = (content) => new TextEncoder().encode(content);
const buildRawRequest = (body, headers) => ({ body, headers: { ...matching.headers, ...headers } });
const createGuard = (options) => guard(() => new Response(), { tools: TOOLS, ...options });

describe("the handler", () => {
  test("receives the same request object, unread, and the other arguments unchanged", async () => {
    const response = new Response();
    const handler = vi.fn(() => response);
    const args = [toRequest(matching), { authInfo: {} }, {}];
    const headers = [...args[0].headers];
    expect(await guard(handler, { tools: TOOLS })(...args)).toBe(response);
    expect(handler.mock.calls[0].map((arg, index) => arg === args[index])).toEqual([
      true,
      true,
      true,
    ]);
    expect([args[1], [...args[0].headers]]).toEqual([{ authInfo: {} }, headers]);
    expect(await args[0].text()).toBe(bodyText);
  });

  test("receives only the arguments passed to the guard", async () => {
    const handler = vi.fn(() => new Response());
    await guard(handler, { tools: TOOLS })(toRequest(matching));
    expect(handler.mock.calls[0]).toHaveLength(1);
  });

  test.each(["GET", "HEAD", "DELETE", "OPTIONS"])(
    "receives a %s request unchanged",
    async (method) => {
      const handler = vi.fn(() => new Response());
      const args = [new Request("http://localhost/", { method }), {}];
      await guard(handler, { tools: TOOLS })(...args);
      expect(handler.mock.calls[0].map((arg, index) => arg === args[index])).toEqual([true, true]);
    },
  );

  test.each(["PUT", "PATCH"])("does not receive a mismatched %s request", async (method) => {
    expect(await getGuardOutcome({ ...mismatched, method })).toBe("Mcp-Param-Region different");
  });

  test("retains its other properties if it is a plain object", async () => {
    const handler = Object.freeze({ fetch: () => new Response("ran"), close() {}, bus: {} });
    const guarded = guard(handler, { tools: TOOLS });
    expect(guarded.close).toBe(handler.close);
    expect(guarded.bus).toBe(handler.bus);
    expect(guarded.absent).toBeUndefined();
    expect(Object.keys(guarded)).toEqual(Object.keys(handler));
    expect((await { ...guarded }.fetch(toRequest(mismatched))).status).toBe(400);
  });

  test("receives property writes made through the guarded object", async () => {
    const handler = {
      greeting: "hello",
      fetch() {
        return new Response(this.greeting);
      },
    };
    const guarded = guard(handler, { tools: TOOLS });
    guarded.greeting = "bye";
    guarded.added = 1;
    expect(await (await guarded.fetch(toRequest(matching))).text()).toBe("bye");
    expect(guarded).toMatchObject({ greeting: "bye", added: 1 });
  });

  test("exposes only fetch if it is a class instance", async () => {
    class Handler {
      #callCount = 0;
      fetch() {
        return new Response(String(++this.#callCount));
      }
      getCallCount() {
        return this.#callCount;
      }
    }
    const guarded = guard(new Handler(), { tools: TOOLS });
    await guarded.fetch(toRequest(matching));
    await guarded.fetch(toRequest(mismatched));
    expect(await (await guarded.fetch(toRequest(matching))).text()).toBe("2");
    expect(guarded).toStrictEqual({ fetch: expect.any(Function) });
  });

  test.each([undefined, {}])("cannot be %j", (handler) => {
    expect(() => guard(handler, { tools: TOOLS })).toThrow(/Expected a Fetch handler/);
  });
});

describe("the body", () => {
  const createStream = (...chunks) => ReadableStream.from(chunks);
  // The message, `params` and `arguments` account for three of the `levels`.
  const buildNestedBody = (levels) =>
    bodyText.replace('"region"', `"a":${"[".repeat(levels - 3)}${"]".repeat(levels - 3)},"region"`);
  const nonAsciiBody = encodeUtf8(bodyText.replace('"region"', '"é":1,"region"'));

  test.each([
    ["with a byte order mark", buildRawRequest(`\ufeff${bodyText}`), "ran"],
    [
      "in one-byte chunks",
      buildRawRequest(createStream(...Array.from(nonAsciiBody, (byte) => Uint8Array.of(byte)))),
      "ran",
    ],
    [
      "with a charset",
      buildRawRequest(bodyText, { "content-type": 'Application/JSON ; Charset = "UTF-8"' }),
      "ran",
    ],
    [
      "with an unquoted charset",
      buildRawRequest(bodyText, { "content-type": "application/json;charset=utf8" }),
      "ran",
    ],
    [
      "in the identity encoding",
      buildRawRequest(bodyText, { "content-encoding": "Identity" }),
      "ran",
    ],
    ["truncated", buildRawRequest(bodyText.slice(0, -1)), "400 -32700"],
    ["empty", buildRawRequest(""), "400 -32700"],
    ["absent", buildRawRequest(undefined), "400 -32700"],
    [
      "in Latin-1",
      buildRawRequest(Buffer.from(bodyText.replace("eu", "é"), "latin1")),
      "400 -32700",
    ],
    ["nested 1,000 deep", buildRawRequest(buildNestedBody(1000)), "ran"],
    ["nested 1,001 deep", buildRawRequest(buildNestedBody(1001)), "400 -32600"],
    [
      "nested a million deep",
      buildRawRequest(`${"[".repeat(1e6)}${"]".repeat(1e6)}`),
      "400 -32600",
    ],
    [
      "compressed",
      buildRawRequest(gzipSync(bodyText), { "content-encoding": "gzip" }),
      "415 -32600",
    ],
    ["compressed without Content-Encoding", buildRawRequest(gzipSync(bodyText)), "400 -32700"],
    [
      "as text/plain",
      buildRawRequest(bodyText, { "content-type": "text/plain; application/json" }),
      "415 -32600",
    ],
    [
      "without a Content-Type",
      buildRawRequest(encodeUtf8(bodyText), { "content-type": undefined }),
      "415 -32600",
    ],
    [
      "in UTF-7",
      buildRawRequest(bodyText, { "content-type": "application/json; charset=utf-7" }),
      "415 -32600",
    ],
    [
      "in UTF-16",
      buildRawRequest(bodyText, { "content-type": "application/json; CHARSET =utf-16" }),
      "415 -32600",
    ],
  ])("%s", async (_, request, outcome) => {
    expect(await getGuardOutcome(request)).toBe(outcome);
  });

  test("is accepted up to maxBodyBytes, which defaults to 4 MiB", async () => {
    for (const [options, limit] of [
      [{}, 4 * 2 ** 20],
      [{ maxBodyBytes: 500 }, 500],
    ]) {
      expect(
        await getGuardOutcome(
          buildRawRequest(bodyText.padEnd(limit), { "content-length": limit }),
          options,
        ),
      ).toBe("ran");
      expect(await getGuardRefusal(buildRawRequest(bodyText.padEnd(limit + 1)), options)).toEqual({
        status: 413,
        code: -32600,
        message: `The body is larger than maxBodyBytes, ${limit}`,
      });
    }
  });

  test.each([
    ["is not read past the limit", {}, 14],
    ["is not read if Content-Length exceeds the limit", { "content-length": 1001 }, 1],
    ["is not read past the limit if Content-Length is too small", { "content-length": 5 }, 14],
  ])("%s", async (_, headers, maxPulls) => {
    const pull = vi.fn((controller) => controller.enqueue(new Uint8Array(100)));
    expect(
      await getGuardOutcome(buildRawRequest(new ReadableStream({ pull }), headers), {
        maxBodyBytes: 1000,
      }),
    ).toBe("413 -32600");
    expect(pull.mock.calls.length).toBeLessThanOrEqual(maxPulls);
  });

  test("is refused if the client disconnects, even after complete JSON", async () => {
    async function* yieldThenAbort() {
      yield encodeUtf8(bodyText);
      throw new Error("aborted");
    }
    expect(
      await getGuardRefusal(buildRawRequest(ReadableStream.from(yieldThenAbort()))),
    ).toMatchObject({
      status: 400,
      code: -32700,
      message: expect.stringContaining("could not be read"),
    });
  });

  test("is validated from parsedBody if that is passed", async () => {
    const parsedBody = buildLegacyRequest("tools/call", {
      name: "sql",
      arguments: { region: "us" },
    }).body;
    expect(await getGuardOutcome(buildSqlCall(buildLegacyRequest, "eu"), {}, { parsedBody })).toBe(
      "Mcp-Param-Region different",
    );
    expect(
      await getGuardOutcome(
        buildSqlCall(buildLegacyRequest, "us", { "content-encoding": "gzip" }),
        {},
        { parsedBody },
      ),
    ).toBe("ran");
  });

  test("causes an explanatory error if it was already consumed and parsedBody is missing", async () => {
    const request = toRequest(matching);
    await request.text();
    const errors = [];
    expect(
      await getGuardRefusal(request, { onError: (error) => errors.push(error) }),
    ).toMatchObject({
      status: 500,
      code: -32603,
      message: expect.stringContaining("read before the guard"),
    });
    expect(String(errors)).toMatch(/read before the guard.*"tools" option.*parsedBody/);
  });

  test.each([
    [buildRawRequest("{"), /not JSON/],
    [buildRawRequest(undefined), /not JSON/],
    [buildRawRequest(buildNestedBody(1001)), /more than 1000 levels/],
    [buildRawRequest(bodyText, { "content-type": "text/plain" }), /must be application\/json/],
    [buildRawRequest(bodyText, { "content-encoding": "br" }), /Content-Encoding/],
  ])("is refused with a message that names the cause", async (request, message) => {
    expect((await getGuardRefusal(request)).message).toMatch(message);
  });
});

describe("the tools option", () => {
  const input = z.object({ region: mcpHeader(z.string(), "Region") });
  const invalidTools = { sql: createObjectSchema({ a: createTaggedSchema("number", "A") }) };

  test.each([input, toolInput(input), TOOLS.sql])(
    "may be Zod, a toolInput or JSON Schema",
    async (sql) => {
      for (const tools of [
        { sql },
        Promise.resolve({ sql }),
        () => ({ sql }),
        async () => ({ sql }),
      ]) {
        expect(await getGuardOutcome(matching, { tools })).toBe("ran");
        expect(await getGuardOutcome(mismatched, { tools })).toBe("Mcp-Param-Region different");
        expect(
          await getGuardOutcome(buildLegacyRequest("tools/call", { name: "toString" }), { tools }),
        ).toBe("200 -32602");
        expect(
          await getGuardOutcome(buildLegacyRequest("tools/call", { name: ["sql"] }), { tools }),
        ).toBe("200 -32602");
      }
    },
  );

  test("with an invalid annotation throws at startup, naming the tool", () => {
    const error = catchSchemaError(() => createGuard({ tools: invalidTools }));
    expect(error.message).toContain('Invalid x-mcp-header in the input of tool "sql"');
    expect(error.issues).toMatchObject([{ code: "invalid-type", path: ["a"] }]);
    expect(() => createGuard({ tools: { sql: undefined } })).toThrow(
      /^Invalid option "tools.sql": expected a Zod schema.*received undefined\.$/,
    );
    expect(() => createGuard({ tools: { sql: undefined } })).toThrow(TypeError);
  });

  test.each([null, new Map(), "sql"])("cannot be %s", (tools) => {
    expect(() => createGuard({ tools })).toThrow(/await toolsOf/);
  });

  test("as a function is called once per request that contains a call, with the handler's arguments", async () => {
    const tools = vi.fn((_, { authInfo }) =>
      authInfo === "ann" ? { ...TOOLS, other: invalidTools.sql } : {},
    );
    const { body, headers } = buildSqlCall(buildLegacyRequest, "eu");
    const request = toRequest({ body: [body, body], headers });
    expect(await getGuardOutcome(request, { tools }, { authInfo: "ann" })).toBe("ran");
    expect(await getGuardOutcome(buildModernRequest("prompts/get", { name: "p" }), { tools })).toBe(
      "ran",
    );
    expect(await getGuardOutcome({ body: [null] }, { tools })).toBe("400 -32600");
    expect(tools.mock.calls).toEqual([[request, { authInfo: "ann" }]]);
    expect(await getGuardOutcome(matching, { tools }, { authInfo: "bob" })).toBe("200 -32602");
  });

  test("as a function may mutate a JSON Schema", async () => {
    const sql = structuredClone(TOOLS.sql);
    const guarded = createGuard({ tools: () => ({ sql }) });
    expect((await guarded(toRequest(matching))).status).toBe(200);
    sql.properties.region["x-mcp-header"] = "Area";
    expect((await guarded(toRequest(matching))).status).toBe(400);
  });

  test.each([
    ["throws", () => JSON.parse("password")],
    ["rejects", () => Promise.reject(new Error("password"))],
    ["returns undefined", () => {}],
    ["returns an invalid annotation", () => invalidTools],
  ])("as a function that %s refuses the call, and logs the cause", async (_, tools) => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    expect(await getGuardRefusal(matching, { tools })).toEqual({
      status: 500,
      id: 1,
      code: -32603,
      message: "Internal error: the tool list is unavailable",
    });
    expect(log).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({
        message: expect.stringContaining('"tools" option'),
        cause: expect.any(Error),
      }),
    );
  });
});

describe("options", () => {
  test.each([
    { olderClients: "allowed" },
    { spelling: "loose" },
    { mode: "watch" },
    { onError: "log" },
    { onMismatch: true },
    { serves: "eu" },
    { serves: { Region: undefined } },
    { serves: { Region: [] } },
    { serves: { Shard: [1, 1.5] } },
    { serves: { Region: "eu", REGION: "us" } },
    { maxBodyBytes: 0 },
    { maxBodyBytes: "4mb" },
    { protocolVersions: [] },
    { protocolVersions: MODERN_REVISION },
    { protocolVersions: [MODERN_REVISION, "latest"] },
  ])("%j throws an error that names the option", (options) => {
    const [name] = Object.keys(options);
    expect(() => createGuard(options)).toThrow(TypeError);
    expect(() => createGuard(options)).toThrow(
      new RegExp(`^Invalid option "${name}(\\.\\w+)?": expected .+, received .+\\.$`),
    );
  });

  test.each(["olderClient", "constructor"])(
    "the unknown option %s throws an error that names it",
    (name) => {
      expect(() => createGuard({ [name]: "allow" })).toThrow(
        `Unknown option "${name}": expected one of tools, tags, mode,`,
      );
    },
  );

  test.each([null, "report", Promise.resolve(TOOLS)])("cannot be %s", (options) => {
    expect(() => guard(() => new Response(), options)).toThrow(
      /^Invalid options: expected an object, received/,
    );
  });
});

test("corsHeaders returns each declared header once", () => {
  expect(
    corsHeaders({ ...TOOLS, other: z.object({ a: mcpHeader(z.string(), "REGION") }) }),
  ).toEqual([
    "content-type",
    "authorization",
    "dpop",
    "mcp-session-id",
    "last-event-id",
    "mcp-protocol-version",
    "mcp-method",
    "mcp-name",
    "mcp-param-region",
    "mcp-param-shard",
  ]);
});
