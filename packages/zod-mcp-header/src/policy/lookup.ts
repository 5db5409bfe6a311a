import { mergeDeclarations, type ToolSet } from "../check/tool-set.ts";
import { findParamByName, type HeaderParam, isTagged } from "../schema/tags.ts";
import { type Awaitable, chainAwaitable } from "../wire/async.ts";
import { isParamHeader, isPresent, PARAM_PREFIX } from "../wire/headers.ts";
import { getOwnProperty, type JsonObject } from "../wire/json.ts";
import { getCallKind, getMcpName, getRpcParam } from "../wire/message.ts";
import { LIST_KINDS, type ListKind, TOOLS } from "../wire/methods.ts";
import { type CheckedCalls, type TaggedCall, validateCalls } from "./calls.ts";
import type { InboundRequest } from "./inbound-request.ts";
import {
  type Call,
  checkAgainstLists,
  findUntaggedServesRules,
  type ListRequester,
  type Lookup,
} from "./list-lookup.ts";
import { createUnknownToolRefusal } from "./refusals.ts";
import { getRequiresRules } from "./requires.ts";
import type { Settings } from "./settings.ts";
import { isTaggedByOptionOnly } from "./tags-option.ts";

// Selects the declaration that each call is validated against. A list is requested only for input
// that no declaration covers, since other code may count, bill or authorize list requests.

/** The sources of tags that a wrapped server or a guard has. */
export interface ToolSources {
  /** The registered tools of an `McpServer`. */
  readonly registry?: ToolSet | undefined;
  /** Reads the `tools` option. */
  readonly readTable?: (() => Awaitable<ToolSet>) | undefined;
  /** Returns a list that the server marked as cacheable. It may be stale. */
  readonly getCachedList?: (kind: ListKind) => ToolSet | undefined;
  readonly requestList?: ListRequester;
}

/**
 * Validates the calls among the `messages` of one request. Throws or rejects if a source of tags
 * does. The section "Sources of tags" in docs/servers.md has a row for each branch.
 */
export function checkCalls(
  messages: readonly JsonObject[],
  { registry, readTable, getCachedList, requestList }: ToolSources,
  inboundRequest: InboundRequest,
  settings: Settings,
): Awaitable<CheckedCalls> {
  const calls = messages
    .map((request) => ({ request, kind: getCallKind(request) }))
    .filter((call): call is Call => call.kind !== undefined);
  const lookup: Lookup = { calls, inboundRequest, settings, getCachedList, requestList };

  if (registry) return checkAgainstRegistry(registry, lookup);
  if (readTable)
    return chainAwaitable(readTable(), (table) => checkAgainstTable({ ...lookup, table }));
  return checkAgainstCachedLists(lookup);
}

/**
 * Validates calls against `registry`. The list supplies the tools and arguments that middleware
 * adds.
 */
function checkAgainstRegistry(registry: ToolSet, lookup: Lookup): Awaitable<CheckedCalls> {
  const { calls, inboundRequest, settings } = lookup;
  const declaredCalls = findDeclaredCalls(calls, (kind) => (kind === TOOLS ? registry : undefined));
  const untaggedRules = findUntaggedServesRules(declaredCalls, [registry], settings);
  const untaggedNames = untaggedRules.map(({ name }) => name.toLowerCase());
  const needsList = (call: TaggedCall): boolean => mayUseAddedArgument(call, untaggedNames, lookup);

  const isFullyDeclared = declaredCalls.length === calls.length && untaggedRules.length === 0;
  if (isFullyDeclared && !declaredCalls.some(needsList)) {
    return validateCalls(declaredCalls, inboundRequest, settings);
  }
  return checkAgainstLists(lookup, {
    tools: registry,
    needsList,
    addListedTags({ request, tags }, listedTags) {
      // If the list omits the tool, it cannot show whether middleware adds the argument.
      if (!listedTags) return createUnknownToolRefusal(TOOLS);
      // A tool with any other added tag is omitted from outgoing lists, so no client sees that tag.
      const byArgument = settings.tags.getTags(getMcpName(request));
      const params = listedTags.params.filter(({ path }) =>
        isTaggedByOptionOnly(path, tags.params, byArgument),
      );
      return mergeDeclarations(tags, { ...listedTags, params });
    },
  });
}

/**
 * Validates calls against the `tools` option. The list supplies event types, and the tags of
 * undeclared input.
 */
function checkAgainstTable(lookup: Lookup & { table: ToolSet }): Awaitable<CheckedCalls> {
  const { calls, table, inboundRequest, settings } = lookup;
  const toolCalls = calls.filter(({ kind }) => kind === TOOLS);
  if (toolCalls.length === 0) return checkAgainstCachedLists(lookup);

  const declaredCalls = findDeclaredCalls(toolCalls, () => table);
  const unknownCall = toolCalls.find(
    ({ request }, index) => request !== declaredCalls[index]?.request,
  );
  if (unknownCall) return { ...createUnknownToolRefusal(TOOLS), request: unknownCall.request };

  const needsList = (call: TaggedCall): boolean =>
    hasUndeclaredInput(call, inboundRequest, settings);
  const isFullyDeclared =
    toolCalls.length === calls.length &&
    !(lookup.requestList && declaredCalls.some(needsList)) &&
    findUntaggedServesRules(declaredCalls, [table], settings).length === 0;
  // Check the table first: a request that it refuses must not cause even a list request.
  return chainAwaitable(validateCalls(declaredCalls, inboundRequest, settings), (result) => {
    if (isFullyDeclared || "error" in result) return result;
    return checkAgainstLists(lookup, {
      tools: table,
      needsList,
      addListedTags: ({ tags }, listedTags) =>
        listedTags ? mergeDeclarations(tags, listedTags) : tags,
    });
  });
}

/**
 * Validates calls against the caller's list. A cached list may be stale, so it can accept a call
 * but not refuse it.
 */
function checkAgainstCachedLists(lookup: Lookup): Awaitable<CheckedCalls> {
  const { calls, table, getCachedList, inboundRequest, settings } = lookup;
  if (!getCachedList) return checkAgainstLists(lookup);

  const cachedCalls = findDeclaredCalls(calls, getCachedList);
  const toolSets = [table, ...LIST_KINDS.map(getCachedList)];
  const isCached =
    cachedCalls.length === calls.length &&
    !cachedCalls.some((call) => hasUndeclaredInput(call, inboundRequest, settings)) &&
    findUntaggedServesRules(cachedCalls, toolSets, settings).length === 0;
  if (!isCached) return checkAgainstLists(lookup);
  return chainAwaitable(validateCalls(cachedCalls, inboundRequest, settings), (result) =>
    "error" in result ? checkAgainstLists(lookup) : result,
  );
}

/** Returns those `calls` whose name is in the set that `getToolSet` returns, with their tags. */
function findDeclaredCalls(
  calls: readonly Call[],
  getToolSet: (kind: ListKind) => ToolSet | undefined,
): TaggedCall[] {
  const declaredCalls: TaggedCall[] = [];
  for (const { request, kind } of calls) {
    const tags = getToolSet(kind)?.get(getMcpName(request));
    if (tags) declaredCalls.push({ request, kind, tags });
  }
  return declaredCalls;
}

/**
 * Whether `call` may depend on an argument that middleware lists and the `tags` option then tags.
 *
 * @param untaggedNames The lower-case names in `serves` that no registered tool has as a tag.
 */
function mayUseAddedArgument(
  call: TaggedCall,
  untaggedNames: readonly string[],
  { inboundRequest, settings }: Lookup,
): boolean {
  const { params } = call.tags;
  return Object.entries(settings.tags.getTags(getMcpName(call.request))).some(
    ([argument, name]) => {
      if (hasUntaggedArgument(call, argument)) return true;
      if (isTagged(params, argument) || findParamByName(params, name)) return false;
      // `serves` also applies to a call that omits the argument.
      return (
        untaggedNames.includes(name.toLowerCase()) ||
        isPresent(inboundRequest.headers.get(PARAM_PREFIX + name))
      );
    },
  );
}

/** Whether `call` has a header, or an argument named in the `tags` option, that its tags do not cover. */
export function hasUndeclaredInput(
  call: TaggedCall,
  inboundRequest: InboundRequest,
  settings: Settings,
): boolean {
  const taggedArguments = Object.keys(settings.tags.getTags(getMcpName(call.request)));
  return (
    hasUndeclaredHeader(call.tags.params, inboundRequest) ||
    taggedArguments.some((argument) => hasUntaggedArgument(call, argument))
  );
}

function hasUntaggedArgument({ request, tags }: TaggedCall, argument: string): boolean {
  return (
    !isTagged(tags.params, argument) &&
    getOwnProperty(getRpcParam(request, "arguments"), argument) !== undefined
  );
}

function hasUndeclaredHeader(
  params: readonly HeaderParam[],
  inboundRequest: InboundRequest,
): boolean {
  return [...inboundRequest.getHeaderNames()].some(
    (header) =>
      isParamHeader(header) && !findParamByName(params, header.slice(PARAM_PREFIX.length)),
  );
}

/**
 * Whether `serves` or `requires` applies to `tool`. Both are independent of headers, and so apply
 * on every transport.
 */
export function needsTags(tool: unknown, settings: Settings): boolean {
  return settings.serves.size > 0 || getRequiresRules(tool, settings).length > 0;
}
