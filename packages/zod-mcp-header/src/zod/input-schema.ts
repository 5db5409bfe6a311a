import { formatValue } from "../check/option-error.ts";
import { McpHeaderSchemaError } from "../schema/issues.ts";
import { MAX_DEPTH } from "../schema/limits.ts";
import { publishSchema } from "../schema/publish/publish.ts";
import { findAnnotations } from "../schema/scan.ts";
import { isPlainObject } from "../wire/json.ts";
import type { ZodSchema } from "./adapters/types.ts";
import { inspectInput } from "./inspection-cache.ts";
import { findRoutingIssues } from "./routing.ts";
import { walkSchema } from "./walk.ts";

type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** A tool's `inputSchema` in a `tools/list` result. */
export type InputSchema = {
  type: "object";
  properties?: Record<string, { [keyword: string]: Json }>;
  required?: string[];
  [keyword: string]: unknown;
};

/**
 * Converts the input side of a Zod schema to JSON Schema 2020-12 for `tools/list`, with
 * `x-mcp-header` on each tagged property. Each call evaluates the schema's defaults.
 *
 * @param schema The tool's Zod schema, or its `toolInput`.
 * @returns A new JSON Schema object, which the caller may mutate.
 * @throws McpHeaderSchemaError with an issue for every tag that cannot be published.
 * @throws TypeError if `schema` is not a Zod schema.
 * @example
 * const tool = { name: "execute_sql", inputSchema: toInputSchema(input) };
 */
export function toInputSchema(schema: ZodSchema): InputSchema {
  return inspectInput(schema).getJsonSchema() as InputSchema;
}

/**
 * Adds the tags of a Zod schema to a JSON Schema that you converted with your own options.
 *
 * @param schema The tagged Zod schema.
 * @param jsonSchema The converted input side of `schema`. It is not mutated.
 * @returns A copy of `jsonSchema` with `x-mcp-header` on each tagged property.
 * @throws McpHeaderSchemaError with an issue for every tag that cannot be published.
 * @throws TypeError if `schema` is not a Zod schema, or `jsonSchema` is not a plain object.
 * @example
 * annotate(input, z.toJSONSchema(input, { io: "input", target: "draft-7" }));
 */
export function annotate(schema: ZodSchema, jsonSchema: object): InputSchema {
  const walk = walkSchema(schema);
  if (!isPlainObject(jsonSchema)) {
    throw new TypeError(`Expected a JSON Schema to annotate, received ${formatValue(jsonSchema)}.`);
  }
  // Throws if `jsonSchema` is cyclic, is nested too deeply, or is not plain JSON.
  findAnnotations(jsonSchema, MAX_DEPTH);

  const published = publishSchema(jsonSchema, { tags: walk.tags, preservesStructure: true });
  const issues = [...published.issues, ...findRoutingIssues(walk)];
  if (issues.length > 0) throw new McpHeaderSchemaError(issues);
  return published.json as InputSchema;
}
