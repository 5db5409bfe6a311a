import type { ZodTypeAny } from "zod/v3";
import { quoteIfNeeded } from "../../wire/text.ts";
import type { LazyNode, WrapperRole, ZodNode } from "./types.ts";
import { type Def, WRAPPED_FIELDS } from "./v3-def.ts";
import { createLeafNode, LEAF } from "./zod-schema.ts";

const ROLES: Readonly<Record<string, WrapperRole>> = {
  ZodOptional: "optional",
  ZodNullable: "nullable",
  ZodDefault: "default",
  ZodCatch: "default",
};

const NON_JSON_TYPES = /^Zod(BigInt|Date|Function|Map|NaN|Promise|Set|Symbol|Undefined|Void)$/;

/** The types that return their input unchanged, unless a check or effect modifies it. */
const VALUE_PRESERVING_TYPES =
  /^Zod(String|Number|Boolean|Enum|NativeEnum|Literal|Null|Undefined|Never|Any|Unknown|Object|Record|Optional|Nullable|Readonly|Branded|Lazy|Effects|Pipeline|Intersection|Union|DiscriminatedUnion)$/;
const REWRITING_CHECKS = new Set(["trim", "toLowerCase", "toUpperCase"]);

export function readNode(schema: ZodTypeAny): ZodNode | LazyNode {
  const def: Def = schema._def;
  switch (def.typeName) {
    case "ZodString":
    case "ZodNumber":
    case "ZodBoolean":
    case "ZodEnum":
    case "ZodLiteral":
      return LEAF;
    case "ZodObject": {
      // The default `catchall` is `never`, regardless of the policy for unknown keys.
      const hasRest = def.catchall._def.typeName !== "ZodNever";
      return { kind: "object", shape: def.shape(), rest: hasRest ? def.catchall : undefined };
    }
    case "ZodArray":
      return { kind: "array", parts: [def.type] };
    case "ZodSet":
      return { kind: "array", parts: [def.valueType] };
    case "ZodTuple":
      return { kind: "array", parts: def.rest ? [...def.items, def.rest] : def.items };
    case "ZodRecord":
      return { kind: "record", parts: [def.keyType, def.valueType] };
    case "ZodUnion":
    case "ZodDiscriminatedUnion":
      return { kind: "union", parts: def.options };
    case "ZodIntersection":
      return { kind: "intersection", parts: [def.left, def.right] };
    case "ZodLazy":
      return { kind: "lazy", getter: def.getter };
  }
  const innerField = WRAPPED_FIELDS[def.typeName];
  if (!innerField) return createLeafNode(def);
  const role = def.effect?.type === "preprocess" ? "preprocess" : (ROLES[def.typeName] ?? "none");
  return { kind: "wrapper", role, inner: def[innerField], output: def.out };
}

export function describeValueChange({ typeName, coerce, checks, effect }: Def): string | undefined {
  if (typeName === "ZodDefault") return "a default";
  if (typeName === "ZodCatch") return "a catch";
  if (typeName === "ZodEffects" && effect.type !== "refinement") return `a ${effect.type}`;
  if (coerce) return "a coercion";
  if (checks?.some(({ kind }) => REWRITING_CHECKS.has(kind))) return "a trim or case change";
  return VALUE_PRESERVING_TYPES.test(typeName) ? undefined : `the type ${quoteIfNeeded(typeName)}`;
}

export function getLiteralValues(schema: ZodTypeAny): readonly unknown[] | undefined {
  const { typeName, value, values } = schema._def;
  if (typeName === "ZodLiteral") return [value];
  if (typeName === "ZodNull" || typeName === "ZodUndefined") return [];
  if (typeName === "ZodEnum") return values;
  // A numeric TypeScript enum also maps each value back to its name.
  return typeName === "ZodNativeEnum"
    ? Object.keys(values)
        .filter((key) => typeof values[values[key]] !== "number")
        .map((key) => values[key])
    : undefined;
}

export function getNonJsonType({ typeName, value, coerce }: Def): string | undefined {
  if (typeof value === "bigint") return "bigint";
  return coerce ? undefined : NON_JSON_TYPES.exec(typeName)?.[1]?.toLowerCase();
}
