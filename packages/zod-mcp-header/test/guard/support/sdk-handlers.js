import { randomUUID } from "node:crypto";
import { WebStandardStreamableHTTPServerTransport as TransportV1 } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { createParser } from "eventsource-parser";
import { onTestFinished, vi } from "vitest";
import { guard } from "../../../src/server/index.ts";
import { buildLegacyRequest, TOOLS, toRequest, toRequestInit } from "../../support/requests.js";
import { INFO } from "../../support/sdk.js";
import {
  buildEnvelopeRequest,
  SDK_1_23,
  SDK_1_32,
  SDK_2_6,
  startHttpServer,
} from "../../support/transports.js";

// Fetch handlers of the official SDKs, which do not validate headers.

export const V2 = { ...SDK_2_6, Transport: SDK_2_6.WebStandardStreamableHTTPServerTransport };
export const V1 = { ...SDK_1_32, Transport: TransportV1 };

/** Returns a request of revision 2025-06-18, which every supported SDK accepts. */
export function createLegacyRequest(method, params, headers) {
  return buildLegacyRequest(method, params, { "mcp-protocol-version": "2025-06-18", ...headers });
}

/** Returns a transport of `sdk` that is connected to `server` until the test ends. */
export async function connectTransport(sdk, server, options) {
  const transport = new sdk.Transport({ sessionIdGenerator: undefined, ...options });
  await server.connect(transport);
  onTestFinished(() => server.close());
  return transport;
}

const createPerRequestSetup = (name, createRequest) => ({
  name: `SDK 2.6, createMcpHandler, ${name}`,
  sdk: V2,
  createRequest,
  createHandler: (createServer) => V2.createMcpHandler(createServer).fetch,
});

const createStatelessSetup = (sdk) => ({
  name: `${sdk.name}, stateless`,
  sdk,
  createRequest: createLegacyRequest,
  createHandler: (createServer) => async (request, options) =>
    (await connectTransport(sdk, createServer())).handleRequest(request, options),
});

export const createSessionSetup = (sdk, transportOptions = {}) => ({
  name: `${sdk.name}, session, ${transportOptions.enableJsonResponse ? "JSON" : "event stream"}`,
  sdk,
  hasSession: true,
  createRequest: createLegacyRequest,
  async createHandler(createServer) {
    const options = { sessionIdGenerator: randomUUID, ...transportOptions };
    const transport = await connectTransport(sdk, createServer(), options);
    return (...args) => transport.handleRequest(...args);
  },
});

const REMOTE_SETUP = {
  name: "SDK 1.23, stateless, over a socket",
  sdk: SDK_1_23,
  createRequest: createLegacyRequest,
  async createHandler(createServer) {
    const url = await startHttpServer(async (req, res) => {
      const options = { sessionIdGenerator: undefined };
      const transport = new SDK_1_23.StreamableHTTPServerTransport(options);
      await createServer().connect(transport);
      await transport.handleRequest(req, res);
    });
    return (request) => fetch(url, request);
  },
};

export const MODERN_SETUP = createPerRequestSetup("2026-07-28", buildEnvelopeRequest);
export const DUAL_REVISION_SETUP = createPerRequestSetup("legacy client", createLegacyRequest);
export const STATELESS_SETUPS = [V2, V1].map(createStatelessSetup);
export const SESSION_SETUPS = [V2, V1].flatMap((sdk) => [
  createSessionSetup(sdk),
  createSessionSetup(sdk, { enableJsonResponse: true }),
]);
export const IN_PROCESS_SETUPS = [DUAL_REVISION_SETUP, ...STATELESS_SETUPS, ...SESSION_SETUPS];
export const LEGACY_SETUPS = [...IN_PROCESS_SETUPS, REMOTE_SETUP];
export const SETUPS = [MODERN_SETUP, ...LEGACY_SETUPS];

/** Returns the JSON-RPC messages in a JSON body or an event stream. */
export async function readMessages(response) {
  const text = await response.text();
  if (/^[[{]/.test(text)) return [JSON.parse(text)].flat();
  const messages = [];
  createParser({ onEvent: ({ data }) => data && messages.push(JSON.parse(data)) }).feed(text);
  return messages;
}

/** Returns the tag of each top-level argument in a list reply, by tool name. */
export function getListedTags({ result }) {
  const getTags = ({ properties = {} }) =>
    Object.values(properties).flatMap((property) => property["x-mcp-header"] ?? []);
  return Object.fromEntries(result.tools.map((tool) => [tool.name, getTags(tool.inputSchema)]));
}

/**
 * Starts a low-level `Server` on `setup`, behind a guard created with `options`. The server lists
 * the return value of `server.onList`, or else `server.tools`, with the fields of `server.caching`.
 * It runs a call to any tool name.
 *
 * @param wrapHandler Accepts the SDK's handler, and returns the handler to pass to `guard`.
 */
export async function startGuardedServer(setup, options, wrapHandler = (handler) => handler) {
  const { sdk, createRequest } = setup;
  const sessionHeaders = {};
  const server = {
    tools: TOOLS,
    caching: {},
    runTool: vi.fn(() => ({ content: [] })),
    onList: vi.fn(),
    onError: vi.fn(),
    onMismatch: vi.fn(),
    getErrors: () => server.onError.mock.calls.map(([{ message }]) => message),
    getReports: () =>
      server.onMismatch.mock.calls.map(([{ outcome, reason }]) => `${outcome} ${reason}`),

    send: (request, ...rest) =>
      server.guarded(
        toRequest({ ...request, headers: { ...sessionHeaders, ...request.headers } }),
        ...rest,
      ),

    async listTags() {
      const [reply] = await readMessages(await server.send(createRequest("tools/list")));
      return getListedTags(reply);
    },

    /** Returns "ran" if the tool ran, and otherwise the reason that `onMismatch` received. */
    async getOutcome(request, ...rest) {
      const runCount = server.runTool.mock.calls.length;
      const reportCount = server.onMismatch.mock.calls.length;
      await readMessages(await server.send(request, ...rest));
      if (server.runTool.mock.calls.length > runCount) return "ran";
      return server.onMismatch.mock.calls[reportCount]?.[0].reason;
    },

    /** Calls the tool `name`, with `region` as the value of `Mcp-Param-Region`. */
    callTool: (name, args, region, ...rest) =>
      server.getOutcome(
        createRequest("tools/call", { name, arguments: args }, { "mcp-param-region": region }),
        ...rest,
      ),
  };

  function createServer(factoryContext) {
    const instance = new sdk.Server(INFO, { capabilities: { tools: {} } });
    sdk.handle(instance, "tools/list", async (_, context) => {
      const tools = (await server.onList({ era: factoryContext?.era, context })) ?? server.tools;
      const entries = Object.entries(tools).map(([name, schema]) => ({
        name,
        inputSchema: schema ?? { type: "object" },
      }));
      return { tools: entries, ...server.caching };
    });
    sdk.handle(instance, "tools/call", ({ params }) => server.runTool(params));
    return instance;
  }

  const handler = await setup.createHandler(createServer);
  const { onError, onMismatch } = server;
  server.guarded = guard(wrapHandler(handler), { onError, onMismatch, ...options });
  if (setup.hasSession) {
    const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: INFO };
    const init = toRequestInit(
      buildLegacyRequest("initialize", params, { "mcp-protocol-version": undefined }),
    );
    const response = await handler(new Request("http://localhost/mcp", init));
    await response.text();
    sessionHeaders["mcp-session-id"] = response.headers.get("mcp-session-id");
  }
  return server;
}

/** Returns an `eventStore` option for one stream of a transport. */
export function createEventStore() {
  const events = [];
  return {
    storeEvent: async (streamId, message) => String(events.push({ streamId, message })),
    getStreamIdForEventId: async (eventId) => events[eventId - 1].streamId,
    async replayEventsAfter(lastEventId, { send }) {
      const { streamId } = events[lastEventId - 1];
      for (const [index, event] of events.entries()) {
        if (index < lastEventId || event.streamId !== streamId) continue;
        await send(String(index + 1), event.message);
      }
      return streamId;
    },
  };
}

/** Starts a session server that closes each list's stream after its priming event. */
export async function startResumingServer(sdk, options) {
  const setup = createSessionSetup(sdk, { eventStore: createEventStore(), retryInterval: 10 });
  // Only 2025-11-25 has priming events.
  const server = await startGuardedServer({ ...setup, createRequest: buildLegacyRequest }, options);
  server.onList.mockImplementation(({ context }) => {
    (context.http?.closeSSE ?? context.closeSSEStream)();
  });
  return server;
}

/** Lists the tools of a `startResumingServer`, and returns the reply on the resumed stream. */
export async function readResumedList(server) {
  const firstStream = await (await server.send(buildLegacyRequest("tools/list"))).text();
  if (firstStream.includes('"result"')) throw new Error("The first stream contains the reply.");
  const headers = {
    ...buildLegacyRequest().headers,
    "last-event-id": /^id: (.+)$/m.exec(firstStream)[1],
  };
  const { body } = await server.send({ method: "GET", headers });
  let text = "";
  for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (/"jsonrpc".*\n\n/.test(text)) break;
  }
  return (await readMessages(new Response(text)))[0];
}
