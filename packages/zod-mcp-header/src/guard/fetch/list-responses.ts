import { createSizeLimit, readText } from "../../listing/body.ts";
import { rewriteReplies } from "../../listing/rewrite-replies.ts";
import { reportUnusedTags } from "../../policy/configuration-errors.ts";
import { type InboundRequest, isFromLegacyClient } from "../../policy/inbound-request.ts";
import { createListedToolSet } from "../../policy/listed-tools.ts";
import {
  getListEntries,
  type OutgoingList,
  publishOutgoingEntry,
  rewriteList,
} from "../../policy/outgoing-list.ts";
import { createListUnavailableRefusal } from "../../policy/refusals.ts";
import { createErrorResponse, toResponse } from "../../wire/errors.ts";
import { isJson, LAST_EVENT_ID_HEADER } from "../../wire/headers.ts";
import { getOwnProperty, isObject, type JsonObject, parseJson } from "../../wire/json.ts";
import { getRequestedListKind, getRpcParam } from "../../wire/message.ts";
import { LIST_KINDS, type ListKind, TOOLS } from "../../wire/methods.ts";
import type { GuardSettings } from "../options.ts";
import type { HandlerLists } from "./handler-lists.ts";

const COMPRESSED_LIST =
  'The handler compressed a list response despite "Accept-Encoding: identity", so the guard cannot read its tags. Compress responses outside the guard.';

/** A client's request whose response may contain a list. */
export interface ListExchange {
  readonly request: Request;
  readonly inboundRequest: InboundRequest;
  /** The list request, or `undefined` for a GET that resumes a stream. */
  readonly message: JsonObject | undefined;
  /** Whether calls to event types are validated against the `tools` option alone. */
  readonly hasParsedBody: boolean;
}

/** Returns the first list request in `body`, which is a message or a batch. */
export function findListRequest(body: unknown): JsonObject | undefined {
  return [body].flat().filter(isObject).find(getRequestedListKind);
}

/** Whether the response to `exchange` must be read. Any other response is returned unmodified. */
export function mustInterceptResponse(
  { request, message }: ListExchange,
  lists: HandlerLists,
  { tags, table }: GuardSettings,
): boolean {
  const isResumption = request.method === "GET" && request.headers.has(LAST_EVENT_ID_HEADER);
  if (!message && !isResumption) return false;
  if (table || tags.rules.length > 0) return true;
  return LIST_KINDS.some((kind) => lists.hasCachedList(kind, request));
}

/**
 * Adds the tags of the `tags` option to each list in `response`, and compares it with the `tools`
 * option. A list is recognized by its result, since a resumed stream does not show the request.
 */
export async function rewriteListResponse(
  response: Response,
  exchange: ListExchange,
  lists: HandlerLists,
  settings: GuardSettings,
): Promise<Response> {
  const { request, inboundRequest, message, hasParsedBody } = exchange;
  const { table, tags, errorReporter, isEnforcing } = settings;

  if (await isCompressedJson(response)) {
    if (response.ok) errorReporter.reportOnce(COMPRESSED_LIST);
    if (!response.ok || !isEnforcing) return response;
    return toResponse(createErrorResponse(500, message, createListUnavailableRefusal(TOOLS).error));
  }

  async function rewriteReply(
    reply: JsonObject,
    kind: ListKind,
    entries: unknown[],
  ): Promise<JsonObject> {
    lists.evictStaleLists(kind, request, entries);
    const isCompleteList =
      message &&
      (getRpcParam(message, "cursor") ?? getOwnProperty(reply.result, "nextCursor")) === undefined;
    if (kind === TOOLS && isCompleteList) {
      reportUnusedTags([createListedToolSet(entries, lists.publishEntry)], settings, entries);
    }

    const isInTable = table && (kind === TOOLS || hasParsedBody);
    if (!isInTable && tags.rules.length === 0) return reply;
    const list: OutgoingList = {
      kind,
      isLegacyClient: isFromLegacyClient(message, inboundRequest.headers),
      publishEntry: lists.publishEntry,
      readTable: isInTable ? () => table.read(inboundRequest.context) : undefined,
    };
    const rewritten = await rewriteList(
      reply,
      list,
      (entry, tools) => publishOutgoingEntry(entry, tools, list, settings),
      settings,
    );
    // An unchanged reply is not serialized again, which would round its large integers.
    const published = getListEntries(rewritten, kind);
    const isUnchanged = entries.every((entry, index) => entry === published?.[index]);
    return published && isUnchanged ? reply : rewritten;
  }

  return rewriteReplies(response, (reply) => {
    for (const kind of LIST_KINDS) {
      const entries = getListEntries(reply, kind);
      if (entries) return rewriteReply(reply, kind, entries);
    }
    return reply;
  });
}

/** `fetch` decodes a body and keeps its `Content-Encoding`, so the header alone is not sufficient. */
async function isCompressedJson(response: Response): Promise<boolean> {
  const { headers } = response;
  if (!headers.has("content-encoding") || !isJson(headers.get("content-type"))) return false;
  return parseJson(await readText(response.clone(), createSizeLimit())) === undefined;
}
