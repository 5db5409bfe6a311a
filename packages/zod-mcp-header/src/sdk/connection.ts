import { type SendRequest, unwrapResult } from "../listing/list.ts";
import { getListingMeta } from "../listing/sender.ts";
import { type Awaitable, chainAwaitable } from "../wire/async.ts";
import type { JsonObject } from "../wire/json.ts";
import { CANCEL_METHOD } from "../wire/methods.ts";
import type { Deliver, MessageExtra, Transport } from "./types.ts";

/** A reply to intercept when the server sends it. */
interface PendingReply {
  /** The client request that this reply belongs to, or that triggered the internal request. */
  readonly request: JsonObject;
  /** Returns the message to send instead of `reply`, or `undefined` to send nothing. */
  readonly handleReply: (reply: JsonObject) => Awaitable<JsonObject | undefined>;
}

/** The server side of one transport. Delivers messages to the server and intercepts its replies. */
export class Connection {
  readonly deliver: Deliver;
  readonly #transport: Transport;
  #pendingReplies: Map<unknown, PendingReply> | undefined;

  constructor(transport: Transport, deliver: Deliver) {
    this.#transport = transport;
    this.deliver = deliver;
  }

  /** Passes the server's reply to `request` through `rewriteReply` before it is sent. */
  interceptReply(
    request: JsonObject,
    rewriteReply: (reply: JsonObject) => Awaitable<JsonObject>,
  ): void {
    this.#addPendingReply(request.id, { request, handleReply: rewriteReply });
  }

  /**
   * Returns a function that sends requests to the server on behalf of the sender of `call`. The
   * client receives none of the replies.
   */
  createRequester(call: JsonObject, extra: MessageExtra): SendRequest {
    const _meta = getListingMeta(call);
    return async (method, params) => {
      // Random, so that a client can neither cancel this request nor send one with the same id.
      const id = `zod-mcp-header-${crypto.randomUUID()}`;
      const reply = await new Promise<JsonObject>((resolve) => {
        this.#addPendingReply(id, { request: call, handleReply: (reply) => void resolve(reply) });
        this.deliver(
          { jsonrpc: "2.0", id, method, params: _meta ? { ...params, _meta } : params },
          extra,
        );
      });
      return unwrapResult(reply, method);
    };
  }

  /**
   * Discards the pending replies for the client's `requestId`, and cancels their internal requests.
   */
  cancel(requestId: unknown, extra: MessageExtra): void {
    for (const [id, { request }] of this.#pendingReplies ?? []) {
      if (request.id !== requestId) continue;
      this.#pendingReplies?.delete(id);
      const params = { requestId: id };
      if (id !== requestId) this.deliver({ jsonrpc: "2.0", method: CANCEL_METHOD, params }, extra);
    }
  }

  #addPendingReply(id: unknown, pendingReply: PendingReply): void {
    this.#pendingReplies ??= this.#interceptSend();
    this.#pendingReplies.set(id, pendingReply);
  }

  #interceptSend(): Map<unknown, PendingReply> {
    const pendingReplies = new Map<unknown, PendingReply>();
    const transport = this.#transport;
    const send = transport.send.bind(transport);
    transport.send = async (message, options) => {
      const pendingReply = message.method === undefined && pendingReplies.get(message.id);
      if (pendingReply) {
        pendingReplies.delete(message.id);
        return chainAwaitable(
          pendingReply.handleReply(message),
          (reply) => reply && send(reply, options),
        );
      }
      // A list handler may send the client a request, such as `roots/list`. Use the call's stream.
      const request = pendingReplies.get(options?.relatedRequestId)?.request;
      return send(message, request ? { ...options, relatedRequestId: request.id } : options);
    };
    return pendingReplies;
  }
}
