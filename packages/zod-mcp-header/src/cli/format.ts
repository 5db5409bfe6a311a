import { formatPath } from "../schema/issues.ts";
import { escapeNonPrintable, quoteIfNeeded, truncateText } from "../wire/text.ts";
import type { Report } from "./report.ts";

/** Limits the padding that one long name adds to every other row. */
const MAX_COLUMN_WIDTH = 48;
/** Limits the output size, since a long key is repeated in the path of each nested finding. */
const MAX_JSON_STRING_LENGTH = 1024;

interface Finding {
  readonly code: string;
  readonly tool?: string;
  readonly path?: readonly string[];
  readonly message: string;
}

export function formatJson(report: Report): string {
  // JSON.stringify does not escape C1 control characters or bidirectional marks.
  return JSON.stringify(report, truncateJsonString, 2)
    .split("\n")
    .map(escapeNonPrintable)
    .join("\n");
}

function truncateJsonString(_: string, value: unknown): unknown {
  return typeof value === "string" ? truncateText(value, MAX_JSON_STRING_LENGTH) : value;
}

export function formatText({ tools, hasMorePages, unmet, server }: Report): string {
  const rows = tools.flatMap(({ name, params }) =>
    params.map(({ path, header }) => [quoteIfNeeded(name), formatPath(path), header]),
  );
  const errors = [
    ...tools.flatMap(({ name, issues }) => addToolName(name, issues)),
    ...unmet,
    ...(server?.issues ?? []),
  ];
  const warnings = [
    ...tools.flatMap(({ name, warnings }) => addToolName(name, warnings)),
    ...(server?.warnings ?? []),
  ];
  const totals = [
    formatCount(tools, "tool"),
    formatCount(rows, "header"),
    formatCount(errors, "error"),
    formatCount(warnings, "warning"),
  ];

  const sections = [
    rows.length > 0 ? formatTable([["TOOL", "PARAMETER", "HEADER"], ...rows]) : [],
    errors.map((error) => formatFinding("error", error)),
    warnings.map((warning) => formatFinding("warning", warning)),
    hasMorePages ? ["This is one page of a longer list: it has a nextCursor."] : [],
    server?.note ? [server.note] : [],
    [totals.join(", ")],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function addToolName(tool: string, findings: readonly Finding[]): Finding[] {
  return findings.map((finding) => ({ ...finding, tool }));
}

function formatFinding(level: string, { code, tool, path = [], message }: Finding): string {
  const location = tool === undefined ? "" : ` in ${quoteIfNeeded(tool)}, at ${formatPath(path)}`;
  return `${level} ${code}${location}: ${message}`;
}

function formatCount({ length }: readonly unknown[], noun: string): string {
  return `${length} ${noun}${length === 1 ? "" : "s"}`;
}

function formatTable(rows: readonly string[][]): string[] {
  const getColumnWidth = (column: number): number =>
    Math.min(
      MAX_COLUMN_WIDTH,
      rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
    );
  const widths = [getColumnWidth(0), getColumnWidth(1)];
  return rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  "));
}
