import { mirrorParams } from "../check/params.ts";
import type { HeaderParam } from "../schema/tags.ts";
import { createErrorResponse, INVALID_REQUEST, toResponse } from "../wire/errors.ts";
import { isJson, isMirroredHeader } from "../wire/headers.ts";
import type { JsonObject } from "../wire/json.ts";
import { getRpcParam, getStandardHeaders } from "../wire/message.ts";

/**
 * Returns a copy of `original` with the headers that mirror `message` and its `params`. These
 * replace any header of the same name that the client set.
 *
 * @throws TypeError if an argument cannot be encoded as a header value.
 */
export function createMirroredHeaders(
  message: JsonObject,
  original: Headers,
  params: readonly HeaderParam[] = [],
): Headers {
  const headers = new Headers(original);
  for (const { header } of params) headers.delete(header);
  const mirrored = {
    ...getStandardHeaders(message),
    ...mirrorParams(params, getRpcParam(message, "arguments")),
  };
  for (const [name, value] of Object.entries(mirrored)) headers.set(name, value);
  return headers;
}

/** The approximate limit of nginx, which responds to a longer header with 400 and an HTML page. */
const MAX_HEADER_LENGTH = 8000;

/**
 * Servers and proxies refuse an oversized header without naming it. If `response` is such a
 * refusal, returns a JSON-RPC error that names the longest of `sentHeaders`. Otherwise returns
 * `response`.
 */
export function explainLongHeader(
  response: Response,
  request: JsonObject,
  sentHeaders: Headers,
): Response {
  const { status } = response;
  if (status !== 431 && status !== 400) return response;
  const [name, { length }] = [...sentHeaders].reduce((longest, header) =>
    header[1].length > longest[1].length ? header : longest,
  );
  const hasNonJsonBody = !isJson(response.headers.get("content-type"));
  const isTooLong = status === 431 || (hasNonJsonBody && length > MAX_HEADER_LENGTH);
  if (!isTooLong || !isMirroredHeader(name)) return response;

  response.body?.cancel().catch(() => {});
  const header = name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  const message = `${header} is too long for the server or a proxy: it has ${length} characters. Retry with a shorter value.`;
  return toResponse(createErrorResponse(status, request, { code: INVALID_REQUEST, message }));
}
