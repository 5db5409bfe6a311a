import { isObject } from "../../wire/json.ts";
import { type JsonSchema, mapSubschemas, toArray } from "../json-schema.ts";
import { createUnionSchema } from "./merge.ts";
import { inlineReferences } from "./references.ts";

// A client often rejects the whole server if it cannot parse one schema. Each function here
// rewrites a construct that a client is known to reject. `toObjectRoot` handles a union at the
// root. A repair may widen a schema, and must never narrow it. A repair that can widen returns
// whether it did.

/** A tuple's items appear twice in the result, so nested tuples could grow exponentially. */
const MAX_COPIED_LENGTH = 2_000;

/**
 * If the subschema under a key of this map is widened, the listed keywords may reject more values.
 */
const NON_MONOTONIC_KEYWORDS: Readonly<Record<string, readonly string[]>> = {
  not: ["not"],
  if: ["if", "then", "else"],
  contains: ["maxContains"],
};

/**
 * These keywords mark properties or items as evaluated, and a repair may remove them or their
 * contents.
 */
const EVALUATING_KEYWORDS = [
  ...["$ref", "allOf", "anyOf", "oneOf", "if", "dependentSchemas", "dependencies"],
  ...["additionalProperties", "patternProperties"],
];

/**
 * Returns a copy of `converted`, which may use any recent dialect, in JSON Schema 2020-12 with
 * every repair applied.
 */
export function repairSchema(
  converted: JsonSchema,
  narrowPatterns?: ReadonlySet<unknown>,
): JsonSchema {
  return inlineReferences(converted, (schema, original, widenedKeywords) => {
    // MCP defaults to 2020-12, and a validator fails on a `$schema` that it does not support.
    delete schema.$schema;
    for (const keyword of widenedKeywords) {
      for (const affectedKeyword of NON_MONOTONIC_KEYWORDS[keyword] ?? [])
        delete schema[affectedKeyword];
    }
    const widenedFlags = [
      replaceOneOf(schema),
      addItems(schema),
      repairPattern(schema, narrowPatterns),
      repairPatternProperties(schema, narrowPatterns),
      removeUnevaluatedKeywords(schema, original),
    ];
    replaceTypeArray(schema);
    return widenedFlags.includes(true);
  });
}

/**
 * Options that differ only by a refinement overlap in JSON Schema, so `oneOf` would reject their
 * values.
 */
function replaceOneOf(schema: JsonSchema): boolean {
  if (!schema.oneOf) return false;
  addUnion(schema, schema.oneOf);
  delete schema.oneOf;
  return true;
}

/** One type array on any property stops the Go client from sending a tool's headers. */
function replaceTypeArray(schema: JsonSchema): void {
  if (!Array.isArray(schema.type)) return;
  // OpenAPI's `nullable` extends its sibling `type`, and validators reject it without one.
  const types = new Set(schema.nullable ? [...schema.type, "null"] : schema.type);
  addUnion(
    schema,
    Array.from(types, (type) => (type === "array" ? { type, items: {} } : { type })),
  );
  delete schema.type;
  delete schema.nullable;
}

function addUnion(schema: JsonSchema, options: unknown): void {
  if (schema.anyOf) schema.allOf = [...toArray(schema.allOf), { anyOf: options }];
  else schema.anyOf = options;
}

/**
 * Some clients reject an array whose `items` is absent, an array or `false`. Draft 7 validators
 * ignore `prefixItems` and validate every element against `items`, so `items` must accept every
 * valid element.
 */
function addItems(schema: JsonSchema): boolean {
  if (Array.isArray(schema.items)) {
    schema.prefixItems = schema.items;
    schema.items = schema.additionalItems;
    delete schema.additionalItems;
  }
  if (!schema.prefixItems && schema.items !== false) {
    if (schema.type === "array") schema.items ??= {};
    return false;
  }

  const prefix = toArray(schema.prefixItems);
  if (prefix.length === 0) delete schema.prefixItems;
  if (schema.items === false) schema.maxItems ??= prefix.length;
  const isClosed = schema.items === false || Number(schema.maxItems) <= prefix.length;
  const elements = isClosed ? prefix : [...prefix, schema.items ?? {}];
  schema.items =
    JSON.stringify(prefix).length > MAX_COPIED_LENGTH ? {} : createUnionSchema(elements);
  return true;
}

function repairPattern(
  schema: JsonSchema,
  narrowPatterns: ReadonlySet<unknown> | undefined,
): boolean {
  if (typeof schema.pattern !== "string") return false;
  const pattern = toPortablePattern(schema.pattern, narrowPatterns);
  if (pattern === undefined) delete schema.pattern;
  else schema.pattern = pattern;
  return pattern === undefined;
}

function repairPatternProperties(
  schema: JsonSchema,
  narrowPatterns: ReadonlySet<unknown> | undefined,
): boolean {
  if (!isObject(schema.patternProperties)) return false;
  const entries = Object.entries(schema.patternProperties);
  const portableEntries = new Map(
    entries.map(([key, value]) => [toPortablePattern(key, narrowPatterns), value]),
  );
  portableEntries.delete(undefined);
  schema.patternProperties = Object.fromEntries(portableEntries);
  if (portableEntries.size === entries.length) return false;
  // The keys that a dropped pattern matched would now count as additional.
  delete schema.additionalProperties;
  if (portableEntries.size === 0) delete schema.patternProperties;
  return true;
}

/**
 * `unevaluatedProperties` and `unevaluatedItems` apply to whatever no other keyword has evaluated,
 * so they would reject more values if a repair removed an evaluating keyword.
 */
function removeUnevaluatedKeywords(schema: JsonSchema, original: JsonSchema): boolean {
  if (!("unevaluatedProperties" in schema || "unevaluatedItems" in schema)) return false;
  if (EVALUATING_KEYWORDS.some((keyword) => keyword in original)) {
    delete schema.unevaluatedProperties;
    delete schema.unevaluatedItems;
  }
  // A retained keyword may also accept more values, because a later merge may add properties to its
  // schema.
  return true;
}

/**
 * Returns an equivalent of `pattern` that compiles with the `u` flag, as validators require.
 * Returns `undefined` if there is none, or if `pattern` may reject a valid value without its
 * original flags.
 */
function toPortablePattern(
  pattern: string,
  narrowPatterns: ReadonlySet<unknown> | undefined,
): string | undefined {
  if (narrowPatterns?.has(pattern)) return undefined;
  if (isValidUnicodePattern(pattern)) return pattern;
  // The `u` flag forbids an unnecessary escape, such as `\:`, but allows a hexadecimal escape.
  const escapedPattern = pattern.replace(/\\(.)/g, (escapeSequence, character: string) =>
    /[ !"#%&',\-:;<=>@_`~]/.test(character)
      ? `\\x${character.charCodeAt(0).toString(16)}`
      : escapeSequence,
  );
  return isValidUnicodePattern(escapedPattern) ? escapedPattern : undefined;
}

function isValidUnicodePattern(pattern: string): boolean {
  try {
    new RegExp(pattern, "u");
    return true;
  } catch {
    return false;
  }
}

/** Converts a published `schema` to draft 7, which has no `prefixItems` or `$defs`. */
export function toDraft7(schema: JsonSchema): JsonSchema {
  // A tuple's `items` already accepts all its elements, and clients reject the array form of draft
  // 7.
  const { prefixItems, $defs, $ref, ...json } = mapSubschemas(schema, toDraft7);
  if ($defs) json.definitions = $defs;
  if (typeof $ref !== "string") return json;
  const reference = { $ref: $ref.replace(/^#\/\$defs\//, "#/definitions/") };
  // Draft 7 ignores the siblings of `$ref`.
  if (Object.keys(json).length === 0) return reference;
  return { ...json, allOf: [...toArray(json.allOf), reference] };
}
