import type { $ZodType, $ZodTypeInternals } from "zod/v4/core";
import { type JsonSchemaConverters, OpaqueSchemaProxy } from "../zod/adapters/schema-proxy.ts";
import type { InferInput, InferOutput, ZodSchema } from "../zod/adapters/types.ts";
import { getSourceSchema } from "../zod/adapters/zod-schema.ts";
import { tryValidate } from "../zod/convert.ts";
import { inspectInput } from "../zod/inspection-cache.ts";

/**
 * The return type of `toolInput`: an input schema that both official SDKs accept.
 *
 * @example
 * const input: ToolInput<{ region: string }> = toolInput(z.object({ region }));
 */
export interface ToolInput<Output = unknown, Input = unknown> {
  _zod: $ZodTypeInternals<Output, Input>;
  "~standard": $ZodType<Output, Input>["~standard"] & {
    readonly jsonSchema: JsonSchemaConverters;
  };
}

/**
 * Wraps one tool's input schema so that its tags are published. Use it with a framework that does
 * not expose its `McpServer` to `withMcpHeaders`.
 *
 * @param schema The tool's Zod schema.
 * @returns An `inputSchema` that parses like `schema`, and is listed as `toInputSchema(schema)`.
 * @throws McpHeaderSchemaError with an issue for each tag that cannot be published. If a `z.lazy`
 *   refers to a schema that is not defined yet, the error is thrown on first use instead.
 * @example
 * server.registerTool("execute_sql", { inputSchema: toolInput(input) }, ({ region }) => run(region));
 */
export function toolInput<S extends ZodSchema>(
  schema: S,
): ToolInput<InferOutput<S>, InferInput<S>> {
  if (schema instanceof OpaqueSchemaProxy) return schema as never;
  const source = getSourceSchema(schema);
  const validateTags = () => inspectInput(source).getParams();

  // SDK v2 swallows an error from `json` and skips its header check, so the parse must fail too.
  let isValidated = tryValidate(validateTags) !== undefined;
  function getValidatedSource(): ZodSchema {
    if (!isValidated) validateTags();
    isValidated = true;
    return source;
  }
  return new OpaqueSchemaProxy(source, {
    schema: getValidatedSource,
    json: () => inspectInput(source).getJsonSchema(),
  }) as ToolInput<InferOutput<S>, InferInput<S>>;
}
