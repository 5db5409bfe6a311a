import { Server as ServerV1 } from "@modelcontextprotocol/sdk/server/index.js";
import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { McpServer, Server } from "@modelcontextprotocol/server";
import { Server as OldestServer } from "server-2.0.0";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod/v4";
import { mcpHeader, toInputSchema, toolInput } from "../../src/index.ts";
import { toolsOf } from "../../src/server/index.ts";
import { MODERN_REVISION, VERSION_KEY } from "../support/requests.js";
import { createObjectSchema, createTaggedSchema } from "../support/schemas.js";
import { createEchoServer, INFO, SDKS } from "../support/sdk.js";

const input = z.object({ region: mcpHeader(z.string(), "Region") });
const inputSchema = toInputSchema(input);

function useFakeTimers() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
}

describe.each([
  ["v2", McpServer, Server, "tools/list"],
  ["v1", McpServerV1, ServerV1, ListToolsRequestSchema],
])("SDK %s", (_, McpServerClass, ServerClass, listMethod) => {
  const createServerFactory = (list) => () => {
    const server = new ServerClass(INFO, { capabilities: { tools: { listChanged: true } } });
    server.setRequestHandler(listMethod, ({ params }) => list(params?.cursor, server));
    return server;
  };

  test("reads an McpServer, and closes it", async () => {
    const server = createEchoServer(McpServerClass, { sql: toolInput(input), ping: undefined });
    const createServer = vi.fn(async () => server);
    expect(await toolsOf(createServer)).toEqual({ sql: inputSchema, ping: createObjectSchema({}) });
    expect(createServer).toHaveBeenCalledExactlyOnceWith({ era: "modern" });
    expect(server.isConnected()).toBe(false);
  });

  test("reads a server without tools", async () => {
    expect(await toolsOf(() => new McpServerClass(INFO))).toEqual({});
  });

  test("includes tools that are registered after the handshake", async () => {
    const server = createEchoServer(McpServerClass, { ping: undefined });
    server.server.oninitialized = () =>
      server.registerTool(server.server.getClientVersion().name, {}, () => ({ content: [] }));
    expect(Object.keys(await toolsOf(() => server))).toEqual(["ping", "zod-mcp-header"]);
  });

  test("reads every page, and ignores server-initiated messages", async () => {
    const pages = {
      undefined: { tools: [{ name: "a", inputSchema }], nextCursor: "" },
      "": { tools: [], nextCursor: "last" },
      last: { tools: [{ name: "__proto__", inputSchema }] },
    };
    const tools = await toolsOf(
      createServerFactory(async (cursor, server) => {
        await server.sendToolListChanged();
        for (let id = 0; id < 4; id++) server.ping().catch(() => {});
        return pages[cursor];
      }),
    );
    expect(Object.entries(tools)).toEqual([
      ["a", inputSchema],
      ["__proto__", inputSchema],
    ]);
  });

  test("accepts an empty cursor on the last page", async () => {
    const list = () => ({ tools: [{ name: "sql", inputSchema }], nextCursor: "" });
    expect(await toolsOf(createServerFactory(list))).toEqual({ sql: inputSchema });
  });

  test("accepts a tool that is repeated across pages with the same tags, in any order and case", async () => {
    const [a, b] = [createTaggedSchema("string", "A"), createTaggedSchema("integer", "B")];
    const lowercaseTag = createTaggedSchema("string", "a");
    const pages = {
      undefined: {
        tools: [{ name: "sql", inputSchema: createObjectSchema({ a, b }) }],
        nextCursor: "2",
      },
      2: {
        tools: [{ name: "sql", inputSchema: createObjectSchema({ b, a: lowercaseTag, c: {} }) }],
      },
    };
    expect(await toolsOf(createServerFactory((cursor) => pages[cursor]))).toEqual({
      sql: createObjectSchema({ b, a: lowercaseTag, c: {} }),
    });
  });

  test("times out a listing after 10 seconds, and closes the server", async () => {
    useFakeTimers();
    const server = createServerFactory(() => new Promise(() => {}))();
    const outcome = toolsOf(() => server).catch((error) => error);
    await vi.advanceTimersByTimeAsync(9_999);
    expect(server.transport).toBeDefined();
    await vi.advanceTimersByTimeAsync(1);
    expect((await outcome).message).toMatch(/within 10 seconds/);
    expect(server.transport).toBeUndefined();
  });

  test.each([
    [
      "an invalid annotation",
      () => ({
        tools: [
          {
            name: "sql",
            inputSchema: createObjectSchema({ a: createTaggedSchema("number", "A") }),
          },
        ],
      }),
      /tool "sql"/,
    ],
    [
      "a tool that is listed with and without a tag",
      () => ({
        tools: [
          { name: "sql", inputSchema },
          { name: "sql", inputSchema: createObjectSchema({}) },
        ],
      }),
      /tool "sql".*twice, with different tags/s,
    ],
    [
      "unbounded pagination",
      (cursor = "0") => ({ tools: [], nextCursor: `${Number(cursor) + 1}` }),
      /more than 10000 pages/,
    ],
    ["a failure", () => Promise.reject(new Error("no database")), /failed with "no database"/],
    ["a server that closes", (_, server) => server.close(), /the server closed/],
  ])("throws for %s", async (_, list, message) => {
    await expect(toolsOf(createServerFactory(list))).rejects.toThrow(message);
  });
});

test.each([
  ["2.6", Server],
  ["2.0", OldestServer],
])("includes a tag that SDK %s lists only in 2026-07-28", async (_, ServerClass) => {
  const server = new ServerClass(INFO, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", (_, { mcpReq }) => {
    const revisions = [mcpReq.envelope?.[VERSION_KEY], server.getNegotiatedProtocolVersion()];
    const isModern = revisions.every((revision) => revision === MODERN_REVISION);
    return {
      tools: [{ name: "sql", inputSchema: isModern ? inputSchema : createObjectSchema({}) }],
    };
  });
  expect(await toolsOf(() => server)).toEqual({ sql: inputSchema });
});

test.each(SDKS)("reads an McpServer of $name", async ({ Server }) => {
  const { sql } = await toolsOf(() => createEchoServer(Server, { sql: toolInput(input) }));
  expect(sql.properties).toEqual(inputSchema.properties);
});

test("reads a server that supports only 2026-07-28", async () => {
  const server = new McpServer(INFO, { supportedProtocolVersions: ["2026-07-28"] });
  server.registerTool("sql", { inputSchema: toolInput(input) }, () => ({ content: [] }));
  expect(await toolsOf(() => server)).toEqual({ sql: inputSchema });
});

test("times out a factory after 10 seconds, and clears its timer", async () => {
  useFakeTimers();
  await toolsOf(() => new McpServer(INFO));
  expect(vi.getTimerCount()).toBe(0);

  const outcome = toolsOf(() => new Promise(() => {})).catch((error) => error);
  await vi.advanceTimersByTimeAsync(10_000);
  expect((await outcome).message).toMatch(/within 10 seconds/);
});

test("works where no timer may be set, as while a Worker loads", async () => {
  vi.spyOn(globalThis, "setTimeout").mockImplementationOnce(() => {
    throw new Error("Disallowed operation called within global scope.");
  });
  expect(await toolsOf(() => new McpServer(INFO))).toEqual({});
});

test.each([
  [
    "returns another framework's server",
    () => ({ start() {} }),
    /official SDK.*object of input schemas/,
  ],
  ["returns undefined", () => {}, /official SDK.*object of input schemas/],
  [
    "throws because there is no request",
    ({ requestInfo }) => requestInfo.headers,
    /without a request.*withMcpHeaders/,
  ],
])("names the fix if the factory %s", async (_, createServer, message) => {
  await expect(toolsOf(createServer)).rejects.toThrow(message);
});

test("rethrows a schema error from the factory unchanged", async () => {
  const createServer = () => toolInput(z.object({ a: mcpHeader(z.number(), "A") }));
  await expect(toolsOf(createServer)).rejects.toMatchObject({ issues: [{ code: "invalid-type" }] });
});

test("requires a factory, not a server", async () => {
  await expect(toolsOf(new McpServer(INFO))).rejects.toThrow(/Expected a function/);
});
