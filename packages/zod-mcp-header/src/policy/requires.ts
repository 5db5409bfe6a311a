import { getArgumentValue } from "../check/params.ts";
import { McpHeaderSchemaError } from "../schema/issues.ts";
import { findParamByName, type HeaderParam } from "../schema/tags.ts";
import type { JsonObject } from "../wire/json.ts";
import { getMcpName, getRpcParam } from "../wire/message.ts";
import type { ListKind } from "../wire/methods.ts";
import { quoteText } from "../wire/text.ts";
import { createMissingValueRefusal } from "./header-refusals.ts";
import { createMissingTagRefusal, type Refusal } from "./refusals.ts";
import type { RequiresRule, Settings } from "./settings.ts";

export function getRequiresRules(tool: unknown, { requires }: Settings): RequiresRule[] {
  return [...requires.values()].filter(({ except }) => !except.has(tool));
}

/**
 * Returns the error for the first tag that `requires` specifies for `tool` and that is not in
 * `params`.
 */
export function findMissingTagError(
  tool: unknown,
  params: readonly HeaderParam[],
  kind: ListKind,
  settings: Settings,
): McpHeaderSchemaError | undefined {
  const unsatisfiedRule = getRequiresRules(tool, settings).find(
    ({ name }) => !findParamByName(params, name),
  );
  return unsatisfiedRule && createMissingTagError(unsatisfiedRule, tool, kind);
}

/** Refuses a call unless its tool has each required tag, and the call has a value for it. */
export function checkRequires(
  call: JsonObject,
  params: readonly HeaderParam[],
  kind: ListKind,
  settings: Settings,
): Refusal | undefined {
  for (const rule of getRequiresRules(getMcpName(call), settings)) {
    const param = findParamByName(params, rule.name);
    if (!param) {
      settings.errorReporter.reportOnce(createMissingTagError(rule, getMcpName(call), kind));
      return createMissingTagRefusal(rule.name, kind);
    }
    if (getArgumentValue(param, getRpcParam(call, "arguments")) === undefined)
      return createMissingValueRefusal(param);
  }
  return undefined;
}

function createMissingTagError(
  { name }: RequiresRule,
  tool: unknown,
  { noun }: ListKind,
): McpHeaderSchemaError {
  const message = `${quoteText(name)} is required, and no argument has it. Tag an argument with mcpHeader or the "tags" option, or add this ${noun} to "except" in the "requires" option.`;
  return new McpHeaderSchemaError([{ code: "missing-tag", path: [], message }], String(tool), noun);
}
