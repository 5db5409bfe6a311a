import { proxy } from "hono/proxy";

/**
 * Forwards `request` to `url`. Node's plain `fetch` throws on hop-by-hop headers such as
 * Transfer-Encoding, and decompresses a response without removing its Content-Encoding.
 *
 * - The upstream server receives its own address in Host. If it validates Host, allow that address.
 * - Redirects are returned to the client, not followed.
 * - Events are streamed without buffering. Node's `fetch` has an idle timeout of five minutes.
 * - When the client disconnects, the upstream request is aborted. workerd detects a connection
 *   reset immediately, but a graceful close only on its next write.
 */
export function forward(request: Request, url: string): Promise<Response> {
  return proxy(url, { raw: request, redirect: "manual", customFetch: fetchWithoutExpect });
}

function fetchWithoutExpect(request: Request): Promise<Response> {
  // curl sends this header with a large body, and Node's fetch throws on it.
  request.headers.delete("Expect");
  return fetch(request);
}
