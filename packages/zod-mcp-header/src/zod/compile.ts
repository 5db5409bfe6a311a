import { resolveSpelling, type Spelling } from "../check/compare.ts";
import { formatValue } from "../check/option-error.ts";
import { checkParams, mirrorParams } from "../check/params.ts";
import { getJsonSchemaParams } from "../schema/publish/publish.ts";
import { type HeaderParam, NO_TAGS } from "../schema/tags.ts";
import { type HeaderMismatch, HeaderMismatchError } from "../wire/errors.ts";
import { type HeaderSource, toHeaderReader } from "../wire/headers.ts";
import { isPlainObject } from "../wire/json.ts";
import { parseValue } from "./adapters/parse.ts";
import type { InferOutput, ZodSchema } from "./adapters/types.ts";
import { getSourceSchema, isZodSchema } from "./adapters/zod-schema.ts";
import { DEFAULT_CONVERSION } from "./convert.ts";
import { inspectInput } from "./inspection-cache.ts";

/**
 * The input schema of a tool: a Zod schema, a `toolInput`, a JSON Schema, or `null` for a tool
 * without input.
 */
export type ToolSchema = object | null;

/** Options for {@link compileHeaders}. */
export interface CompileHeadersOptions {
  /** Which encodings of a header value are accepted. The default is `"canonical"`. */
  readonly spelling?: Spelling | undefined;
}

/** The header functions for one tool, returned by {@link compileHeaders}. */
export interface CompiledHeaders {
  /** The mirrored arguments, in schema order. */
  readonly params: readonly HeaderParam[];
  /**
   * Compares the arguments of a call with its headers. Never throws.
   *
   * @param args The raw arguments from the request body, before parsing.
   * @param headers The request headers.
   * @returns The JSON-RPC error for the first mismatch, or `undefined` if all headers match.
   */
  readonly check: (args: unknown, headers: HeaderSource | undefined) => HeaderMismatch | undefined;
  /**
   * Builds the headers that a client must send with a call.
   *
   * @param args The arguments of the call.
   * @returns The encoded `Mcp-Param-*` values, by header name.
   * @throws TypeError if a tagged value cannot be encoded as a header.
   */
  readonly mirror: (args: unknown) => Record<string, string>;
}

/**
 * Compiles the tags of one tool into functions that check and build `Mcp-Param-*` headers.
 *
 * @param schema The tool's input schema.
 * @param options Selects the accepted encodings of a header value.
 * @returns The mirrored arguments, and the `check` and `mirror` functions.
 * @throws McpHeaderSchemaError if `schema` has an invalid tag.
 * @throws TypeError if `schema` is not a {@link ToolSchema}, or `options.spelling` is invalid.
 * @example
 * const { check } = compileHeaders(input);
 * const error = check(message.params.arguments, request.headers);
 */
export function compileHeaders(
  schema: ToolSchema,
  options?: CompileHeadersOptions,
): CompiledHeaders {
  const spelling = resolveSpelling(options?.spelling);
  const params = getToolParams(schema);
  return {
    // Copied, because the params of a Zod schema are cached and the caller could mutate them.
    params: structuredClone(params),
    check: (args, headers) => checkParams(params, args, toHeaderReader(headers), spelling),
    mirror: (args) => mirrorParams(params, args),
  };
}

/**
 * Validates the raw arguments of a call against its headers, and then parses them.
 *
 * @param schema The tool's Zod schema, or its `toolInput`.
 * @param args The raw arguments. Absent arguments are parsed as `{}`, as in the official SDK.
 * @param headers The request headers.
 * @returns A promise of the parsed arguments. Each error below rejects this promise.
 * @throws McpHeaderSchemaError if `schema` has an invalid tag.
 * @throws HeaderMismatchError if a header does not match its argument.
 * @throws ZodError if `args` does not match `schema`.
 * @example
 * const { region } = await parseArguments(input, message.params.arguments, request.headers);
 */
export async function parseArguments<S extends ZodSchema>(
  schema: S,
  args: unknown,
  headers: HeaderSource | undefined,
): Promise<InferOutput<S>> {
  const source = getSourceSchema(schema);
  const mismatch = checkParams(
    getToolParams(source),
    args,
    toHeaderReader(headers),
    resolveSpelling(),
  );
  if (mismatch) throw new HeaderMismatchError(mismatch);
  return (await parseValue(source, args ?? {})) as InferOutput<S>;
}

export function getToolParams(schema: unknown, byArgument = NO_TAGS): readonly HeaderParam[] {
  return isZodSchema(schema)
    ? inspectInput(schema, { ...DEFAULT_CONVERSION, byArgument }).getParams()
    : getJsonSchemaParams(validateJsonSchema(schema), byArgument);
}

const JSON_TYPES = new Set<unknown>([
  "object",
  "array",
  "string",
  "number",
  "integer",
  "boolean",
  "null",
]);
const UNTYPED_ROOT_KEYWORDS = ["$schema", "$ref", "properties", "allOf", "anyOf", "oneOf"];

export function isToolSchema(value: unknown): value is ToolSchema {
  return value === null || isZodSchema(value) || isJsonSchema(value);
}

/**
 * Returns `schema` if it is a JSON Schema or `null`. Throws a `TypeError` if it is not a tool
 * schema.
 */
function validateJsonSchema(schema: unknown): unknown {
  if (isToolSchema(schema)) return schema;
  throw new TypeError(
    `Expected a Zod schema, a toolInput, a JSON Schema or null, received ${formatValue(schema)}. Wrap a plain shape in z.object(), and pass a tool's inputSchema, not the tool.`,
  );
}

/**
 * Stricter than a validator, which accepts any object as a JSON Schema. An object without a root
 * keyword is usually the wrong argument, and accepting it would hide the tags.
 */
function isJsonSchema(value: unknown): boolean {
  if (!isPlainObject(value)) return false;
  if ("type" in value)
    return JSON_TYPES.has(Array.isArray(value.type) ? value.type[0] : value.type);
  // A Zod shape may have a field with the name of a keyword, such as `properties`.
  if (Object.values(value).some(isValidator)) return false;
  return (
    Object.keys(value).length === 0 || UNTYPED_ROOT_KEYWORDS.some((keyword) => keyword in value)
  );
}

function isValidator(value: unknown): boolean {
  return typeof value === "object" && value !== null && "~standard" in value;
}
