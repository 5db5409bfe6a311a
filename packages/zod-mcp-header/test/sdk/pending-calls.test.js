import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { mcpHeader } from "../../src/index.ts";
import { withMcpHeaders } from "../../src/server/index.ts";
import { buildLegacyRequest } from "../support/requests.js";
import { createModernCallRequest, echoArguments, INFO } from "../support/sdk.js";
import {
  postRequest,
  SDK_1_23,
  SDK_2_0,
  SDK_2_6,
  startHttpServer,
  TRANSPORTS,
} from "../support/transports.js";
import {
  createListResult,
  createLowLevelServer,
  createMcpServer,
  SQL,
  startWrappedServer,
} from "../support/wrapped-server.js";

const createMatchingRequest = () =>
  createModernCallRequest("sql", { region: "eu" }, { "mcp-param-region": "eu" });

describe.each([
  [SDK_2_6.name, "auto", SDK_2_6],
  [SDK_2_6.name, "sse", SDK_2_6],
  [SDK_2_0.name, "auto", SDK_2_0],
])(
  "while %s runs tools/list to validate a call, in the response mode %s",
  (_, responseMode, sdk) => {
    async function startCall() {
      const { resolve: release, promise: pending } = Promise.withResolvers();
      const [run, list, onclose, onError] = [
        vi.fn(echoArguments),
        vi.fn(() => pending),
        vi.fn(),
        vi.fn(),
      ];
      const wrap = (server) => Object.assign(withMcpHeaders(server, { onError }), { onclose });
      const handler = sdk.createMcpHandler(() => createLowLevelServer(sdk, run, wrap, list), {
        responseMode,
      });
      const abortController = new AbortController();
      const request = new Request(createMatchingRequest(), { signal: abortController.signal });
      const response = handler.fetch(request);
      await vi.waitFor(() => expect(list).toHaveBeenCalled());
      const { signal } = list.mock.calls[0][1].mcpReq;
      return {
        handler,
        abortController,
        request,
        response,
        release,
        signal,
        run,
        onclose,
        onError,
      };
    }

    test.each([
      ["a client that disconnects", ({ abortController }) => abortController.abort()],
      ["a handler that is closed", ({ handler }) => handler.close()],
    ])("%s aborts the listing and closes the server, and nothing runs", async (_, endCall) => {
      const call = await startCall();
      await endCall(call);
      expect(await (await call.response).text()).toBe("");
      expect([call.signal.aborted, call.onclose.mock.calls]).toEqual([true, [[]]]);
      call.release(createListResult({ sql: SQL }));
      await setImmediate();
      expect([call.run.mock.calls, call.onError.mock.calls]).toEqual([[], []]);
    });
  },
);

test.each(TRANSPORTS.filter(({ name }) => /, a session$/.test(name)))(
  "on $name, a cancelled call's listing is aborted, and no other",
  async (transport) => {
    const signals = [];
    const list = (_, context) =>
      signals.push((context.mcpReq ?? context).signal) && Promise.withResolvers().promise;
    const { send } = await startWrappedServer(transport, createLowLevelServer, {}, list);
    const call = transport.buildRequest("tools/call", { name: "sql" });
    for (const [index, id] of ["first", "second"].entries()) {
      send({ ...call, body: { ...call.body, id } }).catch(() => {});
      await vi.waitFor(() => expect(signals).toHaveLength(index + 1));
    }
    const cancellation = transport.buildRequest("notifications/cancelled", { requestId: "second" });
    await send({ ...cancellation, body: { ...cancellation.body, id: undefined } });
    await vi.waitFor(() => expect(signals.map(({ aborted }) => aborted)).toEqual([false, true]));
  },
);

test("a call that awaits the serves callback does not retain the list", async () => {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  let schemaRef;
  function list() {
    const result = createListResult({ sql: SQL, other: SQL });
    schemaRef = new WeakRef(result.tools[1].inputSchema);
    return result;
  }
  const { resolve: release, promise: pending } = Promise.withResolvers();
  const Region = vi.fn(() => pending);
  const wrap = (server) => withMcpHeaders(server, { serves: { Region } });
  const handler = SDK_2_6.createMcpHandler(() =>
    createLowLevelServer(SDK_2_6, echoArguments, wrap, list),
  );
  const response = handler.fetch(createMatchingRequest());
  await vi.waitFor(() => expect(Region).toHaveBeenCalled());
  await setImmediate();
  collectGarbage();
  expect(schemaRef.deref()).toBeUndefined();
  release(true);
  expect((await response).status).toBe(200);
});

// Later releases refuse to connect a server twice.
describe("one server of SDK 1.23, with a new transport for each request", () => {
  const getPage = ({ params }) =>
    params?.cursor ? createListResult({ sql: SQL }) : { tools: [], nextCursor: "2" };

  test.each([
    [
      "serves",
      (waitForRelease) =>
        withMcpHeaders(createMcpServer(SDK_1_23, echoArguments), {
          serves: { Region: waitForRelease },
        }),
    ],
    [
      "a list of two pages",
      (waitForRelease) =>
        createLowLevelServer(SDK_1_23, echoArguments, withMcpHeaders, (request) =>
          waitForRelease().then(() => getPage(request)),
        ),
    ],
  ])("sends each caller its own result, after a wait for %s", async (_, create) => {
    const { resolve: release, promise: pending } = Promise.withResolvers();
    const waitForRelease = vi.fn(() => pending);
    const server = create(waitForRelease);
    const url = await startHttpServer(async (req, res) => {
      const transport = new SDK_1_23.StreamableHTTPServerTransport({ enableJsonResponse: true });
      await server.connect(transport);
      await transport.handleRequest(req, res);
    });

    const responses = [];
    for (const region of ["eu", "us"]) {
      const headers = { "mcp-protocol-version": "2025-06-18", "mcp-param-region": region };
      responses.push(
        postRequest(
          url,
          buildLegacyRequest("tools/call", { name: "sql", arguments: { region } }, headers),
        ),
      );
      await vi.waitFor(() => expect(waitForRelease).toHaveBeenCalledTimes(responses.length));
    }
    release(true);
    expect((await Promise.all(responses)).map(({ reply }) => reply.result)).toEqual([
      echoArguments({ region: "eu" }),
      echoArguments({ region: "us" }),
    ]);
  });
});

describe("on one connection", () => {
  /** Connects a server with the `serves` callback `Region`, and returns functions to message it. */
  async function connectServer(Region) {
    const options = { serves: { Region }, expectHeaders: false };
    const server = withMcpHeaders(new SDK_2_6.McpServer(INFO), options);
    const tool = server.registerTool("sql", { inputSchema: SQL }, echoArguments);
    const replies = [];
    const transport = { async start() {}, send: async (reply) => replies.push(reply) };
    await server.connect(transport);
    const send = (method, params, id) =>
      transport.onmessage({ jsonrpc: "2.0", id, method, params });
    const call = (id) => send("tools/call", { name: "sql", arguments: { region: "eu" } }, id);
    return { tool, replies, send, call };
  }

  test("only a cancellation aborts a call, and only the call that it names", async () => {
    const { resolve: release, promise: pending } = Promise.withResolvers();
    const { replies, send, call } = await connectServer(() => pending);
    for (const id of [1, 2]) call(id);
    send("notifications/cancelled", { requestId: 1 });
    send("notifications/other", { requestId: 2 });
    release(true);
    await vi.waitFor(() => expect(replies).toMatchObject([{ id: 2, result: {} }]));
  });

  test("a call does not run if its tool's tags change during each wait", async () => {
    let changeCount = 0;
    const { tool, replies, call } = await connectServer(async () => {
      const extra = mcpHeader(z.string(), `Extra-${changeCount++}`).optional();
      tool.update({ paramsSchema: SQL.extend({ extra }) });
      return true;
    });
    call(1);
    await vi.waitFor(() =>
      expect(replies.find(({ id }) => id === 1)).toMatchObject({ error: { code: -32603 } }),
    );
  });
});
