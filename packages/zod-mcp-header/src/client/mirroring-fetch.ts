import {
  createHttpRequester,
  createPostHeaders,
  createResumeHeaders,
  type Post,
} from "../listing/http.ts";
import { listAllPages } from "../listing/list.ts";
import { PendingCalls } from "../listing/pending-calls.ts";
import type { Resume } from "../listing/reply-stream.ts";
import { rewriteReplies } from "../listing/rewrite-replies.ts";
import { getListingMeta } from "../listing/sender.ts";
import { isJson, LAST_EVENT_ID_HEADER, SESSION_HEADER } from "../wire/headers.ts";
import { isObject, parseJson } from "../wire/json.ts";
import { getCallKind, getRequestedListKind } from "../wire/message.ts";
import { sendCall } from "./call.ts";
import { createMirroredHeaders, explainLongHeader } from "./headers.ts";
import { type HttpSseSession, watchForSession } from "./http-sse.ts";
import { ListCaches } from "./list-cache.ts";
import { ListObserver } from "./list-observer.ts";
import { streamableHttp } from "./transport.ts";

type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

/** Options for {@link mirroringFetch}. */
export interface MirroringFetchOptions {
  /** The `fetch` implementation that sends the requests. Defaults to the global `fetch`. */
  readonly fetch?: ((url: string | URL, init?: RequestInit) => Promise<Response>) | undefined;
}

/**
 * Creates a `fetch` that adds `Mcp-Method`, `Mcp-Name` and `Mcp-Param-*` to an MCP client's
 * requests, on Streamable HTTP or on the legacy HTTP+SSE transport.
 *
 * It reads the tags from the latest `tools/list` result for the endpoint and credential. It
 * requests the list itself for an unknown tool, after the server's `ttlMs` expires, and after a
 * header mismatch. After a mismatch it retries the call once, if the new list changes its headers.
 *
 * @param options Optional settings. `options.fetch` sends the requests.
 * @returns A `fetch` function to pass to the client's transport. It rejects with a `TypeError` if
 * the called tool has an invalid tag, or if a tagged argument cannot be encoded as a header value.
 *
 * @example
 * ```ts
 * const transport = new StreamableHTTPClientTransport(url, { fetch: mirroringFetch() });
 * await client.connect(transport);
 * ```
 */
export function mirroringFetch(options?: MirroringFetchOptions): Fetch {
  const baseFetch = (options?.fetch ?? ((input, init) => fetch(input, init))) as Fetch;
  const lists = new ListCaches();
  const observer = new ListObserver(lists);
  const sseSessions = new Map<string, HttpSseSession>();
  const pendingCalls = new PendingCalls();

  return async (input, init) => {
    const request = typeof input === "object" && "method" in input ? input : undefined;
    const url = request?.url ?? String(input);
    const method = (init?.method ?? request?.method ?? "GET").toUpperCase();
    const headers = new Headers(init?.headers ?? request?.headers);
    if (method === "GET") {
      const response = watchForSession(await baseFetch(input, init), url, sseSessions);
      if (!headers.has(LAST_EVENT_ID_HEADER)) return response;
      return rewriteReplies(response, observer.observeResumedStream(url, headers));
    }
    if (method !== "POST" || !isJson(headers.get("content-type"))) return baseFetch(input, init);

    // Buffered as text, because a stream cannot be sent again on a retry.
    const body =
      typeof init?.body === "string"
        ? init.body
        : await new Response(init?.body ?? request?.body).text();
    const message = parseJson(body);
    if (!isObject(message) || !message.jsonrpc) return baseFetch(input, { ...init, headers, body });

    const sseSession = sseSessions.get(url);
    const sessionId = headers.get(SESSION_HEADER);
    const sender = { session: `${url} ${sessionId}`, credential: headers.get("authorization") };
    // Outside a session, servers ignore a cancellation, since its id could be that of any client.
    if (sseSession || sessionId) pendingCalls.recordCancellation(message, sender);
    sseSession?.recordCancellation(message);

    const transport = sseSession ?? streamableHttp;
    const sendMessage = async (
      sentHeaders = createMirroredHeaders(message, headers),
    ): Promise<Response> =>
      explainLongHeader(
        await baseFetch(input, { ...init, headers: sentHeaders, body }),
        message,
        sentHeaders,
      );

    const listKind = getRequestedListKind(message);
    if (listKind) {
      const observeReply = observer.observeRequest(message, listKind, url, headers);
      return (
        sseSession?.forwardRequest(message, sendMessage, observeReply) ??
        rewriteReplies(await sendMessage(), observeReply)
      );
    }
    const callKind = getCallKind(message);
    if (!callKind) return sendMessage();

    const postListRequest: Post = (listRequest, signal) => {
      const listInit = {
        headers: createPostHeaders(listRequest, headers),
        body: JSON.stringify(listRequest),
      };
      return transport.sendRequest(listRequest, () =>
        baseFetch(input, { ...init, ...listInit, signal }),
      );
    };
    const resumeStream: Resume = (lastEventId, signal) =>
      // A `Request` that has a body cannot be sent as a GET.
      baseFetch(url, {
        ...(request && { credentials: request.credentials, redirect: request.redirect }),
        ...init,
        method: "GET",
        headers: createResumeHeaders(lastEventId, headers),
        body: null,
        signal,
      });
    return sendCall({
      message,
      headers,
      signal: init?.signal ?? request?.signal,
      transport,
      cache: lists.getOrCreate(callKind, url, headers),
      requestList: (signal) =>
        listAllPages(
          callKind,
          createHttpRequester(postListRequest, getListingMeta(message), signal, resumeStream),
        ),
      send: sendMessage,
      runUnlessCancelled: (callback) =>
        pendingCalls.trackCall(message, sender, async (isCancelled) => {
          const result = await callback();
          if (isCancelled()) throw new DOMException("The call was cancelled.", "AbortError");
          return result;
        }),
    });
  };
}
