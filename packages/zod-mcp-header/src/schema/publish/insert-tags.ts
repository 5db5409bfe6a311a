import { getOwnProperty, isObject } from "../../wire/json.ts";
import { ANNOTATION, type JsonSchema, toArray } from "../json-schema.ts";
import { assertReuseCount, MAX_DEPTH } from "../limits.ts";
import { type FoundTag, markInconsistentTags, type UnreachableLocation } from "../tags.ts";
import { acceptsNonNull, Flattener, getUnions, UNION_KEYWORDS } from "./flatten.ts";
import { createUnionSchema } from "./merge.ts";
import { resolveReference } from "./references.ts";

const ON_MISSING_PROPERTY: UnreachableLocation = {
  description: "on a property that is missing from the JSON Schema",
  fix: "Pass the converted input side of this same schema, with local references",
};

/**
 * Removes from `root` and returns the annotations that belong to a property, including those that a
 * converter wrote under a nullable, a union, an intersection or a reference. Any other annotation
 * remains, and fails validation later.
 */
export function extractTags(root: JsonSchema): FoundTag[] {
  const tagsByTarget = new Map<JsonSchema, FoundTag[]>([[root, []]]);

  function extractFromSchema(schema: unknown, depth: number): FoundTag[] {
    if (!isObject(schema)) return [];
    const tags: FoundTag[] = [];
    if (schema[ANNOTATION] !== undefined) {
      tags.push({ name: schema[ANNOTATION], path: [] });
      delete schema[ANNOTATION];
    }
    for (const [key, property] of Object.entries(schema.properties ?? {})) {
      for (const tag of extractFromSchema(property, depth + 1))
        tags.push({ ...tag, path: [key, ...tag.path] });
    }
    const target = resolveReference(root, schema.$ref);
    // A tag deeper than `MAX_DEPTH` is invalid, and the references of a large model go much deeper.
    if (target && depth < MAX_DEPTH) tags.push(...extractFromTarget(target, depth + 1));
    for (const part of toArray(schema.allOf)) tags.push(...extractFromSchema(part, depth + 1));
    for (const keyword of UNION_KEYWORDS) {
      if (schema[keyword]) tags.push(...extractFromOptions(toArray(schema[keyword]), depth + 1));
    }
    assertReuseCount(tags.length, []);
    return tags;
  }

  function extractFromTarget(target: JsonSchema, depth: number): FoundTag[] {
    if (!tagsByTarget.has(target)) {
      // A recursive reference reads this empty array, which terminates the recursion.
      tagsByTarget.set(target, []);
      tagsByTarget.set(target, extractFromSchema(target, depth));
    }
    return (tagsByTarget.get(target) ?? []).map((tag) => ({ ...tag }));
  }

  function extractFromOptions(options: readonly unknown[], depth: number): FoundTag[] {
    const tagsByOption = options.map((option) => extractFromSchema(option, depth));
    const tags = tagsByOption.flat();
    if (tags.length === 0) return tags;
    const flattener = new Flattener(root);
    markInconsistentTags(
      tagsByOption.filter((_, index) => acceptsNonNull(flattener.flatten(options[index]))),
    );
    return tags;
  }

  return extractFromSchema(root, 0);
}

interface InsertionResult {
  readonly json: JsonSchema;
  /**
   * The tags that were not inserted, because they are unreachable or their property is already
   * tagged.
   */
  readonly remainingTags: readonly FoundTag[];
}

/**
 * Writes each of `tags` at its path in `root`. Only the schemas on those paths are copied and
 * flattened.
 */
export function insertTags(
  root: JsonSchema,
  tags: readonly FoundTag[],
  flattener: Flattener,
): InsertionResult {
  const remainingTags = tags.filter(({ unreachable }) => unreachable);

  function insertIntoSchema(
    schema: unknown,
    schemaTags: readonly FoundTag[],
    depth: number,
  ): JsonSchema {
    const json = { ...flattener.flatten(schema) };
    const tagsByKey = new Map<string, FoundTag[]>();
    for (const tag of schemaTags) {
      const key = tag.path[depth];
      if (key !== undefined) {
        tagsByKey.getOrInsert(key, []).push(tag);
      } else if (ANNOTATION in json) {
        remainingTags.push(tag);
      } else {
        // `zod/v4` in zod 3.25 writes no `type` for a preprocess.
        json.type ??= tag.type;
        json[ANNOTATION] = tag.name;
      }
    }

    if (tagsByKey.size === 0) return json;

    const taggedProperties: [key: string, schema: JsonSchema][] = [];
    const required = new Set(toArray(json.required));
    for (const [key, propertyTags] of tagsByKey) {
      const property = resolveProperty(json, key, flattener);
      if (property)
        taggedProperties.push([key, insertIntoSchema(property.schema, propertyTags, depth + 1)]);
      else
        remainingTags.push(
          ...propertyTags.map((tag) => ({ ...tag, unreachable: ON_MISSING_PROPERTY })),
        );
      if (property?.isRequired) required.add(key);
    }
    if (taggedProperties.length === 0) return json;
    json.properties = {
      ...(json.properties as JsonSchema),
      ...Object.fromEntries(taggedProperties),
    };
    if (required.size > 0) json.required = [...required];
    return json;
  }

  const reachableTags = tags.filter((tag) => !tag.unreachable);
  return { json: insertIntoSchema(root, reachableTags, 0), remainingTags };
}

interface Property {
  readonly schema: unknown;
  readonly isRequired: boolean;
}

/**
 * Returns the combined constraints on the property `key`, from `flatSchema` and each of its unions.
 */
function resolveProperty(
  flatSchema: JsonSchema,
  key: string,
  flattener: Flattener,
  cache = new Map<JsonSchema, Property | undefined>(),
): Property | undefined {
  const ownSchema = getOwnProperty(flatSchema.properties, key);
  const parts: Property[] =
    ownSchema === undefined
      ? []
      : [{ schema: ownSchema, isRequired: toArray(flatSchema.required).includes(key) }];

  // If every option declares the property, the union of those declarations can be hoisted to
  // `properties`.
  for (const options of getUnions(flatSchema)) {
    const optionProperties = options.map((option) => {
      // Unions may reuse their options, and nested reuse is exponential.
      const flatOption = flattener.flatten(option);
      return cache.getOrInsertComputed(flatOption, () =>
        resolveProperty(flatOption, key, flattener, cache),
      );
    });
    if (!optionProperties.every((property) => property !== undefined)) continue;
    const schema = createUnionSchema(optionProperties.map(({ schema }) => schema));
    parts.push({ schema, isRequired: optionProperties.every(({ isRequired }) => isRequired) });
  }
  if (parts.length <= 1) return parts[0];
  const schema = { allOf: parts.map(({ schema }) => schema) };
  return { schema, isRequired: parts.some(({ isRequired }) => isRequired) };
}
