import { inspect } from "node:util";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { mcpHeader } from "../../src/index.ts";
import { withMcpHeaders } from "../../src/server/index.ts";
import { echoArguments, INFO, SDKS } from "../support/sdk.js";
import { TRANSPORTS } from "../support/transports.js";
import {
  createLowLevelServer,
  createMcpServer,
  getOutcome,
  SQL,
  startWrappedServer,
} from "../support/wrapped-server.js";

const createRegionHeader = (value) => ({ "mcp-param-region": value });

describe.each(TRANSPORTS)("$name", (transport) => {
  const { buildRequest, isModern, status } = transport;

  describe.each([
    ["an McpServer", createMcpServer],
    ["a low-level Server", createLowLevelServer],
  ])("%s", (_, create) => {
    test("refuses and reports a mismatched header in the first request, and echoes no value", async () => {
      const { call, run, onMismatch } = await startWrappedServer(transport, create);
      const response = await call({ region: "body-value" }, createRegionHeader("header-value"));

      expect(response.status).toBe(status);
      expect(response.reply).toMatchObject({ id: 1, error: { code: -32020 } });
      expect(response.reply.error.message).toMatch(
        /Mcp-Param-Region differs from the argument region/,
      );
      expect(JSON.stringify(response.reply)).not.toMatch(/-value/);
      expect(run).not.toHaveBeenCalled();
      expect(onMismatch.mock.calls.map(([report]) => report)).toEqual([
        {
          outcome: "refused",
          tool: "sql",
          header: "Mcp-Param-Region",
          reason: "different",
          protocolVersion: isModern ? "2026-07-28" : "2025-06-18",
        },
      ]);
    });

    test("compares the raw arguments, and runs the matching calls", async () => {
      const { call, run } = await startWrappedServer(transport, create);
      for (const [outcome, ...request] of [
        [
          "ran",
          { region: "us", shard: 7 },
          { ...createRegionHeader("us"), "mcp-param-shard": "7" },
        ],
        ["ran", { region: "Zürich" }, createRegionHeader("=?base64?WsO8cmljaA==?=")],
        ["ran", { region: "\uFEFFx" }, createRegionHeader("=?base64?77u/eA==?=")],
        ["ran", {}, {}],
        ["ran", { text: "a" }, createRegionHeader("us"), "plain"],
        ["Mcp-Param-Region missing", { region: "us" }, {}],
        ["Mcp-Param-Region unexpected", {}, createRegionHeader("eu")],
        ["Mcp-Param-Shard malformed", { shard: 7 }, { "mcp-param-shard": "7.0" }],
      ]) {
        expect(getOutcome(await call(...request)), JSON.stringify(request)).toBe(outcome);
      }
      expect(run).toHaveBeenCalledTimes(5);
    });

    test("validates a call against serves", async () => {
      const { call, run } = await startWrappedServer(transport, create, {
        serves: { region: "eu" },
      });
      const response = await call({ region: "us" }, createRegionHeader("us"));
      expect([response.status, getOutcome(response)]).toEqual([status, -31421]);
      expect(getOutcome(await call({}, {}))).toBe(-31421);
      expect(run).not.toHaveBeenCalled();
      expect(getOutcome(await call({ region: "eu" }, createRegionHeader("eu")))).toBe("ran");
      expect(getOutcome(await call({}, {}, "plain"))).toBe("ran");
    });

    test.each([
      ["throws", () => JSON.parse("{")],
      ["rejects", async () => JSON.parse("{")],
    ])("returns an internal error for a serves callback that %s", async (_, Region) => {
      const { call, run, getReports, getErrors } = await startWrappedServer(transport, create, {
        serves: { Region },
      });
      const { error } = (await call({ region: "eu" }, createRegionHeader("eu"))).reply;
      expect(error).toMatchObject({ code: -32603, data: { reason: "serves-failed" } });
      expect(error.message).not.toMatch(/another value|JSON/);
      expect([getReports(), run.mock.calls]).toEqual([["refused serves-failed"], []]);
      expect(getErrors()).toEqual([expect.stringContaining('"serves" callback for Region')]);
    });

    test("exempts only a legacy client that sends no header", async () => {
      const options = { olderClients: "allow", spelling: "numeric" };
      const { call, getReports } = await startWrappedServer(transport, create, options);
      const headerlessResponse = await call({ region: "us" }, {});
      expect(getOutcome(headerlessResponse)).toBe(isModern ? "Mcp-Param-Region missing" : "ran");
      expect(getReports()).toEqual([isModern ? "refused missing" : "excused missing"]);
      const partialResponse = await call({ region: "us", shard: 7 }, { "mcp-param-shard": "7" });
      expect(getOutcome(partialResponse)).toBe("Mcp-Param-Region missing");
      expect(getOutcome(await call({ shard: 7 }, { "mcp-param-shard": "7.0" }))).toBe("ran");
    });

    test("in report mode, refuses only the mismatched header of a 2026 call to an McpServer", async () => {
      const { call, getReports } = await startWrappedServer(transport, create, { mode: "report" });
      const isValidatedBySdk = isModern && create === createMcpServer;
      expect(getOutcome(await call({}, createRegionHeader("us")))).toBe("ran");
      const mismatchedResponse = await call({ region: "eu" }, createRegionHeader("us"));
      expect(getOutcome(mismatchedResponse)).toBe(
        isValidatedBySdk ? "Mcp-Param-Region different" : "ran",
      );
      expect(getReports()).toEqual([
        "reported unexpected",
        isValidatedBySdk ? "refused different" : "reported different",
      ]);
    });

    test("passes the request headers to serves, and hides them from a logged report", async () => {
      const Region = vi.fn(async (value, { headers }) => headers.get("x-home") === value);
      const { call, onMismatch } = await startWrappedServer(transport, create, {
        serves: { Region },
      });
      const callWithHome = (home) =>
        call({ region: "us" }, { ...createRegionHeader("us"), "x-home": home });
      expect([
        getOutcome(await callWithHome("us")),
        getOutcome(await callWithHome("secret")),
      ]).toEqual(["ran", -31421]);
      expect(inspect(onMismatch.mock.calls, { depth: 9 })).not.toContain("secret");
    });
  });

  test("uses a schema that is assigned after the tool was registered", async () => {
    const { call, run } = await startWrappedServer(transport, (sdk, run, wrap) => {
      const server = wrap(new sdk.McpServer(INFO));
      const [tagged, untagged] = [mcpHeader(z.string(), "Region"), z.string()];
      const tool = server.registerTool("sql", { inputSchema: { from: tagged, to: untagged } }, run);
      tool.inputSchema = z.object({ from: untagged, to: tagged });
      return server;
    });
    const args = { from: "eu", to: "us" };
    expect(getOutcome(await call(args, createRegionHeader("eu")))).toBe(
      "Mcp-Param-Region different",
    );
    expect(run).not.toHaveBeenCalled();
    expect(getOutcome(await call(args, createRegionHeader("us")))).toBe("ran");
  });

  test("checks the standard headers of every method", async () => {
    const { send, run } = await startWrappedServer(transport, createMcpServer);
    for (const request of [
      buildRequest("tools/list", {}, { "mcp-method": "ping" }),
      buildRequest("tools/list", {}, { "mcp-name": "sql" }),
      buildRequest("tools/call", { name: "plain" }, { "mcp-name": "sql" }),
      buildRequest("resources/read", { uri: "a:a" }, { "mcp-name": "a:b" }),
    ]) {
      const response = await send(request);
      expect([response.status, response.reply.error.code]).toEqual([status, -32020]);
    }
    expect(run).not.toHaveBeenCalled();
    expect((await send(buildRequest("tools/list", {}))).reply.result.tools).toHaveLength(2);
  });

  if (transport.supportsBatches) {
    test("runs only the matching calls of a batch", async () => {
      const { send, run } = await startWrappedServer(transport, createMcpServer);
      const calls = ["eu", "us", "eu"].map((value) =>
        buildRequest(
          "tools/call",
          { name: "sql", arguments: { region: value } },
          createRegionHeader("eu"),
        ),
      );
      const body = calls.map((call, id) => ({ ...call.body, id }));
      const { messages } = await send({ ...calls[0], body });
      const outcomes = messages
        .toSorted((a, b) => a.id - b.id)
        .map((reply) => getOutcome({ reply }));
      expect(outcomes).toEqual(["ran", "Mcp-Param-Region different", "ran"]);
      expect(run.mock.calls).toEqual([[{ region: "eu" }], [{ region: "eu" }]]);
    });
  }

  if (transport.supportsBatches) {
    test.each(["eu", () => true])(
      "preserves the order of a batch, with serves %s",
      async (Region) => {
        const { send, run } = await startWrappedServer(transport, createMcpServer, {
          serves: { Region },
        });
        const calls = [
          buildRequest(
            "tools/call",
            { name: "sql", arguments: { region: "eu" } },
            createRegionHeader("eu"),
          ),
          buildRequest("tools/call", { name: "plain", arguments: { text: "second" } }),
        ];
        await send({ ...calls[0], body: calls.map((call, id) => ({ ...call.body, id })) });
        expect(run.mock.calls).toEqual([[{ region: "eu" }], [{ text: "second" }]]);
      },
    );
  }

  test("responds that a tool is disabled, with or without its header", async () => {
    const createDisabledFactory = (wrap) => () => {
      const server = wrap(new transport.sdk.McpServer(INFO));
      server.registerTool("sql", { inputSchema: SQL }, echoArguments).disable();
      return server;
    };
    async function getReply(headers, wrap = withMcpHeaders) {
      const send = await transport.start(createDisabledFactory(wrap));
      const call = buildRequest(
        "tools/call",
        { name: "sql", arguments: { region: "eu" } },
        headers,
      );
      return (await send(call)).reply;
    }
    expect(await getReply(createRegionHeader("eu"))).toEqual(
      await getReply(createRegionHeader("eu"), (server) => server),
    );
    expect((await getReply({})).error.message).toMatch(/^This tool is disabled\. .* is missing/);
  });

  if (!transport.isLongLived) return;
  const { sdk, start } = transport;
  const buildCall = (args, headers) =>
    buildRequest("tools/call", { name: "sql", arguments: args }, headers);

  test("checks a server that is wrapped after it has connected", async () => {
    const send = await start(() => createMcpServer(sdk, echoArguments), withMcpHeaders);
    expect(getOutcome(await send(buildCall({ region: "eu" }, createRegionHeader("us"))))).toMatch(
      /different/,
    );
    expect(getOutcome(await send(buildCall({ region: "us" }, createRegionHeader("us"))))).toBe(
      "ran",
    );
  });

  test("validates the next call against a tag that has moved", async () => {
    const server = withMcpHeaders(new sdk.McpServer(INFO));
    const [tagged, untagged] = [mcpHeader(z.string(), "Region"), z.string()];
    const tool = server.registerTool(
      "sql",
      { inputSchema: { from: tagged, to: untagged } },
      echoArguments,
    );
    const send = await start(() => server);
    const request = buildCall({ from: "eu", to: "us" }, createRegionHeader("eu"));
    expect(getOutcome(await send(request))).toBe("ran");
    tool.update({ paramsSchema: { from: untagged, to: tagged } });
    expect(getOutcome(await send(request))).toBe("Mcp-Param-Region different");
  });

  test("does not run a call that is cancelled while it is checked", async () => {
    let resolveServes;
    const Region = (value) =>
      value === "eu" ||
      new Promise((resolve) => {
        resolveServes = resolve;
      });
    const { send, call, run } = await startWrappedServer(transport, createMcpServer, {
      serves: { Region },
    });
    const pendingCall = buildCall({ region: "us" }, createRegionHeader("us"));
    send({ ...pendingCall, body: { ...pendingCall.body, id: "slow" } }).catch(() => {});
    await vi.waitFor(() => expect(resolveServes).toBeDefined());

    const cancellation = buildRequest("notifications/cancelled", { requestId: "slow" });
    await send({ ...cancellation, body: { ...cancellation.body, id: undefined } });
    resolveServes(true);
    await call({ region: "eu" }, createRegionHeader("eu"));
    expect(run.mock.calls).toEqual([[{ region: "eu" }]]);
  });
});

test.each(SDKS)(
  "$name checks a call whose tool is enabled just after the call is received",
  async (sdk) => {
    const [run, transport] = [vi.fn(echoArguments), { async start() {} }];
    const server = withMcpHeaders(new sdk.Server(INFO));
    const tool = server.registerTool("sql", { inputSchema: SQL }, run);
    tool.disable();
    server.server.oninitialized = () => tool.enable();
    await server.connect(transport);

    const reply = await new Promise((resolve) => {
      transport.send = async (message) => message.id && resolve(message);
      const params = { name: "sql", arguments: { region: "us" } };
      const extra = { requestInfo: { headers: createRegionHeader("eu") } };
      transport.onmessage({ jsonrpc: "2.0", method: "notifications/initialized" }, extra);
      transport.onmessage({ jsonrpc: "2.0", id: 1, method: "tools/call", params }, extra);
    });
    expect([getOutcome({ reply }), run.mock.calls]).toEqual(["Mcp-Param-Region different", []]);
  },
);
