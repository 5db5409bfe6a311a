import type { OptionValidator } from "../check/option-error.ts";
import { formatValue } from "../check/option-error.ts";
import {
  compileList,
  DUPLICATE_TOOL_ISSUE,
  type ToolDeclaration,
  type ToolSet,
} from "../check/tool-set.ts";
import { McpHeaderSchemaError } from "../schema/issues.ts";
import { NO_TAGS, type TagsByArgument } from "../schema/tags.ts";
import { type Awaitable, chainAwaitable } from "../wire/async.ts";
import { getOwnProperty, isPlainObject } from "../wire/json.ts";
import { quoteText } from "../wire/text.ts";
import { getToolParams, isToolSchema, type ToolSchema } from "./compile.ts";
import { createDeclaration } from "./constraints.ts";

/**
 * Input schemas by tool name, as accepted by the `tools` option and returned by `toolsOf`.
 *
 * @example
 * const tools: ToolTable = { execute_sql: input, ping: null };
 */
export interface ToolTable {
  readonly [name: string]: ToolSchema;
}

/** A table, or the `tools` of a `tools/list` result. */
export type TableOrArray =
  ToolTable | readonly { readonly name: string; readonly inputSchema?: object }[];

/** All callable tools, a promise of them, or a function that returns either. */
export type ToolsOption<Context extends unknown[]> =
  | TableOrArray
  | Promise<TableOrArray>
  | ((...context: Context) => TableOrArray | Promise<TableOrArray>);

export const TOOLS_VALIDATOR: OptionValidator = {
  isValid: (value) =>
    typeof value === "function" ||
    typeof (value as Partial<Promise<unknown>> | null)?.then === "function" ||
    isToolArray(value) ||
    isPlainObject(value),
  expected:
    "an object of input schemas by tool name such as `await toolsOf(createServer)`, the array of tools from tools/list, a promise of either, or a function",
  entry: {
    isValid: isToolSchema,
    expected: "a Zod schema (wrap a plain shape in z.object()), a toolInput, a JSON Schema or null",
  },
};

function isToolArray(value: unknown): value is { name: string; inputSchema?: object }[] {
  return (
    Array.isArray(value) && value.every((tool) => typeof getOwnProperty(tool, "name") === "string")
  );
}

/**
 * Normalizes `tools` to a table. Throws if it is neither a table nor an array of tools, or if the
 * array has one name with two different sets of tags.
 */
export function toToolTable(tools: unknown): ToolTable {
  if (isPlainObject(tools)) return tools as ToolTable;
  if (!isToolArray(tools)) {
    throw new TypeError(
      `Expected an object of input schemas by tool name, such as \`await toolsOf(createServer)\`, or the array of tools from tools/list, received ${formatValue(tools)}.`,
    );
  }
  const table = Object.fromEntries(
    tools.map(({ name, inputSchema }) => [name, inputSchema ?? null]),
  );
  const hasDuplicateNames = Object.keys(table).length < tools.length;
  for (const [name, { issues }] of hasDuplicateNames ? compileList(tools) : []) {
    if (issues.includes(DUPLICATE_TOOL_ISSUE)) throw new McpHeaderSchemaError(issues, String(name));
  }
  return table;
}

/** Returns the entry of the `tags` option for the tool named `tool`. */
type OptionTagsGetter = (tool: string) => TagsByArgument;

/** Compiles every tool in `tools`. Throws an error with the tool's name if one is invalid. */
export function compileTools(tools: unknown, getOptionTags?: OptionTagsGetter): ToolSet {
  const table = toToolTable(tools);
  return new Map(Object.keys(table).map((name) => [name, compileTool(table, name, getOptionTags)]));
}

function compileTool(
  table: ToolTable,
  name: string,
  getOptionTags: OptionTagsGetter = () => NO_TAGS,
): ToolDeclaration {
  const [schema, byArgument] = [table[name], getOptionTags(name)];
  const params = addToolNameToErrors(name, () => getToolParams(schema, byArgument));
  return createDeclaration(params, () => schema, byArgument);
}

/** Resolves `option` for one request. Each tool is compiled lazily, on lookup. */
export function readToolsOption(
  option: ToolsOption<never>,
  context: unknown[],
  getOptionTags?: OptionTagsGetter,
): Awaitable<ToolSet> {
  const toolsOrPromise = typeof option === "function" ? option(...(context as never)) : option;
  return chainAwaitable(toolsOrPromise, (tools): ToolSet => {
    const table = toToolTable(tools);
    return {
      get: (name) =>
        typeof name === "string" && Object.hasOwn(table, name)
          ? compileTool(table, name, getOptionTags)
          : undefined,
      *[Symbol.iterator]() {
        for (const name of Object.keys(table)) {
          try {
            yield [name, compileTool(table, name, getOptionTags)];
          } catch {
            // An invalid tool must fail only the calls to that tool.
          }
        }
      },
    };
  });
}

/** Returns the result of `callback`, and adds the tool's `name` to any error that it throws. */
export function addToolNameToErrors<Result>(name: string, callback: () => Result): Result {
  try {
    return callback();
  } catch (cause) {
    if (cause instanceof McpHeaderSchemaError) throw new McpHeaderSchemaError(cause.issues, name);
    throw new TypeError(`Tool ${quoteText(name)}: ${(cause as Error).message}`, { cause });
  }
}
