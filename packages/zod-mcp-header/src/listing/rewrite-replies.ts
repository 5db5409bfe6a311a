import type { Awaitable } from "../wire/async.ts";
import { isEventStream, isJson } from "../wire/headers.ts";
import { type JsonObject, parseJson } from "../wire/json.ts";
import { isReply } from "../wire/message.ts";
import { createSizeLimit, MAX_LIST_BYTES, readText, replaceBody } from "./body.ts";
import { formatEvent, transformEvents } from "./event-stream.ts";

/** Returns `reply` itself to leave it unchanged, or another object to replace it. */
export type RewriteReply = (reply: JsonObject) => Awaitable<JsonObject>;

/**
 * Passes each JSON-RPC response in a JSON body or an event stream through `rewriteReply`, in order.
 * Other events are forwarded as they arrive. A response of any other type is returned as it is.
 *
 * If `rewriteReply` throws, or a JSON body or one event exceeds 64 MiB, the promise rejects for a JSON
 * body, and the returned body fails for an event stream.
 */
export async function rewriteReplies(
  response: Response,
  rewriteReply: RewriteReply,
): Promise<Response> {
  const contentType = response.headers.get("content-type");
  if (!response.body) return response;
  if (isJson(contentType)) {
    const json = await readText(response, createSizeLimit());
    return replaceBody(response, await rewriteJson(json, rewriteReply));
  }
  if (!isEventStream(contentType)) return response;

  const body = transformEvents(response.body, {
    maxEventLength: MAX_LIST_BYTES,
    onEvent: async (event, output) =>
      output.write(formatEvent({ ...event, data: await rewriteJson(event.data, rewriteReply) })),
  });
  return replaceBody(response, body);
}

/** Returns `json` itself unless a reply in it is replaced, since parsing rounds large integers. */
async function rewriteJson(json: string, rewriteReply: RewriteReply): Promise<string> {
  const parsed = parseJson(json);
  const messages: unknown[] = [parsed].flat();
  const rewrittenMessages: unknown[] = [];
  for (const message of messages) {
    rewrittenMessages.push(isReply(message) ? await rewriteReply(message) : message);
  }
  if (rewrittenMessages.every((message, index) => message === messages[index])) return json;
  return JSON.stringify(Array.isArray(parsed) ? rewrittenMessages : rewrittenMessages[0]);
}
