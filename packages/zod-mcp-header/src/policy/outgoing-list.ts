import type { ToolSet } from "../check/tool-set.ts";
import { McpHeaderSchemaError } from "../schema/issues.ts";
import { type Awaitable, catchAwaitable, chainAwaitable } from "../wire/async.ts";
import { getOwnProperty, isObject, type JsonObject } from "../wire/json.ts";
import type { ListKind } from "../wire/methods.ts";
import { compareWithTable, findListedTags } from "./list-comparison.ts";
import { type EntryPublisher, toSerializedEntry } from "./listed-tools.ts";
import { createListUnavailableRefusal } from "./refusals.ts";
import type { Settings } from "./settings.ts";

/** A list response that a wrapped server or a guard is about to send to a client. */
export interface OutgoingList {
  readonly kind: ListKind;
  readonly isLegacyClient: boolean;
  readonly publishEntry: EntryPublisher;
  /** Reads the `tools` option, if calls to the entries of this list are validated against it. */
  readonly readTable: (() => Awaitable<ToolSet>) | undefined;
}

/** Returns the entries of `reply`, or `undefined` if it is not a list result of this `kind`. */
export function getListEntries(reply: JsonObject, kind: ListKind): unknown[] | undefined {
  const entries = getOwnProperty(reply.result, kind.resultKey);
  return Array.isArray(entries) ? entries.map(toSerializedEntry) : undefined;
}

/**
 * Returns a copy of the list `reply` in which each entry is replaced by the result of `mapEntry`,
 * or omitted if that is `undefined`. Returns an error response if `list.readTable` fails.
 */
export function rewriteList(
  reply: JsonObject,
  { kind, readTable }: OutgoingList,
  mapEntry: (entry: JsonObject, table: ToolSet | undefined) => JsonObject | undefined,
  { errorReporter, isEnforcing }: Settings,
): Awaitable<JsonObject> {
  function rewriteEntries(table: ToolSet | undefined): JsonObject {
    const entries = (getListEntries(reply, kind) ?? [])
      .map((entry) => (isObject(entry) ? mapEntry(entry, table) : entry))
      .filter((entry) => entry !== undefined);
    return { ...reply, result: { ...(reply.result as JsonObject), [kind.resultKey]: entries } };
  }

  if (!readTable) return rewriteEntries(undefined);
  return catchAwaitable(
    () => chainAwaitable(readTable(), rewriteEntries),
    (cause) => {
      errorReporter.reportFailure(
        'The "tools" option failed, so a list cannot be compared with it.',
        cause,
      );
      if (!isEnforcing) return rewriteEntries(undefined);
      return { jsonrpc: "2.0", id: reply.id, error: createListUnavailableRefusal(kind).error };
    },
  );
}

/**
 * Returns `entry` with the tags of the `tags` option, or `undefined` if it must be omitted from the
 * list: because `table` does not enforce one of its tags, or because its schema is not JSON.
 */
export function publishOutgoingEntry(
  entry: JsonObject,
  table: ToolSet | undefined,
  { kind, isLegacyClient, publishEntry }: OutgoingList,
  settings: Settings,
): JsonObject | undefined {
  const { json, params, issues } = publishEntry(entry);
  const isValid = issues.length === 0;
  // An invalid JSON Schema is listed unchanged, and calls to its tool are refused.
  if (!isValid)
    settings.errorReporter.reportOnce(
      new McpHeaderSchemaError(issues, String(entry.name), kind.noun),
    );
  if (!isValid && json === undefined) return undefined;

  const published = json === entry.inputSchema ? entry : { ...entry, inputSchema: json };
  if (!table) return published;
  const listedTags = isValid ? params : findListedTags(published);
  return compareWithTable(published, listedTags, table, isLegacyClient, settings)
    ? published
    : undefined;
}
