import { isJson } from "./headers.ts";
import { getOwnProperty, parseJson } from "./json.ts";

// Error codes defined by JSON-RPC.
export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
export const INTERNAL_ERROR = -32603;

// Error codes defined by MCP.
export const HEADER_MISMATCH = -32020;
export const UNSUPPORTED_VERSION = -32022;
export const EVENT_NOT_FOUND = -32023;

// Error codes defined by this library. MCP specifies that they be outside -32768 to -32000.
export const MISDIRECTED = -31421;
export const CANCELLED = -31499;

/**
 * The reason why a header does not match the value in the request body.
 *
 * - `"missing"`: the body has a value, and the header is absent.
 * - `"unexpected"`: the header is present, and the value is absent or null.
 * - `"different"`: the header decodes to a different value.
 * - `"malformed"`: the header cannot be decoded, or the `spelling` option rejects its encoding.
 * - `"repeated"`: the header has more than one field line.
 * - `"unmirrorable"`: the value in the body cannot be encoded in a header.
 *
 * @example
 * const reason: MismatchReason = "missing";
 */
export type MismatchReason =
  "missing" | "unexpected" | "different" | "malformed" | "repeated" | "unmirrorable";

/**
 * The JSON-RPC error for a call whose headers do not match its body. It contains neither the header
 * value nor the argument value.
 *
 * @example
 * const mismatch: HeaderMismatch = {
 *   code: -32020,
 *   message: "Header mismatch",
 *   data: { header: "Mcp-Param-Region", reason: "different" },
 * };
 */
export interface HeaderMismatch {
  readonly code: -32020;
  readonly message: "Header mismatch";
  readonly data: { readonly header: string; readonly reason: MismatchReason };
}

export function createMismatchError(header: string, reason: MismatchReason): HeaderMismatch {
  return { code: HEADER_MISMATCH, message: "Header mismatch", data: { header, reason } };
}

/**
 * A `HeaderMismatch` as an `Error`. `JSON.stringify` serializes it as the JSON-RPC error.
 *
 * @example
 * try {
 *   await parseArguments(schema, args, request.headers);
 * } catch (error) {
 *   if (!(error instanceof HeaderMismatchError)) throw error;
 *   console.log(error.data); // { header: "Mcp-Param-Region", reason: "different" }
 * }
 */
export class HeaderMismatchError extends Error {
  override readonly name = "HeaderMismatchError";
  readonly code: HeaderMismatch["code"];
  readonly data: HeaderMismatch["data"];

  /** @param mismatch The JSON-RPC error whose `code`, `message` and `data` are copied. */
  constructor({ code, message, data }: HeaderMismatch) {
    super(message);
    this.code = code;
    this.data = data;
  }

  /** @returns The `error` member of the JSON-RPC response. */
  toJSON(): HeaderMismatch {
    return createMismatchError(this.data.header, this.data.reason);
  }
}

/** Returns the message of a thrown value, which need not be an `Error`. */
export function getErrorMessage(thrown: unknown): string {
  return Error.isError(thrown) ? thrown.message : String(thrown);
}

/** An HTTP response as plain data, which several requests can share. */
export interface ResponseData {
  readonly status: number;
  readonly headers: [name: string, value: string][];
  readonly body: string;
}

/**
 * Returns a JSON-RPC error response to `request`. Omits `id` if `request` has no valid one, since
 * MCP forbids `null`.
 */
export function createErrorResponse(
  status: number,
  request: unknown,
  error: unknown,
): ResponseData {
  const id = getOwnProperty(request, "id");
  const isValidId = typeof id === "string" || typeof id === "number";
  const body = JSON.stringify({ jsonrpc: "2.0", id: isValidId ? id : undefined, error });
  return { status, headers: [["content-type", "application/json"]], body };
}

export function toResponse({ status, headers, body }: ResponseData): Response {
  return new Response(body || null, { status, headers });
}

/** Returns the JSON-RPC error code in `response`, if any, without consuming its body. */
export async function readErrorCode(response: Response): Promise<unknown> {
  if (!isJson(response.headers.get("content-type"))) return undefined;
  return getOwnProperty(getOwnProperty(parseJson(await response.clone().text()), "error"), "code");
}
