import type { ToolSet } from "../check/tool-set.ts";

const MAX_ENTRIES = 1000;
const MAX_BYTES = 32 * 2 ** 20;

/** The heap that the objects and arrays of one tool or one param use, apart from their strings. */
const OVERHEAD_BYTES = 256;

/** The heap that one value of an `enum` uses, apart from its text. */
const VALUE_BYTES = 24;

interface CacheEntry<Value> {
  readonly value: Value;
  readonly bytes: number;
  readonly expiresAt: number;
}

/**
 * A least-recently-used cache of at most 1,000 entries and 32 MiB. An entry larger than that evicts
 * all others. Each `get` and `set` evicts the expired entries, so no timer is needed.
 */
export class BoundedCache<Value> {
  /** In order of last use, oldest first. */
  readonly #entries = new Map<string, CacheEntry<Value>>();
  #totalBytes = 0;
  /** No entry expires before this time. */
  #nextExpiry = Number.POSITIVE_INFINITY;

  /** With `allowStale`, also returns an expired value that has not been evicted yet. */
  get(key: string, { allowStale = false } = {}): Value | undefined {
    const entry = this.#entries.get(key);
    this.delete(key);
    this.#evictExpiredEntries();
    if (!entry || (!allowStale && entry.expiresAt <= Date.now())) return undefined;
    this.#appendEntry(key, entry);
    return entry.value;
  }

  /** `bytes` is the heap that `value` uses. By default the entry does not expire. */
  set(key: string, value: Value, bytes: number, ttlMs = Number.POSITIVE_INFINITY): void {
    this.delete(key);
    this.#evictExpiredEntries();
    this.#appendEntry(key, { value, bytes: bytes + 2 * key.length, expiresAt: Date.now() + ttlMs });
    for (const oldestKey of this.#entries.keys()) {
      const isWithinBounds = this.#totalBytes <= MAX_BYTES && this.#entries.size <= MAX_ENTRIES;
      if (isWithinBounds || oldestKey === key) break;
      this.delete(oldestKey);
    }
  }

  delete(key: string): void {
    this.#totalBytes -= this.#entries.get(key)?.bytes ?? 0;
    this.#entries.delete(key);
  }

  #appendEntry(key: string, entry: CacheEntry<Value>): void {
    this.#entries.set(key, entry);
    this.#totalBytes += entry.bytes;
    this.#nextExpiry = Math.min(this.#nextExpiry, entry.expiresAt);
  }

  #evictExpiredEntries(): void {
    const now = Date.now();
    if (now < this.#nextExpiry) return;
    this.#nextExpiry = Number.POSITIVE_INFINITY;
    for (const [key, { expiresAt }] of this.#entries) {
      if (expiresAt <= now) this.delete(key);
      else this.#nextExpiry = Math.min(this.#nextExpiry, expiresAt);
    }
  }
}

/** Estimates the heap that `tools` uses, in bytes. */
export function estimateToolSetBytes(tools: ToolSet): number {
  let bytes = 0;
  for (const [name, tags] of tools) {
    const objectCount = 1 + tags.params.length + tags.issues.length;
    bytes += objectCount * OVERHEAD_BYTES + 2 * JSON.stringify([name, tags]).length;
    for (const param of tags.params) {
      const constraints = tags.getConstraints?.(param);
      if (!constraints) continue;
      bytes += 2 * OVERHEAD_BYTES + 2 * JSON.stringify(constraints).length;
      bytes += VALUE_BYTES * (constraints.values?.length ?? 0);
    }
  }
  return bytes;
}
