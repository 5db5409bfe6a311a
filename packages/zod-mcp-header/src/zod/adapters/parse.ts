import type { SafeParseReturnType, ZodTypeAny } from "zod/v3";
import {
  type $ZodRawIssue,
  type ParseContextInternal,
  type ParsePayload,
  parseAsync,
} from "zod/v4/core";
import type { ZodSchema } from "./types.ts";
import { isZod4Schema } from "./zod-schema.ts";

/** Parses `value`, with the method of `schema` if it has one, which rejects with its own error class. */
export function parseValue(schema: ZodSchema, value: unknown): Promise<unknown> {
  return (schema as Partial<ZodTypeAny>).parseAsync?.(value) ?? parseAsync(schema as never, value);
}

/** Implements `_zod.run`, the internal parse function of Zod 4, for a schema of either major version. */
export function parsePayload(
  schema: ZodSchema,
  payload: ParsePayload,
  context: ParseContextInternal,
): ParsePayload | Promise<ParsePayload> {
  if (isZod4Schema(schema)) return schema._zod.run(payload, context);

  function applyResult(result: SafeParseReturnType<unknown, unknown>): ParsePayload {
    if (result.success) payload.value = result.data;
    for (const issue of result.error?.issues ?? []) payload.issues.push(issue as $ZodRawIssue);
    return payload;
  }
  const zod3Schema = schema as ZodTypeAny;
  return context.async
    ? zod3Schema.safeParseAsync(payload.value).then(applyResult)
    : applyResult(zod3Schema.safeParse(payload.value));
}
