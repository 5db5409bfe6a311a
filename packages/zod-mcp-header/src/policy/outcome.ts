import {
  createErrorResponse,
  HEADER_MISMATCH,
  MISDIRECTED,
  type ResponseData,
} from "../wire/errors.ts";
import { isMirroredHeader } from "../wire/headers.ts";
import type { JsonObject } from "../wire/json.ts";
import { getBodyRevision, PUBLISHED_REVISIONS } from "../wire/message.ts";
import { getHeaderRevision, type InboundRequest, isFromLegacyClient } from "./inbound-request.ts";
import type { MismatchReport } from "./options.ts";
import type { Refusal } from "./refusals.ts";
import type { Settings } from "./settings.ts";

/**
 * Returns the HTTP response for a refused `body`. It includes the request `id`, which clients need
 * in order to refresh their list and retry.
 */
export function createRefusalResponse(
  body: unknown,
  refusal: Refusal,
  inboundRequest: InboundRequest,
): ResponseData {
  const { request, error, status } = refusal;
  const prefers200 = status === 200 || needsStatus200(error.code, request, inboundRequest);
  if (!prefers200 || !acceptsStatus200(body, request, inboundRequest)) {
    return createErrorResponse(status === 200 ? 400 : status, request, error);
  }
  return { ...createErrorResponse(200, request, error), body: JSON.stringify(toReply(refusal)) };
}

/** Returns the JSON-RPC response to the refused request. */
export function toReply({ request, result, error }: Refusal): JsonObject {
  return { jsonrpc: "2.0", id: request?.id, ...(result ? { result } : { error }) };
}

/**
 * Whether the error `code` should be sent with status 200. A legacy client that sends no mirrored
 * headers may disconnect on an HTTP error status without reading the body.
 */
export function needsStatus200(
  code: unknown,
  request: unknown,
  inboundRequest: InboundRequest,
): boolean {
  const isHeaderError = code === HEADER_MISMATCH || code === MISDIRECTED;
  if (!isHeaderError || !isFromLegacyClient(request, inboundRequest.headers)) return false;
  return ![...inboundRequest.getHeaderNames()].some(isMirroredHeader);
}

/**
 * Whether an error for `request` with status 200 completes all of the client's pending requests in
 * `body`. It does not for a batch, a notification, or the HTTP+SSE transport, whose clients read
 * only their event stream. Unlike Streamable HTTP clients, those omit JSON from `Accept`.
 */
export function acceptsStatus200(
  body: unknown,
  request: Refusal["request"],
  { headers }: InboundRequest,
): boolean {
  const isSingleRequest = request === body && request?.id !== undefined;
  return isSingleRequest && /application\/json/i.test(String(headers.get("accept")));
}

/** Calls `onMismatch`, if it is set. Never rejects, so callers do not await it. */
export async function reportMismatch(
  outcome: MismatchReport["outcome"],
  { tool, header, reason, request }: Refusal,
  { headers, context }: InboundRequest,
  { onMismatch, protocolVersions = [], errorReporter }: Settings,
): Promise<void> {
  if (!onMismatch) return;
  const requestedRevision = getHeaderRevision(headers) ?? getBodyRevision(request);
  // Only known revisions are reported, or a client could create unbounded metric label cardinality.
  const protocolVersion = [...PUBLISHED_REVISIONS, ...protocolVersions].find(
    (revision) => revision === requestedRevision,
  );
  try {
    await onMismatch({ outcome, tool, header, reason, protocolVersion }, ...context);
  } catch (cause) {
    errorReporter.reportFailure("onMismatch failed.", cause);
  }
}
