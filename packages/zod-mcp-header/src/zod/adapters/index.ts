import type { ZodAdapter } from "./types.ts";
import { zod3Adapter } from "./v3.ts";
import { zod4Adapter } from "./v4.ts";
import { assertZodSchema, isZod4Schema } from "./zod-schema.ts";

/**
 * Returns the adapter for the major version of `schema`. Throws a `TypeError` if it is not a Zod
 * schema.
 */
export function getZodAdapter(schema: unknown): ZodAdapter {
  assertZodSchema(schema);
  return isZod4Schema(schema) ? zod4Adapter : zod3Adapter;
}
