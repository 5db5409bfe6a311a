import { getArgumentValue } from "../check/params.ts";
import type { ToolSet } from "../check/tool-set.ts";
import { ServerResponseError } from "../listing/reply.ts";
import { waitUnlessAborted } from "../wire/async.ts";
import { isHeaderValue } from "../wire/codec.ts";
import { getErrorMessage, HEADER_MISMATCH, toResponse } from "../wire/errors.ts";
import { DPOP_HEADER } from "../wire/headers.ts";
import { getOwnProperty, isJsonEqual, type JsonObject } from "../wire/json.ts";
import { getMcpName, getRpcParam } from "../wire/message.ts";
import { createMirroredHeaders } from "./headers.ts";
import { describeDroppedTool, type ListCache, type RequestListing } from "./list-cache.ts";
import type { HttpTransport, ReplyHandler } from "./transport.ts";

/** A client's call, with the functions that send it and that request the tool list. */
export interface Call {
  readonly message: JsonObject;
  readonly headers: Headers;
  readonly signal: AbortSignal | null | undefined;
  readonly transport: HttpTransport;
  readonly cache: ListCache;
  readonly requestList: RequestListing;
  send(headers: Headers): Promise<Response>;
  /** Returns the result of `callback`, or throws if the client cancelled the call while it ran. */
  runUnlessCancelled<Result>(callback: () => Promise<Result>): Promise<Result>;
}

/** The latest available tool list, and the error of the list request if that failed. */
interface ListLookup {
  readonly tools: ToolSet | undefined;
  readonly failure?: unknown;
}

const SINGLE_USE_PROOF_MESSAGE =
  "The call has a DPoP proof, which is valid for only one request. List the tools with the client, and retry.";

/**
 * Sends `call` with its mirrored headers, and returns the response. After a header mismatch,
 * retries once if a refreshed list changes those headers.
 */
export async function sendCall(call: Call): Promise<Response> {
  const initialLookup = await lookUpTools(call, (tools) => canMirrorCall(call, tools));
  const sentHeaders = createCallHeaders(call, initialLookup.tools);
  const changesHeaders = (tools: ToolSet): boolean =>
    canMirrorCall(call, tools) && !areHeadersEqual(createCallHeaders(call, tools), sentHeaders);

  const retryOnMismatch: ReplyHandler = async (reply, canRetry) => {
    if (getOwnProperty(reply.error, "code") !== HEADER_MISMATCH) return reply;
    const { tools, failure } = initialLookup.failure
      ? initialLookup
      : await lookUpTools(call, changesHeaders);
    // A tool that has started may propagate a mismatch from an upstream server. It must not run
    // twice.
    if (!canRetry()) return reply;
    if (failure) return reportListingFailure(call, failure);
    const headers = createCallHeaders(call, tools);
    return areHeadersEqual(headers, sentHeaders) ? reply : call.send(headers);
  };
  return call.transport.forwardRequest(call.message, () => call.send(sentHeaders), retryOnMismatch);
}

async function lookUpTools(call: Call, isUsable: (tools: ToolSet) => boolean): Promise<ListLookup> {
  const { cache, headers, requestList, signal } = call;
  if (headers.has(DPOP_HEADER))
    return { tools: cache.latestTools, failure: new Error(SINGLE_USE_PROOF_MESSAGE) };

  const findTools = (): Promise<ListLookup> =>
    cache.getTools(isUsable, requestList).then(
      (tools) => ({ tools }),
      // Send the call anyway: it may need no header, or its response may be actionable, such as
      // 401.
      (failure: unknown) => ({ tools: cache.latestTools, failure }),
    );
  // An abort does not stop the listing, since other calls may be waiting for it.
  return call.runUnlessCancelled(() =>
    signal ? waitUnlessAborted(signal, findTools) : findTools(),
  );
}

/**
 * Reports the listing error `cause` instead of the mismatch that resulted from it. Returns the
 * server's error response if `cause` has one, and otherwise throws.
 */
function reportListingFailure({ message }: Call, cause: unknown): Response {
  if (cause instanceof ServerResponseError) return toResponse(cause.toResponseFor(message));
  throw new Error(
    `The server refused the call's headers, and its tools could not be listed to fix them. ${getErrorMessage(cause)}`,
    { cause },
  );
}

function areHeadersEqual(left: Headers, right: Headers): boolean {
  return isJsonEqual([...left], [...right]);
}

function createCallHeaders({ message, headers }: Call, tools: ToolSet | undefined): Headers {
  const name = getMcpName(message);
  const { params, issues = [] } = tools?.get(name) ?? {};
  if (issues.length > 0) throw new TypeError(describeDroppedTool(name, issues));
  return createMirroredHeaders(message, headers, params);
}

function canMirrorCall({ message }: Call, tools: ToolSet): boolean {
  const entry = tools.get(getMcpName(message));
  if (!entry || entry.issues.length > 0) return false;
  const args = getRpcParam(message, "arguments");
  return entry.params.every((param) => isHeaderValue(getArgumentValue(param, args) ?? ""));
}
