import { ServerResponseError } from "../../listing/reply.ts";
import type { CheckedCalls } from "../../policy/calls.ts";
import type { ErrorReporter } from "../../policy/error-reporter.ts";
import type { InboundRequest } from "../../policy/inbound-request.ts";
import { checkCalls, type ToolSources } from "../../policy/lookup.ts";
import { createListUnavailableRefusal } from "../../policy/refusals.ts";
import type { Awaitable } from "../../wire/async.ts";
import { createErrorResponse } from "../../wire/errors.ts";
import { DPOP_HEADER } from "../../wire/headers.ts";
import type { JsonObject } from "../../wire/json.ts";
import { getCallKind } from "../../wire/message.ts";
import { TOOLS } from "../../wire/methods.ts";
import type { GuardRefusal } from "../check-request.ts";
import type { GuardSettings } from "../options.ts";
import { type Caller, ListingFailedError, ListingIgnoredError } from "./handler-listing.ts";
import type { HandlerLists } from "./handler-lists.ts";

const TOOLS_REQUIRED =
  'The body was read before the guard, so the guard cannot request the tool list from its handler: the handler might run the unvalidated call instead. Set the guard\'s "tools" option.';

const SINGLE_USE_TRANSPORT =
  "The handler's stateless transport accepts only one request, and the guard sends the handler a tools/list before the call. Create the transport inside the handler, or set the guard's \"tools\" option.";

const DPOP_PROOF_OMITTED =
  "The server refused the guard's list request, which omits the call's DPoP proof because a proof is valid for only one request. Authenticate before the guard, or set its \"tools\" option.";

/**
 * Validates the calls in `messages` against the `tools` option only. Used if the body was read
 * before the guard, which then cannot lock it while the handler lists.
 */
export function checkWithoutHandler(
  messages: readonly JsonObject[],
  inboundRequest: InboundRequest,
  settings: GuardSettings,
): Awaitable<CheckedCalls> {
  const { table, errorReporter } = settings;
  if (!table) {
    errorReporter.reportOnce(TOOLS_REQUIRED);
    return { ...createListUnavailableRefusal(TOOLS), request: messages.find(getCallKind) };
  }
  return checkCalls(
    messages,
    { readTable: () => table.read(inboundRequest.context) },
    inboundRequest,
    settings,
  );
}

/** Validates the calls in `messages` against the `tools` option and the handler's own lists. */
export async function checkWithHandler(
  messages: readonly JsonObject[],
  caller: Caller,
  lists: HandlerLists,
  inboundRequest: InboundRequest,
  settings: GuardSettings,
): Promise<CheckedCalls | GuardRefusal> {
  const { table, errorReporter } = settings;
  const { signal } = caller.request;

  const sources: ToolSources = {
    readTable: table && (() => table.read(inboundRequest.context)),
    getCachedList: (kind) => lists.getCachedList(kind, caller.request),
    // If the caller has disconnected, throw the abort reason regardless of the listing's outcome.
    requestList: (kind) =>
      lists
        .requestList(kind, caller, messages, inboundRequest)
        .finally(() => signal.throwIfAborted()),
  };
  try {
    return await checkCalls(messages, sources, inboundRequest, settings);
  } catch (failure) {
    // A disconnect is not an error, and the guard does not call the handler after one.
    if (signal.aborted) return [];
    if (!(failure instanceof ListingFailedError || failure instanceof ListingIgnoredError))
      throw failure;
    return createListingFailureRefusal(failure, caller, errorReporter);
  }
}

/**
 * Returns the refusal for a request whose listing failed. The cause is returned to the caller if it
 * is a caller error, and otherwise reported to `onError`.
 */
function createListingFailureRefusal(
  failure: ListingFailedError | ListingIgnoredError,
  { request, call }: Caller,
  errorReporter: ErrorReporter,
): GuardRefusal {
  const refusal = { ...createListUnavailableRefusal(failure.kind), request: call };
  // Any other server response may contain details that the caller must not see.
  if (failure instanceof ListingFailedError && failure.isCallerError) {
    const response = (failure.cause as ServerResponseError).toResponseFor(call);
    // Forwarding this response would put the client in an endless authentication loop.
    const isProofMissing = request.headers.has(DPOP_HEADER) && [400, 401].includes(response.status);
    if (!isProofMissing) return { ...refusal, response };
    errorReporter.reportOnce(DPOP_PROOF_OMITTED);
    return refusal;
  }
  if (reportTransportReuse(failure.cause, errorReporter)) return { ...refusal, mayHaveRun: true };

  const summary = `The guard's ${failure.kind.method} failed, so a call cannot be validated. See the server's log for details.`;
  errorReporter.reportFailure(summary, failure);
  if (failure instanceof ListingIgnoredError) return { ...refusal, mayHaveRun: true };
  const { cause } = failure;
  if (!(cause instanceof ServerResponseError) || cause.status !== 503) return refusal;
  const response = createErrorResponse(503, call, refusal.error);
  if (cause.retryAfter) response.headers.push(["retry-after", cause.retryAfter]);
  return { ...refusal, response };
}

/** Reports `error` and returns `true` if a stateless SDK transport threw it for a second request. */
export function reportTransportReuse(error: unknown, errorReporter: ErrorReporter): boolean {
  const isReuse = Error.isError(error) && error.message.includes("cannot be reused");
  if (isReuse) errorReporter.reportOnce(new Error(SINGLE_USE_TRANSPORT, { cause: error }));
  return isReuse;
}
