import type { ToolSet } from "../check/tool-set.ts";
import { hasOnlyUntaggedTools, reportUnusedTags } from "../policy/configuration-errors.ts";
import { isFromLegacyClient } from "../policy/inbound-request.ts";
import {
  getListEntries,
  type OutgoingList,
  publishOutgoingEntry,
  rewriteList,
} from "../policy/outgoing-list.ts";
import { McpHeaderSchemaError } from "../schema/issues.ts";
import { publishJson } from "../schema/publish/publish.ts";
import type { Awaitable } from "../wire/async.ts";
import { getOwnProperty, type JsonObject } from "../wire/json.ts";
import { getRpcParam } from "../wire/message.ts";
import { EVENTS, type ListKind, TOOLS } from "../wire/methods.ts";
import { hasHandler } from "./internals.ts";
import { publishEntry, readListedTools } from "./listed-schema.ts";
import {
  compareWithRegistration,
  type RegistrySnapshot,
  snapshotRegistry,
} from "./registry-comparison.ts";
import { installSchemaProxies } from "./schema-proxies.ts";
import { createToolsOptionReader, type InboundMessage, type ServerState } from "./state.ts";
import { createRegistryToolSet } from "./tool-tags.ts";

// Each list is intercepted as it leaves the server, so it does not matter what modified it, or when.

/** The cause of the report that a low-level `Server` lists no tag. It does not fail `toolsOf`. */
export const UNTAGGED_LIST_ERROR: Error = /* @__PURE__ */ new Error(
  'The server lists no x-mcp-header annotations, so no argument is validated. If it is the server property of an McpServer, wrap the McpServer itself in withMcpHeaders. Otherwise publish each input with toInputSchema, or set the "tags" option.',
);

/** Registers the rewrite of the reply to the list request `inboundMessage`. Call it before delivery. */
export function interceptListing(
  kind: ListKind,
  inboundMessage: InboundMessage,
  state: ServerState,
): void {
  if (kind === TOOLS) installSchemaProxies(state);
  const snapshot = kind === TOOLS ? snapshotRegistry(state) : undefined;
  inboundMessage.connection.interceptReply(inboundMessage.message, (reply) =>
    rewriteListReply(reply, kind, snapshot, inboundMessage, state),
  );
}

/** Adds the tags of the `tags` option, and compares each tool with its declaration. */
function rewriteListReply(
  reply: JsonObject,
  kind: ListKind,
  snapshot: RegistrySnapshot | undefined,
  { message, inboundRequest }: InboundMessage,
  state: ServerState,
): Awaitable<JsonObject> {
  const entries = getListEntries(reply, kind);
  if (!entries) return reply;
  const isCompleteList =
    (getRpcParam(message, "cursor") ?? getOwnProperty(reply.result, "nextCursor")) === undefined;
  if (kind === TOOLS && isCompleteList) {
    reportUnusedServerTags(entries, state);
    reportUntaggedList(entries, state);
  }

  // A `tools` function needs an HTTP request, which `toolsOf` does not have.
  const canReadTable = typeof state.table !== "function" || !inboundRequest.missingHeaders;
  const list: OutgoingList = {
    kind,
    // `toolsOf` lists as a 2026-07-28 client, but every real client of SDK v1 is a legacy client.
    isLegacyClient: state.sdk === "v1" || isFromLegacyClient(message, inboundRequest.headers),
    publishEntry: (entry) => publishEntry(entry, kind, state),
    readTable:
      kind === TOOLS && canReadTable ? createToolsOptionReader(inboundRequest, state) : undefined,
  };

  function mapEntry(entry: JsonObject, table: ToolSet | undefined): JsonObject | undefined {
    const tool = state.registry?.getTool(entry.name);
    if (!tool || !snapshot) return publishOutgoingEntry(entry, table, list, state.settings);
    const taggedEntry = tagAddedArguments(entry, state);
    return compareWithRegistration(taggedEntry, tool, snapshot, list.isLegacyClient, state)
      ? taggedEntry
      : undefined;
  }
  return rewriteList(reply, list, mapEntry, state.settings);
}

/** Applies the `tags` option to any arguments that middleware has added to a registered tool. */
function tagAddedArguments(entry: JsonObject, { settings }: ServerState): JsonObject {
  const published = publishJson(entry.inputSchema, settings.tags.getTags(entry.name));
  if (!published) return entry;
  if (published.issues.length > 0) {
    settings.errorReporter.reportOnce(
      new McpHeaderSchemaError(published.issues, String(entry.name)),
    );
  }
  return { ...entry, inputSchema: published.json };
}

/** Reports each entry of the `tags` option that tags no registered tool, and none of `entries`. */
export function reportUnusedServerTags(entries: readonly unknown[], state: ServerState): void {
  const { server, registry, settings } = state;
  // An event type may have the argument, so only `toolsOf` checks a server that lists events.
  if (settings.tags.rules.length === 0 || hasHandler(server, EVENTS.method)) return;
  const listedTools = readListedTools(entries, TOOLS, state);
  const toolSets = registry ? [createRegistryToolSet(registry, state), listedTools] : [listedTools];
  reportUnusedTags(toolSets, settings, entries);
}

/**
 * Reports if `entries`, the complete list of a low-level `Server`, has no tag. A converter may have
 * dropped the tags.
 */
export function reportUntaggedList(entries: readonly unknown[], state: ServerState): void {
  const { server, registry, table, settings } = state;
  if (registry || table || settings.tags.rules.length > 0 || hasHandler(server, EVENTS.method))
    return;
  if (hasOnlyUntaggedTools(readListedTools(entries, TOOLS, state))) {
    settings.errorReporter.reportOnce(UNTAGGED_LIST_ERROR);
  }
}
