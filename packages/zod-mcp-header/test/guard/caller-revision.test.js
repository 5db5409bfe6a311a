import { describe, expect, test } from "vitest";
import { createGuardedServer, toToolEntries } from "../support/mock-server.js";
import {
  buildBatch,
  buildLegacyRequest,
  buildModernRequest,
  buildSqlCall,
  MODERN_REVISION,
  TOOLS,
  VERSION_KEY,
} from "../support/requests.js";
import { createObjectSchema } from "../support/schemas.js";
import {
  createLegacyRequest,
  DUAL_REVISION_SETUP,
  IN_PROCESS_SETUPS,
  LEGACY_SETUPS,
  MODERN_SETUP,
  SESSION_SETUPS,
  startGuardedServer,
} from "./support/sdk-handlers.js";

const ARGS = { region: "eu" };
const UNTAGGED_TOOLS = { sql: createObjectSchema({ region: { type: "string" } }) };

/** Each `_meta` object has a value that the SDK rejects, or that an error message might echo. */
const INVALID_METAS = [
  { "io.modelcontextprotocol/clientCapabilities": "session" },
  { "io.modelcontextprotocol/clientInfo": 1 },
  { "io.modelcontextprotocol/logLevel": "session" },
  { "io.modelcontextprotocol/related-task": 1 },
  { progressToken: {} },
];

function createMismatchedCall(_meta, headers) {
  const params = { name: "sql", arguments: ARGS, _meta };
  return createLegacyRequest("tools/call", params, { "mcp-param-region": "us", ...headers });
}

describe("a server that lists a tag only to 2026-07-28 clients", () => {
  async function startServer(options, legacyTools = UNTAGGED_TOOLS) {
    const server = await startGuardedServer(DUAL_REVISION_SETUP, options);
    server.onList.mockImplementation(({ era }) => (era === "modern" ? TOOLS : legacyTools));
    return server;
  }

  test("has the tag enforced for a legacy client, with one list request per call", async () => {
    const server = await startServer();
    expect(await server.callTool("sql", ARGS, "us")).toBe("different");
    expect(await server.callTool("sql", ARGS)).toBe("missing");
    expect(await server.callTool("sql", ARGS, "eu")).toBe("ran");
    expect(server.onList.mock.calls.map(([{ era }]) => era)).toEqual(Array(3).fill("modern"));
  });

  test("accepts a legacy client without the header under olderClients: allow", async () => {
    const server = await startServer({ olderClients: "allow" });
    expect(await server.callTool("sql", ARGS)).toBe("ran");
    expect(await server.callTool("sql", ARGS, "us")).toBe("different");
  });

  test("has a tool that only the legacy list contains validated against that list", async () => {
    const server = await startServer({}, { legacy_sql: TOOLS.sql });
    expect(await server.callTool("legacy_sql", ARGS, "eu")).toBe("ran");
    expect(await server.callTool("legacy_sql", ARGS, "us")).toBe("different");
  });

  test.each(INVALID_METAS)("has the tag enforced for a caller whose _meta is %j", async (meta) => {
    expect(await (await startServer()).getOutcome(createMismatchedCall(meta))).toBe("different");
  });

  test.each([
    { "mcp-protocol-version": undefined },
    { "mcp-session-id": "unknown" },
    { "mcp-param-undeclared": "1" },
  ])("has the tag enforced for a caller with the headers %o", async (headers) => {
    const request = createMismatchedCall(undefined, headers);
    expect(await (await startServer()).getOutcome(request)).toBe("different");
  });

  test.each([200, 400])(
    "is not listed in the caller's revision after it rejects the caller's _meta with HTTP %i",
    async (status) => {
      const server = Object.assign(createGuardedServer(), { tools: UNTAGGED_TOOLS });
      const error = { code: -32602, message: "Invalid acme/trace" };
      server.onList = ({ id, params: { _meta } }) =>
        _meta[VERSION_KEY] === MODERN_REVISION && "acme/trace" in _meta
          ? Response.json({ id, error }, { status })
          : undefined;
      await server.send(createMismatchedCall({ "acme/trace": 1 }));
      const revisions = server.listings.map(({ message }) => message.params._meta[VERSION_KEY]);
      expect([revisions, server.calls]).toEqual([[MODERN_REVISION, MODERN_REVISION], []]);
    },
  );
});

test.each([undefined, { "acme/trace": 1 }])(
  "a server that rejects 2026-07-28 with -32602 is listed in the caller's revision, with _meta %o",
  async (meta) => {
    const server = createGuardedServer();
    const error = { code: -32602, message: "Protocol version mismatch" };
    server.onList = ({ id }, { headers }) =>
      headers.get("mcp-protocol-version") === MODERN_REVISION
        ? Response.json({ id, error }, { status: 400 })
        : undefined;
    expect(await server.getOutcome(createMismatchedCall(meta))).toBe("400 different");
  },
);

test.each(LEGACY_SETUPS)("a legacy client's calls are validated: $name", async (setup) => {
  const server = await startGuardedServer(setup);
  expect(await server.callTool("sql", ARGS, "eu")).toBe("ran");
  expect(await server.callTool("sql", ARGS, "us")).toBe("different");
  expect(await server.callTool("sql", ARGS)).toBe("missing");
  expect([server.onList.mock.calls.length, server.getErrors()]).toEqual([3, []]);
});

describe.each([MODERN_SETUP, ...IN_PROCESS_SETUPS])(
  "a handler that passes its framework's copy of the body as parsedBody: $name",
  (setup) => {
    async function sendWithParsedBody(request) {
      const withParsedBody = (handler) => (handlerRequest) =>
        handler(handlerRequest, { parsedBody: request.body });
      const server = await startGuardedServer(setup, {}, withParsedBody);
      const response = await server.send(request);
      await response.text();
      return { server, status: response.status };
    }

    test("runs no call, and onError names the cause", async () => {
      const { server, status } = await sendWithParsedBody(buildSqlCall(setup.createRequest, "us"));
      expect(server.runTool).not.toHaveBeenCalled();
      expect([status, server.getErrors()]).toEqual([
        500,
        [expect.stringContaining("from its own arguments")],
      ]);
    });

    test.each([
      ["a batch", buildBatch(createMismatchedCall())],
      ["no version header", createMismatchedCall(undefined, { "mcp-protocol-version": undefined })],
      ...INVALID_METAS.map((meta) => [JSON.stringify(meta), createMismatchedCall(meta)]),
    ])("runs no legacy call with %s", async (_, request) => {
      const { server, status } = await sendWithParsedBody(request);
      expect(server.runTool).not.toHaveBeenCalled();
      expect(status).toBeGreaterThanOrEqual(400);
    });
  },
);

describe("the 2026-07-28 list request for a caller with a session", () => {
  test("is not routed to that session", async () => {
    const server = createGuardedServer();
    const error = { code: -32000, message: "Unsupported protocol version" };
    server.onList = ({ id }, { headers }) => {
      if (!headers.has("mcp-session-id")) return undefined;
      return headers.get("mcp-protocol-version") === MODERN_REVISION
        ? Response.json({ id: null, error }, { status: 400 })
        : Response.json({ id, result: { tools: toToolEntries(UNTAGGED_TOOLS) } });
    };
    const request = createMismatchedCall(undefined, { "mcp-session-id": "a" });
    expect([await server.getOutcome(request), server.listings.length]).toEqual([
      "400 different",
      1,
    ]);
  });

  test.each(SESSION_SETUPS)(
    "works with a router that rejects sessionless requests unread: $name",
    async (setup) => {
      const error = { code: -32000, message: "Bad Request: No valid session ID provided" };
      const requireSession = (handler) => (request) =>
        request.headers.has("mcp-session-id")
          ? handler(request)
          : Response.json({ jsonrpc: "2.0", id: null, error }, { status: 400 });
      const server = await startGuardedServer(setup, {}, requireSession);
      expect(await server.callTool("sql", ARGS, "eu")).toBe("ran");
      expect(await server.callTool("sql", ARGS, "us")).toBe("different");
    },
  );
});

test.each([404, 406, 422])(
  "a server that rejects 2026-07-28 with HTTP %i is listed in the caller's revision",
  async (status) => {
    const server = createGuardedServer();
    server.onList = (_, { headers }) =>
      headers.get("mcp-protocol-version") === MODERN_REVISION
        ? new Response(null, { status })
        : undefined;
    expect(await server.getOutcome(createMismatchedCall())).toBe("400 different");
  },
);

test("a list response to a 2026-07-28 client evicts the cached list of legacy clients", async () => {
  const caching = { cacheScope: "public", ttlMs: 60_000 };
  const server = Object.assign(createGuardedServer(), { tools: UNTAGGED_TOOLS, caching });
  const request = buildSqlCall(buildLegacyRequest, undefined, { "mcp-name": "sql" });
  expect(await server.getOutcome(request)).toBe("ran");
  server.tools = TOOLS;
  await server.send(buildModernRequest("tools/list"));
  expect(await server.getOutcome(request)).toBe("400 missing");
});

describe("a caller with an unknown session", () => {
  const request = buildSqlCall(buildLegacyRequest, "eu", { "mcp-session-id": "expired" });

  test.each(SESSION_SETUPS)("receives the transport's 404: $name", async (setup) => {
    const server = await startGuardedServer(setup);
    expect([(await server.send(request)).status, server.getErrors()]).toEqual([404, []]);
  });

  test.each([400, 404])("receives the %i of a router that reads no body", async (status) => {
    const error = { code: -32000, message: "Bad Request: No valid session ID provided" };
    const rejectSession = () => () =>
      Response.json({ jsonrpc: "2.0", id: null, error }, { status });
    const server = await startGuardedServer(DUAL_REVISION_SETUP, {}, rejectSession);
    const response = await server.send(request);
    expect([response.status, server.getErrors()]).toEqual([status, []]);
    expect(await response.json()).toMatchObject({ id: 1, error });
  });
});
