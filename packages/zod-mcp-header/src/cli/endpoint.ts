import { createPostHeaders, createResumeHeaders, type Post } from "../listing/http.ts";
import type { Resume } from "../listing/reply-stream.ts";

const MAX_REDIRECTS = 5;
/** After any other redirect, a client would send a GET without the body. */
const METHOD_PRESERVING_STATUSES = [307, 308];

/** The connection settings for a running server, from the command line. */
export interface Endpoint {
  readonly url: URL;
  /** The `--header` entries, with lower-case names. */
  readonly headers: [name: string, value: string][];
  /** The total timeout for all requests to the server. */
  readonly timeoutSeconds: number;
}

/**
 * Returns a function that posts a message to `endpoint`, with the user's headers and the message's
 * standard headers. `overrides` takes precedence over both.
 */
export function createPost(endpoint: Endpoint, overrides: Record<string, string> = {}): Post {
  return (message, signal) => {
    const headers = createPostHeaders(message, endpoint.headers);
    for (const [name, value] of Object.entries(overrides)) headers.set(name, value);
    const body = JSON.stringify(message);
    return fetchWithinOrigin(endpoint.url, { method: "POST", headers, body, signal });
  };
}

/** Returns the function that resumes a stream, with the user's headers and those of `session`. */
export function createResume(endpoint: Endpoint, session: Record<string, string> = {}): Resume {
  return (lastEventId, signal) => {
    const headers = createResumeHeaders(lastEventId, [
      ...endpoint.headers,
      ...Object.entries(session),
    ]);
    return fetchWithinOrigin(endpoint.url, { headers, signal });
  };
}

/**
 * Fetches `initialUrl`, and follows only same-origin 307 and 308 redirects. By default, `fetch`
 * follows a redirect to any origin and forwards most of the user's headers.
 */
export async function fetchWithinOrigin(initialUrl: URL, init: RequestInit): Promise<Response> {
  let url = initialUrl;
  for (let redirectCount = 0; redirectCount <= MAX_REDIRECTS; redirectCount++) {
    const response = await fetch(url, { ...init, redirect: "manual" });
    const { status } = response;
    const location = response.headers.get("location");
    const isRedirect = status >= 300 && status < 400 && location !== null;
    const target = isRedirect && URL.parse(location, url);
    if (!target) return response;

    url = target;
    await response.body?.cancel();
    const errorPrefix = `The server responded with HTTP ${status}, a redirect`;
    if (url.origin !== initialUrl.origin) {
      throw new Error(
        `${errorPrefix} to another origin, ${url.origin}. If you trust that origin, pass its URL.`,
      );
    }
    if (!METHOD_PRESERVING_STATUSES.includes(status)) {
      throw new Error(`${errorPrefix} that a POST cannot follow. Pass the endpoint's exact URL.`);
    }
    // `fetch` rejects a URL that has credentials, with an error that includes the whole URL.
    url.username = "";
    url.password = "";
  }
  throw new Error(`The server redirected more than ${MAX_REDIRECTS} times.`);
}
