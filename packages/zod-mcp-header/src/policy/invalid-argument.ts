import { findViolation } from "../check/argument-constraints.ts";
import type { ToolDeclaration } from "../check/tool-set.ts";
import { formatPath } from "../schema/issues.ts";
import { isHeaderValue } from "../wire/codec.ts";
import { INVALID_PARAMS } from "../wire/errors.ts";
import type { JsonObject } from "../wire/json.ts";
import { getBodyRevision, getRpcParam, isLegacyRevision } from "../wire/message.ts";
import { quoteText } from "../wire/text.ts";
import type { Refusal } from "./refusals.ts";

const MAX_VALUES_SHOWN = 100;

/**
 * Replaces a `refusal` by `serves` or `requires` with a tool error, if the tool's published schema
 * rejects the argument too. No server would run such a call, and a model can correct it only if it
 * sees the cause in a tool result. Returns `refusal` itself in every other case.
 */
export function toToolErrorIfInvalid(
  refusal: Refusal,
  call: JsonObject,
  { params, getConstraints }: ToolDeclaration,
): Refusal {
  if (refusal.reason !== "misdirected" && refusal.reason !== "missing-value") return refusal;
  const { header } = refusal;
  const param = params.find((candidate) => candidate.header === header);
  const constraints = param && getConstraints?.(param);
  if (!constraints) return refusal;
  const violation = findViolation(getRpcParam(call, "arguments"), param.path, constraints);
  if (!violation) return refusal;

  const detail = violation === "missing" ? "is required" : "has an invalid value";
  const text = `Invalid arguments: the argument ${formatPath(param.path)} ${detail}.${formatValues(constraints.values)}`;
  const reason = "invalid-argument";
  return {
    status: 200,
    result: {
      content: [{ type: "text", text }],
      isError: true,
      ...(!isLegacyRevision(getBodyRevision(call)) && { resultType: "complete" }),
    },
    error: { code: INVALID_PARAMS, message: text, data: { header, reason } },
    header,
    reason,
  };
}

function formatValues(values: readonly unknown[] = []): string {
  const formattedValues = values
    .filter(isHeaderValue)
    .map((value) => (typeof value === "string" ? quoteText(value) : String(value)));
  if (formattedValues.length === 0) return "";
  const omittedCount = formattedValues.length - MAX_VALUES_SHOWN;
  const suffix = omittedCount > 0 ? ` and ${omittedCount} more` : "";
  return ` Expected one of ${formattedValues.slice(0, MAX_VALUES_SHOWN).join(", ")}${suffix}.`;
}
