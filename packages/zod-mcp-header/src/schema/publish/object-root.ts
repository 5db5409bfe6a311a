import { getOwnProperty, isJsonEqual } from "../../wire/json.ts";
import { type JsonSchema, toArray } from "../json-schema.ts";
import { type Flattener, getUnions, hasCombiners, toSchemaObject } from "./flatten.ts";
import { createUnionSchema, getPropertyNames, intersectSchemas } from "./merge.ts";

/** A schema without top-level `anyOf`, `oneOf` or `allOf`. */
interface MergedSchema {
  readonly json: JsonSchema;
  /**
   * The keys that only some options of a union declare. Their schemas apply only to those options.
   */
  readonly partialKeys: ReadonlySet<string>;
}

const NO_KEYS: ReadonlySet<string> = new Set();

/**
 * Rewrites `root` without top-level `anyOf`, `oneOf` and `allOf`, which model APIs reject. A union
 * becomes one object with the properties of every option. Constraints that one object schema cannot
 * express are omitted.
 *
 * The result accepts every value that `root` accepts, unless the value has a key that only another
 * option declares.
 */
export function toObjectRoot(root: JsonSchema, flattener: Flattener): JsonSchema {
  // Unions may reuse their options, and nested reuse is exponential.
  const cache = new Map<JsonSchema, MergedSchema>();

  function mergeCombiners(schema: unknown): MergedSchema {
    const flatSchema = flattener.flatten(schema);
    if (!hasCombiners(flatSchema)) return { json: flatSchema, partialKeys: NO_KEYS };
    const cached = cache.get(flatSchema);
    if (cached) return cached;

    const unions = getUnions(flatSchema).map((options) =>
      mergeOptions(options.map(mergeCombiners)),
    );
    const merged = intersectParts([
      { json: omitCombiners(flatSchema), partialKeys: NO_KEYS },
      ...unions,
    ]);
    cache.set(flatSchema, merged);
    return merged;
  }

  const { json } = mergeCombiners(root);
  return hasCombiners(root) ? withObjectProperties(json) : json;
}

function omitCombiners({ anyOf, oneOf, allOf, ...rest }: JsonSchema): JsonSchema {
  return rest;
}

/**
 * Converts boolean property schemas to objects. The official client rejects a tool list in which a
 * top-level property has a boolean schema.
 */
function withObjectProperties(json: JsonSchema): JsonSchema {
  if (!json.properties) return json;
  const entries = Object.entries(json.properties).map(([key, schema]) => [
    key,
    toSchemaObject(schema),
  ]);
  return { ...json, properties: Object.fromEntries(entries) };
}

function getPropertySchema({ json }: MergedSchema, key: string): unknown {
  return getOwnProperty(json.properties, key);
}

/**
 * Returns the intersection of `parts`. If a part always declares a key, the partial declarations of
 * that key are ignored. Any other key may match any of its declarations.
 */
function intersectParts(parts: readonly MergedSchema[]): MergedSchema {
  const isAlwaysDeclared = (key: string): boolean =>
    parts.some((part) => !part.partialKeys.has(key) && getPropertySchema(part, key) !== undefined);
  const widenProperty = (key: string): unknown =>
    isAlwaysDeclared(key)
      ? {}
      : createUnionSchema(parts.flatMap((part) => getPropertySchema(part, key) ?? []));

  const schemas = parts.map(({ json, partialKeys }) => {
    if (partialKeys.size === 0) return json;
    const widenedProperties = Object.fromEntries(
      Array.from(partialKeys, (key) => [key, widenProperty(key)]),
    );
    return { ...json, properties: { ...(json.properties as JsonSchema), ...widenedProperties } };
  });
  const keys = parts.flatMap(({ partialKeys }) => [...partialKeys]);
  return {
    json: omitCombiners(schemas.reduce(intersectSchemas)),
    partialKeys: new Set(keys.filter((key) => !isAlwaysDeclared(key))),
  };
}

function mergeOptions(allOptions: readonly MergedSchema[]): MergedSchema {
  // A tool's arguments are an object, so an option of another type cannot match.
  const options = allOptions.filter(({ json: { type = "object" } }) => type === "object");
  if (options.length <= 1) return options[0] ?? allOptions[0] ?? { json: {}, partialKeys: NO_KEYS };
  const schemas = options.map(({ json }) => json);

  const declarationsByKey = new Map<string, unknown[]>();
  const requiredCounts = new Map<unknown, number>();
  for (const schema of schemas) {
    for (const key of getPropertyNames(schema)) {
      declarationsByKey.getOrInsert(key, []).push(getOwnProperty(schema.properties, key));
    }
    for (const key of new Set(toArray(schema.required))) {
      requiredCounts.set(key, (requiredCounts.get(key) ?? 0) + 1);
    }
  }

  // An option that accepts additional properties also constrains the keys that other options
  // declare.
  const openSchemas = schemas.filter(getAdditionalSchema);
  const partialKeys = new Set(options.flatMap(({ partialKeys }) => [...partialKeys]));
  const properties = Array.from(declarationsByKey, ([key, declarations]) => {
    const schemasWithoutKey = openSchemas.filter(
      (schema) => getOwnProperty(schema.properties, key) === undefined,
    );
    const propertySchemas = [...declarations, ...schemasWithoutKey.map(getAdditionalSchema)];
    if (propertySchemas.length < options.length) partialKeys.add(key);
    // An option that forbids a key, as in "an id or a name", does not constrain its value in other
    // options.
    return [
      key,
      createUnionSchema(
        propertySchemas.filter((schema) => !isJsonEqual(toSchemaObject(schema), { not: {} })),
      ),
    ];
  });
  const json: JsonSchema = { type: "object", properties: Object.fromEntries(properties) };

  const descriptions = new Set(schemas.flatMap(({ description }) => description ?? []));
  if (descriptions.size > 0) json.description = [...descriptions].join("\n\n");
  const required = [...declarationsByKey.keys()].filter(
    (key) => requiredCounts.get(key) === options.length,
  );
  if (required.length > 0) json.required = required;
  if (schemas.every((schema) => getAdditionalSchema(schema) !== undefined)) {
    json.additionalProperties =
      openSchemas.length > 0 && createUnionSchema(openSchemas.map(getAdditionalSchema));
  }
  return { json, partialKeys };
}

/**
 * Returns a schema that accepts the value of every key outside `properties`, or `undefined` if the
 * option does not specify such keys.
 */
function getAdditionalSchema({ patternProperties, additionalProperties }: JsonSchema): unknown {
  return patternProperties ? {} : additionalProperties;
}
