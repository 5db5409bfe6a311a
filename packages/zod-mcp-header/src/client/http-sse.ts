import type { EventSourceMessage } from "eventsource-parser";
import { replaceBody } from "../listing/body.ts";
import { type EventOutput, formatEvent, transformEvents } from "../listing/event-stream.ts";
import { isOkEventStream } from "../wire/headers.ts";
import { getOwnProperty, isObject, type JsonObject, parseJson } from "../wire/json.ts";
import { getRpcParam } from "../wire/message.ts";
import { CANCEL_METHOD } from "../wire/methods.ts";
import {
  createErrorReply,
  type HttpTransport,
  handleResponse,
  isResponse,
  type ReplyHandler,
  readReply,
  type Send,
} from "./transport.ts";

interface PendingRequest {
  readonly request: JsonObject;
  hasStarted: boolean;
  onReply(reply: JsonObject, hasStarted: boolean): void;
}

/**
 * Returns `response`, the response to a GET of `url`, with its events intercepted. If it is the
 * event stream of an HTTP+SSE session, registers that session in `sessions` under its POST URL
 * until the stream ends.
 */
export function watchForSession(
  response: Response,
  url: string,
  sessions: Map<string, HttpSseSession>,
): Response {
  const streamUrl = URL.parse(url);
  if (!isOkEventStream(response) || !response.body || !streamUrl) return response;

  let endpoint = "";
  let session: HttpSseSession | undefined;
  const body = transformEvents(response.body, {
    onEvent(event, output) {
      const endpointUrl = !session && event.event === "endpoint" && URL.parse(event.data, url);
      if (endpointUrl) {
        session = new HttpSseSession(output);
        endpoint = endpointUrl.href;
        // Without the origin check, one server could forge the replies of another.
        if (endpointUrl.origin === streamUrl.origin) sessions.set(endpoint, session);
      }
      if (!session?.consumeEvent(event)) output.write(formatEvent(event));
    },
    onEnd() {
      if (sessions.get(endpoint) === session) sessions.delete(endpoint);
      session?.close();
    },
  });
  return replaceBody(response, body);
}

/** The legacy transport: each POST returns 202, and all replies arrive on one event stream. */
export class HttpSseSession implements HttpTransport {
  readonly #output: EventOutput;
  readonly #pendingRequests = new Map<unknown, PendingRequest>();

  constructor(output: EventOutput) {
    this.#output = output;
  }

  async forwardRequest(
    request: JsonObject,
    send: Send,
    handleReply: ReplyHandler,
  ): Promise<Response> {
    const processReply = async (reply: JsonObject, hasStarted: boolean): Promise<void> => {
      const outcome = await handleReply(reply, () => !hasStarted && !this.#output.signal.aborted);
      if (!isResponse(outcome)) this.#writeReply(outcome);
      else if (!outcome.ok) this.#writeReply(await readReply(outcome, request));
      else await outcome.body?.cancel();
    };
    const response = await this.#sendTrackedRequest(request, send, (reply, hasStarted) => {
      processReply(reply, hasStarted).catch((cause) =>
        this.#writeReply(createErrorReply(request, cause)),
      );
    });
    // A proxy or guard refuses a request in the POST response, not on the event stream.
    return response.ok ? response : handleResponse(response, request, handleReply);
  }

  sendRequest(request: JsonObject, send: Send): Promise<Response> {
    const { promise, resolve, reject } = Promise.withResolvers<Response>();
    this.#sendTrackedRequest(request, send, (reply) => resolve(Response.json(reply)))
      .then((response) => (response.ok ? response.body?.cancel() : resolve(response)))
      .catch(reject);
    return promise;
  }

  /** Returns `true` if the event is the reply to a pending request, and must not be forwarded. */
  consumeEvent({ event = "message", data }: EventSourceMessage): boolean {
    const message = event === "message" && this.#pendingRequests.size > 0 && parseJson(data);
    if (!isObject(message)) return false;
    if (message.method === "notifications/progress") this.#recordProgress(message);
    const pending = message.method === undefined && this.#pendingRequests.get(message.id);
    if (!pending) return false;
    this.#pendingRequests.delete(message.id);
    pending.onReply(message, pending.hasStarted);
    return true;
  }

  /** Removes the request that `message` cancels, if any, because its reply may never arrive. */
  recordCancellation(message: JsonObject): void {
    if (message.method !== CANCEL_METHOD) return;
    this.#pendingRequests.delete(getRpcParam(message, "requestId"));
  }

  close(): void {
    for (const { request, onReply } of this.#pendingRequests.values()) {
      onReply(createErrorReply(request, "The event stream has ended."), true);
    }
    this.#pendingRequests.clear();
  }

  async #sendTrackedRequest(
    request: JsonObject,
    send: Send,
    onReply: PendingRequest["onReply"],
  ): Promise<Response> {
    // Register first, because the reply can arrive before the POST response.
    this.#pendingRequests.set(request.id, { request, hasStarted: false, onReply });
    let response: Response | undefined;
    try {
      response = await send();
      return response;
    } finally {
      if (!response?.ok) this.#pendingRequests.delete(request.id);
    }
  }

  #recordProgress(progress: JsonObject): void {
    for (const pending of this.#pendingRequests.values()) {
      const token = getOwnProperty(getRpcParam(pending.request, "_meta"), "progressToken");
      pending.hasStarted ||= token === getRpcParam(progress, "progressToken");
    }
  }

  #writeReply(reply: JsonObject): void {
    try {
      this.#output.write(formatEvent({ event: "message", data: JSON.stringify(reply) }));
    } catch {
      // The stream has ended, so the reply has no recipient.
    }
  }
}
