import type { $ZodType } from "zod/v4/core";
import type { ZodNode, ZodSchema } from "./types.ts";

/**
 * Uses duck typing, because `instanceof` fails for the second copy of Zod in a CommonJS program.
 */
export function isZodSchema(value: unknown): value is ZodSchema {
  const schema = value as {
    _zod?: { def?: { type?: unknown } };
    _def?: { typeName?: unknown };
  } | null;
  return typeof (schema?._zod?.def?.type ?? schema?._def?.typeName) === "string";
}

export function assertZodSchema(value: unknown): asserts value is ZodSchema {
  if (isZodSchema(value)) return;
  throw new TypeError(
    `Expected a Zod schema, received a value of type ${typeof value}. Wrap a plain shape in z.object().`,
  );
}

/** Classic Zod 4 has `_def` too, so only `_zod` distinguishes the major versions. */
export function isZod4Schema(schema: ZodSchema): schema is $ZodType {
  return "_zod" in schema;
}

/**
 * The key of the function that returns the source Zod schema of a `toolInput` or a schema proxy.
 */
export const SOURCE: unique symbol = /* @__PURE__ */ Symbol.for("zod-mcp-header.schema");

/** Whether `value` is a `toolInput`, or a schema proxy that `withMcpHeaders` passes to the SDK. */
export function hasSource(value: unknown): value is { readonly [SOURCE]: () => ZodSchema } {
  return typeof value === "object" && value !== null && SOURCE in value;
}

/** Returns the source of a `toolInput` or a schema proxy, and otherwise `schema`. */
export function getSourceSchema(schema: unknown): ZodSchema {
  assertZodSchema(schema);
  return hasSource(schema) ? schema[SOURCE]() : schema;
}

export const EMPTY_ARRAY: readonly never[] = [];

/** A leaf without embedded schemas. */
export const LEAF: ZodNode = { kind: "leaf", parts: EMPTY_ARRAY };

/** Returns a leaf whose `parts` are the schemas in any field of `def` except `checks`. */
export function createLeafNode(def: object): ZodNode {
  const fields = Object.entries(def).filter(([field]) => field !== "checks");
  return { kind: "leaf", parts: fields.flatMap(([, value]) => value).filter(isZodSchema) };
}
