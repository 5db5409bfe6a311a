#!/usr/bin/env node
import { escapeNonPrintable } from "../wire/text.ts";
import { HELP_TEXT, type LintCommand, PACKAGE_INFO, parseCommandLine } from "./command-line.ts";
import { formatJson, formatText } from "./format.ts";
import { lintTools } from "./lint.ts";
import { lintServer } from "./lint-server.ts";
import type { Report } from "./report.ts";
import { readSavedList } from "./saved-list.ts";

async function main(): Promise<number> {
  const command = parseCommandLine(process.argv.slice(2));
  if (command === "help" || command === "version") {
    console.log(command === "help" ? HELP_TEXT : PACKAGE_INFO.version);
    return 0;
  }
  const report = await createReport(command);
  console.log(command.json ? formatJson(report) : formatText(report));
  return report.valid ? 0 : 1;
}

async function createReport({ source, requiredTags }: LintCommand): Promise<Report> {
  if (typeof source !== "string") return lintServer(source, requiredTags);
  const { tools, hasMorePages } = await readSavedList(source);
  return { ...lintTools(tools, requiredTags), hasMorePages };
}

process.exitCode = await main().catch((error: Error) => {
  console.error(escapeNonPrintable(error.message));
  return 2;
});
