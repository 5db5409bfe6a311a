import { once } from "node:events";
import { createRequire } from "node:module";
import { connect } from "node:net";
import { InMemoryTaskStore } from "@modelcontextprotocol/sdk/experimental/tasks/stores/in-memory.js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { mcpHeader, toolInput } from "../../src/index.ts";
import { withMcpHeaders } from "../../src/server/index.ts";
import { buildLegacyRequest } from "../support/requests.js";
import { createObjectSchema, createTaggedSchema } from "../support/schemas.js";
import { createEchoServer, echoArguments, INFO } from "../support/sdk.js";
import { SDK_1_32, SDK_2_6, startHttpServer, TRANSPORTS } from "../support/transports.js";
import {
  createLowLevelServer,
  createMcpServer,
  getOutcome,
  SQL,
  startWrappedServer,
} from "../support/wrapped-server.js";

const [MODERN] = TRANSPORTS;
const createRegionHeader = (value) => ({ "mcp-param-region": value });
const findTransport = (transportName) => TRANSPORTS.find(({ name }) => name === transportName);

describe("an error that a factory throws", () => {
  test("is reported to onError once, with the tool name and the fix", async () => {
    const errors = [];
    const onError = (error) => errors.push(error);
    const { call } = await startWrappedServer(MODERN, ({ McpServer }) => {
      const server = withMcpHeaders(new McpServer(INFO), { onError });
      server.registerTool(
        "sample",
        { inputSchema: { ratio: mcpHeader(z.number(), "Ratio") } },
        echoArguments,
      );
      return server;
    });
    for (const _ of [1, 2, 3]) expect((await call({}, {}, "sample")).status).toBe(500);
    expect(errors.map(({ message }) => message)).toEqual([
      expect.stringMatching(/"sample".*z\.int\(\)/s),
    ]);
    expect(errors[0].cause.issues[0].code).toBe("invalid-type");
  });

  test.each([
    [{ maxBodyBytes: 1 }, /Unknown option "maxBodyBytes"/],
    [{ mode: "warn" }, /"mode": expected "enforce" or "report", received "warn"/],
    [{ tools: {} }, /"tools": expected no value, since an McpServer uses its registered tools/],
    [null, /Invalid options: expected an object, received null/],
  ])("for the options %j is logged by default", (options, message) => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    expect(() => withMcpHeaders(new SDK_2_6.McpServer(INFO), options)).toThrow(message);
    expect(log.mock.calls[0][0].message).toMatch(message);
  });
});

test("wrapping again adds to the options, and checks once", async () => {
  const { call, getReports } = await startWrappedServer(MODERN, (sdk, run, wrap) => {
    const server = createMcpServer(sdk, run, wrap);
    withMcpHeaders(server.server, { mode: "report" });
    return withMcpHeaders(server);
  });
  expect(getOutcome(await call({}, createRegionHeader("us")))).toBe("ran");
  expect(getReports()).toEqual(["reported unexpected"]);
});

test("wrapping again merges serves by name, and removes no option", async () => {
  const { call } = await startWrappedServer(MODERN, (sdk, run, wrap) => {
    const server = createMcpServer(sdk, run, wrap);
    withMcpHeaders(server, { serves: { Shard: 1, Region: "us" }, spelling: "exact" });
    withMcpHeaders(server, { serves: { region: "eu" } });
    return withMcpHeaders(server, { serves: undefined, spelling: undefined });
  });
  const getCallOutcome = async (shard, value, header = value) =>
    getOutcome(
      await call(
        { shard, region: value },
        { ...createRegionHeader(header), "mcp-param-shard": shard },
      ),
    );
  expect(await getCallOutcome(1, "eu")).toBe("ran");
  expect(await getCallOutcome(2, "eu")).toBe(-31421);
  expect(await getCallOutcome(1, "us")).toBe(-31421);
  expect(await getCallOutcome(1, "eu", "=?base64?ZXU=?=")).toBe("Mcp-Param-Region malformed");
});

test("a tool that changes during a serves callback is validated against its new tags", async () => {
  const [tagged, untagged] = [mcpHeader(z.string(), "Region"), z.string()];
  let tool;
  async function Region() {
    tool.update({ paramsSchema: { from: untagged, to: tagged } });
    return true;
  }
  function create(sdk, run, wrap) {
    const server = wrap(new sdk.McpServer(INFO));
    tool = server.registerTool("sql", { inputSchema: { from: tagged, to: untagged } }, run);
    return server;
  }
  const { call, run } = await startWrappedServer(MODERN, create, { serves: { Region } });
  const response = await call({ from: "eu", to: "us" }, createRegionHeader("eu"));
  expect(getOutcome(response)).toBe("Mcp-Param-Region different");
  expect(run).not.toHaveBeenCalled();
});

test("a mismatched header starts no task", async () => {
  const taskStore = new InMemoryTaskStore();
  onTestFinished(() => taskStore.cleanup());
  const transport = findTransport("SDK 1.32, a session");
  const { send } = await startWrappedServer(transport, (_, __, wrap) => {
    const capabilities = { tasks: { requests: { tools: { call: {} } } } };
    const server = wrap(new SDK_1_32.McpServer(INFO, { capabilities, taskStore }));
    const createTask = async (_, extra) => ({ task: await extra.taskStore.createTask({}) });
    server.experimental.tasks.registerToolTask("sql", { inputSchema: SQL }, { createTask });
    return server;
  });
  const params = { name: "sql", arguments: { region: "eu" }, task: {} };
  const mismatchedResponse = await send(
    transport.buildRequest("tools/call", params, createRegionHeader("us")),
  );
  expect(getOutcome(mismatchedResponse)).toBe("Mcp-Param-Region different");
  expect(taskStore.getAllTasks()).toHaveLength(0);

  const { taskId } = (
    await send(transport.buildRequest("tools/call", params, createRegionHeader("eu")))
  ).reply.result.task;
  const getTask = (name) =>
    send(transport.buildRequest("tasks/get", { taskId }, { "mcp-name": name }));
  expect(getOutcome(await getTask("another"))).toBe("Mcp-Name different");
  expect((await getTask(taskId)).reply.result.taskId).toBe(taskId);
});

test("a request without Host, whose headers the HTTP+SSE transport drops, is refused", async () => {
  const run = vi.fn(echoArguments);
  let transport;
  const url = await startHttpServer((req, res) => {
    if (req.method === "POST") return transport.handlePostMessage(req, res);
    transport = new SDK_2_6.SSEServerTransport("/messages", res);
    return createMcpServer(SDK_2_6, run, withMcpHeaders).connect(transport);
  });
  const events = (await fetch(url)).body.pipeThrough(new TextDecoderStream()).getReader();
  await events.read();

  const body = JSON.stringify(
    buildLegacyRequest("tools/call", { name: "sql", arguments: { region: "eu" } }).body,
  );
  const headerLines = `content-type: application/json\r\ncontent-length: ${body.length}\r\nmcp-param-region: us`;
  const socket = connect(new URL(url).port, "127.0.0.1");
  socket.resume().write(`POST /messages HTTP/1.0\r\n${headerLines}\r\n\r\n${body}`);
  await once(socket, "close");
  expect((await events.read()).value).toContain("the Host header is missing");
  expect(run).not.toHaveBeenCalled();
});

test.each([
  [{ region: "eu" }, {}, "ran"],
  [{ region: "eu" }, createRegionHeader("=?base64?ZXU?="), "ran"],
  [{ region: ["eu"] }, {}, "ran"],
  [{ shard: 7 }, { "mcp-param-shard": "7.0" }, "ran"],
  [{ shard: 7 }, { "mcp-param-shard": "8.0" }, "Mcp-Param-Shard different"],
  [{ region: "eu" }, createRegionHeader("=?base64?dXM=?="), "Mcp-Param-Region different"],
  [{ region: "eu", shard: 7 }, { "mcp-param-shard": "8" }, "Mcp-Param-Shard different"],
])("in report mode, a 2026 call with %j and %j: %s", async (args, headers, outcome) => {
  const options = { mode: "report", spelling: "exact" };
  const { call, getReports } = await startWrappedServer(MODERN, createMcpServer, options);
  const { reply } = await call(args, headers);
  expect(reply.error ? getOutcome({ reply }) : "ran").toBe(outcome);
  expect(getReports()).toEqual([
    expect.stringMatching(outcome === "ran" ? /^reported/ : /^refused/),
  ]);
});

test("in report mode, a mismatched header is refused even if a key of serves is misspelled", async () => {
  const options = { mode: "report", serves: { Regoin: "eu" } };
  const { call } = await startWrappedServer(MODERN, createMcpServer, options);
  expect(getOutcome(await call({ region: "eu" }, createRegionHeader("eu")))).toBe("ran");
  expect(getOutcome(await call({ region: "eu" }, createRegionHeader("us")))).toBe(
    "Mcp-Param-Region different",
  );
});

test("a tool's scopeChallenge runs before the header check", async () => {
  const { call, getReports } = await startWrappedServer(MODERN, (sdk, run, wrap) => {
    const server = wrap(new sdk.McpServer(INFO));
    const scopeChallenge = () => ({ scopes: ["sql"] });
    server.registerTool("sql", { inputSchema: SQL, scopeChallenge }, run);
    return server;
  });
  expect((await call({ region: "eu" }, createRegionHeader("us"))).status).toBe(403);
  expect(getReports()).toEqual([]);
});

describe("the header check evaluates no default", () => {
  const require = createRequire(import.meta.url);
  const JSON_TEXT = { anyOf: [{ type: "string" }] };
  const withCustomJsonSchema = (schema) =>
    Object.assign(schema._zod, { toJSONSchema: () => JSON_TEXT }) && schema;

  test.each([
    ...["zod", "zod-4.2.0", "zod-4.3.0"].map((packageName) => [
      `a second copy, ${packageName}`,
      require(packageName).z,
    ]),
    ["a vendor's metadata", z, z.string().meta({ "x-ui": { rows: 2 } })],
    ["metadata that contains a schema", z, z.any().meta(JSON_TEXT)],
    [
      "a tag in such metadata",
      z,
      z.any().meta(createObjectSchema({ zone: createTaggedSchema("string", "Zone") })),
    ],
    ["a type that supplies its JSON Schema", z, withCustomJsonSchema(z.string())],
    ["a nested toolInput", z, toolInput(z.object({}))],
  ])("with %s", async (_, zod, otherSchema = zod.string()) => {
    const computeDefault = vi.fn(() => expect.unreachable("no user"));
    const shape = { n: zod.int().default(computeDefault), other: zod.optional(otherSchema) };
    const inputs = {
      plain: zod.object(shape),
      sql: zod.object({ ...shape, region: mcpHeader(zod.string(), "Region") }),
    };
    const { call } = await startWrappedServer(MODERN, (sdk, _, wrap) =>
      createEchoServer(sdk.McpServer, inputs, wrap),
    );
    for (const name of ["sql", "plain"]) {
      expect(getOutcome(await call({ region: "eu", n: 2 }, createRegionHeader("eu"), name))).toBe(
        "ran",
      );
    }
    expect(computeDefault).not.toHaveBeenCalled();
  });
});

test("a second wrap preserves expectHeaders and onError", async () => {
  const onError = vi.fn();
  const server = withMcpHeaders(createMcpServer(SDK_2_6, echoArguments), {
    expectHeaders: false,
    onError,
  });
  withMcpHeaders(server, { serves: { Region: "eu" }, onMismatch: undefined });
  expect(() => withMcpHeaders(server, { "Second-Wrap": 1 })).toThrow();
  const transport = { async start() {}, send: vi.fn(async () => {}) };
  await server.connect(transport);
  const params = { name: "sql", arguments: { region: "eu" } };
  transport.onmessage({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
  await vi.waitFor(() => expect(transport.send.mock.lastCall[0]).toHaveProperty("result"));
  expect(onError.mock.lastCall[0].message).toContain("Second-Wrap");
});

test.each([
  [{ expectHeaders: "no" }, /"expectHeaders": expected true or false, received "no"/],
  [{ tools: "sql" }, /"tools": expected an object of input schemas.*, received "sql"/],
])("%j throws, and names the expected value", (options, message) => {
  const server = createLowLevelServer(SDK_2_6, echoArguments);
  expect(() => withMcpHeaders(server, { onError() {}, ...options })).toThrow(message);
});
