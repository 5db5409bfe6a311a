import { readTextChunks, replaceBody } from "../listing/body.ts";
import { formatEvent, transformEvents } from "../listing/event-stream.ts";
import { getErrorMessage, INTERNAL_ERROR } from "../wire/errors.ts";
import { describeStatus, getRetryAfter, isJson, isOkEventStream } from "../wire/headers.ts";
import { getOwnProperty, isObject, type JsonObject, parseJson } from "../wire/json.ts";
import { isReply } from "../wire/message.ts";

export type Send = () => Promise<Response>;

/**
 * Intercepts `reply` before the client receives it.
 *
 * @param canRetry Returns `false` once the server has started the request, as a progress
 * notification shows, or the client has cancelled the response.
 * @returns `reply`, a modified copy, or the response to a retry.
 */
export type ReplyHandler = (
  reply: JsonObject,
  canRetry: () => boolean,
) => Promise<JsonObject | Response>;

/** Abstracts over MCP's two HTTP transports, which deliver the reply to a POST differently. */
export interface HttpTransport {
  /** Sends the client's `request`, and passes its reply through `handleReply` to the client. */
  forwardRequest(request: JsonObject, send: Send, handleReply: ReplyHandler): Promise<Response>;
  /**
   * Sends an internal `request`. Returns a response with its reply, which the client never sees.
   */
  sendRequest(request: JsonObject, send: Send): Promise<Response>;
}

/**
 * Returns a JSON-RPC error reply for `cause`. A client that is already reading a stream can receive
 * an error only as an event in that stream.
 */
export function createErrorReply({ id }: JsonObject, cause: unknown): JsonObject {
  return { jsonrpc: "2.0", id, error: { code: INTERNAL_ERROR, message: getErrorMessage(cause) } };
}

/**
 * Returns the reply in `response`, a retry's response that cannot be returned to the client.
 *
 * @throws Error if the body has neither a result nor an error.
 */
export async function readReply(response: Response, { id }: JsonObject): Promise<JsonObject> {
  const body = parseJson(await response.text());
  const [result, error] = [getOwnProperty(body, "result"), getOwnProperty(body, "error")];
  if (result !== undefined) return { jsonrpc: "2.0", id, result };
  if (getOwnProperty(error, "code") !== undefined) return { jsonrpc: "2.0", id, error };
  throw new Error(
    `The server responded with ${describeStatus(response.status, getRetryAfter(response))}.`,
  );
}

/** Avoids `instanceof`, because a custom `fetch` may have its own `Response` class. */
export function isResponse(outcome: unknown): outcome is Response {
  return typeof (outcome as Partial<Response>).text === "function";
}

/** The transport that returns each reply in its POST response, as JSON or as the last event. */
export const streamableHttp: HttpTransport = {
  forwardRequest: async (request, send, handleReply) =>
    handleResponse(await send(), request, handleReply),
  sendRequest: (_, send) => send(),
};

export async function handleResponse(
  response: Response,
  request: JsonObject,
  handleReply: ReplyHandler,
): Promise<Response> {
  if (response.body && isOkEventStream(response)) {
    return replaceBody(response, handleStream(response.body, request, handleReply));
  }
  if (!response.body || !isJson(response.headers.get("content-type"))) return response;

  const text = await response.text();
  const reply = parseJson(text);
  const outcome = isObject(reply) ? await handleReply(reply, () => true) : reply;
  if (outcome === reply) return replaceBody(response, text);
  return isResponse(outcome) ? outcome : replaceBody(response, JSON.stringify(outcome));
}

/**
 * Returns a stream that forwards the events of `body` immediately, except the reply, which passes
 * through `handleReply`. The events of a retry are appended to the same stream.
 */
function handleStream(
  body: ReadableStream<Uint8Array>,
  request: JsonObject,
  handleReply: ReplyHandler,
): ReadableStream<Uint8Array> {
  let hasStarted = false;
  return transformEvents(body, {
    async onEvent(event, { write, signal }) {
      const message = parseJson(event.data);
      if (!isReply(message)) {
        hasStarted ||= isObject(message);
        return write(formatEvent(event));
      }

      const writeReply = (reply: JsonObject): void =>
        write(formatEvent(reply === message ? event : { ...event, data: JSON.stringify(reply) }));
      let retryResponse: Response;
      try {
        const outcome = await handleReply(message, () => !hasStarted && !signal.aborted);
        if (!isResponse(outcome)) return writeReply(outcome);
        if (!isOkEventStream(outcome) || !outcome.body)
          return writeReply(await readReply(outcome, request));
        retryResponse = outcome;
      } catch (cause) {
        return writeReply(createErrorReply(request, cause));
      }
      const unlimitedBudget = { bytesLeft: Number.POSITIVE_INFINITY };
      for await (const text of readTextChunks(retryResponse, unlimitedBudget, signal)) write(text);
    },
  });
}
