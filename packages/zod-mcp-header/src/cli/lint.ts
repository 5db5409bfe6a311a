import { scanSchema } from "../schema/scan.ts";
import type { HeaderParam } from "../schema/tags.ts";
import { PARAM_PREFIX } from "../wire/headers.ts";
import { quoteIfNeeded, quoteText } from "../wire/text.ts";
import { findInconsistentTags, type InconsistentTag } from "./inconsistent-tags.ts";
import type { Report, ToolReport, UnmetRequirement, Warning } from "./report.ts";
import { findMissingTagNames, type ScannedTool, type Tool } from "./tools.ts";
import { findMissingTagWarnings, findWarnings } from "./warnings.ts";

/**
 * Returns the report for `tools`: each tool's issues and warnings, the tags that are inconsistent
 * between tools, and the names in `requiredTags` that are missing.
 */
export function lintTools(tools: readonly Tool[], requiredTags: readonly string[]): Report {
  const scannedTools = tools.map(({ name, inputSchema }) => {
    const { params, issues } = scanSchema(inputSchema);
    const missingTagWarnings =
      issues.length > 0 ? [] : findMissingTagWarnings(params, requiredTags);
    const warnings = [...findWarnings(inputSchema, params), ...missingTagWarnings];
    return { name, inputSchema, params: issues.length > 0 ? [] : params, issues, warnings };
  });
  const { warningsByTool, unmet } = compareTools(scannedTools, requiredTags);

  const reports = scannedTools.map(({ name, params, issues, warnings }): ToolReport => {
    const comparisonWarnings = warningsByTool.get(name) ?? [];
    // A list may contain duplicate names. Report these warnings only once for each name.
    warningsByTool.delete(name);
    return { name, params, issues, warnings: [...warnings, ...comparisonWarnings] };
  });
  const valid = unmet.length === 0 && reports.every(({ issues }) => issues.length === 0);
  return { valid, hasMorePages: false, tools: reports, unmet };
}

interface Comparison {
  readonly warningsByTool: Map<string, Warning[]>;
  readonly unmet: readonly UnmetRequirement[];
}

/**
 * Reports each inconsistent tag as an error if it is in `requiredTags`, and otherwise as a warning.
 * A required tag that no tool has is also an error.
 */
function compareTools(tools: readonly ScannedTool[], requiredTags: readonly string[]): Comparison {
  const requiredNames = new Set(requiredTags.map((name) => name.toLowerCase()));
  const isRequired = ({ name }: HeaderParam): boolean => requiredNames.has(name.toLowerCase());
  const warningsByTool = new Map<string, Warning[]>();
  const allParams = tools.flatMap(({ params }) => params);
  const unmet = findMissingTagNames(allParams, requiredTags).map(createMissingTagError);

  for (const inconsistency of findInconsistentTags(tools, isRequired)) {
    const { tool, param } = inconsistency;
    const finding = {
      code: "uneven-tag",
      path: param.path,
      message: describeInconsistentTag(inconsistency),
    } as const;
    if (isRequired(param)) unmet.push({ ...finding, tool });
    else warningsByTool.getOrInsertComputed(tool, () => []).push(finding);
  }
  return { warningsByTool, unmet };
}

function createMissingTagError(name: string): UnmetRequirement {
  const message = `No valid tool has the required tag ${quoteText(name)}, so no client sends ${PARAM_PREFIX}${name}.`;
  return { code: "missing-tag", message };
}

function describeInconsistentTag({ name, taggedTool, param }: InconsistentTag): string {
  const tagDescription = name === undefined ? "has no tag" : `is tagged ${quoteText(name)}`;
  return `The argument ${tagDescription} here, and is tagged ${quoteText(param.name)} in ${quoteIfNeeded(taggedTool)}, so a proxy that reads that header misses this tool's calls. Use the same tag in both tools.`;
}
