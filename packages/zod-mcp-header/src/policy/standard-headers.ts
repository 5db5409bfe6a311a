import { compareHeader, type Spelling } from "../check/compare.ts";
import {
  type HeaderReader,
  isPresent,
  isRepeated,
  METHOD_HEADER,
  NAME_HEADER,
  VERSION_HEADER,
} from "../wire/headers.ts";
import { getOwnProperty, isObject, type JsonObject } from "../wire/json.ts";
import {
  getBodyRevision,
  getMcpName,
  getRpcParam,
  isRequest,
  isRevision,
} from "../wire/message.ts";
import { METHODS } from "../wire/methods.ts";
import { createStandardMismatchRefusal, MALFORMED_VERSION } from "./header-refusals.ts";
import { getHeaderRevision, isFromLegacyClient } from "./inbound-request.ts";
import { INVALID_JSON_RPC, MISSING_ENVELOPE, PROTO_KEY, type Refusal } from "./refusals.ts";

/** Validates the structure and the standard headers of `message`, which needs no tool schemas. */
export function checkMessage(
  message: unknown,
  headers: HeaderReader,
  spelling: Spelling,
): Refusal | undefined {
  if (!isMessage(message)) return INVALID_JSON_RPC;
  // A server that copies keys would inherit unvalidated arguments through `__proto__`.
  const proto = getOwnProperty(message, "__proto__") ?? getRpcParam(message, "__proto__");
  if (proto !== undefined) return PROTO_KEY;

  const requiresHeaders = isRequest(message) && !isFromLegacyClient(message, headers);
  const versionRefusal = checkVersion(message, headers, requiresHeaders);
  if (versionRefusal) return versionRefusal;

  const isEnvelopeMissing = requiresHeaders && getBodyRevision(message) === undefined;
  const refusal =
    checkMethodAndName(message, headers, requiresHeaders, spelling) ??
    (isEnvelopeMissing ? MISSING_ENVELOPE : undefined);
  // A malformed version causes the request to be treated as non-legacy, so it is the root cause.
  const version = getHeaderRevision(headers);
  const isVersionMalformed = requiresHeaders && version !== undefined && !isRevision(version);
  return refusal && isVersionMalformed ? MALFORMED_VERSION : refusal;
}

/**
 * Whether `message` is a request, a notification or a response. A non-string method, such as
 * `["tools/call"]`, is invalid.
 */
function isMessage(message: unknown): message is JsonObject {
  if (!isObject(message)) return false;
  if (message.method !== undefined) return typeof message.method === "string";
  return "result" in message || "error" in message;
}

function checkVersion(
  message: JsonObject,
  headers: HeaderReader,
  isRequired: boolean,
): Refusal | undefined {
  const lines = headers.get(VERSION_HEADER);
  const bodyRevision = getBodyRevision(message);
  // A legacy client declares its revision only in the header.
  if (bodyRevision === undefined && !isRepeated(lines)) return undefined;
  if (!isRequired && !isPresent(lines)) return undefined;
  const reason = compareHeader(bodyRevision, lines, "exact");
  return reason && createStandardMismatchRefusal(VERSION_HEADER, reason, "the revision in _meta");
}

function checkMethodAndName(
  message: JsonObject,
  headers: HeaderReader,
  requiresHeaders: boolean,
  spelling: Spelling,
): Refusal | undefined {
  const methodLines = headers.get(METHOD_HEADER);
  if (requiresHeaders || isPresent(methodLines)) {
    // Of the standard headers, only Mcp-Name may use Base64. "exact" rejects it here.
    const reason = compareHeader(message.method, methodLines, "exact");
    if (reason) return createStandardMismatchRefusal(METHOD_HEADER, reason, "the body's method");
  }

  const mirroringRule = METHODS.get(message.method);
  const isVendorMethod = message.method !== undefined && !mirroringRule;
  const nameLines = headers.get(NAME_HEADER);
  const isNameRequired = requiresHeaders && !mirroringRule?.isNameOptional;
  if (isVendorMethod || !(isNameRequired || isPresent(nameLines))) return undefined;
  const reason = compareHeader(getMcpName(message), nameLines, spelling);
  const source = mirroringRule?.name ? `params.${mirroringRule.name}` : "a name in the body";
  return reason && createStandardMismatchRefusal(NAME_HEADER, reason, source);
}
