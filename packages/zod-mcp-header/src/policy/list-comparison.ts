import type { ToolSet } from "../check/tool-set.ts";
import {
  catchIssues,
  formatPath,
  McpHeaderSchemaError,
  type SchemaIssue,
} from "../schema/issues.ts";
import { hasArgument } from "../schema/publish/publish.ts";
import { findAnnotations } from "../schema/scan.ts";
import { type FoundTag, formatTagName, type HeaderParam, isMirrorable } from "../schema/tags.ts";
import { getOwnProperty } from "../wire/json.ts";
import { quoteText } from "../wire/text.ts";
import type { Settings } from "./settings.ts";

// A call is validated against its tool's declaration, so an outgoing list must match it.

/** Every annotation in a listed schema, valid or not, or the issues that prevented reading it. */
export type ListedTags = readonly FoundTag[] | { readonly issues: readonly SchemaIssue[] };

/** The tags that calls to one tool are validated against. */
export interface EnforcedTags {
  readonly params: readonly HeaderParam[];
  /** Returns the cause and the fix if `tag` is not enforced, and `undefined` if it is. */
  explainUnenforced(tag: FoundTag): string | undefined;
}

const NOT_IN_TABLE_MESSAGE =
  'is in the list, but not in the "tools" option, so calls would not be validated against it. Update the tool\'s schema in that option.';

export function findListedTags(entry: unknown): ListedTags {
  return catchIssues(() => findAnnotations(getOwnProperty(entry, "inputSchema")));
}

/**
 * Reports to `onError` each tag in which the list `entry` differs from `enforced`.
 *
 * @returns `false` if `entry` must be omitted from the list, because it has a tag that is not enforced.
 */
export function compareListedTags(
  entry: unknown,
  listedTags: ListedTags,
  enforced: EnforcedTags,
  isLegacyClient: boolean,
  { errorReporter, isEnforcing, allowsLegacy, optionalHeaders }: Settings,
): boolean {
  const tool = String(getOwnProperty(entry, "name"));
  const issues =
    "issues" in listedTags
      ? listedTags.issues
      : listedTags.flatMap((tag) => createUnenforcedIssue(tag, enforced) ?? []);
  if (issues.length > 0) errorReporter.reportOnce(new McpHeaderSchemaError(issues, tool));
  if (issues.length > 0 || "issues" in listedTags) return !isEnforcing;

  for (const param of enforced.params) {
    const isListed = listedTags.some((tag) => isParamTag(param, tag) && isMirrorable(tag.type));
    const isExempt =
      optionalHeaders.has(param.name.toLowerCase()) || (allowsLegacy && isLegacyClient);
    if (isListed || isExempt || !hasArgument(getOwnProperty(entry, "inputSchema"), param.path))
      continue;
    errorReporter.reportOnce(describeUnlistedTag(tool, param));
  }
  return true;
}

/** Like `compareListedTags`, for a tool that the `tools` option declares in `table`. */
export function compareWithTable(
  entry: unknown,
  listedTags: ListedTags,
  table: ToolSet,
  isLegacyClient: boolean,
  settings: Settings,
): boolean {
  let params: readonly HeaderParam[] | undefined;
  try {
    params = table.get(getOwnProperty(entry, "name"))?.params;
  } catch (error) {
    settings.errorReporter.reportOnce(error as Error);
  }
  // Every call to a tool that is missing from the table, or is invalid there, is refused.
  if (!params) return true;
  const explainUnenforced = (tag: FoundTag): string | undefined =>
    params.some((param) => isParamTag(param, tag)) ? undefined : NOT_IN_TABLE_MESSAGE;
  return compareListedTags(
    entry,
    listedTags,
    { params, explainUnenforced },
    isLegacyClient,
    settings,
  );
}

/** Whether `tag` is the annotation of `param`, in a location where clients find it. */
export function isParamTag(param: HeaderParam, { name, path, unreachable }: FoundTag): boolean {
  return (
    !unreachable &&
    isSameTagName(name, param.name) &&
    path.length === param.path.length &&
    path.every((key, index) => key === param.path[index])
  );
}

export function isSameTagName(name: unknown, otherName: unknown): boolean {
  if (typeof name !== "string" || typeof otherName !== "string") return false;
  return name === otherName || name.toLowerCase() === otherName.toLowerCase();
}

function createUnenforcedIssue(tag: FoundTag, enforced: EnforcedTags): SchemaIssue | undefined {
  const explanation = enforced.explainUnenforced(tag);
  if (!explanation) return undefined;
  const message = `${formatTagName(tag.name)} ${explanation} Unless the mode is "report", the tool is omitted from the list.`;
  return { code: "unenforced", path: tag.path, message };
}

function describeUnlistedTag(tool: string, { name, header, path }: HeaderParam): string {
  return `Tool ${quoteText(tool)} is listed without a usable tag ${quoteText(name)} on its argument ${formatPath(path)}, but its calls still require ${header}. Keep the tag in the list. If it is omitted intentionally, add it to "optionalHeaders", or for legacy clients set olderClients: "allow".`;
}
