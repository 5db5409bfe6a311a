import { PendingCalls } from "../listing/pending-calls.ts";
import type { AcceptedCall, CheckedCalls } from "../policy/calls.ts";
import type { InboundRequest } from "../policy/inbound-request.ts";
import { createRefusalResponse, reportMismatch } from "../policy/outcome.ts";
import {
  BODY_ALREADY_READ,
  createListUnavailableRefusal,
  INVALID_JSON_RPC,
  type Refusal,
} from "../policy/refusals.ts";
import { checkMessage } from "../policy/standard-headers.ts";
import type { Awaitable } from "../wire/async.ts";
import { CANCELLED, createErrorResponse, type ResponseData } from "../wire/errors.ts";
import { SESSION_HEADER } from "../wire/headers.ts";
import { isObject, type JsonObject } from "../wire/json.ts";
import { getCallKind, getMcpName } from "../wire/message.ts";
import { TOOLS } from "../wire/methods.ts";
import { checkArgumentKeyCase, checkMessageKeyCase } from "./ambiguous-keys.ts";
import type { ParsedBody } from "./body.ts";
import { getMissingHeaders, type Header } from "./fill-headers.ts";
import type { GuardSettings } from "./options.ts";
import { checkRevision } from "./protocol-versions.ts";

/**
 * The `response` to send instead of calling the handler, or the headers to add before calling it.
 */
export type GuardDecision =
  { readonly response: ResponseData } | { readonly addedHeaders: readonly Header[] };

export interface GuardRefusal extends Refusal {
  /** The server's response, if it refused the list request for this caller. */
  readonly response?: ResponseData;
  /** Set if the handler may have run the call already. It is then refused even in report mode. */
  readonly mayHaveRun?: boolean;
}

/**
 * Validates the calls in `messages` against their tags. Rejects only if the `tools` option fails.
 */
export type CallCheck = (messages: readonly JsonObject[]) => Awaitable<CheckedCalls | GuardRefusal>;

const PARSED_BODY_REQUIRED =
  'The body was read before the guard. Set the guard\'s "tools" option, and pass the body as parsedBody or req.body.';

const CANCELLATION_ERROR = { code: CANCELLED, message: "The request was cancelled" };

/** Runs all checks on a request. The guards differ only in the `CallCheck` that they pass. */
export class RequestChecker {
  readonly #settings: GuardSettings;
  readonly #pendingCalls = new PendingCalls();

  constructor(settings: GuardSettings) {
    this.#settings = settings;
  }

  check(
    body: ParsedBody,
    inboundRequest: InboundRequest,
    validateCalls: CallCheck,
  ): Promise<GuardDecision> {
    const makeDecision = (): Promise<GuardDecision> =>
      this.#checkBody(body, inboundRequest, validateCalls);
    const message = body.value;
    const session = inboundRequest.headers.get(SESSION_HEADER);
    // Without a session, servers ignore a cancellation, since its request id could be any client's.
    if (typeof session !== "string" || !isObject(message)) return makeDecision();

    const sender = { session, credential: inboundRequest.headers.get("authorization") };
    this.#pendingCalls.recordCancellation(message, sender);
    return this.#pendingCalls.trackCall(message, sender, async (isCancelled) => {
      const decision = await makeDecision();
      // The client has cancelled the call, but its HTTP request still needs a response.
      return isCancelled()
        ? { response: createErrorResponse(200, message, CANCELLATION_ERROR) }
        : decision;
    });
  }

  async #checkBody(
    body: ParsedBody,
    inboundRequest: InboundRequest,
    validateCalls: CallCheck,
  ): Promise<GuardDecision> {
    const settings = this.#settings;
    const { isEnforcing, allowsLegacy, protocolVersions } = settings;
    const messages = Array.isArray(body.value) ? body.value : [body.value];
    const result: readonly AcceptedCall[] | GuardRefusal =
      messages
        .map((message) => checkRevision(message, inboundRequest.headers, protocolVersions))
        .find(Boolean) ??
      (body.refusal && {
        ...body.refusal,
        request: isObject(body.value) ? body.value : undefined,
      }) ??
      this.#checkMessages(messages, inboundRequest) ??
      (await this.#checkCalls(messages, validateCalls));

    if (body.refusal === BODY_ALREADY_READ) settings.errorReporter.reportOnce(PARSED_BODY_REQUIRED);
    if ("error" in result) {
      const isRefused = isEnforcing || result.mayHaveRun;
      reportMismatch(isRefused ? "refused" : "reported", result, inboundRequest, settings);
      if (!isRefused) return { addedHeaders: [] };
      return {
        response: result.response ?? createRefusalResponse(body.value, result, inboundRequest),
      };
    }

    const exemptedRefusals = result.flatMap((call) => call.exemptedRefusal ?? []);
    for (const refusal of exemptedRefusals)
      reportMismatch("excused", refusal, inboundRequest, settings);
    const addedHeaders =
      isEnforcing && (allowsLegacy || exemptedRefusals.length > 0)
        ? getMissingHeaders(messages, result, inboundRequest.headers)
        : [];
    return { addedHeaders };
  }

  #checkMessages(messages: readonly unknown[], { headers }: InboundRequest): Refusal | undefined {
    const { spelling, table } = this.#settings;
    for (const message of messages) {
      if (!isObject(message)) return INVALID_JSON_RPC;
      const refusal = checkMessage(message, headers, spelling) ?? checkMessageKeyCase(message);
      if (!refusal) continue;
      const isKnownTool =
        getCallKind(message) === TOOLS && table?.staticTools?.get(getMcpName(message));
      return {
        ...refusal,
        request: message,
        tool: isKnownTool ? String(getMcpName(message)) : undefined,
      };
    }
    return messages.length === 0 ? INVALID_JSON_RPC : undefined;
  }

  async #checkCalls(
    messages: readonly JsonObject[],
    validateCalls: CallCheck,
  ): Promise<CheckedCalls | GuardRefusal> {
    const request = messages.find(getCallKind);
    if (!request) return [];
    try {
      const result = await validateCalls(messages);
      return "error" in result
        ? result
        : (result.map(checkArgumentKeyCase).find(Boolean) ?? result);
    } catch (cause) {
      // Report `cause` only to `onError`: it may name another user's tools, or a database.
      this.#settings.errorReporter.reportFailure(
        'The "tools" option failed, so a call cannot be validated.',
        cause,
      );
      return { ...createListUnavailableRefusal(TOOLS), request };
    }
  }
}
