import { createRefusalResponse, toReply } from "../policy/outcome.ts";
import { type Awaitable, chainAwaitable } from "../wire/async.ts";
import { INTERNAL_ERROR, type ResponseData, toResponse } from "../wire/errors.ts";
import type { JsonObject } from "../wire/json.ts";
import { getRequestedListKind, getRpcParam } from "../wire/message.ts";
import { CANCEL_METHOD } from "../wire/methods.ts";
import { Connection } from "./connection.ts";
import { interceptRequests, isPerRequestTransport, withTransport } from "./internals.ts";
import { type CheckResult, MessageCheck } from "./message-check.ts";
import { interceptListing } from "./outgoing-list.ts";
import { createInboundRequest } from "./request-context.ts";
import type { InboundMessage, ServerState } from "./state.ts";
import type { Deliver, LowLevelServer, Transport } from "./types.ts";

const TRANSPORT_BYPASSED =
  "A request bypassed the transport that withMcpHeaders wraps, and was refused. Connect the server with its connect method. If the SDK is newer than zod-mcp-header, upgrade zod-mcp-header.";

/** Checks each message between a transport and `server`, before the SDK parses its arguments. */
export function interceptTransports(server: LowLevelServer, state: ServerState): void {
  let hasCheckedMessage = false;

  function attachCheck(transport: Transport): void {
    const { onmessage } = transport;
    if (!onmessage) return;
    // Another library may have connected the server to a wrapper around `transport`.
    const connectedTransport = server.transport;
    interceptMessages(transport, state, (message, extra) => {
      hasCheckedMessage = true;
      withTransport(server, connectedTransport, () => onmessage.call(transport, message, extra));
    });
  }

  // Fail closed if a future SDK release connects transports in a way that bypasses the check.
  interceptRequests(server, ({ id }) => {
    if (hasCheckedMessage) return true;
    state.settings.errorReporter.reportOnce(TRANSPORT_BYPASSED);
    const message = "Internal error: the server cannot validate this request's headers";
    sendReply(server.transport, { jsonrpc: "2.0", id, error: { code: INTERNAL_ERROR, message } });
    return false;
  });

  if (server.transport) attachCheck(server.transport);
  const { connect } = server;
  server.connect = async (transport, ...rest) => {
    const { start, onmessage, onclose } = transport;
    const { handleMessage } = transport as { handleMessage?: unknown };
    // The SDK sets its listeners just before it starts a transport, so no message has arrived yet.
    transport.start = () => {
      transport.start = start;
      attachCheck(transport);
      return transport.start();
    };
    try {
      await connect.call(server, transport, ...rest);
    } catch (error) {
      // The transport may next be connected to another server, which would chain these listeners.
      Object.assign(transport, { start, onmessage, onclose }, handleMessage && { handleMessage });
      throw error;
    }
  };
}

function interceptMessages(transport: Transport, state: ServerState, deliver: Deliver): void {
  const connection = new Connection(transport, deliver);
  /** The calls whose check is pending, each with the function that resolves its promise. */
  const pendingCalls = new Map<JsonObject, () => void>();
  /** The HTTP response to the most recent message, if that message is refused. */
  let lastRefusalResponse: Awaitable<ResponseData | undefined>;

  function applyCheckResult(
    inboundMessage: InboundMessage,
    refusal: CheckResult,
  ): ResponseData | undefined {
    const { message, extra, inboundRequest } = inboundMessage;
    if (refusal) {
      if (message.method !== undefined) sendReply(transport, toReply(refusal));
      return createRefusalResponse(message, refusal, inboundRequest);
    }
    // A cancellation can arrive while the check of its call is pending.
    if (message.method === CANCEL_METHOD) {
      const id = getRpcParam(message, "requestId");
      for (const [call, finishCall] of pendingCalls) if (call.id === id) finishCall();
      connection.cancel(id, extra);
    }
    const listKind = getRequestedListKind(message);
    if (listKind) interceptListing(listKind, inboundMessage, state);
    deliver(message, extra);
    return undefined;
  }

  function applyPendingCheckResult(
    inboundMessage: InboundMessage,
    checkResult: Promise<CheckResult>,
  ): Promise<ResponseData | undefined> {
    return new Promise((resolve) => {
      const finishCall = (refusalResponse?: ResponseData): void => {
        pendingCalls.delete(inboundMessage.message);
        resolve(refusalResponse);
      };
      pendingCalls.set(inboundMessage.message, finishCall);
      checkResult
        .then(
          (refusal) =>
            pendingCalls.has(inboundMessage.message) &&
            finishCall(applyCheckResult(inboundMessage, refusal)),
        )
        .catch((error) => transport.onerror?.(error));
    });
  }

  transport.onmessage = (message, extra = {}) => {
    const inboundRequest = createInboundRequest(extra, transport, state.expectsHeaders);
    const inboundMessage = { message, extra, inboundRequest, connection };
    const checkResult = new MessageCheck(inboundMessage, state).run();
    lastRefusalResponse =
      checkResult instanceof Promise
        ? applyPendingCheckResult(inboundMessage, checkResult)
        : applyCheckResult(inboundMessage, checkResult);
  };

  const { onclose } = transport;
  transport.onclose = () => {
    for (const finishCall of pendingCalls.values()) finishCall();
    onclose?.call(transport);
  };

  // Only a per-request transport allows a refusal to set the HTTP status. It closes itself if the
  // client disconnects.
  if (!isPerRequestTransport(transport)) return;
  const { handleMessage } = transport;
  transport.handleMessage = async (message, extra) => {
    const response = handleMessage.call(transport, message, extra);
    response.catch(() => {});
    return chainAwaitable(lastRefusalResponse, (refusalResponse) =>
      refusalResponse ? toResponse(refusalResponse) : response,
    );
  };
}

function sendReply(transport: Transport | undefined, reply: JsonObject): void {
  if (reply.id === undefined) return;
  transport?.send(reply).catch((cause) => transport.onerror?.(cause));
}
