import { OptionError, type OptionValidators } from "../check/option-error.ts";
import type { ToolSet } from "../check/tool-set.ts";
import {
  describeUntaggedServes,
  findRulesWithoutTag,
  getServesRulesNeedingTag,
} from "../policy/configuration-errors.ts";
import { ErrorReporter } from "../policy/error-reporter.ts";
import type { PolicyOptions } from "../policy/options.ts";
import { POLICY_VALIDATORS, resolveSettings, type Settings } from "../policy/settings.ts";
import type { TagsByArgument } from "../schema/tags.ts";
import type { Awaitable } from "../wire/async.ts";
import { isRevision, MODERN_REVISION } from "../wire/message.ts";
import {
  compileTools,
  readToolsOption,
  TOOLS_VALIDATOR,
  type ToolsOption,
} from "../zod/tool-table.ts";

/**
 * The options of `guard` and `guardMiddleware`.
 *
 * @typeParam Context The arguments that callbacks receive: the request, and any further arguments
 *   of the handler.
 * @example
 * const options: GuardOptions = { tags: { tenant: "Tenant" }, maxBodyBytes: 2 ** 20 };
 */
export interface GuardOptions<Context extends unknown[] = [request: Request]>
  extends PolicyOptions<Context> {
  /**
   * All callable tools. Accepts an object of Zod or JSON Schemas by tool name, the `tools` array of
   * a `tools/list` result, a promise of either, or a function that returns one. By default, `guard`
   * requests the list from its handler.
   */
  readonly tools?: ToolsOption<Context> | undefined;
  /** The protocol revisions to accept. By default, the server behind the guard decides. */
  readonly protocolVersions?: readonly string[] | undefined;
  /** The maximum size of a request body, in bytes. Defaults to 4 MiB. */
  readonly maxBodyBytes?: number | undefined;
}

/** A guard's options, validated and with their defaults. */
export interface GuardSettings extends Settings {
  readonly table: TableOption | undefined;
  readonly protocolVersions: readonly string[] | undefined;
  readonly maxBodyBytes: number;
}

const GUARD_VALIDATORS: OptionValidators = {
  tools: TOOLS_VALIDATOR,
  ...POLICY_VALIDATORS,
  protocolVersions: {
    isValid: (value) => Array.isArray(value) && value.length > 0 && value.every(isRevision),
    expected: `a non-empty array of revisions such as ["${MODERN_REVISION}"]`,
  },
  maxBodyBytes: {
    isValid: (value) => Number.isSafeInteger(value) && Number(value) > 0,
    expected: "a positive integer",
  },
};

export function resolveGuardSettings(options: GuardOptions<never> = {}): GuardSettings {
  const settings = resolveSettings(
    options,
    GUARD_VALIDATORS,
    ErrorReporter.getOrCreate(options?.onError),
  );
  const { tools, protocolVersions, maxBodyBytes = 4 * 2 ** 20 } = options;
  const table = tools === undefined ? undefined : resolveTable(tools, settings);
  return { ...settings, table, protocolVersions: protocolVersions?.slice(), maxBodyBytes };
}

/** The `tools` option, normalized to one interface. */
export interface TableOption {
  /** The compiled tools, if the option is neither a promise nor a function. */
  readonly staticTools?: ToolSet;
  read(context: unknown[]): Awaitable<ToolSet>;
}

/** Compiles `option` as early as its type allows, so that errors surface before the first call. */
function resolveTable(option: ToolsOption<never>, settings: Settings): TableOption {
  const { errorReporter, isEnforcing } = settings;
  const getTags = (tool: string): TagsByArgument => settings.tags.getTags(tool);
  if (typeof option === "function") {
    return { read: (context) => readToolsOption(option, context, getTags) };
  }

  if (typeof (option as Partial<Promise<unknown>> | null)?.then === "function") {
    const tools = Promise.resolve(option).then((table) => compileTools(table, getTags));
    tools.catch((cause) =>
      errorReporter.reportFailure(
        'The promise in the "tools" option was rejected, so all calls are refused.',
        cause,
      ),
    );
    return { read: () => tools };
  }

  const tools = compileTools(option, getTags);
  const rulesWithoutTag = findRulesWithoutTag([tools], getServesRulesNeedingTag(settings));
  if (rulesWithoutTag.length > 0) {
    const message = describeUntaggedServes(rulesWithoutTag, [tools]);
    if (isEnforcing) throw new OptionError(message);
    errorReporter.reportOnce(message);
  }
  return { staticTools: tools, read: () => tools };
}
