import { isObject, type JsonObject } from "../wire/json.ts";

export const ANNOTATION = "x-mcp-header";

export type JsonSchema = Record<string, unknown>;

/** Keywords that do not affect validation. */
export const DESCRIPTIVE_KEYWORDS: ReadonlySet<string> = new Set([
  "title",
  "description",
  "default",
  "examples",
  "deprecated",
]);

/** Keywords whose value is data, in which `x-mcp-header` is an ordinary key. */
export const DATA_KEYWORDS: ReadonlySet<string> = new Set(["default", "const", "enum", "examples"]);

/** Keywords whose value is a map by name, in which `x-mcp-header` is an ordinary name. */
export const MAP_KEYWORDS: ReadonlySet<string> = new Set([
  "properties",
  "patternProperties",
  "dependentSchemas",
  "dependentRequired",
  "dependencies",
  "$defs",
  "definitions",
]);

/** Keywords whose value is a schema or an array of schemas. */
const SCHEMA_KEYWORDS: ReadonlySet<string> = /* @__PURE__ */ new Set([
  "additionalItems",
  "additionalProperties",
  "allOf",
  "anyOf",
  "contains",
  "else",
  "if",
  "items",
  "not",
  "oneOf",
  "prefixItems",
  "propertyNames",
  "then",
  "unevaluatedItems",
  "unevaluatedProperties",
]);

export function toArray(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Whether one of `types` accepts every value of `type`. */
export function includesType(types: readonly unknown[], type: unknown): boolean {
  return types.includes(type) || (type === "integer" && types.includes("number"));
}

/**
 * Serializes `value`, replacing each key of `substitutes` with its value. A bigint is written as a
 * number if it is a safe integer, and otherwise as a decimal string.
 */
export function stringifyJson(value: unknown, substitutes?: ReadonlyMap<unknown, unknown>): string {
  return JSON.stringify(value, (_, part) => {
    if (typeof part !== "bigint") return substitutes?.get(part) ?? part;
    return Number.isSafeInteger(Number(part)) ? Number(part) : String(part);
  });
}

/** Returns a deep copy of plain JSON. `structuredClone` is several times slower. */
export function copyJson<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyJson) as Value;
  const copy: JsonObject = { ...(value as JsonObject) };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyJson(copy[key]);
  return copy as Value;
}

/** Returns a shallow copy of `schema`, with `mapSubschema` applied to each direct subschema. */
export function mapSubschemas(
  schema: JsonSchema,
  mapSubschema: (subschema: JsonSchema, keyword: string) => JsonSchema,
): JsonSchema {
  const mapValue = (value: unknown, keyword: string): unknown =>
    isObject(value) ? mapSubschema(value, keyword) : value;
  const copy = { ...schema };
  for (const keyword in copy) {
    const value = copy[keyword];
    if (SCHEMA_KEYWORDS.has(keyword)) {
      copy[keyword] = Array.isArray(value)
        ? value.map((item) => mapValue(item, keyword))
        : mapValue(value, keyword);
    } else if (MAP_KEYWORDS.has(keyword) && isObject(value)) {
      const schemas = { ...value };
      for (const name in schemas) schemas[name] = mapValue(schemas[name], keyword);
      copy[keyword] = schemas;
    }
  }
  return copy;
}

/** Whether `left` and `right` have the same keys and strictly equal values. */
export function isShallowEqual(left: JsonObject, right: JsonObject): boolean {
  if (left === right) return true;
  const keys = Object.keys(left);
  return (
    keys.length === Object.keys(right).length &&
    keys.every((key) => key in right && left[key] === right[key])
  );
}

/** Whether `metadata` may contain a nested tag, as in a JSON Schema fragment. */
export function mayContainTags(metadata: JsonSchema | undefined): boolean {
  for (const keyword in metadata) {
    const value = metadata[keyword];
    if (typeof value !== "object" || DATA_KEYWORDS.has(keyword)) continue;
    if (stringifyJson(value).includes(ANNOTATION)) return true;
  }
  return false;
}
