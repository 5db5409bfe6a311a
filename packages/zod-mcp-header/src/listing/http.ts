import { type HeaderEntries, isMirroredHeader, LAST_EVENT_ID_HEADER } from "../wire/headers.ts";
import type { JsonObject } from "../wire/json.ts";
import { getStandardHeaders } from "../wire/message.ts";
import { createSizeLimit } from "./body.ts";
import type { SendRequest } from "./list.ts";
import { readResult } from "./reply.ts";
import type { Resume } from "./reply-stream.ts";

/** Sends `message` in an HTTP POST. The guard, the client and the linter each implement this. */
export type Post = (message: JsonObject, signal: AbortSignal) => Promise<Response>;

/**
 * Matches the headers that HTTP and its extensions define as specific to one message or connection.
 */
const PER_MESSAGE_HEADER =
  /^(accept(-encoding)?|content-(digest|encoding|length|md5|type)|(repr-)?digest|dpop|idempotency-key|last-event-id|(proxy-)?connection|expect|http2-settings|keep-alive|te|trailer|transfer-encoding|upgrade)$/i;

/**
 * Returns a function that sends requests through `postMessage`, with `_meta` in the `params` of
 * each. All responses share one size limit.
 *
 * With `resumeStream`, an event stream that ends after an event id and before its response is
 * resumed, with no retry limit. So `signal` must abort after a timeout.
 *
 * The returned function throws `ServerResponseError` for an error response, and `Error` for any
 * other failure.
 */
export function createHttpRequester(
  postMessage: Post,
  _meta: JsonObject | undefined,
  signal: AbortSignal,
  resumeStream?: Resume,
): SendRequest {
  const limit = createSizeLimit();
  return async (method, params) => {
    signal.throwIfAborted();
    const id = createRequestId();
    const request = { jsonrpc: "2.0", id, method, params: { ...params, _meta } };
    return readResult(await postMessage(request, signal), id, {
      signal,
      limit,
      resume: resumeStream,
    });
  };
}

/**
 * Returns a random id from 2^30 to 2^31 - 1. Some servers parse an id as a 32-bit integer, signed or
 * not. The request may share a session with a client's, whose ids count up from 0 or 1.
 */
function createRequestId(): number {
  return 2 ** 30 + Math.floor(Math.random() * 2 ** 30);
}

/**
 * Returns the headers to POST `message` on behalf of the client that sent the `original` headers.
 */
export function createPostHeaders(message: JsonObject, original: HeaderEntries): Headers {
  const headers = copyReusableHeaders(original);
  headers.set("accept", "application/json, text/event-stream");
  headers.set("content-type", "application/json");
  for (const [name, value] of Object.entries(getStandardHeaders(message))) headers.set(name, value);
  return headers;
}

/**
 * Returns the headers of a GET that resumes a stream on behalf of the client that sent `original`.
 */
export function createResumeHeaders(lastEventId: string, original: HeaderEntries): Headers {
  const headers = copyReusableHeaders(original);
  headers.set("accept", "text/event-stream");
  headers.set(LAST_EVENT_ID_HEADER, lastEventId);
  return headers;
}

function copyReusableHeaders(original: HeaderEntries): Headers {
  const headers = new Headers();
  for (const [name, value] of original) if (isReusableHeader(name)) headers.append(name, value);
  return headers;
}

/** Whether the header `name` may be copied from one request to another. */
export function isReusableHeader(name: string): boolean {
  return !PER_MESSAGE_HEADER.test(name) && !isMirroredHeader(name);
}
