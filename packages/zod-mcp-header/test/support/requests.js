import { createObjectSchema, createTaggedSchema } from "./schemas.js";

export const MODERN_REVISION = "2026-07-28";
export const LEGACY_REVISION = "2025-11-25";
export const VERSION_KEY = "io.modelcontextprotocol/protocolVersion";

export const TOOLS = {
  sql: createObjectSchema({
    region: createTaggedSchema("string", "Region"),
    shard: createTaggedSchema("integer", "Shard"),
  }),
  ping: null,
};

/** Returns the body and headers of a 2026-07-28 request whose standard headers match its body. */
export function buildModernRequest(method, params, headers) {
  return {
    body: {
      jsonrpc: "2.0",
      id: 1,
      method,
      params: { ...params, _meta: { [VERSION_KEY]: MODERN_REVISION } },
    },
    headers: {
      "mcp-protocol-version": MODERN_REVISION,
      "mcp-method": method,
      "mcp-name": params?.name ?? params?.uri,
      ...headers,
    },
  };
}

/**
 * Returns the body and headers of a legacy request, whose only MCP header is the protocol version.
 */
export function buildLegacyRequest(method, params, headers) {
  return {
    body: { jsonrpc: "2.0", id: 1, method, params },
    headers: { "mcp-protocol-version": LEGACY_REVISION, ...headers },
  };
}

/**
 * Returns a call to `sql` with the argument `region: "eu"`, and `regionHeader` as
 * `Mcp-Param-Region`.
 */
export function buildSqlCall(buildRequest, regionHeader, headers) {
  const params = { name: "sql", arguments: { region: "eu" } };
  return buildRequest("tools/call", params, { "mcp-param-region": regionHeader, ...headers });
}

/** Returns a JSON-RPC batch of `requestSpecs`, with the headers of the first and indexes as ids. */
export const buildBatch = (...requestSpecs) => ({
  ...requestSpecs[0],
  body: requestSpecs.map(({ body }, id) => ({ ...body, id })),
});

/**
 * Returns a `RequestInit` without the `headers` that are `undefined`. Serializes `body` as JSON
 * unless it is a string, a byte array or a stream.
 */
export function toRequestInit({ body, headers, method = "POST" }) {
  const entries = Object.entries({
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
    ...headers,
  });
  const isRaw =
    typeof body === "string" || body instanceof Uint8Array || body instanceof ReadableStream;
  return {
    method,
    headers: entries.filter(([, value]) => value !== undefined),
    body: isRaw ? body : JSON.stringify(body),
    duplex: "half",
  };
}

export const toRequest = (requestSpec) =>
  new Request("http://localhost/mcp", toRequestInit(requestSpec));
