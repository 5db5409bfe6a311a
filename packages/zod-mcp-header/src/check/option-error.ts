import { isObject, isPlainObject } from "../wire/json.ts";
import { quoteText } from "../wire/text.ts";

const MAX_ITEMS_SHOWN = 5;
const MAX_DEPTH_SHOWN = 2;

/** An option is unknown or has an invalid value. */
export class OptionError extends TypeError {}

/** Validates one option. `expected` describes the valid values in an error message. */
export interface OptionValidator {
  readonly isValid: (value: unknown) => boolean;
  readonly expected: string;
  /** Validates each value of an option that is a plain object. */
  readonly entry?: OptionValidator;
}

/** The validator of each known option, by name. */
export type OptionValidators = Readonly<Record<string, OptionValidator>>;

export const FUNCTION_VALIDATOR: OptionValidator = {
  isValid: (value) => typeof value === "function",
  expected: "a function",
};

/** Returns a validator that accepts exactly the strings in `values`. */
export function createEnumValidator(...values: string[]): OptionValidator {
  const quotedValues = values.map(quoteText);
  return {
    isValid: (value) => values.includes(value as string),
    expected: `${quotedValues.slice(0, -1).join(", ")} or ${quotedValues.at(-1)}`,
  };
}

/**
 * Validates each option in `options`. An option whose value is `undefined` counts as absent.
 *
 * @throws OptionError for the first option that is unknown or invalid.
 */
export function validateOptions(options: unknown, validators: OptionValidators): void {
  if (!isObject(options) || options instanceof Promise || options instanceof Map) {
    throw new OptionError(`Invalid options: expected an object, received ${formatValue(options)}.`);
  }
  const unknownName = Object.keys(options).find((name) => !Object.hasOwn(validators, name));
  if (unknownName !== undefined) {
    const knownNames = Object.keys(validators).join(", ");
    throw new OptionError(
      `Unknown option ${quoteText(unknownName)}: expected one of ${knownNames}.`,
    );
  }
  // An inherited option, such as a getter of a class, applies too.
  for (const [name, validator] of Object.entries(validators)) {
    if (options[name] !== undefined) validateOption(name, options[name], validator);
  }
}

function validateOption(name: string, value: unknown, validator: OptionValidator): void {
  const { isValid, expected, entry } = validator;
  if (!isValid(value)) throw createOptionError(name, expected, value);
  if (!entry || !isPlainObject(value)) return;
  for (const key in value) {
    if (!entry.isValid(value[key]))
      throw createOptionError(`${name}.${key}`, entry.expected, value[key]);
  }
}

/** `option` is the option's name, or the path of one of its entries, such as `serves.Region`. */
export function createOptionError(
  option: string,
  expected: string,
  received: unknown,
): OptionError {
  return new OptionError(
    `Invalid option ${quoteText(option)}: expected ${expected}, received ${formatValue(received)}.`,
  );
}

/** Formats a configuration value for a message. A large or deeply nested value is abbreviated. */
export function formatValue(value: unknown, depth = 0): string {
  if (typeof value === "string") return quoteText(value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  const isArray = Array.isArray(value);
  if (!isArray && !isPlainObject(value)) return `an instance of ${value.constructor?.name}`;
  if (depth === MAX_DEPTH_SHOWN) return isArray ? "an array" : "an object";

  const entries = Object.entries(value);
  const items = entries
    .slice(0, MAX_ITEMS_SHOWN)
    .map(([key, item]) => (isArray ? "" : `${quoteText(key)}: `) + formatValue(item, depth + 1));
  if (entries.length > MAX_ITEMS_SHOWN) items.push("…");
  return isArray ? `[${items.join(", ")}]` : `{${items.join(", ")}}`;
}
