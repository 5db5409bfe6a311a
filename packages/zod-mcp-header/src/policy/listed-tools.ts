import { readJsonConstraints } from "../check/argument-constraints.ts";
import { compileList, type ToolDeclaration, type ToolSet } from "../check/tool-set.ts";
import { publishJson } from "../schema/publish/publish.ts";
import { scanSchema } from "../schema/scan.ts";
import type { TagsByArgument, ToolTags } from "../schema/tags.ts";
import { getOwnProperty, isObject } from "../wire/json.ts";

/** The `inputSchema` of a list entry as a client receives it, with its tags. */
export interface ListedSchema extends ToolTags {
  readonly json: unknown;
}

/** Adds the tags of the `tags` option to the `inputSchema` of `entry`, and reads all of its tags. */
export type EntryPublisher = (entry: unknown) => ListedSchema;

/**
 * Adds the tags in `byArgument` to `schema`, and reads all of its tags. The returned `json` is
 * `schema` itself if that needs no change or has issues.
 *
 * @param isConverted Whether a converter generated `schema`, and may have misplaced a tag.
 */
export function publishListedSchema(
  schema: unknown,
  byArgument: TagsByArgument,
  isConverted = false,
): ListedSchema {
  return publishJson(schema, byArgument, isConverted) ?? { ...scanSchema(schema), json: schema };
}

/** Returns the declaration of a JSON Schema. It does not retain the schema, which may be large. */
export function toDeclaration({ json, params, issues }: ListedSchema): ToolDeclaration {
  const constraints = new Map(
    params.map((param) => [param, readJsonConstraints(json, param.path)]),
  );
  // A closure would share its scope, and thus `json`, with the callback above.
  return { params, issues, getConstraints: constraints.get.bind(constraints) };
}

/** Returns what a transport serializes for `entry`. An in-memory entry may have a `toJSON` method. */
export function toSerializedEntry(entry: unknown): unknown {
  return isObject(entry) && typeof entry.toJSON === "function" ? entry.toJSON() : entry;
}

/** Returns the tools of a list. An entry is published only when its tool is accessed. */
export function createListedToolSet(
  entries: readonly unknown[],
  publishEntry: EntryPublisher,
): ToolSet {
  const entriesByName = Map.groupBy(entries.map(toSerializedEntry), (entry) =>
    getOwnProperty(entry, "name"),
  );
  const compileEntries = (sameNameEntries: readonly unknown[] = []): ToolSet =>
    compileList(sameNameEntries, (entry) => toDeclaration(publishEntry(entry)));
  return {
    get: (name) => compileEntries(entriesByName.get(name)).get(name),
    *[Symbol.iterator]() {
      for (const sameNameEntries of entriesByName.values()) yield* compileEntries(sameNameEntries);
    },
  };
}
