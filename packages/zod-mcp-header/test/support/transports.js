import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import * as lowLevel132 from "@modelcontextprotocol/sdk/server/index.js";
import * as mcp132 from "@modelcontextprotocol/sdk/server/mcp.js";
import * as sse132 from "@modelcontextprotocol/sdk/server/sse.js";
import * as streamable132 from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import * as types132 from "@modelcontextprotocol/sdk/types.js";
import * as sdk26 from "@modelcontextprotocol/server";
import { SSEServerTransport } from "@modelcontextprotocol/server-legacy/sse";
import { createParser } from "eventsource-parser";
import * as lowLevel123 from "sdk-1.23.0/server/index.js";
import * as mcp123 from "sdk-1.23.0/server/mcp.js";
import * as sse123 from "sdk-1.23.0/server/sse.js";
import * as streamable123 from "sdk-1.23.0/server/streamableHttp.js";
import * as types123 from "sdk-1.23.0/types.js";
import * as sdk20 from "server-2.0.0";
import { onTestFinished } from "vitest";
import { listen } from "./listen.js";
import {
  buildLegacyRequest,
  buildModernRequest,
  LEGACY_REVISION,
  toRequestInit,
} from "./requests.js";
import { INFO } from "./sdk.js";

// Every HTTP transport of the newest and the oldest release of each SDK, over real sockets.

const createV2Adapter = (name, sdk) => ({
  ...sdk,
  name,
  handle: (server, ...args) => server.setRequestHandler(...args),
});

const createV1Adapter = (name, types, ...modules) => ({
  ...Object.assign({}, ...modules),
  name,
  handle(server, method, handler) {
    const schemas = {
      "tools/list": types.ListToolsRequestSchema,
      "tools/call": types.CallToolRequestSchema,
    };
    server.setRequestHandler(schemas[method], handler);
  },
});

export const SDK_2_6 = { ...createV2Adapter("SDK 2.6", sdk26), SSEServerTransport };
export const SDK_2_0 = createV2Adapter("SDK 2.0", sdk20);
export const SDK_1_32 = createV1Adapter(
  "SDK 1.32",
  types132,
  lowLevel132,
  mcp132,
  sse132,
  streamable132,
);
export const SDK_1_23 = createV1Adapter(
  "SDK 1.23",
  types123,
  lowLevel123,
  mcp123,
  sse123,
  streamable123,
);

const ACCEPT = { accept: "application/json, text/event-stream" };

/** Returns a 2026-07-28 request with all the `_meta` fields that the SDK requires. */
export function buildEnvelopeRequest(method, params, headers) {
  const request = buildModernRequest(method, params, headers);
  request.body.params._meta["io.modelcontextprotocol/clientCapabilities"] = {};
  return request;
}

function createMessageParser(onMessage) {
  return createParser({
    onEvent: ({ data }) => data.startsWith("{") && onMessage(JSON.parse(data)),
  });
}

/**
 * Posts a request to `url`. Returns the response's status, headers, messages and last message
 * (`reply`).
 */
export async function postRequest(url, { body, headers }, signal) {
  const init = toRequestInit({ body, headers: { ...ACCEPT, ...headers } });
  const response = await fetch(url, { ...init, signal });
  const text = await response.text();
  const messages = [];
  if (/^[[{]/.test(text)) messages.push(...[JSON.parse(text)].flat());
  else createMessageParser((message) => messages.push(message)).feed(text);
  return { status: response.status, headers: response.headers, messages, reply: messages.at(-1) };
}

export const startHttpServer = (listener) => listen(createServer(listener));

// A starter accepts `sdk` and the factory `createSdkServer`, starts an HTTP server, and returns a
// function that sends a request to it.

const createPerRequestStarter = (options) => async (sdk, createSdkServer) => {
  const url = await startHttpServer(toNodeHandler(sdk.createMcpHandler(createSdkServer, options)));
  return (...args) => postRequest(url, ...args);
};

async function startStateless(sdk, createSdkServer) {
  const url = await startHttpServer(async (req, res) => {
    const transport = new sdk.StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await createSdkServer().connect(transport);
    await transport.handleRequest(req, res);
  });
  return (...args) => postRequest(url, ...args);
}

const createSessionStarter = (enableJsonResponse) => async (sdk, createSdkServer, afterConnect) => {
  const Transport =
    sdk.StreamableHTTPServerTransport ?? sdk.WebStandardStreamableHTTPServerTransport;
  const transport = new Transport({ sessionIdGenerator: randomUUID, enableJsonResponse });
  const server = createSdkServer();
  await server.connect(transport);
  afterConnect?.(server);
  onTestFinished(() => server.close());
  const url = await startHttpServer(
    sdk.StreamableHTTPServerTransport
      ? (req, res) => transport.handleRequest(req, res)
      : toNodeHandler({ fetch: (request) => transport.handleRequest(request) }),
  );
  const initializeParams = {
    protocolVersion: LEGACY_REVISION,
    capabilities: { roots: {} },
    clientInfo: INFO,
  };
  const initializeResponse = await postRequest(
    url,
    buildLegacyRequest("initialize", initializeParams, { "mcp-protocol-version": undefined }),
  );
  const sessionHeaders = { "mcp-session-id": initializeResponse.headers.get("mcp-session-id") };
  return ({ body, headers }, signal) =>
    postRequest(url, { body, headers: { ...headers, ...sessionHeaders } }, signal);
};

async function startHttpSse(sdk, createSdkServer, afterConnect) {
  let transport;
  const url = await startHttpServer(async (req, res) => {
    if (req.method === "POST") return transport.handlePostMessage(req, res);
    transport = new sdk.SSEServerTransport("/messages", res);
    const server = createSdkServer();
    await server.connect(transport);
    afterConnect?.(server);
  });
  const replyResolvers = new Map();
  const parser = createMessageParser((message) => replyResolvers.get(message.id)?.(message));
  const { body } = await fetch(url);
  const events = new WritableStream({ write: (text) => parser.feed(text) });
  // `pipeTo` rejects when the test closes the server.
  body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(events)
    .catch(() => {});

  return async (request) => {
    const { id } = request.body;
    const reply = id !== undefined && new Promise((resolve) => replyResolvers.set(id, resolve));
    return { ...(await postRequest(url, request)), reply: await reply };
  };
}

/** 2025-06-18 is the newest revision that every supported SDK release implements. */
const buildCommonLegacyRequest = (method, params, headers) =>
  buildLegacyRequest(method, params, { "mcp-protocol-version": "2025-06-18", ...headers });

function createTransportCase(sdk, transportName, start, traits) {
  return {
    name: `${sdk.name}, ${transportName}`,
    sdk,
    start: (...args) => start(sdk, ...args),
    buildRequest: traits.isModern ? buildEnvelopeRequest : buildCommonLegacyRequest,
    status: 200,
    ...traits,
  };
}

const MODERN_TRAITS = { isModern: true, status: 400 };

/**
 * One test case per SDK release and transport. `status` is the HTTP status of a header mismatch,
 * and `buildRequest` is the request builder. `isLongLived` is `true` if one server instance handles all
 * requests, and `supportsBatches` if the transport accepts JSON-RPC batches.
 */
export const TRANSPORTS = [
  ...[SDK_2_6, SDK_2_0].flatMap((sdk) => [
    createTransportCase(sdk, "2026", createPerRequestStarter(), MODERN_TRAITS),
    createTransportCase(
      sdk,
      "2026, always streamed",
      createPerRequestStarter({ responseMode: "sse" }),
      MODERN_TRAITS,
    ),
    createTransportCase(sdk, "2025 without a session", createPerRequestStarter(), {
      supportsBatches: true,
    }),
  ]),
  ...[SDK_1_32, SDK_1_23].map((sdk) =>
    createTransportCase(sdk, "stateless", startStateless, { supportsBatches: true }),
  ),
  ...[SDK_2_6, SDK_2_0, SDK_1_32, SDK_1_23].flatMap((sdk) => [
    createTransportCase(sdk, "a session", createSessionStarter(false), {
      isLongLived: true,
      supportsBatches: true,
    }),
    createTransportCase(sdk, "a session in JSON", createSessionStarter(true), {
      isLongLived: true,
      supportsBatches: true,
    }),
  ]),
  ...[SDK_2_6, SDK_1_32, SDK_1_23].map((sdk) =>
    createTransportCase(sdk, "HTTP+SSE", startHttpSse, { isLongLived: true, status: 202 }),
  ),
];
