import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { guardMiddleware } from "../../src/node/index.ts";
import { guard, withMcpHeaders } from "../../src/server/index.ts";
import {
  createGuardedServer,
  createResultResponse,
  toToolEntries,
} from "../support/mock-server.js";
import {
  buildBatch,
  buildLegacyRequest,
  buildModernRequest,
  buildSqlCall,
  toRequest,
} from "../support/requests.js";
import { createObjectSchema } from "../support/schemas.js";
import { INFO } from "../support/sdk.js";
import { startHttpServer } from "../support/transports.js";
import {
  getListedTags,
  LEGACY_SETUPS,
  MODERN_SETUP,
  readMessages,
  readResumedList,
  SETUPS,
  startGuardedServer,
  startResumingServer,
  V1,
  V2,
} from "./support/sdk-handlers.js";

const ARGS = { region: "eu" };
const REGION_SCHEMA = createObjectSchema({ region: { type: "string" } });
const UNTAGGED_TOOLS = { sql: REGION_SCHEMA, ping: null };
const LISTED_TAGS = { sql: ["Region"], ping: [] };
const tags = { region: "Region" };

async function startServer(setup, options) {
  const server = await startGuardedServer(setup, { tags, ...options });
  return Object.assign(server, { tools: UNTAGGED_TOOLS });
}

describe.each([
  ["without tools", undefined, false],
  ["with tools", UNTAGGED_TOOLS, false],
  ["with a tools function", async () => UNTAGGED_TOOLS, false],
  ["with tools and parsedBody", UNTAGGED_TOOLS, true],
])("tags %s", (_, tools, hasParsedBody) => {
  async function startVariant(setup, options) {
    const server = await startServer(setup, { tools, ...options });
    const { send } = server;
    if (hasParsedBody) server.send = (request) => send(request, { parsedBody: request.body });
    return server;
  }

  test.each(SETUPS)("are listed and enforced: $name", async (setup) => {
    const server = await startVariant(setup);
    expect(await server.callTool("sql", ARGS)).toBe("missing");
    expect(await server.listTags()).toEqual(LISTED_TAGS);
    expect(await server.callTool("sql", ARGS, "us")).toBe("different");
    expect(await server.callTool("sql", ARGS, "eu")).toBe("ran");
    expect(await server.callTool("ping", {})).toBe("ran");
    expect(server.getErrors()).toEqual([]);
  });

  describe.each([MODERN_SETUP, LEGACY_SETUPS.at(-2)])("$name", (setup) => {
    test("work with serves", async () => {
      const server = await startVariant(setup, { serves: { Region: "eu" } });
      expect(await server.callTool("sql", ARGS, "eu")).toBe("ran");
      expect(await server.callTool("sql", { region: "us" }, "us")).toBe("misdirected");
      expect(await server.callTool("sql", {})).toBe("misdirected");
      expect([await server.callTool("ping", {}), server.getErrors()]).toEqual(["ran", []]);
    });

    test("work with requires", async () => {
      const server = await startVariant(setup, { requires: { Region: { except: ["ping"] } } });
      expect(await server.callTool("sql", ARGS, "eu")).toBe("ran");
      expect(await server.callTool("sql", {})).toBe("missing-value");
      expect(await server.callTool("ping", {})).toBe("ran");
    });

    test("work with optionalHeaders", async () => {
      const server = await startVariant(setup, { optionalHeaders: ["Region"] });
      expect(await server.callTool("sql", ARGS)).toBe("ran");
      expect(await server.callTool("sql", ARGS, "us")).toBe("different");
      expect(server.getReports()).toEqual(["excused missing", "refused different"]);
    });

    test("work with olderClients", async () => {
      const server = await startVariant(setup, { olderClients: "allow" });
      expect(await server.callTool("sql", ARGS)).toBe(setup === MODERN_SETUP ? "missing" : "ran");
      expect(await server.callTool("sql", ARGS, "us")).toBe("different");
    });
  });
});

test("with parsedBody and no tools, a list is tagged and a call is refused", async () => {
  const server = await startServer(MODERN_SETUP);
  const { send } = server;
  server.send = (request) => send(request, { parsedBody: request.body });
  expect(await server.listTags()).toEqual(LISTED_TAGS);
  expect(await server.callTool("sql", ARGS, "eu")).toBe("tools-unavailable");
  expect(server.getErrors()).toEqual([expect.stringContaining('"tools" option')]);
});

test("the official client mirrors an argument that the guard tags", async () => {
  const server = await startServer(MODERN_SETUP, { serves: { Region: "eu" } });
  const fetch = (url, init) => server.guarded(new Request(url, init));
  const client = new Client(INFO, { versionNegotiation: { mode: "auto" } });
  await client.connect(new StreamableHTTPClientTransport(new URL("http://localhost/"), { fetch }));
  onTestFinished(() => client.close());
  await client.listTools();
  await client.callTool({ name: "sql", arguments: ARGS });
  expect([server.runTool.mock.calls.length, server.getReports()]).toEqual([1, []]);
});

test.each(LEGACY_SETUPS)("a list in a batch is tagged: $name", async (setup) => {
  const request = buildBatch(setup.createRequest("ping"), setup.createRequest("tools/list"));
  const replies = await readMessages(await (await startServer(setup)).send(request));
  expect(getListedTags(replies.find(({ id }) => id === 1))).toEqual(LISTED_TAGS);
});

test.each([V2, V1])("a list on a resumed stream is tagged: $name", async (sdk) => {
  const server = Object.assign(await startResumingServer(sdk, { tags }), { tools: UNTAGGED_TOOLS });
  expect(getListedTags(await readResumedList(server))).toEqual(LISTED_TAGS);
});

test("each page is tagged, and preserves its other fields", async () => {
  const server = createGuardedServer({ tags });
  const page = {
    tools: toToolEntries({ ping: createObjectSchema({}) }),
    nextCursor: "2",
    ttlMs: 5,
  };
  server.onList = (message) =>
    createResultResponse(
      message,
      message.params.cursor ? { tools: toToolEntries({ sql: REGION_SCHEMA }) } : page,
    );
  const getPage = async (cursor) =>
    (await server.send(buildModernRequest("tools/list", { cursor }))).json();
  expect((await getPage()).result).toEqual(page);
  expect([getListedTags(await getPage("2")), server.getErrors()]).toEqual([
    { sql: ["Region"] },
    [],
  ]);
});

test("an event type is tagged and enforced", async () => {
  const server = Object.assign(createGuardedServer({ tags }), {
    events: { orders: REGION_SCHEMA },
  });
  const { result } = await (await server.send(buildModernRequest("events/list"))).json();
  expect(result.events[0].inputSchema.properties.region["x-mcp-header"]).toBe("Region");
  const poll = buildModernRequest("events/poll", { name: "orders", arguments: ARGS });
  expect(await server.getOutcome(poll)).toBe("400 missing");
});

test("the only field limits a tag to the tools that it names", async () => {
  const server = await startServer(MODERN_SETUP, {
    tags: { region: { name: "Region", only: ["sql"] } },
  });
  server.tools = { sql: REGION_SCHEMA, search: REGION_SCHEMA };
  expect(await server.listTags()).toEqual({ sql: ["Region"], search: [] });
  expect(await server.callTool("search", ARGS)).toBe("ran");
  expect(await server.callTool("sql", ARGS)).toBe("missing");
});

test("an argument that no tool has is reported once", async () => {
  const server = await startServer(MODERN_SETUP, { tags: { regoin: "Region" } });
  await server.listTags();
  await server.callTool("sql", ARGS);
  expect(server.getErrors()).toEqual([expect.stringMatching(/"regoin".*arguments are "region"/)]);
});

test("an argument that cannot be tagged is reported, and its tool does not run", async () => {
  const server = await startServer(MODERN_SETUP);
  server.tools = { sql: createObjectSchema({ region: { type: "array" } }) };
  expect(await server.listTags()).toEqual({ sql: [] });
  expect(await server.callTool("sql", { region: [] })).toBe("invalid-tool");
  expect(server.getErrors()).toEqual([expect.stringContaining('tool "sql"')]);
});

test.each([
  { tags: ["Region"] },
  { tags: { region: 1 } },
  { tags: { region: "a b" } },
  { tags: { region: { name: "A", only: "sql" } } },
])("%j throws the same error as in withMcpHeaders", (options) => {
  const wrapServer = vi.fn(() => withMcpHeaders(new V2.McpServer(INFO), options));
  expect(wrapServer).toThrow(/^Invalid option "tags/);
  expect(() => guard(() => null, options)).toThrow(wrapServer.mock.results[0].value);
});

test("guardMiddleware rejects tags, with an error that recommends guard", () => {
  expect(() => guardMiddleware({ tools: UNTAGGED_TOOLS, tags })).toThrow(
    /^Invalid option "tags".*use guard from zod-mcp-header\/server/,
  );
});

test.each([
  [undefined, -32603],
  [UNTAGGED_TOOLS, -32020],
])("on HTTP+SSE, whose list is not tagged, a call fails closed, tools %#", async (tools, code) => {
  const runTool = vi.fn(() => ({ content: [] }));
  let transport;
  const url = await startHttpServer(async (req, res) => {
    if (req.method === "POST") return transport.handlePostMessage(req, res);
    transport = new V1.SSEServerTransport("/mcp", res);
    const server = new V1.Server(INFO, { capabilities: { tools: {} } });
    V1.handle(server, "tools/list", () => ({ tools: toToolEntries({ sql: REGION_SCHEMA }) }));
    V1.handle(server, "tools/call", runTool);
    await server.connect(transport);
  });
  const guarded = guard((request) => fetch(url, request), { tags, tools, onError: vi.fn() });
  const stream = await guarded(new Request(url));
  onTestFinished(() => stream.body.cancel().catch(() => {}));

  const response = await guarded(
    toRequest(buildSqlCall(buildLegacyRequest, undefined, { accept: "*/*" })),
  );
  expect([response.ok, (await response.json()).error.code]).toEqual([false, code]);
  expect(runTool).not.toHaveBeenCalled();
});
