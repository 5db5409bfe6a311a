import { decodeHeaderValue, isHeaderValue, isPlainText, trimField } from "../wire/codec.ts";
import type { MismatchReason } from "../wire/errors.ts";
import { type HeaderLines, isPresent, isRepeated } from "../wire/headers.ts";
import { createEnumValidator, createOptionError, type OptionValidator } from "./option-error.ts";

/**
 * The encodings of a value that are accepted in a header.
 *
 * - `"canonical"`, the default: an integer only as plain decimal digits, and any value in Base64.
 * - `"numeric"`: also an integer with a zero fraction, such as `42.0`.
 * - `"exact"`: like the default, but rejects Base64 for a value that does not require it.
 *
 * @example
 * compileHeaders(schema, { spelling: "numeric" });
 */
export type Spelling = "numeric" | "canonical" | "exact";

export const SPELLING_VALIDATOR: OptionValidator = /* @__PURE__ */ createEnumValidator(
  "numeric",
  "canonical",
  "exact",
);

const INTEGER = /^(?:0|-?[1-9]\d*)$/;
// Bounded, because each call in a batch reads the same header again.
const ZERO_FRACTION = /\.0{1,32}$/;

export function resolveSpelling(spelling: Spelling = "canonical"): Spelling {
  if (SPELLING_VALIDATOR.isValid(spelling)) return spelling;
  throw createOptionError("spelling", SPELLING_VALIDATOR.expected, spelling);
}

/** Returns the reason why the header `lines` do not match `value`, or `undefined` if they match. */
export function compareHeader(
  value: unknown,
  lines: HeaderLines,
  spelling: Spelling,
): MismatchReason | undefined {
  if (typeof value === "string" && value === lines && isPlainText(value)) return undefined;
  if (isRepeated(lines)) return "repeated";
  if (value === undefined || value === null) return isPresent(lines) ? "unexpected" : undefined;
  if (!isHeaderValue(value)) return "unmirrorable";
  if (!isPresent(lines)) return "missing";

  const line: unknown = Array.isArray(lines) ? lines[0] : lines;
  if (typeof line !== "string") return "malformed";
  let text = decodeHeaderValue(line);
  if (text === undefined) return "malformed";
  if (spelling === "exact" && text !== trimField(line) && isPlainText(text)) return "malformed";

  if (typeof value === "number") {
    if (spelling === "numeric") text = text.replace(ZERO_FRACTION, "");
    if (!INTEGER.test(text)) return "malformed";
  }
  return text === String(value) ? undefined : "different";
}
