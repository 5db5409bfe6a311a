import { createHttpRequester, createPostHeaders, createResumeHeaders } from "../../listing/http.ts";
import { type Listing, listIfSupported } from "../../listing/list.ts";
import { ServerResponseError, UnexpectedReplyError } from "../../listing/reply.ts";
import { ListUnavailableError } from "../../policy/list-lookup.ts";
import { LISTING_TIMEOUT_SECONDS, withTimeout } from "../../wire/async.ts";
import {
  HEADER_MISMATCH,
  INTERNAL_ERROR,
  PARSE_ERROR,
  UNSUPPORTED_VERSION,
} from "../../wire/errors.ts";
import { SESSION_HEADER } from "../../wire/headers.ts";
import type { JsonObject } from "../../wire/json.ts";
import type { ListKind } from "../../wire/methods.ts";
import { copyRequest } from "./request.ts";

/**
 * A request that contains a call, and a function that sends the handler a request on its behalf.
 */
export interface Caller {
  readonly request: Request;
  readonly call: JsonObject;
  sendRequest(request: Request): Promise<Response | null | undefined>;
}

const REQUEST_ARGUMENT_HINT =
  "The handler must read the request from its own arguments, not from a context.";

/** The statuses with which servers reject a revision. A JSON-RPC error may come with 200. */
const REVISION_REJECTION_STATUSES = [200, 400, 404, 406, 422];

/** The body that the handler is inferred to have processed: the listing's, another, or unknown. */
type BodySource = "listing" | "other" | "unknown";

/** The handler returned no list, and did not run the call instead. */
export class ListingFailedError extends ListUnavailableError {
  readonly kind: ListKind;
  override readonly isCallerError: boolean;
  /** Whether the handler may have rejected the revision, so that a retry in another one is safe. */
  readonly mayRejectRevision: boolean;

  constructor(kind: ListKind, cause: unknown, bodySource: BodySource) {
    const readOtherBody = bodySource === "other";
    super(readOtherBody ? `${REQUEST_ARGUMENT_HINT} ${getMessage(cause)}` : getMessage(cause), {
      cause,
    });
    const refusal = cause instanceof ServerResponseError && !readOtherBody ? cause : undefined;
    this.kind = kind;
    this.isCallerError = refusal?.isCallerError ?? false;
    this.mayRejectRevision =
      refusal !== undefined &&
      bodySource === "listing" &&
      refusal.code !== INTERNAL_ERROR &&
      REVISION_REJECTION_STATUSES.includes(refusal.status);
  }
}

/** The handler processed something other than the listing, which may have been the call. */
export class ListingIgnoredError extends Error {
  readonly kind: ListKind;

  constructor(kind: ListKind, cause: unknown) {
    super(`${REQUEST_ARGUMENT_HINT} ${getMessage(cause)}`, { cause });
    this.kind = kind;
  }
}

/**
 * Requests all pages of a list from the handler, on behalf of the caller and with `meta` as
 * `_meta`.
 *
 * @param probe Set if `meta` declares a revision other than the caller's. Selects whether the
 *   request includes the caller's session id.
 * @returns `undefined` if the handler does not implement the list method.
 * @throws ListingFailedError or ListingIgnoredError, and no other error.
 */
export async function requestListing(
  kind: ListKind,
  { request, sendRequest }: Caller,
  meta: JsonObject | undefined,
  probe?: "without-session" | "with-session",
): Promise<Listing | undefined> {
  let lastPost: Request | undefined;
  let isCloned = false;

  async function fetchResponse(listRequest: Request): Promise<Response> {
    const response = await sendRequest(listRequest);
    if (!response)
      throw new Error("The handler returned no response. Guard only the MCP endpoint.");
    return response;
  }

  function listWithTimeout(timeout: AbortSignal): Promise<Listing | undefined> {
    const signal = AbortSignal.any([request.signal, timeout]);
    function postMessage(message: JsonObject): Promise<Response> {
      const headers = createPostHeaders(message, request.headers);
      if (probe === "without-session") headers.delete(SESSION_HEADER);
      lastPost = copyRequest(request, {
        method: "POST",
        headers,
        body: JSON.stringify(message),
        signal,
      });
      if (probe) observeClone(lastPost, () => (isCloned = true));
      return fetchResponse(lastPost);
    }
    const resumeStream = (lastEventId: string): Promise<Response> => {
      const headers = createResumeHeaders(lastEventId, lastPost?.headers ?? []);
      return fetchResponse(copyRequest(request, { method: "GET", headers, signal }));
    };
    return listIfSupported(kind, createHttpRequester(postMessage, meta, signal, resumeStream));
  }

  // Lock the body, or a handler that reads the request from its framework's context would run the
  // unvalidated call. The lock does not cover a copy that middleware has made.
  const lock = request.body?.getReader();
  try {
    const listing = await withTimeout(LISTING_TIMEOUT_SECONDS, listWithTimeout);
    lock?.releaseLock();
    return listing;
  } catch (cause) {
    const isUnread = lastPost !== undefined && !lastPost.bodyUsed && !lastPost.body?.locked;
    // A router may read a clone of a request without a session id, and fail as it is no `initialize`.
    const isRouterFailure =
      probe === "without-session" && isCloned && request.headers.has(SESSION_HEADER);
    // The body then stays locked, since after a timeout the handler may still be running.
    if (isListingIgnored(cause, isUnread && !isRouterFailure))
      throw new ListingIgnoredError(kind, cause);
    lock?.releaseLock();
    throw new ListingFailedError(
      kind,
      cause,
      inferBodySource(cause, probe !== undefined && isUnread && !isCloned),
    );
  }
}

function isListingIgnored(cause: unknown, isUnread: boolean): boolean {
  // A handler may refuse a request before it reads it, or after it has read a clone.
  const isRefusal =
    cause instanceof ServerResponseError &&
    (cause.isCallerError || cause.hasRequestId || cause.status === 503);
  return cause instanceof UnexpectedReplyError || (isUnread && !isRefusal);
}

function inferBodySource(cause: unknown, isUnreadProbe: boolean): BodySource {
  if (!(cause instanceof ServerResponseError)) return "listing";
  // The listing is valid JSON and matches its headers.
  if (cause.code === PARSE_ERROR || cause.code === HEADER_MISMATCH) return "other";
  const isSdkRejection =
    cause.status === 400 && cause.code !== undefined && cause.code !== UNSUPPORTED_VERSION;
  if (!isUnreadProbe || !isSdkRejection || cause.hasRequestId) return "listing";
  // The SDKs parse a body before they reject its revision. One that did not read the listing's body
  // was passed the call as `parsedBody`, and would run it for a listing in the caller's revision. A
  // router also rejects a missing or unknown session without reading the body. The error message
  // selects only the response, never a fallback.
  return /session/i.test(cause.message) ? "unknown" : "other";
}

function observeClone(request: Request, onClone: () => void): void {
  const clone = request.clone.bind(request);
  Object.defineProperty(request, "clone", {
    configurable: true,
    writable: true,
    value() {
      onClone();
      return clone();
    },
  });
}

function getMessage(cause: unknown): string {
  return Error.isError(cause) ? cause.message : "";
}
