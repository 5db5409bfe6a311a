import { omitBodyHeaders } from "../wire/headers.ts";

const MAX_MEBIBYTES = 64;
export const MAX_LIST_BYTES = MAX_MEBIBYTES * 2 ** 20;

/** The remaining byte count, which the responses to several requests can share. */
export interface SizeLimit {
  bytesLeft: number;
}

export function createSizeLimit(): SizeLimit {
  return { bytesLeft: MAX_LIST_BYTES };
}

export function createTooLargeError(): Error {
  return new Error(`The server's response is larger than ${MAX_MEBIBYTES} MiB.`);
}

/**
 * Yields the text of a response's body, and throws if it exceeds `limit`. Cancels the body when
 * `signal` aborts or the iteration ends, since an event stream may stay open after its reply.
 */
export async function* readTextChunks(
  { body }: Response,
  limit: SizeLimit,
  signal?: AbortSignal,
): AsyncGenerator<string> {
  if (!body) return;
  const reader = body.getReader();
  const decoder = new TextDecoder();
  const cancelBody = (): void => void reader.cancel().catch(() => {});
  signal?.addEventListener("abort", cancelBody);
  try {
    signal?.throwIfAborted();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      limit.bytesLeft -= chunk.value.byteLength;
      if (limit.bytesLeft < 0) throw createTooLargeError();
      yield decoder.decode(chunk.value, { stream: true });
    }
    signal?.throwIfAborted();
  } finally {
    signal?.removeEventListener("abort", cancelBody);
    cancelBody();
  }
}

/** Returns the whole text that `readTextChunks` yields. */
export async function readText(
  response: Response,
  limit: SizeLimit,
  signal?: AbortSignal,
): Promise<string> {
  return (await Array.fromAsync(readTextChunks(response, limit, signal))).join("");
}

/** Returns a copy of `original` with another `body`, and without the headers of the old body. */
export function replaceBody(original: Response, body: BodyInit): Response {
  const { status, statusText, url, redirected } = original;
  const headers = omitBodyHeaders(original.headers);
  return Object.defineProperties(new Response(body, { status, statusText, headers }), {
    url: { value: url },
    redirected: { value: redirected },
  });
}
