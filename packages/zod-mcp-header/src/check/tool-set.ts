import type { SchemaIssue } from "../schema/issues.ts";
import { scanSchema } from "../schema/scan.ts";
import { getTagKey, type HeaderParam, type ToolTags } from "../schema/tags.ts";
import { getOwnProperty } from "../wire/json.ts";
import type { ArgumentConstraints } from "./argument-constraints.ts";

/** The tags that a call to one tool or event type is validated against. */
export interface ToolDeclaration extends ToolTags {
  /** Returns the published schema's constraints on `param`, if they are known. */
  readonly getConstraints?: ((param: HeaderParam) => ArgumentConstraints | undefined) | undefined;
}

/**
 * The tags of a server's tools, or of its event types, by name. A `Map` implements this interface.
 * Other implementations compile each tool lazily, on access.
 */
export interface ToolSet extends Iterable<readonly [name: unknown, tags: ToolDeclaration]> {
  get(name: unknown): ToolDeclaration | undefined;
}

export const DUPLICATE_TOOL_ISSUE: SchemaIssue = {
  code: "conflicting-tags",
  path: [],
  message: "The server lists this name twice, with different tags. Remove the duplicate.",
};

/**
 * Compiles the `entries` of a `tools/list` or `events/list` result into a `ToolSet`.
 *
 * @param getDeclaration Returns the tags of an entry. By default its `inputSchema` is scanned.
 */
export function compileList(
  entries: readonly unknown[],
  getDeclaration?: (entry: unknown) => ToolDeclaration,
): ToolSet {
  const tools = new Map<string, ToolDeclaration>();
  for (const entry of entries) {
    const name = getOwnProperty(entry, "name");
    if (typeof name !== "string") continue;
    const tags = getDeclaration?.(entry) ?? scanSchema(getOwnProperty(entry, "inputSchema"));
    const previousTags = tools.get(name);
    const hasConflict = previousTags && serializeTags(previousTags) !== serializeTags(tags);
    tools.set(name, hasConflict ? { params: [], issues: [DUPLICATE_TOOL_ISSUE] } : tags);
  }
  return tools;
}

/** Returns the union of the tags of `declaration` and `additional`, without duplicates. */
export function mergeDeclarations(
  declaration: ToolDeclaration,
  additional: ToolDeclaration,
): ToolDeclaration {
  const keys = new Set(declaration.params.map(getTagKey));
  const addedParams = additional.params.filter((param) => !keys.has(getTagKey(param)));
  return {
    params: [...declaration.params, ...addedParams],
    issues: [...declaration.issues, ...additional.issues],
    getConstraints: (param) =>
      (addedParams.includes(param) ? additional : declaration).getConstraints?.(param),
  };
}

/** Returns a string that is equal for tools with the same tags, ignoring order and name case. */
function serializeTags({ params, issues }: ToolTags): string {
  if (issues.length > 0) return "invalid";
  const tags = params.map(({ name, path, type }) =>
    JSON.stringify([name.toLowerCase(), path, type]),
  );
  return tags.sort().join();
}
