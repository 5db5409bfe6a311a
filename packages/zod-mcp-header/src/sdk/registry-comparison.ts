import { findRulesWithoutTag, getServesRulesNeedingTag } from "../policy/configuration-errors.ts";
import {
  compareListedTags,
  findListedTags,
  isParamTag,
  isSameTagName,
  type ListedTags,
} from "../policy/list-comparison.ts";
import { isTaggedByOptionOnly } from "../policy/tags-option.ts";
import { McpHeaderSchemaError } from "../schema/issues.ts";
import { toArray } from "../schema/json-schema.ts";
import type { FoundTag, HeaderParam } from "../schema/tags.ts";
import { getOwnProperty, type JsonObject } from "../wire/json.ts";
import { isEditableByMiddleware } from "./schema-proxies.ts";
import { getConversionOptions, type ServerState } from "./state.ts";
import {
  createRegistryToolSet,
  getCachedTags,
  getToolInput,
  readCurrentTags,
} from "./tool-tags.ts";
import type { RegisteredTool } from "./types.ts";

/** The input of each registered tool, and its tags, at the start of a listing. */
export type RegistrySnapshot = ReadonlyMap<
  unknown,
  { input: unknown; params: readonly HeaderParam[] }
>;

const NOT_REGISTERED =
  'is in the list, but not in the registered tool, so calls would not be validated against it. Put the tag in the tool\'s schema, or add the argument to the "tags" option.';

const BYPASSES_SERVES =
  'is on an optional argument that is in the list, but not in the registered tool, so a call that omits the argument would bypass the "serves" option. Add the argument to the tool\'s schema.';

/**
 * Records each tool's input and tags before a listing. Middleware may change a tool during the
 * listing, and the server instance that handles a later call would not have that change.
 */
export function snapshotRegistry(state: ServerState): RegistrySnapshot {
  return new Map(
    state.registry?.getTools().map(([name, tool]) => {
      const input = getToolInput(tool);
      const readTags = isEditableByMiddleware(input, state) ? readCurrentTags : getCachedTags;
      return [name, { input, params: readTags(input, getConversionOptions(name, state)).params }];
    }),
  );
}

/**
 * Reports to `onError` each tag in `entry` that differs from the registered `tool`. Returns `false`
 * if `entry` has a tag that is not enforced.
 */
export function compareWithRegistration(
  entry: JsonObject,
  tool: RegisteredTool,
  snapshot: RegistrySnapshot,
  isLegacyClient: boolean,
  state: ServerState,
): boolean {
  const input = getToolInput(tool);
  const previous = snapshot.get(entry.name);
  const listedTags = findListedTags(entry);
  const isSameInput = previous !== undefined && previous.input === input;
  if (isSameInput && areSameTags(listedTags, previous.params)) return true;

  const { params, issues } = readCurrentTags(input, getConversionOptions(entry.name, state));
  if (issues.length > 0) {
    state.settings.errorReporter.reportOnce(new McpHeaderSchemaError(issues, String(entry.name)));
    // Every call to such a tool is refused, whatever is listed.
    return true;
  }

  const mayHaveChanged =
    previous !== undefined && (!isSameInput || isEditableByMiddleware(input, state));
  const persistentParams = mayHaveChanged
    ? params.filter((param) =>
        previous.params.some((previousParam) => isParamTag(param, previousParam)),
      )
    : params;
  const enforcedTags = {
    params,
    explainUnenforced: (tag: FoundTag) => explainUnenforced(tag, entry, persistentParams, state),
  };
  return compareListedTags(entry, listedTags, enforcedTags, isLegacyClient, state.settings);
}

function areSameTags(tags: ListedTags, params: readonly HeaderParam[]): boolean {
  return (
    !("issues" in tags) &&
    tags.length === params.length &&
    params.every((param) => tags.some((tag) => isParamTag(param, tag) && tag.type === param.type))
  );
}

/**
 * Returns the reason that `tag` is not enforced, or `undefined` if it is. A tag is enforced if it
 * is in `params`, or if a call that depends on it requests the list.
 */
function explainUnenforced(
  tag: FoundTag,
  entry: JsonObject,
  params: readonly HeaderParam[],
  state: ServerState,
): string | undefined {
  if (params.some((param) => isParamTag(param, tag))) return undefined;
  const byArgument = state.settings.tags.getTags(entry.name);
  const [argument = ""] = tag.path;
  const isFromOption =
    !tag.unreachable &&
    isTaggedByOptionOnly(tag.path, params, byArgument) &&
    isSameTagName(tag.name, byArgument[argument]);
  if (!isFromOption) return NOT_REGISTERED;

  const isRequired = toArray(getOwnProperty(entry.inputSchema, "required")).includes(argument);
  return isRequired || !omissionBypassesServes(String(tag.name), state)
    ? undefined
    : BYPASSES_SERVES;
}

/**
 * Whether a call can bypass the `serves` rule for `tagName` by omitting an unregistered argument.
 * Such a call requests the list only if no registered tool has the tag.
 */
function omissionBypassesServes(tagName: string, state: ServerState): boolean {
  const { registry, settings } = state;
  const rule = settings.serves.get(tagName.toLowerCase());
  if (!rule || rule.acceptsAbsent) return false;
  const registeredTools = registry && createRegistryToolSet(registry, state);
  return !findRulesWithoutTag([registeredTools], getServesRulesNeedingTag(settings)).includes(rule);
}
