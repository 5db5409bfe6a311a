import type { InboundRequest } from "../../policy/inbound-request.ts";
import { acceptsStatus200, needsStatus200 } from "../../policy/outcome.ts";
import { createListUnavailableRefusal } from "../../policy/refusals.ts";
import { createErrorResponse, readErrorCode, toResponse } from "../../wire/errors.ts";
import { omitBodyHeaders } from "../../wire/headers.ts";
import { getOwnProperty, isObject, type JsonObject } from "../../wire/json.ts";
import { getCallKind } from "../../wire/message.ts";
import { TOOLS } from "../../wire/methods.ts";
import { type GuardDecision, RequestChecker } from "../check-request.ts";
import type { Header } from "../fill-headers.ts";
import type { GuardSettings } from "../options.ts";
import { checkWithHandler, checkWithoutHandler, reportTransportReuse } from "./check-calls.ts";
import type { Caller } from "./handler-listing.ts";
import { HandlerLists } from "./handler-lists.ts";
import { findListRequest, mustInterceptResponse, rewriteListResponse } from "./list-responses.ts";
import { readBody, restoreHeader, withHeaders } from "./request.ts";

/** Some handlers return `null` for a request that they do not handle. */
export type HandlerResult = Response | null | undefined;
type Handler = (request: Request, ...rest: unknown[]) => HandlerResult | Promise<HandlerResult>;

const ACCEPT_ENCODING = "accept-encoding";

/** A compressed list could not be rewritten. */
const NO_COMPRESSION: Header = [ACCEPT_ENCODING, "identity"];

const PASS_THROUGH: GuardDecision = { addedHeaders: [] };

/** Returns a handler that checks each request before `handler`, and rewrites each list after it. */
export function createGuardedHandler(handler: Handler, settings: GuardSettings): Handler {
  const checker = new RequestChecker(settings);
  const lists = new HandlerLists(settings);

  return async function handleRequest(request, ...rest) {
    const { headers } = request;
    const parsedBody = getOwnProperty(rest[0], "parsedBody");
    const hasParsedBody = parsedBody !== undefined;
    const body = await readBody(request, parsedBody, settings.maxBodyBytes);
    // Read now, so that the headers which the guard adds never count as the client's.
    const headerNames = [...headers.keys()];
    const inboundRequest: InboundRequest = {
      headers,
      getHeaderNames: () => headerNames,
      context: [request, ...rest],
    };

    let hasListed = false;
    function createCaller(messages: readonly JsonObject[]): Caller {
      async function sendRequest(listRequest: Request): Promise<HandlerResult> {
        hasListed = true;
        return handler(listRequest, ...rest);
      }
      return { request, call: messages.find(getCallKind) as JsonObject, sendRequest };
    }

    const decision = body
      ? await checker.check(body, inboundRequest, (messages) =>
          hasParsedBody
            ? checkWithoutHandler(messages, inboundRequest, settings)
            : checkWithHandler(messages, createCaller(messages), lists, inboundRequest, settings),
        )
      : PASS_THROUGH;
    // A handler may listen only for a future `abort` event, and would run the call for a
    // disconnected client.
    if (body && request.signal.aborted) return new Response(null, { status: 499 });
    if ("response" in decision) return toResponse(decision.response);

    const { addedHeaders } = decision;
    const exchange = {
      request,
      inboundRequest,
      message: findListRequest(body?.value),
      hasParsedBody,
    };
    const isIntercepted = mustInterceptResponse(exchange, lists, settings);
    const acceptEncoding = headers.get(ACCEPT_ENCODING);
    let response: HandlerResult;
    try {
      response = await handler(
        withHeaders(request, isIntercepted ? [...addedHeaders, NO_COMPRESSION] : addedHeaders),
        ...rest,
      );
    } catch (error) {
      if (!hasListed || !reportTransportReuse(error, settings.errorReporter)) throw error;
      return toResponse(
        createErrorResponse(500, body?.value, createListUnavailableRefusal(TOOLS).error),
      );
    } finally {
      // Middleware around the guard may compress the rewritten list.
      if (isIntercepted) restoreHeader(request, ACCEPT_ENCODING, acceptEncoding);
    }
    if (!response) return response;
    if (isIntercepted) return rewriteListResponse(response, exchange, lists, settings);
    return addedHeaders.length > 0
      ? toLegacyClientStatus(response, body?.value, inboundRequest)
      : response;
  };
}

/**
 * Changes the status of a downstream guard's refusal to 200 if the legacy client needs that. Once
 * the missing headers are added, that guard cannot detect a legacy client itself.
 */
async function toLegacyClientStatus(
  response: Response,
  message: unknown,
  inboundRequest: InboundRequest,
): Promise<Response> {
  if (
    response.status !== 400 ||
    !isObject(message) ||
    !acceptsStatus200(message, message, inboundRequest)
  ) {
    return response;
  }
  if (!needsStatus200(await readErrorCode(response), message, inboundRequest)) return response;
  return new Response(response.body, { headers: omitBodyHeaders(response.headers) });
}
