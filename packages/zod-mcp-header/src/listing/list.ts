import { INVALID_PARAMS, METHOD_NOT_FOUND } from "../wire/errors.ts";
import { getOwnProperty, type JsonObject } from "../wire/json.ts";
import type { ListKind } from "../wire/methods.ts";
import { quoteText } from "../wire/text.ts";

const MAX_PAGES = 10_000;

/**
 * Sends a request, over HTTP or in memory. Resolves to the result, or rejects with an error that
 * has the JSON-RPC `code`, if there is one.
 */
export type SendRequest = (method: string, params: JsonObject) => Promise<unknown>;

/** The entries of one or more pages, with the server's caching directives. */
export interface Listing {
  readonly entries: unknown[];
  /** The minimum `ttlMs` of the pages. It is 0 unless every page has a positive `ttlMs`. */
  readonly ttlMs: number;
  /** Whether every page may be shared between callers. */
  readonly isPublic: boolean;
  /** The cursor for which the server repeated a page. If it is set, entries may be missing. */
  readonly repeatedCursor?: string;
}

/** Reads the result of one `tools/list` or `events/list` request. */
export function readPage(kind: ListKind, result: unknown): Listing {
  const entries = getOwnProperty(result, kind.resultKey);
  if (!Array.isArray(entries)) throw new Error(`The server's result has no ${kind.resultKey}.`);
  const ttlMs = getOwnProperty(result, "ttlMs");
  return {
    entries,
    ttlMs: typeof ttlMs === "number" && ttlMs > 0 ? ttlMs : 0,
    isPublic: getOwnProperty(result, "cacheScope") === "public",
  };
}

/**
 * Requests all pages of a list through `sendRequest`, and returns them merged.
 *
 * A cursor is opaque: it may be empty, or remain constant while the pages advance. So pagination
 * ends at a page without a cursor, or when the server repeats both a page and its cursor. Some
 * servers end a list with an empty cursor, and then repeat a page for it or reject it. Such a list
 * is complete. Any other cursor that causes a repetition is returned as `repeatedCursor`.
 */
export async function listAllPages(kind: ListKind, sendRequest: SendRequest): Promise<Listing> {
  const pages: Listing[] = [];
  const seenPageKeys = new Set<string>();
  let entryCount = 0;
  let params: { cursor?: string } = {};
  while (pages.length < MAX_PAGES) {
    let result: unknown;
    try {
      result = await sendRequest(kind.method, params);
    } catch (error) {
      if (params.cursor === "" && getOwnProperty(error, "code") === INVALID_PARAMS)
        return mergePages(pages);
      throw error;
    }
    const page = readPage(kind, result);
    const cursor = getOwnProperty(result, "nextCursor");
    if (typeof cursor !== "string") return mergePages([...pages, page]);

    // An empty page has no names, so it is identified by the number of preceding entries.
    const names = page.entries.map((entry) => getOwnProperty(entry, "name"));
    const pageKey = JSON.stringify([cursor, names.length > 0 ? names : entryCount]);
    if (seenPageKeys.has(pageKey)) {
      return params.cursor
        ? { ...mergePages(pages), repeatedCursor: params.cursor }
        : mergePages(pages);
    }
    seenPageKeys.add(pageKey);
    pages.push(page);
    entryCount += names.length;
    params = { cursor };
  }
  throw new Error(`The list has more than ${MAX_PAGES} pages.`);
}

/** Returns the message for a `Listing` that has a `repeatedCursor`. */
export function describeRepeatedCursor({ method, noun }: ListKind, cursor: string): string {
  return `The server's ${method} repeated an earlier page for the cursor ${quoteText(cursor)}, so ${noun}s may be missing from the list. Check that the server, and any proxy in front of it, uses params.cursor and omits nextCursor on the last page.`;
}

/**
 * Like `listAllPages`, but returns `undefined` if the server has no handler for the list method.
 */
export async function listIfSupported(
  kind: ListKind,
  sendRequest: SendRequest,
): Promise<Listing | undefined> {
  let isFirstPage = true;
  try {
    return await listAllPages(kind, (method, params) => {
      isFirstPage = params.cursor === undefined;
      return sendRequest(method, params);
    });
  } catch (error) {
    if (isFirstPage && getOwnProperty(error, "code") === METHOD_NOT_FOUND) return undefined;
    throw error;
  }
}

/**
 * Returns the `result` of an in-memory response, or throws its `error` as `SendRequest` specifies.
 */
export function unwrapResult({ result, error }: JsonObject, method: string): unknown {
  if (!error) return result;
  const reason = quoteText(String(getOwnProperty(error, "message")));
  const failure = new Error(`The server's ${method} failed with ${reason}.`);
  throw Object.assign(failure, { code: getOwnProperty(error, "code") });
}

function mergePages(pages: readonly Listing[]): Listing {
  return {
    entries: pages.flatMap(({ entries }) => entries),
    ttlMs: Math.min(...pages.map(({ ttlMs }) => ttlMs)),
    isPublic: pages.every(({ isPublic }) => isPublic),
  };
}
