import type { NodeSnapshot } from "./reader.ts";

// A JSON Schema `pattern` has no flags. A converter writes the source of a regex without them, except
// that Zod 4.7 rewrites most case-insensitive sources: `/a/i` becomes `[aA]`.

/** An escape, a character class, or any other character. */
const REGEX_TOKEN = /\\.|\[(?:\\.|[^\\\]])*\]|./gs;
/** Within a character class: a range, which is captured, an escape, or any other character. */
const CLASS_TOKEN = /((?:\\.|[^\\])-(?:\\.|.))|\\.|./gs;
const ALPHANUMERIC_RANGE = /^([a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d)$/;

/** Returns the patterns in the converter's output that may reject a value which their regex matches. */
export function findNarrowPatterns(nodes: readonly NodeSnapshot[]): Set<unknown> {
  const patterns = new Set<unknown>();
  for (const { schema, adapter } of nodes) {
    for (const regex of adapter.getRegexes(schema)) {
      if (!/[imsv]/.test(regex.flags)) continue;
      const isNarrow = isNarrowAfterRewrite(regex);
      if (isNarrow || regex.ignoreCase) patterns.add(regex.source);
      if (isNarrow && regex.ignoreCase) patterns.add(adapter.convertRegex(schema, regex));
    }
  }
  return patterns;
}

/** Whether `regex` depends on its flags even when each letter in its source is written in both cases. */
function isNarrowAfterRewrite(regex: RegExp): boolean {
  const tokens: string[] = regex.source.match(REGEX_TOKEN) ?? [];
  return (
    regex.unicodeSets ||
    (regex.dotAll && tokens.includes(".")) ||
    (regex.multiline && (tokens.includes("^") || tokens.includes("$"))) ||
    (regex.ignoreCase && tokens.some(hasMixedRange))
  );
}

/** A range such as `[!-_]` includes letters that its source does not name, so Zod does not rewrite them. */
function hasMixedRange(token: string): boolean {
  if (!token.startsWith("[")) return false;
  return token
    .slice(token.startsWith("[^") ? 2 : 1, -1)
    .matchAll(CLASS_TOKEN)
    .some(([, range]) => range !== undefined && !ALPHANUMERIC_RANGE.test(range));
}
