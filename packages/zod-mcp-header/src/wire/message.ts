import { encodeHeaderValue, isHeaderValue } from "./codec.ts";
import { METHOD_HEADER, NAME_HEADER, VERSION_HEADER } from "./headers.ts";
import { getOwnProperty, isObject, type JsonObject } from "./json.ts";
import { LIST_KINDS, type ListKind, METHODS } from "./methods.ts";

/** The protocol revision that introduced mirrored headers. */
export const MODERN_REVISION = "2026-07-28";

export const PUBLISHED_REVISIONS: readonly string[] = [
  "2024-11-05",
  "2025-03-26",
  "2025-06-18",
  "2025-11-25",
  MODERN_REVISION,
];

export function isRevision(version: unknown): version is string {
  return typeof version === "string" && /^\d{4}-\d\d-\d\d$/.test(version);
}

/** Whether `version` is absent, or is a well-formed revision before `MODERN_REVISION`. */
export function isLegacyRevision(version: unknown): boolean {
  return version === undefined || (isRevision(version) && version < MODERN_REVISION);
}

export const VERSION_KEY = "io.modelcontextprotocol/protocolVersion";
export const CAPABILITIES_KEY = "io.modelcontextprotocol/clientCapabilities";
export const CLIENT_INFO_KEY = "io.modelcontextprotocol/clientInfo";

/** Returns `message.params[key]`, if it exists. */
export function getRpcParam(message: unknown, key: string): unknown {
  return getOwnProperty(getOwnProperty(message, "params"), key);
}

/** Returns the protocol revision that `message` declares in `params._meta`. */
export function getBodyRevision(message: unknown): unknown {
  return getOwnProperty(getRpcParam(message, "_meta"), VERSION_KEY) ?? undefined;
}

/** Returns the value in `message` that `Mcp-Name` mirrors. */
export function getMcpName(message: JsonObject): unknown {
  const key = METHODS.get(message.method)?.name;
  return key && getRpcParam(message, key);
}

/**
 * Returns the kind of list with the schema of a call's arguments, or `undefined` if `message` is
 * not a call.
 */
export function getCallKind(message: JsonObject): ListKind | undefined {
  return METHODS.get(message.method)?.list;
}

/** Returns the kind of list that `message` requests, or `undefined` if it is not a list request. */
export function getRequestedListKind(message: JsonObject): ListKind | undefined {
  return LIST_KINDS.find(({ method }) => method === message.method);
}

/**
 * Whether `message` is a request. A call without an `id` counts, since a server may still run it.
 */
export function isRequest(message: JsonObject): boolean {
  return message.method !== undefined && (message.id !== undefined || !!getCallKind(message));
}

/** Whether `message` is a JSON-RPC response. */
export function isReply(message: unknown): message is JsonObject {
  return isObject(message) && ("result" in message || "error" in message);
}

/**
 * Returns the `Mcp-Method`, `Mcp-Name` and `MCP-Protocol-Version` headers that mirror `message`.
 */
export function getStandardHeaders(message: JsonObject): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const [header, value] of [
    [METHOD_HEADER, message.method],
    [NAME_HEADER, getMcpName(message)],
    [VERSION_HEADER, getBodyRevision(message)],
  ] as const) {
    if (isHeaderValue(value)) headers[header] = encodeHeaderValue(value);
  }
  return headers;
}
