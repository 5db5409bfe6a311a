import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ListRootsRequestSchema, ListRootsResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { EventsExtension } from "@modelcontextprotocol/server/ext/events";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { mcpHeader } from "../../src/index.ts";
import { guard, withMcpHeaders } from "../../src/server/index.ts";
import { toRequest } from "../support/requests.js";
import { createObjectSchema, createTaggedSchema } from "../support/schemas.js";
import { echoArguments, INFO } from "../support/sdk.js";
import { SDK_1_32, SDK_2_6, startHttpServer, TRANSPORTS } from "../support/transports.js";
import {
  createListResult,
  createLowLevelServer,
  createMcpServer,
  getOutcome,
  SQL,
  startWrappedServer,
} from "../support/wrapped-server.js";

const createRegionHeader = (value) => ({ "mcp-param-region": value });
const MISMATCHED_CALL = [{ region: "eu" }, createRegionHeader("us")];
const MATCHING_CALL = [{ region: "us" }, createRegionHeader("us")];

const SELECTED_TRANSPORTS = TRANSPORTS.filter(({ name }) =>
  /2026$|stateless|a session$|SSE/.test(name),
);

describe.each(SELECTED_TRANSPORTS)("a low-level Server on $name", (transport) => {
  const startServer = (options, list) =>
    startWrappedServer(transport, createLowLevelServer, options, list);

  test("lists with each caller's context, and sends the client only its own reply", async () => {
    const { call } = await startServer({}, (_, context) => {
      const user =
        context.http?.req.headers.get("x-user") ?? context.requestInfo?.headers["x-user"];
      return createListResult({ sql: user === "routed" ? SQL : z.object({ region: z.string() }) });
    });
    const callAsUser = (user) =>
      call({ region: "eu" }, { ...createRegionHeader("us"), "x-user": user });
    expect(getOutcome(await callAsUser("plain"))).toBe("ran");
    const response = await callAsUser("routed");
    expect(getOutcome(response)).toBe("Mcp-Param-Region different");
    expect(response.messages.length).toBeLessThanOrEqual(1);
  });

  test("enforces a tag on a later page", async () => {
    const { call } = await startServer({}, ({ params }) =>
      params?.cursor === undefined ? { tools: [], nextCursor: "" } : createListResult({ sql: SQL }),
    );
    expect(getOutcome(await call(...MISMATCHED_CALL))).toBe("Mcp-Param-Region different");
  });

  test.each([
    ["is not in its list", undefined],
    ["has no list at all", null],
  ])("refuses a tool that %s, with or without headers and serves", async (_, list) => {
    const { call } = await startServer({}, list);
    expect(getOutcome(await call({ region: "eu" }, {}, "hidden"))).toBe(-32602);
    expect(getOutcome(await call(...MATCHING_CALL, "hidden"))).toBe(-32602);
    const restrictedServer = await startServer({ serves: { Region: "eu" } }, list);
    expect(getOutcome(await restrictedServer.call({ region: "eu" }, {}, "hidden"))).toBe(-32602);
  });

  test("runs nothing if its list fails, and reports the cause only to onError", async () => {
    const { call, run, getErrors } = await startServer({}, () => {
      throw new Error("the catalog is down");
    });
    const { reply } = await call(...MATCHING_CALL);
    expect(reply.error).toEqual({ code: -32603, message: expect.not.stringContaining("catalog") });
    expect(getErrors()).toEqual([expect.stringMatching(/tools\/list failed.*the catalog is down/)]);
    expect(run).not.toHaveBeenCalled();
  });

  test("refuses a tool with an invalid tag, and no other", async () => {
    const name = `invalid on ${transport.name}`;
    const invalidTool = {
      name,
      inputSchema: createObjectSchema({ ratio: createTaggedSchema("number", "Ratio") }),
    };
    const { call, getErrors } = await startServer({}, () => ({
      tools: [invalidTool, ...createListResult({ sql: SQL }).tools],
    }));
    for (const _ of [1, 2]) expect(getOutcome(await call({}, {}, name))).toBe(-32603);
    expect(getErrors()).toEqual([expect.stringContaining(name)]);
    expect(getOutcome(await call(...MATCHING_CALL))).toBe("ran");
  });

  test.each([
    ["a table", { sql: SQL }],
    ["a promise", Promise.resolve({ sql: SQL })],
    ["a function", ({ headers }) => (headers.has("mcp-param-region") ? { sql: SQL } : {})],
  ])("uses %s of tools instead of its list", async (_, tools) => {
    const list = vi.fn();
    const { call } = await startServer({ tools }, list);
    expect(getOutcome(await call(...MISMATCHED_CALL))).toBe("Mcp-Param-Region different");
    expect(getOutcome(await call(...MATCHING_CALL))).toBe("ran");
    expect(getOutcome(await call({}, {}, "plain"))).toBe(-32602);
    expect(list).not.toHaveBeenCalled();
  });

  test("runs its list handler for a header that the tools option does not declare", async () => {
    const tools = { sql: z.object({ region: z.string() }) };
    const { call } = await startServer({ tools });
    expect(getOutcome(await call(...MISMATCHED_CALL))).toBe("Mcp-Param-Region different");
    expect(getOutcome(await call(...MATCHING_CALL))).toBe("ran");
    const failingListServer = await startServer({ tools }, () => Promise.reject(new Error("down")));
    expect(getOutcome(await failingListServer.call(...MATCHING_CALL))).toBe("ran");
  });

  test.each([
    [undefined, "before"],
    ["other", "before"],
    [undefined, "after"],
    ["other", "after"],
  ])(
    "is checked too in an McpServer with the tool %s, wrapped %s its handlers are replaced",
    async (tool, wrapOrder) => {
      const { call } = await startWrappedServer(transport, (sdk, run, wrap) => {
        const mcpServer = new sdk.McpServer(INFO);
        if (wrapOrder === "before") wrap(mcpServer);
        mcpServer.server.registerCapabilities({ tools: {} });
        if (tool) mcpServer.registerTool(tool, {}, run);
        sdk.handle(mcpServer.server, "tools/list", () => createListResult({ sql: SQL }));
        sdk.handle(mcpServer.server, "tools/call", ({ params }) => run(params.arguments));
        return wrap(mcpServer);
      });
      expect(getOutcome(await call({ region: "eu" }, {}))).toBe("Mcp-Param-Region missing");
      expect(getOutcome(await call(...MISMATCHED_CALL))).toBe("Mcp-Param-Region different");
      expect(getOutcome(await call(...MATCHING_CALL))).toBe("ran");
    },
  );
});

test("a list handler may request the client's roots", async () => {
  const server = createLowLevelServer(
    SDK_1_32,
    echoArguments,
    withMcpHeaders,
    async (_, { sendRequest }) => {
      const { roots } = await sendRequest({ method: "roots/list" }, ListRootsResultSchema);
      return createListResult({ [roots[0].name]: SQL });
    },
  );
  const transport = new SDK_1_32.StreamableHTTPServerTransport({ sessionIdGenerator: () => "one" });
  await server.connect(transport);
  const url = await startHttpServer((req, res) => transport.handleRequest(req, res));

  const client = new Client(INFO, { capabilities: { roots: {} } });
  client.setRequestHandler(ListRootsRequestSchema, () => ({
    roots: [{ uri: "file:///", name: "sql" }],
  }));
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  onTestFinished(() => client.close());
  await expect(client.callTool({ name: "sql", arguments: { region: "us" } })).rejects.toThrow(
    /Mcp-Param-Region is missing/,
  );
});

describe("events", () => {
  async function startServer(options) {
    const events = new EventsExtension();
    const check = vi.fn(() => ({ events: [], cursor: "1" }));
    const inputSchema = z.object({ tenant: mcpHeader(z.string(), "Tenant").default("main") });
    events.registerEvent("orders", { inputSchema, payloadSchema: z.object({}), check });
    const [transport] = TRANSPORTS;
    function create(_, run, wrap) {
      const server = wrap(new SDK_2_6.McpServer(INFO, { extensions: [events] }));
      server.registerTool("sql", { inputSchema: SQL }, run);
      return server;
    }
    const server = await startWrappedServer(transport, create, options);
    function pollEvent(args, tenant, name = "orders") {
      const params = { name, arguments: args, cursor: null };
      return server.send(
        transport.buildRequest("events/poll", params, { "mcp-param-tenant": tenant }),
      );
    }
    return { ...server, check, pollEvent };
  }

  test("have their arguments checked as tools do", async () => {
    const { pollEvent, check, getReports } = await startServer({ serves: { Tenant: "a" } });
    const defaultResponse = await pollEvent({}, "a");
    expect([defaultResponse.status, getOutcome(defaultResponse)]).toEqual([
      400,
      "Mcp-Param-Tenant unexpected",
    ]);
    expect((await pollEvent({ tenant: "a" }, "b")).reply.error.code).toBe(-32020);
    expect(getOutcome(await pollEvent({ tenant: "b" }, "b"))).toBe(-31421);
    expect(check).not.toHaveBeenCalled();
    expect(getReports()).toContain("refused unexpected");
    expect(getOutcome(await pollEvent({ tenant: "a" }, "a"))).toBe("ran");
  });

  test.each([undefined, "a"])("that are unknown get -32023, with the header %s", async (header) => {
    const { pollEvent } = await startServer();
    expect(getOutcome(await pollEvent({}, header, "nothing"))).toBe(-32023);
  });

  test.each(["Tenant", "Region"])(
    "and tools both declare tags that serves may name: %s",
    async (name) => {
      const { pollEvent, call } = await startServer({ serves: { [name]: "us" } });
      expect(getOutcome(await pollEvent({ tenant: "us" }, "us"))).toBe("ran");
      expect(getOutcome(await call(...MATCHING_CALL))).toBe("ran");
    },
  );
});

describe.each(SELECTED_TRANSPORTS)("a server without events, on $name,", (transport) => {
  test.each([
    [createMcpServer, {}, createRegionHeader("eu")],
    [createMcpServer, { serves: { Region: "eu" } }, {}],
    [createMcpServer, { requires: { Region: { except: ["plain"] } } }, {}],
    [createLowLevelServer, { tools: { sql: SQL } }, createRegionHeader("eu")],
  ])(
    "responds to events/poll as the unwrapped SDK does: case %#",
    async (create, options, headers) => {
      const request = transport.buildRequest(
        "events/poll",
        { name: "orders", cursor: null },
        headers,
      );
      const sendUnwrapped = await transport.start(() => create(transport.sdk, echoArguments));
      const { send } = await startWrappedServer(transport, create, options);
      const [expected, response] = [await sendUnwrapped(request), await send(request)];
      expect([response.status, response.reply]).toEqual([expected.status, expected.reply]);
      expect(response.reply.error.code).toBe(-32601);
    },
  );
});

test.each(TRANSPORTS.slice(0, 3))(
  "a guard preserves the events/poll response on $name",
  async ({ buildRequest }) => {
    const handler = SDK_2_6.createMcpHandler(() => createMcpServer(SDK_2_6, echoArguments));
    async function getResponse({ fetch }) {
      const response = await fetch(
        toRequest(buildRequest("events/poll", { name: "orders" }, createRegionHeader("eu"))),
      );
      return [response.status, JSON.parse(/\{.*\}/.exec(await response.text()))];
    }
    for (const tools of [undefined, { sql: SQL }]) {
      expect(await getResponse(guard(handler, { tools }))).toEqual(await getResponse(handler));
    }
  },
);
