import { resolveSpelling, SPELLING_VALIDATOR, type Spelling } from "../check/compare.ts";
import {
  createEnumValidator,
  createOptionError,
  FUNCTION_VALIDATOR,
  type OptionValidator,
  type OptionValidators,
  validateOptions,
} from "../check/option-error.ts";
import { type HeaderValue, isHeaderValue } from "../wire/codec.ts";
import { isParamHeader, isToken } from "../wire/headers.ts";
import { isPlainObject, type JsonObject } from "../wire/json.ts";
import type { ErrorReporter } from "./error-reporter.ts";
import type { PolicyOptions } from "./options.ts";
import { type TagRule, TagsOption } from "./tags-option.ts";

/** The validated options, with defaults applied. Tag names used as keys are in lower case. */
export interface Settings {
  readonly isEnforcing: boolean;
  readonly spelling: Spelling;
  readonly allowsLegacy: boolean;
  readonly serves: ReadonlyMap<string, ServesRule>;
  readonly requires: ReadonlyMap<string, RequiresRule>;
  readonly optionalHeaders: ReadonlySet<string>;
  readonly tags: TagsOption;
  /** An option of the guards only. */
  readonly protocolVersions?: readonly string[] | undefined;
  readonly onMismatch: PolicyOptions<unknown[]>["onMismatch"];
  readonly errorReporter: ErrorReporter;
}

/** One entry of the `serves` option. */
export interface ServesRule {
  /** The tag name, in its original case. */
  readonly name: string;
  /** The configured values, excluding `null`. Empty if the entry is a callback. */
  readonly values: readonly HeaderValue[];
  /**
   * Whether the configured array includes `null`. For a callback this is unknown, and so `false`.
   */
  readonly acceptsAbsent: boolean;
  readonly accepts: (value: HeaderValue | undefined, ...context: unknown[]) => unknown;
}

/** One entry of the `requires` option. */
export interface RequiresRule {
  /** The tag name, in its original case. */
  readonly name: string;
  readonly except: ReadonlySet<unknown>;
}

const DEFAULTS: Omit<Settings, "errorReporter"> = {
  isEnforcing: true,
  spelling: resolveSpelling(),
  allowsLegacy: false,
  serves: new Map(),
  requires: new Map(),
  optionalHeaders: new Set(),
  tags: new TagsOption([]),
  onMismatch: undefined,
};

const TAG_NAME_DESCRIPTION = 'a tag name (letters, digits and hyphens, without "Mcp-Param-")';

export const POLICY_VALIDATORS: Record<keyof PolicyOptions<[]>, OptionValidator> = {
  tags: { isValid: isPlainObject, expected: 'an object such as { tenant: "Tenant" }' },
  mode: createEnumValidator("enforce", "report"),
  serves: { isValid: isPlainObject, expected: 'an object such as { Region: "eu" }' },
  requires: {
    isValid: (value) => isPlainObject(value) && Object.keys(value).every(isTagName),
    expected: `an object such as { Tenant: true }, in which each key is ${TAG_NAME_DESCRIPTION}`,
  },
  optionalHeaders: {
    isValid: (value) => Array.isArray(value) && value.every(isTagName),
    expected: `an array such as ["Tenant"], in which each item is ${TAG_NAME_DESCRIPTION}`,
  },
  spelling: SPELLING_VALIDATOR,
  olderClients: createEnumValidator("require", "allow"),
  onMismatch: FUNCTION_VALIDATOR,
  onError: FUNCTION_VALIDATOR,
};

/**
 * Validates `options` and merges them into `previous`. An omitted option retains its previous
 * value, and an option with several entries is merged by name.
 *
 * @param validators `POLICY_VALIDATORS`, plus the validators of any additional options.
 * @throws OptionError if an option is unknown or invalid.
 */
export function resolveSettings(
  options: unknown,
  validators: OptionValidators,
  errorReporter: ErrorReporter,
  previous: Omit<Settings, "errorReporter"> = DEFAULTS,
): Settings {
  validateOptions(options, validators);
  const { mode, spelling, olderClients, serves, requires, optionalHeaders, tags, onMismatch } =
    options as PolicyOptions<unknown[]>;
  return {
    isEnforcing: mode ? mode === "enforce" : previous.isEnforcing,
    spelling: spelling ?? previous.spelling,
    allowsLegacy: olderClients ? olderClients === "allow" : previous.allowsLegacy,
    serves: mergeRules("serves", serves, previous.serves, resolveServesRule),
    requires: mergeRules("requires", requires, previous.requires, resolveRequiresRule),
    optionalHeaders: optionalHeaders
      ? new Set([...previous.optionalHeaders, ...optionalHeaders.map((name) => name.toLowerCase())])
      : previous.optionalHeaders,
    tags: tags ? mergeTags(tags, previous.tags) : previous.tags,
    onMismatch: onMismatch ?? previous.onMismatch,
    errorReporter,
  };
}

/** Returns `previous` merged with the resolved `ruleOptions`, keyed by lower-case tag name. */
function mergeRules<Rule>(
  optionName: string,
  ruleOptions: object | undefined,
  previous: ReadonlyMap<string, Rule>,
  resolveRule: (name: string, rule: unknown) => Rule,
): ReadonlyMap<string, Rule> {
  if (!ruleOptions) return previous;
  const rules = new Map<string, Rule>();
  for (const [name, rule] of Object.entries(ruleOptions)) {
    if (rules.has(name.toLowerCase())) {
      throw createOptionError(
        optionName,
        "each tag name once, ignoring case",
        Object.keys(ruleOptions),
      );
    }
    rules.set(name.toLowerCase(), resolveRule(name, rule));
  }
  return new Map([...previous, ...rules]);
}

function resolveServesRule(name: string, ruleOption: unknown): ServesRule {
  if (typeof ruleOption === "function") {
    return { name, values: [], acceptsAbsent: false, accepts: ruleOption as ServesRule["accepts"] };
  }
  const items: unknown[] = Array.isArray(ruleOption) ? ruleOption : [ruleOption];
  const values = items.filter((value) => value !== null);
  // An unset environment variable is `undefined`, which must not be treated as `null`.
  if (ruleOption === null || items.length === 0 || !values.every(isHeaderValue)) {
    const expected =
      "a string, an integer, a boolean, a function, or a non-empty array of values (with null for an absent argument)";
    throw createOptionError(`serves.${name}`, expected, ruleOption);
  }
  const servedValues = new Set(items);
  return {
    name,
    values,
    acceptsAbsent: servedValues.has(null),
    accepts: (value) => servedValues.has(value ?? null),
  };
}

function resolveRequiresRule(name: string, ruleOption: unknown): RequiresRule {
  const { except, ...unknownOptions } = isPlainObject(ruleOption)
    ? ruleOption
    : { except: ruleOption === true && [] };
  if (isStringArray(except) && isEmpty(unknownOptions)) return { name, except: new Set(except) };
  throw createOptionError(
    `requires.${name}`,
    'true, or an object such as { except: ["ping"] }',
    ruleOption,
  );
}

function mergeTags(tags: JsonObject, previous: TagsOption): TagsOption {
  const retainedRules = previous.rules.filter(({ argument }) => !Object.hasOwn(tags, argument));
  const addedRules = Object.keys(tags).map((argument) => resolveTagRule(argument, tags[argument]));
  return new TagsOption([...retainedRules, ...addedRules]);
}

function resolveTagRule(argument: string, ruleOption: unknown): TagRule {
  if (isTagName(ruleOption)) return { argument, name: ruleOption, only: undefined };
  const { name, only, ...unknownOptions } = isPlainObject(ruleOption)
    ? ruleOption
    : ({} as JsonObject);
  if (isTagName(name) && isStringArray(only) && only.length > 0 && isEmpty(unknownOptions)) {
    return { argument, name, only: [...only] };
  }
  const expected = `${TAG_NAME_DESCRIPTION}, or an object such as { name: "Tenant", only: ["a_tool"] }`;
  throw createOptionError(`tags.${argument}`, expected, ruleOption);
}

function isTagName(name: unknown): name is string {
  return isToken(name) && !isParamHeader(name);
}

function isStringArray(items: unknown): items is string[] {
  return Array.isArray(items) && items.every((name) => typeof name === "string");
}

function isEmpty(object: object): boolean {
  return Object.keys(object).length === 0;
}
