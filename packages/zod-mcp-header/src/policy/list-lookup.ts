import type { ToolDeclaration, ToolSet } from "../check/tool-set.ts";
import { findParamByName } from "../schema/tags.ts";
import { getMcpName } from "../wire/message.ts";
import { EVENTS, type ListKind, TOOLS } from "../wire/methods.ts";
import { addCallToRefusal, type CheckedCalls, type TaggedCall, validateCalls } from "./calls.ts";
import {
  describeUntaggedServes,
  findRulesWithoutTag,
  getServesRulesNeedingTag,
} from "./configuration-errors.ts";
import { type InboundRequest, isFromLegacyClient } from "./inbound-request.ts";
import {
  createMethodNotFoundRefusal,
  createUnknownToolRefusal,
  INVALID_SERVES,
  type Refusal,
} from "./refusals.ts";
import type { ServesRule, Settings } from "./settings.ts";

/** A call to a tool or an event type. */
export type Call = Omit<TaggedCall, "tags">;

/** Requests the caller's list from the server. Resolves to `undefined` if it has no such method. */
export type ListRequester = (kind: ListKind) => Promise<ToolSet | undefined>;

/**
 * A `ListRequester` rejection after which calls may be validated against only the `tools` option.
 */
export class ListUnavailableError extends Error {
  /** Whether the server refused this caller, which the operator cannot fix. */
  readonly isCallerError: boolean = false;
}

/** The calls of one request, and the sources of their tags. */
export interface Lookup {
  readonly calls: readonly Call[];
  readonly inboundRequest: InboundRequest;
  readonly settings: Settings;
  readonly table?: ToolSet;
  readonly getCachedList: ((kind: ListKind) => ToolSet | undefined) | undefined;
  readonly requestList: ListRequester | undefined;
}

/** The tools of a registry or a table. A list can add to their tags, but cannot remove any. */
interface DeclaredTools {
  readonly tools: ToolSet;
  /** Whether the list may have another tag that applies to `call`. */
  needsList(call: TaggedCall): boolean;
  addListedTags(
    call: TaggedCall,
    listedTags: ToolDeclaration | undefined,
  ): ToolDeclaration | Refusal;
}

const NO_TOOLS: ToolSet = new Map();

/** Validates the calls of `lookup` against `declaredSource` and newly requested lists. */
export async function checkAgainstLists(
  lookup: Lookup,
  declaredSource?: DeclaredTools,
): Promise<CheckedCalls> {
  // The lists may be large, so they are released before any `serves` callback is awaited.
  const calls = await findTaggedCalls(lookup, declaredSource);
  return "error" in calls ? calls : validateCalls(calls, lookup.inboundRequest, lookup.settings);
}

/** Returns the rules of `serves` whose tag is on none of `calls` and in none of `toolSets`. */
export function findUntaggedServesRules(
  calls: readonly TaggedCall[],
  toolSets: readonly (ToolSet | undefined)[],
  settings: Settings,
): readonly ServesRule[] {
  // The calls come first, which usually avoids reading a whole set.
  const rules = getServesRulesNeedingTag(settings).filter(
    ({ name }) => !calls.some(({ tags }) => findParamByName(tags.params, name)),
  );
  return findRulesWithoutTag(toolSets, rules);
}

async function findTaggedCalls(
  lookup: Lookup,
  declaredSource: DeclaredTools | undefined,
): Promise<TaggedCall[] | Refusal> {
  const lists = new RequestedLists(lookup);
  const calls: TaggedCall[] = [];
  for (const call of lookup.calls) {
    const tags = await findTags(call, declaredSource, lists, lookup);
    if ("error" in tags) return { ...tags, request: call.request };
    calls.push({ ...call, tags });
  }
  // An invalid tool is the more likely cause of a tag that seems to be missing.
  if (calls.some(({ tags }) => tags.issues.length > 0)) return calls;
  return (
    (await checkServesTags(calls, declaredSource?.tools ?? lookup.table, lists, lookup)) ?? calls
  );
}

async function findTags(
  { request, kind }: Call,
  declaredSource: DeclaredTools | undefined,
  lists: RequestedLists,
  { table, inboundRequest }: Lookup,
): Promise<ToolDeclaration | Refusal> {
  const name = getMcpName(request);
  const tags = kind === TOOLS ? declaredSource?.tools.get(name) : undefined;
  if (declaredSource && tags) {
    const call = { request, kind, tags };
    if (!declaredSource.needsList(call)) return tags;
    return declaredSource.addListedTags(call, (await lists.get(kind))?.get(name));
  }

  const list = await lists.get(kind);
  // An event type may share a tool's name, so the list takes precedence over the table.
  const listedTags = list?.get(name) ?? table?.get(name);
  if (listedTags) return listedTags;
  if (list || kind === TOOLS) return createUnknownToolRefusal(kind);
  return createMethodNotFoundRefusal(isFromLegacyClient(request, inboundRequest.headers));
}

/** Refuses the request if `serves` names an undeclared tag, since that rule would never apply. */
async function checkServesTags(
  calls: readonly TaggedCall[],
  declaredTools: ToolSet | undefined,
  lists: RequestedLists,
  { table, getCachedList, settings }: Lookup,
): Promise<Refusal | undefined> {
  const getKnownToolSets = (): (ToolSet | undefined)[] => [declaredTools, ...lists.values()];
  const cachedLists = [getCachedList?.(TOOLS), getCachedList?.(EVENTS)];
  let rules = findUntaggedServesRules(calls, [...getKnownToolSets(), ...cachedLists], settings);
  // A table declares every tool, so if there is one, only an event type can still have the tag.
  for (const kind of table ? [EVENTS] : [EVENTS, TOOLS]) {
    if (rules.length > 0)
      rules = findRulesWithoutTag([await lists.get(kind).catch(ignoreUnavailableError)], rules);
  }
  if (rules.length === 0) return undefined;
  settings.errorReporter.reportOnce(describeUntaggedServes(rules, getKnownToolSets()));
  return addCallToRefusal(INVALID_SERVES, calls[0] as TaggedCall);
}

function ignoreUnavailableError(error: unknown): undefined {
  if (!(error instanceof ListUnavailableError)) throw error;
}

/** Caches the lists for one inbound request, so that each is requested at most once. */
class RequestedLists {
  readonly #lookup: Lookup;
  readonly #lists = new Map<ListKind, ToolSet | undefined>();

  constructor(lookup: Lookup) {
    this.#lookup = lookup;
  }

  async get(kind: ListKind): Promise<ToolSet | undefined> {
    if (!this.#lists.has(kind)) this.#lists.set(kind, await this.#request(kind));
    return this.#lists.get(kind);
  }

  values(): Iterable<ToolSet | undefined> {
    return this.#lists.values();
  }

  async #request(kind: ListKind): Promise<ToolSet | undefined> {
    const { requestList, table, calls, settings } = this.#lookup;
    if (!requestList) return NO_TOOLS;
    try {
      return await requestList(kind);
    } catch (error) {
      // A table may omit event types, so it is not sufficient to validate an event call.
      const isForEventCall = kind === EVENTS && calls.some((call) => call.kind === EVENTS);
      if (!table || isForEventCall || !(error instanceof ListUnavailableError)) throw error;
      const summary = `The server returned no ${kind.method} result, so the call was validated against only the "tools" option.`;
      if (!error.isCallerError)
        settings.errorReporter.reportOnce(`${summary} ${error.message}`, summary);
      return NO_TOOLS;
    }
  }
}
