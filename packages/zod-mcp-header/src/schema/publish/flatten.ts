import { getOwnProperty, isJsonEqual, isObject } from "../../wire/json.ts";
import { includesType, type JsonSchema, toArray } from "../json-schema.ts";
import { assertDepth } from "../limits.ts";
import { isMirrorable } from "../tags.ts";
import { intersectSchemas, mergeWrapperSchema } from "./merge.ts";
import { omitIdentifiers, resolveReference } from "./references.ts";

export const UNION_KEYWORDS = ["anyOf", "oneOf"] as const;

/** Rewrites the schemas of one document so that `type` and `properties` are top-level keywords. */
export class Flattener {
  readonly #root: JsonSchema;
  readonly #cache = new Map<unknown, JsonSchema>();

  constructor(root: JsonSchema) {
    this.#root = root;
  }

  /**
   * Inlines `$ref`, merges `allOf`, removes `null` and infers the type of literals. Does not mutate
   * `schema`.
   */
  flatten(schema: unknown, depth = 0): JsonSchema {
    if (!isObject(schema)) return toSchemaObject(schema);
    if (!schema.$ref && !hasCombiners(schema)) return normalizeType(schema);
    assertDepth(depth);
    return this.#cache.getOrInsertComputed(schema, () =>
      normalizeType(this.#flattenCombiners(schema, depth + 1)),
    );
  }

  #flattenCombiners(schema: JsonSchema, depth: number): JsonSchema {
    const { allOf, anyOf, oneOf, ...ownKeywords } = schema;
    const parts = toArray(allOf).map((part) => this.flatten(part, depth));
    const target = resolveReference(this.#root, ownKeywords.$ref);
    if (target) {
      delete ownKeywords.$ref;
      parts.push(omitIdentifiers(this.flatten(target, depth)));
    }
    for (const keyword of UNION_KEYWORDS) {
      if (schema[keyword]) parts.push(this.#flattenUnion(keyword, toArray(schema[keyword]), depth));
    }
    return this.#removeOptionsOfOtherTypes(
      mergeWrapperSchema(normalizeType(ownKeywords), parts.reduce(intersectSchemas, {})),
      depth,
    );
  }

  /** Resolves an `anyOf` with a sibling primitive `type`, if only one option can have that type. */
  #removeOptionsOfOtherTypes(schema: JsonSchema, depth: number): JsonSchema {
    const { anyOf, ...rest } = schema;
    if (!isMirrorable(schema.type)) return schema;
    const [option, ...otherOptions] = toArray(anyOf)
      .map((option) => this.flatten(option, depth))
      .filter(({ type }) => typeof type !== "string" || includesType([type], schema.type));
    return option && otherOptions.length === 0 ? mergeWrapperSchema(rest, option) : schema;
  }

  #flattenUnion(keyword: string, allOptions: readonly unknown[], depth: number): JsonSchema {
    const options = allOptions.filter((option) => acceptsNonNull(this.flatten(option, depth)));
    const flatOptions = options.map((option) => this.flatten(option, depth));
    const type = flatOptions[0]?.type;
    if (flatOptions.length <= 1) return flatOptions[0] ?? { type: "null" };
    if (!type || flatOptions.some((option) => option.type !== type)) return { [keyword]: options };
    if (keyword === "oneOf" || !flatOptions.every(isPlainLiteral))
      return { type, [keyword]: options };
    return { type, enum: [...new Set(flatOptions.flatMap(getLiterals))] };
  }
}

/** Converts a boolean schema to the equivalent object schema. */
export function toSchemaObject(schema: unknown): JsonSchema {
  if (isObject(schema)) return schema;
  return schema === false ? { not: {} } : {};
}

export function hasCombiners(schema: JsonSchema): boolean {
  return Boolean(schema.allOf || schema.anyOf || schema.oneOf);
}

/**
 * Returns the options of each union in `flatSchema`. If two unions are intersected, the second is
 * under `allOf`.
 */
export function getUnions(flatSchema: JsonSchema): unknown[][] {
  if (!hasCombiners(flatSchema)) return [];
  return [flatSchema, ...toArray(flatSchema.allOf)]
    .flatMap((part) => UNION_KEYWORDS.map((keyword) => toArray(getOwnProperty(part, keyword))))
    .filter((options) => options.length > 0);
}

/** Returns `false` for the `null` type, and for `{ not: {} }`, which represents `undefined`. */
export function acceptsNonNull(schema: JsonSchema): boolean {
  return schema.type !== "null" && !isJsonEqual(schema.not, {});
}

function getLiterals(schema: JsonSchema): unknown[] {
  return "const" in schema ? [schema.const] : toArray(schema.enum);
}

function isPlainLiteral(schema: JsonSchema): boolean {
  return getLiterals(schema).length > 0 && Object.keys(schema).length === 2;
}

/**
 * Removes `null`, and narrows `type` to that of the literals. Returns `schema` itself if it has a
 * single, non-nullable type other than `number`.
 */
function normalizeType(schema: JsonSchema): JsonSchema {
  const isNullable =
    schema.nullable || schema.default === null || toArray(schema.enum).includes(null);
  if (typeof schema.type === "string" && schema.type !== "number" && !isNullable) return schema;

  const { nullable, ...normalized } = schema;
  if (normalized.default === null) delete normalized.default;
  if (normalized.enum) normalized.enum = toArray(normalized.enum).filter((value) => value !== null);

  const literalTypes = getLiterals(normalized).map(getLiteralType);
  const types = new Set(literalTypes.length > 0 ? literalTypes : toArray(normalized.type));
  if (types.size > 1) types.delete("null");
  if (types.size === 1) normalized.type = [...types][0];
  return normalized;
}

/** Returns the JSON types that `schema` accepts, or `[undefined]` if it declares none. */
export function getSchemaTypes(schema: JsonSchema): unknown[] {
  if (!acceptsNonNull(schema)) return ["null"];
  const literals = getLiterals(schema);
  return literals.length > 0 ? [...new Set(literals.map(getLiteralType))] : [schema.type].flat();
}

function getLiteralType(value: unknown): string {
  if (value === null) return "null";
  return Number.isInteger(value) ? "integer" : typeof value;
}
