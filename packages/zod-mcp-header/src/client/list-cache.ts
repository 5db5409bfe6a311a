import { compileList, type ToolSet } from "../check/tool-set.ts";
import { BoundedCache, estimateToolSetBytes } from "../listing/bounded-cache.ts";
import { isReusableHeader } from "../listing/http.ts";
import type { Listing } from "../listing/list.ts";
import { formatPath, type SchemaIssue } from "../schema/issues.ts";
import type { ToolTags } from "../schema/tags.ts";
import { LISTING_TIMEOUT_SECONDS, withTimeout } from "../wire/async.ts";
import { DPOP_HEADER } from "../wire/headers.ts";
import type { ListKind } from "../wire/methods.ts";
import { quoteText } from "../wire/text.ts";

/** W3C Trace Context headers, which vary by request and do not identify the client. */
const TRACE_HEADERS = ["traceparent", "tracestate"];

/** One `ListCache` for each recently used combination of list kind, endpoint and credential. */
export class ListCaches {
  readonly #lists = new BoundedCache<ListCache>();

  getOrCreate(kind: ListKind, url: string, headers: Headers): ListCache {
    const key = JSON.stringify([kind.method, url, getCredential(headers)]);
    // An expired list is the fallback for a listing that fails.
    const cached = this.#lists.get(key, { allowStale: true });
    if (cached) return cached;

    // A list cannot be requested again with a DPoP proof, so it is not released when it expires.
    const hasDpopProof = headers.has(DPOP_HEADER);
    const list: ListCache = new ListCache((bytes, ttlMs) =>
      this.#lists.set(key, list, bytes, hasDpopProof ? undefined : ttlMs),
    );
    this.#lists.set(key, list, 0);
    return list;
  }
}

/**
 * Returns the part of `headers` that identifies the client. Any header may be a credential, so only
 * per-request headers are excluded.
 */
export function getCredential(headers: Headers): unknown {
  // A DPoP proof cannot be reused for a list request, so the cached list must remain valid when the
  // token or another header changes. The proof's first segment is stable, and contains the client's
  // public key.
  const publicKey = headers.get(DPOP_HEADER)?.split(".")[0];
  const isPersistent = (name: string): boolean =>
    isReusableHeader(name) && !TRACE_HEADERS.includes(name);
  return publicKey ?? [...headers].filter(([name]) => isPersistent(name));
}

export type RequestListing = (signal: AbortSignal) => Promise<Listing>;

/** Receives the estimated size of a list, and the time until it expires. */
type OnListChange = (bytes: number, ttlMs: number) => void;

/** The tools, or the event types, that one endpoint last listed for one credential. */
export class ListCache {
  #tools: Map<unknown, ToolTags> | undefined;
  #expiresAt = Number.POSITIVE_INFINITY;
  #bytes = 0;
  #listing: Promise<ToolSet> | undefined;
  readonly #onChange: OnListChange;

  constructor(onChange: OnListChange) {
    this.#onChange = onChange;
  }

  /** The cached list, even if it has expired. */
  get latestTools(): ToolSet | undefined {
    return this.#tools;
  }

  /** Replaces the cached list with `page` if `isFirstPage`, and otherwise merges `page` into it. */
  addPage(page: ToolSet, ttlMs: number, isFirstPage: boolean): void {
    if (isFirstPage || !this.#tools) {
      this.#tools = new Map();
      this.#bytes = 0;
      this.#expiresAt = Number.POSITIVE_INFINITY;
    }
    for (const [name, entry] of page) this.#tools.set(name, entry);
    // The specification requires mirroring by the latest schema, even if its `ttlMs` is 0.
    if (ttlMs > 0) this.#expiresAt = Math.min(this.#expiresAt, Date.now() + ttlMs);
    this.#bytes += estimateToolSetBytes(page);
    this.#onChange(this.#bytes, this.#expiresAt - Date.now());
  }

  /** Marks the list as expired, so that the next call requests it again. */
  expire(): void {
    this.#expiresAt = 0;
  }

  /**
   * Returns the cached list if it has not expired and `isUsable` accepts it. Otherwise returns a
   * list from `requestList`. Concurrent calls share one request.
   */
  async getTools(
    isUsable: (tools: ToolSet) => boolean,
    requestList: RequestListing,
  ): Promise<ToolSet> {
    if (this.#tools && Date.now() < this.#expiresAt && isUsable(this.#tools)) return this.#tools;
    if (this.#listing) {
      // This listing began before the call, so it may have missed a change.
      const tools = await this.#awaitSharedListing(requestList);
      if (isUsable(tools)) return tools;
    }
    return this.#awaitSharedListing(requestList);
  }

  /**
   * Returns the result of the pending listing, and starts one if there is none. Each caller has its
   * own timeout, because Cloudflare Workers terminates a listing when the request that started it
   * ends.
   */
  async #awaitSharedListing(requestList: RequestListing): Promise<ToolSet> {
    let listing: Promise<ToolSet> | undefined;
    try {
      return await withTimeout(LISTING_TIMEOUT_SECONDS, (signal) => {
        this.#listing ??= this.#refreshTools(requestList, signal);
        listing = this.#listing;
        return listing;
      });
    } finally {
      if (this.#listing === listing) this.#listing = undefined;
    }
  }

  async #refreshTools(requestList: RequestListing, signal: AbortSignal): Promise<ToolSet> {
    const { entries, ttlMs } = await requestList(signal);
    const tools = compileList(entries);
    this.addPage(tools, ttlMs, true);
    return tools;
  }
}

export function describeDroppedTool(name: unknown, issues: readonly SchemaIssue[]): string {
  const lines = issues.map(
    ({ code, path, message }) => `\n  ${code} at ${formatPath(path)}: ${message}`,
  );
  return `Tool ${quoteText(String(name))} is dropped for an invalid x-mcp-header:${lines.join("")}`;
}
