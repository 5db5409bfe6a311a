import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";

export const MODERN = "2026-07-28";
export const LEGACY = "2025-11-25";

/** Starts a server on loopback. */
export async function startHttpServer(listener) {
  const server = http.createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${port}/mcp`, port, server, close };
}

export async function findFreePort() {
  const { port, close } = await startHttpServer();
  close();
  return port;
}

/**
 * Returns a request for the revision `version`, which may be undefined, with matching standard
 * headers.
 */
export function createRequest(version, method, params, headers) {
  const isModern = version === MODERN;
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": version,
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  return {
    body: { jsonrpc: "2.0", id: 7, method, params: isModern ? { ...params, _meta } : params },
    headers: {
      "mcp-protocol-version": version,
      ...(isModern && { "mcp-method": method, "mcp-name": params?.name }),
      ...headers,
    },
  };
}

export const createInitializeRequest = (capabilities = {}) =>
  createRequest(undefined, "initialize", {
    protocolVersion: LEGACY,
    capabilities,
    clientInfo: { name: "test", version: "1" },
  });

export const createToolCall = (version, name, args, headers) =>
  createRequest(version, "tools/call", { name, arguments: args }, headers);

export function buildHeaders(request) {
  const headers = {
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
    ...request.headers,
  };
  return Object.fromEntries(Object.entries(headers).filter(([, value]) => value !== undefined));
}

/** Sends `request` with `node:http`, which unlike `fetch` can repeat a header line. */
export async function sendRequest(url, request, agent) {
  const { body, method = "POST" } = request;
  const content = typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body);
  const clientRequest = http.request(url, { method, agent, headers: buildHeaders(request) });
  const [response] = await once(clientRequest.end(content && Buffer.from(content)), "response");
  const raw = await text(response);
  const json = raw.match(/^(?:data: )?([[{].*)$/m)?.[1];
  return {
    status: response.statusCode,
    headers: response.headers,
    raw,
    message: json && JSON.parse(json),
  };
}
