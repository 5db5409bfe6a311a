import { EventsExtension } from "@modelcontextprotocol/server/ext/events";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { mcpHeader } from "../../src/index.ts";
import { withMcpHeaders } from "../../src/server/index.ts";
import { toRequest } from "../support/requests.js";
import { echoArguments, INFO } from "../support/sdk.js";
import { buildEnvelopeRequest, SDK_2_0, SDK_2_6, TRANSPORTS } from "../support/transports.js";
import {
  createListResult,
  createLowLevelServer,
  createMcpServer,
  getOutcome,
  SQL,
  startWrappedServer,
} from "../support/wrapped-server.js";

// A call to a name that has no declaration is refused, whether or not it has a header.

const UNKNOWN = -32602;
const REFUSED_TWICE = Array(2).fill("refused unknown-tool");

/** Returns the outcomes of a call without its header, and of the same call with it. */
async function callWithAndWithoutHeader({ call }, name, headers) {
  const outcomes = [];
  for (const header of [undefined, "eu"]) {
    const response = await call({ region: "eu" }, { ...headers, "mcp-param-region": header }, name);
    outcomes.push(getOutcome(response));
  }
  return outcomes;
}

const SELECTED_TRANSPORTS = TRANSPORTS.filter(({ name }) =>
  /2026$|stateless|a session$/.test(name),
);

describe.each(SELECTED_TRANSPORTS)("on $name", (transport) => {
  test.each([
    ["an empty list", {}, () => ({ tools: [] })],
    ["a list that omits it", {}, () => createListResult({ other: SQL })],
    ["a table that omits it", { tools: { other: SQL } }],
    ["an exemption for legacy clients", { olderClients: "allow" }, () => ({ tools: [] })],
  ])("a tool is unknown with %s", async (_, options, list) => {
    const server = await startWrappedServer(transport, createLowLevelServer, options, list);
    expect(await callWithAndWithoutHeader(server)).toEqual([UNKNOWN, UNKNOWN]);
    expect(server.getReports()).toEqual(REFUSED_TWICE);
    expect(server.onMismatch.mock.lastCall[0].tool).toBeUndefined();
    expect(server.run).not.toHaveBeenCalled();
  });

  test("a client header that filters the list does not disable the check", async () => {
    const server = await startWrappedServer(transport, createLowLevelServer, {}, (_, context) => {
      const filter =
        context.http?.req.headers.get("x-tools") ?? context.requestInfo?.headers["x-tools"];
      return createListResult(filter === "none" ? {} : { sql: SQL });
    });
    expect(await callWithAndWithoutHeader(server, "sql", { "x-tools": "none" })).toEqual([
      UNKNOWN,
      UNKNOWN,
    ]);
    expect(await callWithAndWithoutHeader(server)).toEqual(["Mcp-Param-Region missing", "ran"]);
  });

  test("an unlisted tool runs if the tools option declares it", async () => {
    const options = { tools: { sql: SQL } };
    const server = await startWrappedServer(transport, createLowLevelServer, options, () => ({
      tools: [],
    }));
    expect(await callWithAndWithoutHeader(server)).toEqual(["Mcp-Param-Region missing", "ran"]);
  });

  test("report mode only reports", async () => {
    const server = await startWrappedServer(transport, createLowLevelServer, { mode: "report" });
    expect(await callWithAndWithoutHeader(server, "hidden")).toEqual(["ran", "ran"]);
    expect(server.getReports()).toEqual(Array(2).fill("reported unknown-tool"));
  });

  test("an McpServer refuses an unregistered name", async () => {
    const server = await startWrappedServer(transport, createMcpServer);
    expect(await callWithAndWithoutHeader(server, "hidden")).toEqual([UNKNOWN, UNKNOWN]);
    expect(server.getReports()).toEqual(REFUSED_TWICE);
  });

  test("a repeated cursor is reported to onError once", async () => {
    const list = () => ({ ...createListResult({ sql: SQL }), nextCursor: "page-2" });
    const server = await startWrappedServer(transport, createLowLevelServer, {}, list);
    expect(await callWithAndWithoutHeader(server, "hidden")).toEqual([UNKNOWN, UNKNOWN]);
    expect(await callWithAndWithoutHeader(server)).toEqual(["Mcp-Param-Region missing", "ran"]);
    expect(server.getErrors()).toEqual([
      expect.stringMatching(/tools\/list repeated.*cursor "page-2"/),
    ]);
  });
});

describe.each(SELECTED_TRANSPORTS.filter(({ sdk }) => sdk === SDK_2_6))(
  "with middleware on $name",
  (transport) => {
    function createAliasServer(sdk, run, wrap, isRegistered) {
      const server = createMcpServer(sdk, run, wrap);
      if (isRegistered) server.registerTool("old_sql", { inputSchema: SQL }, run);
      server.server.use("tools/call", (request, context, next) =>
        next({ ...request, params: { ...request.params, name: "sql" } }, context),
      );
      return server;
    }

    test("an alias is refused", async () => {
      const server = await startWrappedServer(transport, createAliasServer);
      expect(await callWithAndWithoutHeader(server, "old_sql")).toEqual([UNKNOWN, UNKNOWN]);
      expect(server.run).not.toHaveBeenCalled();
    });

    test("an alias that is registered with the same schema is validated", async () => {
      const server = await startWrappedServer(transport, createAliasServer, {}, true);
      expect(await callWithAndWithoutHeader(server, "old_sql")).toEqual([
        "Mcp-Param-Region missing",
        "ran",
      ]);
    });
  },
);

test("an event type that middleware hides is refused", async () => {
  // For a 2026-07-28 request, the SDK refuses the missing header itself.
  const transport = TRANSPORTS.find(({ isModern }) => !isModern);
  const check = vi.fn(() => ({ events: [], cursor: "1" }));
  const events = new EventsExtension();
  const inputSchema = z.object({ tenant: mcpHeader(z.string(), "Tenant") });
  events.registerEvent("orders", { inputSchema, payloadSchema: z.object({}), check });
  const server = await startWrappedServer(transport, (sdk, _, wrap) => {
    const wrapped = wrap(new sdk.McpServer(INFO, { extensions: [events] }));
    wrapped.server.use("events/list", () => ({ events: [] }));
    return wrapped;
  });
  const params = { name: "orders", arguments: { tenant: "a" }, cursor: null };
  for (const tenant of [undefined, "a"]) {
    const response = await server.send(
      transport.buildRequest("events/poll", params, { "mcp-param-tenant": tenant }),
    );
    expect(response.reply.error.message).toMatch(/^Unknown event/);
  }
  expect(server.getReports()).toEqual(REFUSED_TWICE);
  expect(check).not.toHaveBeenCalled();
});

describe("a method without a handler gets the response of the unwrapped SDK", () => {
  const callNext = (request, context, next) => next(request, context);
  const createListOnlyServer = (sdk) => {
    const server = new sdk.Server(INFO, { capabilities: { tools: {} } });
    sdk.handle(server, "tools/list", () => createListResult({ sql: z.object({}) }));
    return server;
  };
  const SERVERS = {
    "an McpServer without tools": (sdk) => new sdk.McpServer(INFO),
    "a Server without handlers": (sdk) => new sdk.Server(INFO),
    "a Server that only lists": createListOnlyServer,
  };
  const METHODS = ["tools/call", "events/poll", "prompts/get", "example/unknown"];
  const MIDDLEWARE = [[], ["tools/list"], ["tools/call", "events/poll"], ["*"]];

  async function getResponse(sdk, create, responseMode, method) {
    const handler = sdk.createMcpHandler(create, { responseMode });
    const response = await handler.fetch(toRequest(buildEnvelopeRequest(method, { name: "sql" })));
    return { status: response.status, body: JSON.parse(/\{.*\}/.exec(await response.text())[0]) };
  }

  test.each(
    Object.keys(SERVERS).flatMap((name) =>
      [undefined, "sse", "json"].flatMap((responseMode) => [
        { sdk: SDK_2_0, name, responseMode, middleware: [] },
        ...MIDDLEWARE.map((middleware) => ({ sdk: SDK_2_6, name, responseMode, middleware })),
      ]),
    ),
  )(
    "$sdk.name, $name, responseMode $responseMode, middleware $middleware",
    async ({ sdk, name, responseMode, middleware }) => {
      vi.spyOn(console, "warn").mockImplementation(() => {});
      function create() {
        const server = SERVERS[name](sdk);
        for (const method of middleware) (server.server ?? server).use(method, callNext);
        return server;
      }
      for (const method of METHODS) {
        const expected = await getResponse(sdk, create, responseMode, method);
        expect(expected.body.error.code).toBe(-32601);
        const createWrappedServer = () => withMcpHeaders(create(), { onError() {} });
        const actual = await getResponse(sdk, createWrappedServer, responseMode, method);
        expect(actual.body).toEqual(expected.body);
        // The SDK opens a stream, with HTTP 200, before its middleware can find no handler.
        const isStreamed = responseMode === "sse" && middleware.length > 0;
        expect(isStreamed ? [expected.status, 404] : [404], method).toContain(actual.status);
      }
    },
  );

  test.each(SELECTED_TRANSPORTS)("on $name", async (transport) => {
    const wrapped = await startWrappedServer(transport, (sdk, _, wrap) =>
      wrap(new sdk.McpServer(INFO)),
    );
    const unwrapped = await startWrappedServer(transport, (sdk) => new sdk.McpServer(INFO));
    const [actual, expected] = [await wrapped.call({}), await unwrapped.call({})];
    expect([actual.status, actual.reply]).toEqual([expected.status, expected.reply]);
    expect(actual.status).toBe(transport.isModern ? 404 : 200);
  });

  test("unless the server has a fallback handler", async () => {
    const [transport] = TRANSPORTS;
    const server = await startWrappedServer(transport, (sdk, run, wrap) =>
      Object.assign(wrap(createListOnlyServer(sdk)), {
        fallbackRequestHandler: async () => echoArguments(run({})),
      }),
    );
    expect(getOutcome(await server.call({}))).toBe("ran");
    expect(getOutcome(await server.call({}, {}, "hidden"))).toBe(UNKNOWN);
  });
});
