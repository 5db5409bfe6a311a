import { throwIssue } from "./issues.ts";

// These limits bound the stack depth, and the time spent on an infinite schema. A reference does
// not count as a level of nesting.

/** The maximum depth of a tag in a JSON Schema, and of any schema that is rewritten. */
export const MAX_DEPTH = 256;
/** The maximum depth of a schema that is only read. Higher, because each Zod wrapper is a level. */
export const MAX_SOURCE_DEPTH = 1024;
/** The maximum length of a path through a large model, which a converter may have inlined. */
export const MAX_PATH_LENGTH = 10_000;
/** A tagged schema is traversed again at each reuse, and nested reuse is exponential. */
const MAX_REUSE_COUNT = 10_000;

export function assertDepth(depth: number, limit = MAX_DEPTH, path: readonly string[] = []): void {
  if (depth <= limit) return;
  const message = `The schema is cyclic, or nested more than ${limit} levels deep. Flatten it, or recurse through fewer types and by reference.`;
  throwIssue("too-deep", path.slice(0, 5), message);
}

export function assertReuseCount(reuseCount: number, path: readonly string[]): void {
  if (reuseCount <= MAX_REUSE_COUNT) return;
  const message = `Tagged schemas are reused over ${MAX_REUSE_COUNT} times. Use each name once.`;
  throwIssue("duplicate-name", path, message);
}
