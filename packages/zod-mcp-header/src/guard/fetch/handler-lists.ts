import { mergeDeclarations, type ToolSet } from "../../check/tool-set.ts";
import { BoundedCache, estimateToolSetBytes } from "../../listing/bounded-cache.ts";
import { describeRepeatedCursor, type Listing } from "../../listing/list.ts";
import { createEnvelope, getListingMeta } from "../../listing/sender.ts";
import { hasOnlyUntaggedTools, reportUnusedTags } from "../../policy/configuration-errors.ts";
import {
  getHeaderRevision,
  type InboundRequest,
  isFromLegacyClient,
} from "../../policy/inbound-request.ts";
import { isParamTag } from "../../policy/list-comparison.ts";
import {
  createListedToolSet,
  type EntryPublisher,
  publishListedSchema,
} from "../../policy/listed-tools.ts";
import { hasUndeclaredInput } from "../../policy/lookup.ts";
import { INVALID_PARAMS } from "../../wire/errors.ts";
import { SESSION_HEADER } from "../../wire/headers.ts";
import { getOwnProperty, type JsonObject } from "../../wire/json.ts";
import { getCallKind, getMcpName, PUBLISHED_REVISIONS } from "../../wire/message.ts";
import { type ListKind, TOOLS } from "../../wire/methods.ts";
import type { GuardSettings } from "../options.ts";
import { type Caller, ListingFailedError, requestListing } from "./handler-listing.ts";

const CLIENT_INFO = { name: "zod-mcp-header", version: "0" };

const UNTAGGED_LIST =
  "The server lists no x-mcp-header annotations, so no argument is validated. Set the guard's \"tags\" option. If a tag was lost, wrap the server in withMcpHeaders, or pass the tool's input schema to toolInput.";

/** Requests a handler's lists, and caches those that it marks as the same for every caller. */
export class HandlerLists {
  readonly #settings: GuardSettings;
  readonly #cache = new BoundedCache<ToolSet>();

  constructor(settings: GuardSettings) {
    this.#settings = settings;
  }

  readonly publishEntry: EntryPublisher = (entry) =>
    publishListedSchema(
      getOwnProperty(entry, "inputSchema"),
      this.#settings.tags.getTags(getOwnProperty(entry, "name")),
    );

  /** Returns the public list for the URL and revision of `request`, unless its `ttlMs` has elapsed. */
  getCachedList(kind: ListKind, request: Request): ToolSet | undefined {
    return this.#cache.get(getCacheKey(kind, request));
  }

  /** Whether a list for the URL of `request` is cached, for any revision. */
  hasCachedList(kind: ListKind, request: Request): boolean {
    return getCacheKeysForUrl(kind, request).some((key) => this.#cache.get(key));
  }

  /**
   * Evicts each cached list for the URL of `request` that is missing a tag in `entries`, the list
   * that is being sent to the client.
   */
  evictStaleLists(kind: ListKind, request: Request, entries: readonly unknown[]): void {
    for (const key of getCacheKeysForUrl(kind, request)) {
      const cached = this.#cache.get(key);
      if (cached && hasNewTag(createListedToolSet(entries, this.publishEntry), cached)) {
        this.#cache.delete(key);
      }
    }
  }

  /**
   * Requests the list that the calls among `messages` are validated against.
   *
   * @throws ListingFailedError or ListingIgnoredError.
   */
  async requestList(
    kind: ListKind,
    caller: Caller,
    messages: readonly JsonObject[],
    inboundRequest: InboundRequest,
  ): Promise<ToolSet | undefined> {
    const calls = messages.filter((message) => getCallKind(message) === kind);
    const declaresCalls = (tools: ToolSet): boolean =>
      calls.every((request) => {
        const tags = tools.get(getMcpName(request));
        return tags && !hasUndeclaredInput({ request, kind, tags }, inboundRequest, this.#settings);
      });

    // The caller chooses its revision, so that must not decide which tags are enforced.
    const isLegacy = isFromLegacyClient(caller.call, inboundRequest.headers);
    const modernListing = isLegacy ? await requestModernListing(kind, caller) : undefined;
    const listings = modernListing ? [modernListing] : [];
    if (!modernListing || !declaresCalls(this.#readTools(modernListing))) {
      const listing = await requestListing(kind, caller, getListingMeta(caller.call));
      if (listing) listings.push(listing);
    }

    const [first, second] = listings.map((listing) => this.#readTools(listing));
    const tools = first && second ? mergeToolSets(first, second) : first;
    this.#updateCache(getCacheKey(kind, caller.request), tools, listings);
    if (tools) this.#reportProblems(kind, tools, listings);
    return tools;
  }

  #readTools({ entries }: Listing): ToolSet {
    return createListedToolSet(entries, this.publishEntry);
  }

  #updateCache(key: string, tools: ToolSet | undefined, listings: readonly Listing[]): void {
    this.#cache.delete(key);
    const ttlMs = Math.min(...listings.map(({ isPublic, ttlMs }) => (isPublic ? ttlMs : 0)));
    if (!tools || ttlMs === 0) return;
    // The lazy set would retain every schema.
    const compiled = new Map(tools);
    // A merged tool retains its declaration from each listing.
    this.#cache.set(key, compiled, estimateToolSetBytes(compiled) * listings.length, ttlMs);
  }

  #reportProblems(kind: ListKind, tools: ToolSet, listings: readonly Listing[]): void {
    const { table, tags, errorReporter } = this.#settings;
    for (const { repeatedCursor } of listings) {
      if (repeatedCursor)
        errorReporter.reportOnce(
          describeRepeatedCursor(kind, repeatedCursor),
          `cursor ${kind.method}`,
        );
    }
    if (kind !== TOOLS) return;
    if (tags.rules.length > 0) {
      reportUnusedTags(
        [tools],
        this.#settings,
        listings.flatMap(({ entries }) => entries),
      );
    } else if (!table && hasOnlyUntaggedTools(tools)) {
      errorReporter.reportOnce(UNTAGGED_LIST);
    }
  }
}

/** Lists as a 2026-07-28 client. Resolves to `undefined` if the server does not support that revision. */
async function requestModernListing(kind: ListKind, caller: Caller): Promise<Listing | undefined> {
  // The guard sets every envelope field, so that the caller cannot force a fallback with an invalid
  // one.
  const envelope = createEnvelope(CLIENT_INFO);
  const meta = { ...getListingMeta(caller.call), ...envelope };
  const result = await sendProbe(kind, caller, meta);
  if (!(result instanceof ListingFailedError)) return result;

  // Some servers reject a revision with this code, but the rest of the caller's `_meta` can cause it too.
  const mayRejectCaller =
    getOwnProperty(result.cause, "code") === INVALID_PARAMS &&
    Object.keys(meta).length > Object.keys(envelope).length;
  if (mayRejectCaller && !((await sendProbe(kind, caller, envelope)) instanceof ListingFailedError))
    throw result;
  return undefined;
}

/**
 * Requests a list with the 2026-07-28 `meta`. Resolves to the error if it may be a revision rejection.
 *
 * That revision has no sessions. With the caller's session id, a router would pass the request to
 * the session's legacy transport, which reports it as an error. So the id is sent only in a retry,
 * if the request failed without it for a reason other than its revision.
 */
async function sendProbe(
  kind: ListKind,
  caller: Caller,
  meta: JsonObject,
): Promise<Listing | ListingFailedError | undefined> {
  function retryInSession(error: unknown): Promise<Listing | undefined> {
    const needsSession = error instanceof ListingFailedError && !error.mayRejectRevision;
    if (!needsSession || !caller.request.headers.has(SESSION_HEADER)) throw error;
    return requestListing(kind, caller, meta, "with-session");
  }

  try {
    return await requestListing(kind, caller, meta, "without-session").catch(retryInSession);
  } catch (error) {
    if (error instanceof ListingFailedError && error.mayRejectRevision) return error;
    throw error;
  }
}

/** Returns the tools of both sets. A tool that is in both has the tags of both. */
function mergeToolSets(first: ToolSet, second: ToolSet): ToolSet {
  const merged = new Map(first);
  for (const [name, tags] of second) {
    const previous = merged.get(name);
    merged.set(name, previous ? mergeDeclarations(previous, tags) : tags);
  }
  return merged;
}

/** Whether a tool in both sets has a tag in `tools` that it does not have in `cached`. */
function hasNewTag(tools: ToolSet, cached: ToolSet): boolean {
  return [...tools].some(([name, { params }]) => {
    const cachedParams = cached.get(name)?.params ?? params;
    return params.some(
      (param) => !cachedParams.some((cachedParam) => isParamTag(cachedParam, param)),
    );
  });
}

/** A server may list different tools for each revision. */
function getCacheKey(
  { method }: ListKind,
  request: Request,
  revision = String(getHeaderRevision(request.headers)),
): string {
  return `${method} ${request.url} ${revision}`;
}

function getCacheKeysForUrl(kind: ListKind, request: Request): string[] {
  const revisions = new Set([
    getHeaderRevision(request.headers),
    undefined,
    ...PUBLISHED_REVISIONS,
  ]);
  return Array.from(revisions, (revision) => getCacheKey(kind, request, String(revision)));
}
