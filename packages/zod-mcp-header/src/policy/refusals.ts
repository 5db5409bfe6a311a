import {
  INTERNAL_ERROR,
  INVALID_PARAMS,
  INVALID_REQUEST,
  METHOD_NOT_FOUND,
  type MismatchReason,
  PARSE_ERROR,
  UNSUPPORTED_VERSION,
} from "../wire/errors.ts";
import { NAME_HEADER, PARAM_PREFIX, VERSION_HEADER } from "../wire/headers.ts";
import type { JsonObject } from "../wire/json.ts";
import { VERSION_KEY } from "../wire/message.ts";
import type { ListKind } from "../wire/methods.ts";

/** The reason for a refusal, as reported to `onMismatch`. */
export type RefusalReason =
  | MismatchReason
  | "misdirected"
  | "missing-value"
  | "invalid-argument"
  | "missing-tag"
  | "unknown-tool"
  | "invalid-tool"
  | "invalid-serves"
  | "serves-failed"
  | "headers-unavailable"
  | "tools-unavailable"
  | "unsupported-version"
  | "invalid-body"
  | "too-large";

/** A refused request: the response for the client, and the fields reported to `onMismatch`. */
export interface Refusal {
  readonly status: number;
  readonly error: { readonly code: number; readonly message: string; readonly data?: object };
  /** A tool error, which is sent instead of `error` wherever the client can receive a result. */
  readonly result?: JsonObject;
  readonly header: string;
  readonly reason: RefusalReason;
  /** The refused JSON-RPC message, if the body contains one. */
  readonly request?: JsonObject | undefined;
  /** The name of the called tool, if that tool is known. */
  readonly tool?: string | undefined;
}

function createInvalidBodyRefusal(status: number, code: number, message: string): Refusal {
  return { status, error: { code, message }, header: "Content-Type", reason: "invalid-body" };
}

function createInvalidRequestRefusal(detail: string): Refusal {
  return createInvalidBodyRefusal(400, INVALID_REQUEST, `Invalid request: ${detail}`);
}

function createTooLargeRefusal(status: number, message: string): Refusal {
  const error = { code: INVALID_REQUEST, message };
  return { status, error, header: "Content-Length", reason: "too-large" };
}

function createToolRefusal(
  status: number,
  code: number,
  message: string,
  reason: RefusalReason,
): Refusal {
  return { status, error: { code, message }, header: NAME_HEADER, reason };
}

export const INVALID_JSON = createInvalidBodyRefusal(
  400,
  PARSE_ERROR,
  "Parse error: the body is not JSON in UTF-8",
);
export const BODY_TRUNCATED = createInvalidBodyRefusal(
  400,
  PARSE_ERROR,
  "Parse error: the body could not be read",
);
export const INVALID_JSON_RPC = createInvalidRequestRefusal("not a JSON-RPC message");
export const PROTO_KEY = createInvalidRequestRefusal("__proto__ is not allowed as a key");
export const DUPLICATE_KEY = createInvalidRequestRefusal(
  "an object has a duplicate key, and parsers differ in which value they use. Send each key once.",
);
export const UNSUPPORTED_CONTENT_TYPE = createInvalidBodyRefusal(
  415,
  INVALID_REQUEST,
  "Content-Type must be application/json, in UTF-8",
);
export const UNSUPPORTED_CONTENT_ENCODING: Refusal = {
  ...createInvalidBodyRefusal(415, INVALID_REQUEST, "Content-Encoding is not supported"),
  header: "Content-Encoding",
};
export const BODY_ALREADY_READ = createInvalidBodyRefusal(
  500,
  INTERNAL_ERROR,
  "Internal error: the body was read before the guard, and not passed to it as parsedBody or req.body",
);
export const MISSING_ENVELOPE: Refusal = {
  ...createInvalidBodyRefusal(
    400,
    INVALID_PARAMS,
    `Invalid params: _meta is missing ${VERSION_KEY}`,
  ),
  header: VERSION_HEADER,
};

/** The HTTP+SSE transport of SDK v2 exposes no headers for a request without `Host`. */
export const MISSING_HOST: Refusal = {
  ...createInvalidRequestRefusal("the Host header is missing, so the headers cannot be validated"),
  header: "Host",
};

export function createBodyTooLargeRefusal(maxBodyBytes: number): Refusal {
  return createTooLargeRefusal(413, `The body is larger than maxBodyBytes, ${maxBodyBytes}`);
}

export function createBodyTooDeepRefusal(maxDepth: number): Refusal {
  return createTooLargeRefusal(
    400,
    `Invalid request: the body is nested more than ${maxDepth} levels deep`,
  );
}

/**
 * @param key The expected key, which comes from the protocol or a schema, never from the client.
 */
export function createKeyCaseRefusal(key: string): Refusal {
  const detail = `a key differs from ${key} only in case, and some parsers would treat it as that key`;
  return createInvalidRequestRefusal(`${detail}. Use the exact name, once.`);
}

export function createUnsupportedVersionRefusal(
  supported: readonly string[],
  requested: string,
): Refusal {
  const data = { supported, requested };
  const error = { code: UNSUPPORTED_VERSION, message: "Unsupported protocol version", data };
  return { status: 400, error, header: VERSION_HEADER, reason: "unsupported-version" };
}

// The refusals for an unknown or invalid tool have status 200, as in the official SDK: clients
// parse an error most reliably with that status.
export function createUnknownToolRefusal({ noun, unknownCode }: ListKind): Refusal {
  const message = `Unknown ${noun}: it is not in the list that calls are validated against`;
  return createToolRefusal(200, unknownCode, message, "unknown-tool");
}

/**
 * Prepends a notice that the tool is disabled to the message of `refusal`. A disabled tool is not listed, so clients cannot know its
 * headers.
 */
export function addDisabledToolNotice(refusal: Refusal): Refusal {
  const message = `This tool is disabled. ${refusal.error.message}`;
  return { ...refusal, error: { ...refusal.error, message } };
}

export function createInvalidToolRefusal({ noun }: ListKind): Refusal {
  const message = `Internal error: this ${noun} has an invalid x-mcp-header, and cannot be called until the server is fixed`;
  return createToolRefusal(200, INTERNAL_ERROR, message, "invalid-tool");
}

/** Returns the standard error for an unsupported method, which has status 404 since 2026-07-28. */
export function createMethodNotFoundRefusal(isLegacyClient: boolean): Refusal {
  return createToolRefusal(
    isLegacyClient ? 200 : 404,
    METHOD_NOT_FOUND,
    "Method not found",
    "unknown-tool",
  );
}

export function createListUnavailableRefusal({ noun }: ListKind): Refusal {
  const message = `Internal error: the ${noun} list is unavailable`;
  return createToolRefusal(500, INTERNAL_ERROR, message, "tools-unavailable");
}

/**
 * Returns the refusal for a server-side failure to validate `header`, which the client cannot fix.
 */
function createInternalErrorRefusal(header: string, reason: RefusalReason, text: string): Refusal {
  const message = `Internal error: ${text}`;
  const error = { code: INTERNAL_ERROR, message, data: { header, reason } };
  return { status: 500, error, header, reason };
}

export function createServesFailedRefusal(header: string): Refusal {
  const text = `the server failed to determine whether it serves this value of ${header}`;
  return createInternalErrorRefusal(header, "serves-failed", text);
}

export function createMissingTagRefusal(name: string, { noun }: ListKind): Refusal {
  const header = PARAM_PREFIX + name;
  const text = `the server requires ${header}, and this ${noun} has no argument for it, so it cannot be called until the server is fixed`;
  return { ...createInternalErrorRefusal(header, "missing-tag", text), status: 200 };
}

export function createHeadersUnavailableRefusal(header: string): Refusal {
  const text = `the server's transport does not expose ${header}, so this call cannot be validated until the server is fixed`;
  return createInternalErrorRefusal(header, "headers-unavailable", text);
}

export const INVALID_SERVES = createToolRefusal(
  500,
  INTERNAL_ERROR,
  'Internal error: the server\'s "serves" option names an undeclared tag or has a value of the wrong type, so this call cannot run until the server is fixed',
  "invalid-serves",
);
