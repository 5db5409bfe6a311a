import { getHeaderRevision } from "../policy/inbound-request.ts";
import { createUnsupportedVersionRefusal, type Refusal } from "../policy/refusals.ts";
import type { HeaderReader } from "../wire/headers.ts";
import { isObject, type JsonObject } from "../wire/json.ts";
import { getBodyRevision, getRpcParam, isLegacyRevision, isRequest } from "../wire/message.ts";

/** The revision that the specification lets a server assume if a request declares none. */
const DEFAULT_REVISION = "2025-03-26";

/** The specification's error echoes the requested revision, which is safe only for a short token. */
const SAFE_TO_ECHO = /^[\w.-]{1,32}$/;

/**
 * Returns a refusal if the revision of `message`, any JSON value, is not in `supportedRevisions`.
 */
export function checkRevision(
  message: unknown,
  headers: HeaderReader,
  supportedRevisions: readonly string[] | undefined,
): Refusal | undefined {
  if (!supportedRevisions) return undefined;
  const request = isObject(message) ? message : undefined;
  const requestedRevision = request
    ? getRequestedRevision(request, headers, supportedRevisions)
    : getHeaderRevision(headers);
  if (requestedRevision === undefined || supportedRevisions.includes(requestedRevision as string))
    return undefined;
  const isSafeToEcho =
    typeof requestedRevision === "string" && SAFE_TO_ECHO.test(requestedRevision);
  return {
    ...createUnsupportedVersionRefusal(
      supportedRevisions,
      isSafeToEcho ? requestedRevision : "unknown",
    ),
    request,
  };
}

function getRequestedRevision(
  message: JsonObject,
  headers: HeaderReader,
  supportedRevisions: readonly string[],
): unknown {
  if (!isRequest(message)) return undefined;
  const declaredRevision = getHeaderRevision(headers) ?? getBodyRevision(message);
  if (message.method !== "initialize" || !isLegacyRevision(declaredRevision))
    return declaredRevision ?? DEFAULT_REVISION;
  // In `initialize`, a legacy client only proposes a revision, and the server may respond with
  // another.
  if (supportedRevisions.some(isLegacyRevision)) return undefined;
  return getRpcParam(message, "protocolVersion") ?? declaredRevision ?? DEFAULT_REVISION;
}
