import { formatValue } from "../check/option-error.ts";
import type { ToolSet } from "../check/tool-set.ts";
import {
  findParamByName,
  type HeaderParam,
  isTagged,
  type ToolTags,
  UNTAGGED,
} from "../schema/tags.ts";
import type { HeaderValue } from "../wire/codec.ts";
import { getOwnProperty } from "../wire/json.ts";
import { quoteText } from "../wire/text.ts";
import type { ServesRule, Settings } from "./settings.ts";
import type { TagRule } from "./tags-option.ts";

// Detects options that are well-formed, but do not match the server's tools. Each message includes
// the fix.

const MAX_NAMES_SHOWN = 12;

const CONVERSION_HINTS: Record<HeaderParam["type"], string> = {
  string: 'a string, as in "7"',
  integer: "a number, as in Number(process.env.SHARD)",
  boolean: 'true or false, as in process.env.DRY_RUN === "true"',
};

/**
 * Returns the `serves` rules that have no effect unless a tool has their tag. Rules whose tag is
 * also in `requires` are excluded, since that option enforces the tag.
 */
export function getServesRulesNeedingTag({ serves, requires }: Settings): readonly ServesRule[] {
  return [...serves.values()].filter(({ name }) => !requires.has(name.toLowerCase()));
}

/** Returns the `rules` whose tag is on no tool in `toolSets`. Stops iterating once none remains. */
export function findRulesWithoutTag(
  toolSets: readonly (ToolSet | undefined)[],
  rules: readonly ServesRule[],
): readonly ServesRule[] {
  let remainingRules = rules;
  if (remainingRules.length === 0) return remainingRules;
  for (const tools of toolSets) {
    for (const [, { params }] of tools ?? []) {
      remainingRules = remainingRules.filter(({ name }) => !findParamByName(params, name));
      if (remainingRules.length === 0) return remainingRules;
    }
  }
  return remainingRules;
}

/** Whether `tools` has at least one tool, and none with a valid or invalid tag. */
export function hasOnlyUntaggedTools(tools: ToolSet): boolean {
  let hasTools = false;
  for (const [, { params, issues }] of tools) {
    if (params.length + issues.length > 0) return false;
    hasTools = true;
  }
  return hasTools;
}

/**
 * Returns the error message for `untaggedRules`. `toolSets` must include every tool and event type.
 */
export function describeUntaggedServes(
  untaggedRules: readonly ServesRule[],
  toolSets: readonly (ToolSet | undefined)[],
): string {
  const tags = toolSets.flatMap((tools) => [...(tools ?? [])]).flatMap(([, { params }]) => params);
  const hint =
    tags.length > 0
      ? `Expected one of ${formatNames(tags.map(({ name }) => name))}, without "Mcp-Param-".`
      : 'No tags are declared. Tag an argument with mcpHeader, or with tags: { argument: "Tag" }.';
  const names = formatNames(untaggedRules.map(({ name }) => name));
  return `Invalid option "serves": received ${names}, which no tool declares, so all calls are refused. ${hint} If such a tool or event is listed for only some callers, also add the tag to "requires".`;
}

/**
 * Reports to `onError` a `serves` value for the tag `name` that does not have the argument's
 * `type`. Returns whether there is such a value.
 */
export function reportServesTypeMismatch({ name, type }: HeaderParam, settings: Settings): boolean {
  const values = settings.serves.get(name.toLowerCase())?.values ?? [];
  const matchingValues = values.filter((value) => getJsonType(value) === type).map(String);
  // A tag may have different types in different tools. So if any value matches `type`, only an
  // unparsed literal without its parsed equivalent, such as "7" without 7, is an error.
  const invalidValue =
    matchingValues.length === 0
      ? values[0]
      : values.find((value) => isUnparsedLiteral(value) && !matchingValues.includes(value));
  if (invalidValue === undefined) return false;
  settings.errorReporter.reportOnce(
    `Invalid option ${quoteText(`serves.${name}`)}: expected the tagged argument's type, ${type}, received the ${getJsonType(invalidValue)} ${formatValue(invalidValue)}, which no call can match. Pass ${CONVERSION_HINTS[type]}.`,
  );
  return true;
}

function isUnparsedLiteral(value: HeaderValue): value is string {
  return typeof value === "string" && /^(-?\d+|true|false)$/.test(value);
}

function getJsonType(value: HeaderValue): string {
  return typeof value === "number" ? "integer" : typeof value;
}

/**
 * Reports to `onError` each entry of the `tags` option that matches no argument.
 *
 * @param toolSets All tools and event types, including disabled ones.
 * @param entries The server's list entries, if available. The message suggests their argument
 * names.
 */
export function reportUnusedTags(
  toolSets: readonly ToolSet[],
  settings: Settings,
  entries: readonly unknown[],
): void {
  const { rules } = settings.tags;
  const argumentNames = rules.filter(({ only }) => !only).map(({ argument }) => argument);
  const unusedArguments = findUnusedArguments(argumentNames, toolSets);
  for (const rule of rules) {
    const message = describeUnusedTag(rule, toolSets, unusedArguments);
    if (!message || isExemptForAllTools(rule, toolSets, settings)) continue;
    const names = getArgumentNames(entries);
    const hint = names.length > 0 ? ` The arguments are ${formatNames(names)}.` : "";
    settings.errorReporter.reportOnce(message + hint, message);
  }
}

/** Returns the `argumentNames` that no tool has. It iterates once, since that may publish each tool. */
function findUnusedArguments(
  argumentNames: readonly string[],
  toolSets: readonly ToolSet[],
): readonly string[] {
  let unusedNames = argumentNames;
  if (unusedNames.length === 0) return unusedNames;
  for (const tools of toolSets) {
    for (const [, tags] of tools) {
      unusedNames = unusedNames.filter((argument) => !mayHaveArgument(tags, argument));
      if (unusedNames.length === 0) return unusedNames;
    }
  }
  return unusedNames;
}

/**
 * Whether a tool has a tag on `argument`, or has issues, which are reported separately and may
 * concern it.
 */
function mayHaveArgument({ params, issues }: ToolTags, argument: string): boolean {
  return issues.length > 0 || isTagged(params, argument);
}

function describeUnusedTag(
  { argument, only }: TagRule,
  toolSets: readonly ToolSet[],
  unusedArguments: readonly string[],
): string | undefined {
  const formatPrefix = (): string =>
    `Invalid option "tags": received the argument ${quoteText(argument)}`;
  if (only) {
    const unmatchedTools = only.filter(
      (tool) => !toolSets.some((tools) => mayHaveArgument(tools.get(tool) ?? UNTAGGED, argument)),
    );
    if (unmatchedTools.length === 0) return undefined;
    return `${formatPrefix()} for ${formatNames(unmatchedTools)}, but no tool of that name has it at its top level. Check the spelling of both, or remove the tool from "only".`;
  }
  if (!unusedArguments.includes(argument)) return undefined;
  return `${formatPrefix()}, which no tool has at its top level. Use the argument name as the key, as in { project_id: "Project" }, and check its spelling.`;
}

/**
 * Whether `requires` exempts every tool in `toolSets` from the tag `name`, and none has that tag.
 * The rule then applies only to tools that are listed for other callers.
 */
function isExemptForAllTools(
  { name }: TagRule,
  toolSets: readonly ToolSet[],
  { requires }: Settings,
): boolean {
  const except = requires.get(name.toLowerCase())?.except;
  if (!except) return false;
  return toolSets
    .flatMap((tools) => [...tools])
    .every(([tool, { params }]) => except.has(tool) && !findParamByName(params, name));
}

/**
 * Returns the top-level argument names in `entries`, most frequent first, since a tag is usually on
 * a common argument.
 */
function getArgumentNames(entries: readonly unknown[]): string[] {
  const counts = new Map<string, number>();
  for (const entry of entries) {
    for (const name of Object.keys(
      getOwnProperty(getOwnProperty(entry, "inputSchema"), "properties") ?? {},
    )) {
      counts.set(name, (counts.get(name) ?? 0) + 1);
    }
  }
  return [...counts]
    .sort(([, leftCount], [, rightCount]) => rightCount - leftCount)
    .map(([name]) => name);
}

function formatNames(names: readonly string[]): string {
  const uniqueNames = [...new Set(names)];
  const formattedNames = uniqueNames.slice(0, MAX_NAMES_SHOWN).map(quoteText).join(", ");
  const omittedCount = uniqueNames.length - MAX_NAMES_SHOWN;
  return omittedCount > 0 ? `${formattedNames} and ${omittedCount} more` : formattedNames;
}
