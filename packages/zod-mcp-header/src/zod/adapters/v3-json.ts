import type { ZodTypeAny } from "zod/v3";
import { ignoreOverride, type Refs, type Seen, zodToJsonSchema } from "zod-to-json-schema";
import { type JsonSchema, stringifyJson } from "../../schema/json-schema.ts";
import { getSchemaTypes } from "../../schema/publish/flatten.ts";
import type { ConvertOptions } from "./types.ts";
import type { Def } from "./v3-def.ts";

const MODEL_TYPES = /^Zod(Object|Record|Intersection)$/;
const DEFINITIONS_PREFIX = "#/$defs/";
/** The name suffix of a definition that accepts additional properties. */
const OPEN_SUFFIX = "-open";

/** Converts with the options of SDK v1. */
export function convertSchema(
  schema: ZodTypeAny,
  { taggedKeys = [], isLargeModel }: Partial<ConvertOptions> = {},
): JsonSchema {
  const definitionNames = new Map<Seen, string>();
  let hasOpenReferences = false;
  function createReference(seen: Seen, refs: Refs): { $ref: string } {
    const name = definitionNames.getOrInsert(seen, `schema${definitionNames.size}`);
    const isOpen = isIntersectionOperand(refs);
    hasOpenReferences ||= isOpen;
    return { $ref: `${DEFINITIONS_PREFIX}${name}${isOpen ? OPEN_SUFFIX : ""}` };
  }

  const json = zodToJsonSchema(schema, {
    strictUnions: true,
    pipeStrategy: "input",
    override(def, refs, seen) {
      // The converter types a nullish literal as an object, so a tagged union would have two types.
      const key = refs.propertyPath?.at(-1);
      const isOnTagPath = key === undefined || taggedKeys.includes(key);
      if (isOnTagPath && isNullishLiteral(def as Def)) return { type: "null" };
      // The converter's own references point into `properties`, with unescaped path segments.
      return seen ? createReference(seen, refs) : ignoreOverride;
    },
    postProcess(json, def, refs) {
      const isModelType = isLargeModel && MODEL_TYPES.test((def as Def).typeName);
      return isModelType && def !== schema._def
        ? createReference(refs.seen.get(def) as Seen, refs)
        : json;
    },
  });
  // The converter inlines the first use of each type, which in a cycle would contain all the other
  // types. Replace those uses with references too.
  const $defs: JsonSchema = {};
  const references = new Map<unknown, JsonSchema>();
  for (const [{ jsonSchema = {} }, name] of definitionNames) {
    $defs[name] = { ...jsonSchema };
    if (hasOpenReferences) $defs[name + OPEN_SUFFIX] = toOpenDefinition(jsonSchema);
    references.set(jsonSchema, { $ref: DEFINITIONS_PREFIX + name });
  }
  return JSON.parse(stringifyJson({ ...json, $defs }, references));
}

/**
 * Each operand must accept the other's keys. The converter ensures that only for inline operands.
 */
function isIntersectionOperand({ currentPath }: Refs): boolean {
  return currentPath.at(-2) === "allOf";
}

function toOpenDefinition(definition: JsonSchema): JsonSchema {
  const { $ref, additionalProperties, ...rest } = definition;
  if (typeof $ref === "string")
    return { ...rest, $ref: $ref.endsWith(OPEN_SUFFIX) ? $ref : $ref + OPEN_SUFFIX };
  return additionalProperties === false ? rest : { ...definition };
}

function isNullishLiteral({ typeName, value }: Def): boolean {
  return typeName === "ZodLiteral" && (value === null || value === undefined);
}

export function getJsonTypes(leaf: ZodTypeAny): unknown[] {
  const { typeName, checks, value }: Def = leaf._def;
  if (typeName === "ZodString" || typeName === "ZodEnum") return ["string"];
  if (typeName === "ZodBoolean") return ["boolean"];
  if (typeName === "ZodNumber")
    return [checks?.some(({ kind }) => kind === "int") ? "integer" : "number"];
  return getSchemaTypes(typeName === "ZodLiteral" ? { const: value ?? null } : convertSchema(leaf));
}

export function getComputedValue(wrapper: ZodTypeAny): unknown {
  if (wrapper._def.typeName !== "ZodEffects") return wrapper._def.defaultValue?.();
  // A Zod 3 effect decides at run time whether its value may be absent.
  try {
    return wrapper.isOptional();
  } catch {
    // The converter treats an asynchronous effect as optional.
    return true;
  }
}
