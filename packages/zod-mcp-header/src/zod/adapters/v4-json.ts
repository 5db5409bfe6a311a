import { type $ZodType, clone, toJSONSchema, version } from "zod/v4/core";
import { type JsonSchema, stringifyJson, toArray } from "../../schema/json-schema.ts";
import { getSchemaTypes } from "../../schema/publish/flatten.ts";
import { resolveReference } from "../../schema/publish/references.ts";
import { getOwnProperty } from "../../wire/json.ts";
import type { ConvertOptions } from "./types.ts";
import { getDef, getMetadata } from "./v4-def.ts";
import { readNode } from "./v4-read.ts";
import { EMPTY_ARRAY } from "./zod-schema.ts";

type Converter = (options: { target: string; libraryOptions: object }) => JsonSchema;

/** The types that the converter rejects in at least one Zod release. */
const POSSIBLY_UNREPRESENTABLE_TYPES =
  /^(bigint|custom|date|file|function|literal|map|nan|set|symbol|transform|undefined|void)$/;

const MODEL_TYPES = /^(object|record|intersection)$/;

// The converter need not reject non-JSON types, because the walk reports them with their paths.
const LENIENT_OPTIONS = { unrepresentable: describeUnrepresentable, override: describeCoercion };

/**
 * The schemas whose custom converter is running. It may call `toInputSchema` and re-enter this
 * module.
 */
const schemasInCustomConverter = new WeakSet<$ZodType>();

export function convertSchema(
  schema: $ZodType,
  { target, isLargeModel }: ConvertOptions,
): JsonSchema {
  if (!isLargeModel) return convertWithOptions(schema, target, LENIENT_OPTIONS);

  // An `id` in the metadata makes Zod write a reference. Zod reads the metadata of an operand before
  // that of its intersection, so the conversion is repeated if an operand got an `id` in error.
  const ids = new Map<unknown, string>();
  const inlineSchemas = new Set<unknown>([schema]);
  function getMetadataWithId(type: $ZodType): JsonSchema | undefined {
    const metadata = getMetadata(type);
    for (const operand of findMergedOperands(type)) inlineSchemas.add(operand);
    if (!MODEL_TYPES.test(getDef(type).type) || inlineSchemas.has(type) || metadata?.id)
      return metadata;
    return { ...metadata, id: ids.getOrInsert(type, `__type${ids.size}`) };
  }
  const options = { ...LENIENT_OPTIONS, metadata: { get: getMetadataWithId } };
  const json = convertWithOptions(schema, target, options);
  return inlineSchemas.isDisjointFrom(ids) ? json : convertWithOptions(schema, target, options);
}

function convertWithOptions(schema: $ZodType, target: string, options: object): JsonSchema {
  if (!hasCustomConverter(schema, target) || schemasInCustomConverter.has(schema))
    return runConverter(schema, target, options);
  try {
    schemasInCustomConverter.add(schema);
    return JSON.parse(stringifyJson(getConverter(schema)?.({ target, libraryOptions: options })));
  } finally {
    schemasInCustomConverter.delete(schema);
  }
}

/**
 * Returns the operands of `intersection` that must stay inline. If one operand is strict, Zod
 * merges them all, and it cannot merge through a reference.
 */
function findMergedOperands(intersection: $ZodType): Iterable<unknown> {
  const { type, independent } = getDef(intersection);
  if (type !== "intersection" || independent) return EMPTY_ARRAY;
  const operands = new Set<unknown>([intersection]);
  let hasStrictOperand = false;
  for (const schema of operands as Set<$ZodType>) {
    const node = readNode(schema);
    if (node.kind === "object" && node.rest) hasStrictOperand = true;
    if (node.kind === "wrapper") operands.add(node.inner);
    if (node.kind === "intersection" || node.kind === "union") {
      for (const part of node.parts) operands.add(part);
    }
    // Zod converts a refined or described clone through its parent.
    if (schema._zod.parent) operands.add(schema._zod.parent);
  }
  operands.delete(intersection);
  return hasStrictOperand ? operands : EMPTY_ARRAY;
}

/**
 * Prefers the converter of the imported Zod, which supports Zod Mini nested in classic Zod. A
 * schema from another copy uses that copy's converter, because an older converter omits the
 * constraints of a newer schema.
 */
function runConverter(schema: $ZodType, target: string, options: object): JsonSchema {
  const foreignConverter =
    schema._zod.version !== version &&
    !schemasInCustomConverter.has(schema) &&
    getConverter(schema);
  if (foreignConverter) return foreignConverter({ target, libraryOptions: options });
  // An older copy of Zod stores its metadata in a separate registry.
  const metadata = { get: getMetadata } as never;
  return toJSONSchema(schema, { metadata, ...options, target: target as "draft-7", io: "input" });
}

/** Returns the Standard JSON Schema input converter of `schema`. Classic Zod has one since 4.2. */
export function getConverter(schema: $ZodType): Converter | undefined {
  return (schema["~standard"] as { jsonSchema?: { input: Converter } }).jsonSchema?.input;
}

/** The source text of the default converter, for each copy of Zod. */
const defaultConverterSources = new WeakMap<object, string>();

/**
 * Zod creates a new converter function for each schema, so the default is identified by its source
 * text.
 */
export function hasCustomConverter(
  schema: $ZodType & { optional?(): $ZodType },
  target: string,
): boolean {
  const converter = target === "draft-2020-12" && getConverter(schema);
  if (!converter) return false;
  // Zod Mini has no default converter.
  if (!schema.optional) return true;
  // `optional()` creates a schema with the default converter of the same copy of Zod.
  const getDefaultSource = (): string => String(getConverter(schema.optional?.() as $ZodType));
  return (
    String(converter) !==
    defaultConverterSources.getOrInsertComputed(schema._zod.version, getDefaultSource)
  );
}

/** Since Zod 4.7, a bigint catch value is unrepresentable. Releases without this callback assume `"any"`. */
function describeUnrepresentable({ zodSchema }: { zodSchema: $ZodType }): JsonSchema | "any" {
  const value = getDef(zodSchema).type === "catch" ? getComputedValue(zodSchema) : undefined;
  return typeof value === "bigint" ? { default: String(value) } : "any";
}

/** Writes the JSON input type of a date or a bigint, which a coercion or a preprocess produces. */
function describeCoercion(context: { zodSchema: $ZodType; jsonSchema: JsonSchema }): void {
  const { type } = getDef(context.zodSchema);
  const json = context.jsonSchema;
  if (typeof json.default === "bigint") json.default = String(json.default);
  if (json.type !== undefined || json.$ref !== undefined) return;
  if (type === "date") Object.assign(json, { type: "string", format: "date-time" });
  // Only a string represents an integer above 2^53 without loss.
  if (type === "bigint")
    json.anyOf = [{ type: "integer" }, { type: "string", pattern: "^-?[0-9]+$" }];
}

export function getJsonTypes(leaf: $ZodType): unknown[] {
  const { type, format, checks = EMPTY_ARRAY } = getDef(leaf);
  const { toJSONSchema, values } = leaf._zod;
  if (!toJSONSchema) {
    if (type === "string" || type === "boolean") return [type];
    if (type === "enum" || type === "literal")
      return getSchemaTypes({ enum: [...(values ?? EMPTY_ARRAY)] });
    if (type === "number") {
      const formats = [format, ...checks.map(({ _zod }) => _zod.def.format)];
      return [formats.some((name) => name?.includes("int")) ? "integer" : "number"];
    }
  }
  const json = runConverter(leaf, "draft-2020-12", LENIENT_OPTIONS);
  return getSchemaTypes(resolveReference(json, json.$ref) ?? json);
}

/** Returns the `pattern` that the converter writes for `regex`, one of the regexes of `schema`. */
export function convertRegex(schema: $ZodType, regex: RegExp): unknown {
  const def = getDef(schema);
  const checks = def.checks?.filter(({ _zod }) => _zod.def.pattern === regex);
  const json = runConverter(
    clone(schema, { ...def, checks } as never),
    "draft-2020-12",
    LENIENT_OPTIONS,
  );
  // The pattern of a string format precedes that of the check.
  return getOwnProperty(toArray(json.allOf).at(-1) ?? json, "pattern");
}

export function getComputedValue(wrapper: $ZodType): unknown {
  const def = getDef(wrapper);
  try {
    return def.type === "catch" ? def.catchValue(undefined) : def.defaultValue;
  } catch (cause) {
    // A catch callback that reads its context throws here, because there is no parse error.
    if (def.type !== "catch") throw cause;
    return undefined;
  }
}

export function isConvertible(schema: $ZodType): boolean {
  const { type, values, catchValue } = getDef(schema);
  if (type === "catch") return catchValue.length === 0 || getComputedValue(schema) !== undefined;
  if (
    !POSSIBLY_UNREPRESENTABLE_TYPES.test(type) ||
    values?.every((value) => typeof value === "string")
  )
    return true;
  try {
    runConverter(schema, "draft-2020-12", {});
    return true;
  } catch {
    return false;
  }
}
