import { compileList, type ToolSet } from "../check/tool-set.ts";
import { BoundedCache } from "../listing/bounded-cache.ts";
import { readPage } from "../listing/list.ts";
import { HEADER_MISMATCH } from "../wire/errors.ts";
import { SESSION_HEADER } from "../wire/headers.ts";
import { getOwnProperty, isObject, type JsonObject } from "../wire/json.ts";
import { getRpcParam } from "../wire/message.ts";
import { LIST_KINDS, type ListKind } from "../wire/methods.ts";
import {
  describeDroppedTool,
  getCredential,
  type ListCache,
  type ListCaches,
} from "./list-cache.ts";

type ObserveReply = (reply: JsonObject) => Promise<JsonObject>;

interface PageRequest {
  readonly kind: ListKind;
  readonly isFirstPage: boolean;
}

/** Caches the lists that the client requests, and removes the invalid tools from them. */
export class ListObserver {
  readonly #lists: ListCaches;
  /** Pending list requests. A reply may arrive on a stream that a later GET resumes. */
  readonly #pending = new BoundedCache<PageRequest>();

  constructor(lists: ListCaches) {
    this.#lists = lists;
  }

  /** Returns the handler for the reply to the client's list `request`. */
  observeRequest(request: JsonObject, kind: ListKind, url: string, headers: Headers): ObserveReply {
    const key = getRequestKey(request, url, headers);
    const pageRequest = { kind, isFirstPage: getRpcParam(request, "cursor") === undefined };
    this.#pending.set(key, pageRequest, 0);
    return async (reply) => {
      this.#pending.delete(key);
      return cachePage(reply, pageRequest, this.#lists.getOrCreate(kind, url, headers));
    };
  }

  /** Returns the handler for each reply on a stream that the client resumes. */
  observeResumedStream(url: string, headers: Headers): ObserveReply {
    return async (reply) => {
      // The call cannot be retried from here, but the next one must not use the same list.
      if (getOwnProperty(reply.error, "code") === HEADER_MISMATCH) {
        for (const kind of LIST_KINDS) this.#lists.getOrCreate(kind, url, headers).expire();
      }
      const key = getRequestKey(reply, url, headers);
      const pageRequest = this.#pending.get(key);
      if (!pageRequest) return reply;
      this.#pending.delete(key);
      return cachePage(reply, pageRequest, this.#lists.getOrCreate(pageRequest.kind, url, headers));
    };
  }
}

/** Prefers the session id, because a credential may be refreshed before the stream is resumed. */
function getRequestKey({ id }: JsonObject, url: string, headers: Headers): string {
  return JSON.stringify([id, url, headers.get(SESSION_HEADER) ?? getCredential(headers)]);
}

/** Adds the page in `reply` to `cache`, and returns the reply without its invalid tools. */
function cachePage(
  reply: JsonObject,
  { kind, isFirstPage }: PageRequest,
  cache: ListCache,
): JsonObject {
  const { result } = reply;
  if (!isObject(result) || !Array.isArray(result[kind.resultKey])) return reply;

  const { entries, ttlMs } = readPage(kind, result);
  const page = compileList(entries);
  cache.addPage(page, ttlMs, isFirstPage);
  const validEntries = entries.filter((tool) => validateTool(getOwnProperty(tool, "name"), page));
  if (validEntries.length === entries.length) return reply;
  return { ...reply, result: { ...result, [kind.resultKey]: validEntries } };
}

/** Returns whether the tool `name` in `page` is valid, and logs a warning if it is not. */
function validateTool(name: unknown, page: ToolSet): boolean {
  const issues = page.get(name)?.issues ?? [];
  if (issues.length === 0) return true;
  console.warn(describeDroppedTool(name, issues));
  return false;
}
