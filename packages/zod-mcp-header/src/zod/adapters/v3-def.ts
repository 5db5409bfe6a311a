import type { ZodTypeAny } from "zod/v3";
import type { Tag } from "./types.ts";

/** The definition field that stores the tags. Zod copies it when it clones the schema. */
export const TAGS: unique symbol = /* @__PURE__ */ Symbol.for("zod-mcp-header.tags");

/** The fields of a Zod 3 definition that we read. Which of them exist depends on `typeName`. */
export interface Def {
  [TAGS]?: readonly Tag[];
  typeName: string;
  coerce?: boolean;
  checks?: readonly { kind: string; regex?: RegExp }[];
  value?: unknown;
  effect: { type: string };
  shape(): Record<string, ZodTypeAny>;
  getter(): ZodTypeAny;
  innerType: ZodTypeAny;
  schema: ZodTypeAny;
  type: ZodTypeAny;
  in: ZodTypeAny;
  out: ZodTypeAny;
  left: ZodTypeAny;
  right: ZodTypeAny;
  catchall: ZodTypeAny;
  keyType: ZodTypeAny;
  valueType: ZodTypeAny;
  items: readonly ZodTypeAny[];
  rest: ZodTypeAny | null;
  options: readonly ZodTypeAny[];
}

/** The definition field that stores the inner schema, by wrapper type. */
export const WRAPPED_FIELDS: Readonly<Record<string, "innerType" | "schema" | "type" | "in">> = {
  ZodOptional: "innerType",
  ZodNullable: "innerType",
  ZodDefault: "innerType",
  ZodCatch: "innerType",
  ZodReadonly: "innerType",
  ZodBranded: "type",
  ZodEffects: "schema",
  ZodPipeline: "in",
};
