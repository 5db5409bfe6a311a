import { getOwnProperty, isObject } from "../../wire/json.ts";
import { catchIssues, McpHeaderSchemaError, type SchemaIssue } from "../issues.ts";
import { ANNOTATION, type JsonSchema, stringifyJson } from "../json-schema.ts";
import { findAnnotations, scanSchema } from "../scan.ts";
import {
  type FoundTag,
  getTagKey,
  type HeaderParam,
  NO_TAGS,
  type TagsByArgument,
  type ToolTags,
  validateTags,
} from "../tags.ts";
import { Flattener } from "./flatten.ts";
import { extractTags, insertTags } from "./insert-tags.ts";
import { toObjectRoot } from "./object-root.ts";
import { repairReferences } from "./references.ts";
import { repairSchema } from "./repairs.ts";

interface PublishOptions {
  /** The tags of the source Zod schema, which the converter may have dropped. */
  readonly tags?: readonly FoundTag[];
  readonly byArgument?: TagsByArgument;
  /** The patterns that may reject valid values, because the converter dropped their regex flags. */
  readonly narrowPatterns?: ReadonlySet<unknown>;
  /** If true, the repairs are skipped, and only the schemas on the path to a tag are changed. */
  readonly preservesStructure?: boolean;
}

export interface PublishedSchema extends ToolTags {
  readonly json: JsonSchema;
}

export const NON_OBJECT_ROOT_ISSUE: SchemaIssue = {
  code: "invalid-type",
  path: [],
  message: "A tool's input must be an object. Wrap the schema in z.object().",
};

/**
 * Post-processes a converter's output into a published schema. Each tag is written directly on the
 * schema of its property, where clients read it. `converted` is not mutated.
 */
export function publishSchema(converted: JsonSchema, options: PublishOptions): PublishedSchema {
  const { tags = [], byArgument = NO_TAGS, narrowPatterns, preservesStructure } = options;
  const repaired = preservesStructure
    ? structuredClone(converted)
    : repairSchema(converted, narrowPatterns);

  const tagKeys = new Set(tags.map(getTagKey));
  const extractedTags = extractTags(repaired).filter((tag) => !tagKeys.has(getTagKey(tag)));
  const flattener = new Flattener(repaired);
  const root = preservesStructure ? repaired : toObjectRoot(repaired, flattener);
  const optionTags = Object.entries(byArgument)
    .filter(([argument]) => getOwnProperty(root.properties, argument) !== undefined)
    .map(([argument, name]) => ({ name, path: [argument] }));

  const insertion = insertTags(root, [...tags, ...extractedTags, ...optionTags], flattener);
  const mayHaveReferences = preservesStructure || repaired.$defs !== undefined;
  const json = mayHaveReferences ? repairReferences(insertion.json, repaired) : insertion.json;
  json.type ??= "object";

  const { params, issues } = validateTags([...findAnnotations(json), ...insertion.remainingTags]);
  return {
    json,
    params,
    issues: json.type === "object" ? issues : [...issues, NON_OBJECT_ROOT_ISSUE],
  };
}

/**
 * Returns the tags in a user-written JSON Schema `fragment`, at the paths that `publishSchema`
 * would use.
 */
export function findTagsInFragment(fragment: JsonSchema): FoundTag[] {
  const repaired = repairSchema(JSON.parse(stringifyJson(fragment)));
  const insertion = insertTags(repaired, extractTags(repaired), new Flattener(repaired));
  return [...findAnnotations(insertion.json), ...insertion.remainingTags];
}

/**
 * Publishes a JSON Schema that has no source Zod schema. Never throws for an invalid `schema`, but
 * returns it unchanged with its issues.
 *
 * @param isConverted Whether a converter wrote `schema`, so that a tag may be in an invalid
 *   location.
 * @returns The published schema, or `undefined` if `schema` needs no change.
 */
export function publishJson(
  schema: unknown,
  byArgument: TagsByArgument,
  isConverted = false,
): PublishedSchema | undefined {
  if (!isObject(schema)) return undefined;
  const result = catchIssues(() => {
    const needsProcessing =
      isMissingOptionTag(schema, byArgument) || (isConverted && findAnnotations(schema).length > 0);
    return needsProcessing ? publishSchema(schema, { byArgument }) : undefined;
  });
  return result?.issues.length
    ? { ...result, json: schema }
    : (result as PublishedSchema | undefined);
}

/** Returns the mirrored arguments of `schema`. Not cached, because the user may mutate `schema`. */
export function getJsonSchemaParams(
  schema: unknown,
  byArgument: TagsByArgument,
): readonly HeaderParam[] {
  const { params, issues } = publishJson(schema, byArgument) ?? scanSchema(schema);
  if (issues.length > 0) throw new McpHeaderSchemaError(issues);
  return params;
}

/** Whether `schema` declares an argument at `path`, including in an option of a union. */
export function hasArgument(schema: unknown, path: readonly string[]): boolean {
  if (!isObject(schema)) return false;
  const flattener = new Flattener(schema);
  let subschema: unknown = schema;
  for (const key of path) {
    subschema = getOwnProperty(toObjectRoot(subschema as JsonSchema, flattener).properties, key);
  }
  return subschema !== undefined;
}

function isMissingOptionTag(schema: JsonSchema, byArgument: TagsByArgument): boolean {
  const untaggedArguments = Object.keys(byArgument).filter(
    (argument) =>
      getOwnProperty(getOwnProperty(schema.properties, argument), ANNOTATION) !==
      byArgument[argument],
  );
  if (untaggedArguments.length === 0) return false;
  const { properties } = toObjectRoot(schema, new Flattener(schema));
  return untaggedArguments.some((argument) => getOwnProperty(properties, argument) !== undefined);
}
