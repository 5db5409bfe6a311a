import { getOwnProperty, isJsonEqual } from "../../wire/json.ts";
import { DESCRIPTIVE_KEYWORDS, type JsonSchema, toArray } from "../json-schema.ts";

export function getPropertyNames(schema: JsonSchema): string[] {
  return Object.keys(schema.properties ?? {});
}

/**
 * Returns the union of `schemas`, without duplicates. If `schemas` is empty, the result accepts any
 * value.
 */
export function createUnionSchema(schemas: readonly unknown[]): unknown {
  const uniqueSchemas = new Map(schemas.map((schema) => [JSON.stringify(schema), schema]));
  if (uniqueSchemas.size === 0 || uniqueSchemas.has("{}") || uniqueSchemas.has("true")) return {};
  const options = [...uniqueSchemas.values()];
  if (options.length === 1) return options[0];
  const constants = options.map((option) => getOwnProperty(option, "const"));
  const isEnum = options.every((option, index) =>
    isJsonEqual(option, { type: "string", const: constants[index] }),
  );
  return isEnum && !constants.includes(undefined)
    ? { type: "string", enum: constants }
    : { anyOf: options };
}

/** The keywords in each group depend on each other, and must stay in the same schema object. */
const KEYWORD_GROUPS = [
  ["if", "then", "else"],
  ["prefixItems", "items"],
  ["contains", "minContains", "maxContains"],
];

/**
 * Returns the exact intersection of `first` and `second`. Keywords that cannot be merged go under
 * `allOf`.
 */
export function intersectSchemas(first: JsonSchema, second: JsonSchema): JsonSchema {
  const left = isolateAdditionalProperties(first, second);
  const right = isolateAdditionalProperties(isolateGroups(second, first), first);
  const intersection = { ...right, ...left };
  const unmerged: JsonSchema[] = [];

  for (const [keyword, value] of Object.entries(right)) {
    if (isJsonEqual(intersection[keyword], value)) continue;
    const merged = mergeKeyword(keyword, left[keyword], value);
    if (merged === undefined) unmerged.push({ [keyword]: value });
    else intersection[keyword] = merged;
  }
  if (unmerged.length > 0) intersection.allOf = [...toArray(intersection.allOf), ...unmerged];
  return intersection;
}

/** Like `intersectSchemas`, but the descriptive keywords of `wrapper` override those of `inner`. */
export function mergeWrapperSchema(wrapper: JsonSchema, inner: JsonSchema): JsonSchema {
  const unshadowed = { ...inner };
  for (const keyword of DESCRIPTIVE_KEYWORDS) {
    if (keyword in wrapper) delete unshadowed[keyword];
  }
  return intersectSchemas(wrapper, unshadowed);
}

/** Returns a value of `keyword` that is equivalent to both `left` and `right`, or `undefined`. */
function mergeKeyword(keyword: string, left: unknown, right: unknown): unknown {
  switch (keyword) {
    case "allOf":
    case "required":
      return [...new Set([...toArray(left), ...toArray(right)])];
    case "description":
      return `${left}\n\n${right}`;
    case "type":
      return isJsonEqual([left, right].sort(), ["integer", "number"]) ? "integer" : undefined;
    case "properties": {
      const keys = Object.keys({ ...(left as object), ...(right as object) });
      const entries = keys.map((key) => [
        key,
        intersectProperties(getOwnProperty(left, key), getOwnProperty(right, key)),
      ]);
      return Object.fromEntries(entries);
    }
    default:
      return undefined;
  }
}

function intersectProperties(first: unknown, second: unknown): unknown {
  if (first === undefined || isJsonEqual(first, {})) return second ?? first;
  if (second === undefined || isJsonEqual(second, {}) || isJsonEqual(first, second)) return first;
  return { allOf: [first, second] };
}

/**
 * Moves under `allOf` each keyword group of `schema` that conflicts with the same group in
 * `otherSchema`.
 */
function isolateGroups(schema: JsonSchema, otherSchema: JsonSchema): JsonSchema {
  // OpenAPI's `nullable` modifies its sibling `type`, if there is one.
  const hasNullableType =
    (schema.nullable || otherSchema.nullable) && schema.type && otherSchema.type;
  let result = schema;
  for (const group of hasNullableType
    ? [...KEYWORD_GROUPS, ["type", "nullable"]]
    : KEYWORD_GROUPS) {
    const presentKeywords = group.filter((keyword) => keyword in schema);
    if (presentKeywords.length === 0 || !group.some((keyword) => keyword in otherSchema)) continue;
    if (group.every((keyword) => isJsonEqual(schema[keyword], otherSchema[keyword]))) continue;
    const isolatedGroup = Object.fromEntries(
      presentKeywords.map((keyword) => [keyword, schema[keyword]]),
    );
    result = { ...result, allOf: [...toArray(result.allOf), isolatedGroup] };
    for (const keyword of presentKeywords) delete result[keyword];
  }
  return result;
}

/**
 * `additionalProperties` exempts the keys declared by its sibling keywords. If `otherSchema`
 * declares more keys, or a different `additionalProperties`, this moves the keyword under `allOf`
 * together with the keys that it exempts.
 */
function isolateAdditionalProperties(schema: JsonSchema, otherSchema: JsonSchema): JsonSchema {
  const { additionalProperties = true, ...rest } = schema;
  if (additionalProperties === true || isJsonEqual(additionalProperties, {})) return schema;

  const keys = new Set(getPropertyNames(schema));
  const addsKeys = getPropertyNames(otherSchema).some((key) => !keys.has(key));
  const hasConflict =
    (otherSchema.additionalProperties ?? additionalProperties) !== additionalProperties;
  if (!addsKeys && !otherSchema.patternProperties && !hasConflict) return schema;

  const exemptProperties = Object.fromEntries(Array.from(keys, (key) => [key, {}]));
  const isolatedSchema: JsonSchema = { properties: exemptProperties, additionalProperties };
  if (schema.patternProperties) isolatedSchema.patternProperties = schema.patternProperties;
  return { ...rest, allOf: [...toArray(schema.allOf), isolatedSchema] };
}
