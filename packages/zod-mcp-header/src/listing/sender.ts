import { getOwnProperty, isObject, type JsonObject } from "../wire/json.ts";
import {
  CAPABILITIES_KEY,
  CLIENT_INFO_KEY,
  getRpcParam,
  isLegacyRevision,
  isRevision,
  MODERN_REVISION,
  VERSION_KEY,
} from "../wire/message.ts";
import type { SendRequest } from "./list.ts";

/** The `_meta` keys that the specification scopes to a single request. */
const PER_REQUEST_META_KEYS = [
  "progressToken",
  "io.modelcontextprotocol/logLevel",
  "io.modelcontextprotocol/related-task",
];

/** Returns the `_meta` for a list request on behalf of the sender of `call`. */
export function getListingMeta(call: JsonObject): JsonObject | undefined {
  const meta = getRpcParam(call, "_meta");
  if (!isObject(meta)) return undefined;
  return Object.fromEntries(
    Object.entries(meta).filter(([key]) => !PER_REQUEST_META_KEYS.includes(key)),
  );
}

// Client initialization for `toolsOf` and the linter, which list on behalf of no caller.

/** The revisions that have both the `initialize` handshake and Streamable HTTP, newest first. */
export const LEGACY_REVISIONS = ["2025-11-25", "2025-06-18", "2025-03-26"] as const;

interface ClientInfo {
  readonly name: string;
  readonly version: string;
}

/** Returns the `_meta` that each request has in 2026-07-28, which has no handshake. */
export function createEnvelope(clientInfo: ClientInfo): JsonObject {
  return { [VERSION_KEY]: MODERN_REVISION, [CAPABILITIES_KEY]: {}, [CLIENT_INFO_KEY]: clientInfo };
}

/**
 * Performs the `initialize` handshake of a legacy client. `sendNotification` receives the
 * `initialized` notification and the negotiated revision.
 */
export async function performHandshake(
  clientInfo: ClientInfo,
  protocolVersion: string,
  sendRequest: SendRequest,
  sendNotification: (notification: JsonObject, negotiatedRevision: string) => void | Promise<void>,
): Promise<void> {
  const result = await sendRequest("initialize", { protocolVersion, capabilities: {}, clientInfo });
  const serverRevision = getOwnProperty(result, "protocolVersion");
  const negotiatedRevision =
    isRevision(serverRevision) && isLegacyRevision(serverRevision)
      ? serverRevision
      : protocolVersion;
  await sendNotification(
    { jsonrpc: "2.0", method: "notifications/initialized" },
    negotiatedRevision,
  );
}
