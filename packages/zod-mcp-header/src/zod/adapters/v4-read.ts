import type { $ZodType } from "zod/v4/core";
import { ANNOTATION, type JsonSchema } from "../../schema/json-schema.ts";
import { quoteIfNeeded } from "../../wire/text.ts";
import type { LazyNode, Tag, ZodNode } from "./types.ts";
import {
  type Def,
  getDef,
  getMetadata,
  hasCustomParser,
  isPreprocess,
  ROLES,
  TAGS,
} from "./v4-def.ts";
import { createLeafNode, EMPTY_ARRAY, isZodSchema, LEAF } from "./zod-schema.ts";

const NON_JSON_TYPES = /^(bigint|date|file|function|map|nan|set|symbol|undefined|void)$/;

/** The types and checks that return their input unchanged. Any other may modify it. */
const VALUE_PRESERVING_TYPES =
  /^(string|number|boolean|enum|literal|template_literal|null|undefined|never|any|unknown|custom|object|record|optional|nullable|nonoptional|readonly|lazy|pipe|intersection|union)$/;
const VALUE_PRESERVING_CHECKS =
  /^(less_than|greater_than|multiple_of|number_format|min_length|max_length|length_equals|string_format|property|properties|custom|meta|describe)$/;

const VALUE_CHANGES: Readonly<Record<string, string>> = {
  default: "a default",
  prefault: "a default",
  catch: "a catch",
  transform: "a transform",
  success: "z.success()",
};

export function readNode(schema: $ZodType): ZodNode | LazyNode {
  const def = getDef(schema);
  switch (def.type) {
    case "string":
    case "number":
    case "boolean":
    case "enum":
    case "literal":
      return LEAF;
    case "object":
      return { kind: "object", shape: def.shape, rest: def.catchall };
    case "array":
      return { kind: "array", parts: [def.element] };
    case "tuple":
      return { kind: "array", parts: def.rest ? [...def.items, def.rest] : def.items };
    case "record":
      return { kind: "record", parts: [def.keyType, def.valueType] };
    case "union":
      return { kind: "union", parts: def.options };
    case "intersection":
      return { kind: "intersection", parts: [def.left, def.right] };
    case "pipe":
      return isPreprocess(def)
        ? { kind: "wrapper", role: "preprocess", inner: def.out }
        : { kind: "wrapper", role: "none", inner: def.in, output: def.out };
    case "lazy":
      // Avoids `innerType`: if it is read before the target is defined, Zod caches the failure
      // permanently.
      return def._cachedInner
        ? { kind: "wrapper", role: "lazy", inner: def._cachedInner }
        : { kind: "lazy", getter: def.getter };
  }
  const role = ROLES.get(def.type);
  return role ? { kind: "wrapper", role, inner: def.innerType } : createLeafNode(def);
}

/** A check may be a schema, such as `z.email()`, or contain schemas, such as `z.property()`. */
export function getCheckSchemas(owner: $ZodType): readonly unknown[] {
  let schemas: readonly unknown[] = EMPTY_ARRAY;
  for (const check of getDef(owner).checks ?? EMPTY_ARRAY) {
    const { schema, shape } = check._zod.def;
    if (isZodSchema(check)) schemas = [...schemas, check];
    if (schema) schemas = [...schemas, schema];
    if (shape) schemas = [...schemas, ...Object.values(shape)];
  }
  return schemas;
}

export function getTags(schema: $ZodType, metadata: JsonSchema | undefined): readonly Tag[] {
  let tags = getDef(schema)[TAGS] ?? EMPTY_ARRAY;
  let name = metadata?.[ANNOTATION];
  // A clone's metadata shadows that of its parent, so the ancestors are read too. Metadata is
  // inherited, so the loop can stop at the first ancestor without a tag.
  for (let ancestor = schema._zod.parent; name !== undefined; ancestor = ancestor?._zod.parent) {
    if (name !== tags.at(-1)?.name) tags = [...tags, { name, routing: false }];
    name = ancestor && getMetadata(ancestor)?.[ANNOTATION];
  }
  return tags;
}

export function describeValueChange(schema: $ZodType): string | undefined {
  if (hasCustomParser(schema)) return "a parser from z.withParser()";
  const def = getDef(schema);
  return describeChangeByType(def) ?? describeChangeByCheck(def);
}

function describeChangeByType(def: Def): string | undefined {
  if (def.coerce) return "a coercion";
  if (def.type === "pipe" && def.transform) return "a codec";
  if (isPreprocess(def)) return "a preprocess";
  if (def.format === "url") return "the trim in z.url()";
  if (VALUE_PRESERVING_TYPES.test(def.type)) return undefined;
  return VALUE_CHANGES[def.type] ?? `the type ${quoteIfNeeded(def.type)}`;
}

function describeChangeByCheck({ checks = [] }: Def): string | undefined {
  for (const { _zod } of checks) {
    // In older releases, `superRefine` and `check` create a custom check without a name.
    const { check = "custom", format } = _zod.def;
    if (check === "overwrite") return "a trim, case change or overwrite";
    if (format === "url") return "the trim in z.url()";
    if (!VALUE_PRESERVING_CHECKS.test(check)) return `the check ${quoteIfNeeded(check)}`;
  }
  return undefined;
}

export function getNonJsonType(schema: $ZodType): string | undefined {
  const { type, values, coerce } = getDef(schema);
  if (values?.some((value) => typeof value === "bigint")) return "bigint";
  if (values?.includes(undefined)) return "undefined";
  if (type !== "custom") return NON_JSON_TYPES.test(type) && !coerce ? type : undefined;

  if (schema._zod.bag.Class) return "instanceof";
  const declaresJsonType = schema._zod.toJSONSchema ?? getMetadata(schema)?.type;
  return declaresJsonType ? undefined : "custom";
}

export function getRegexes(schema: $ZodType): readonly RegExp[] {
  const { type, pattern, checks = EMPTY_ARRAY } = getDef(schema);
  if (type !== "string") return EMPTY_ARRAY;
  return [pattern, ...checks.map(({ _zod }) => _zod.def.pattern)].filter(
    (regex) => regex !== undefined,
  );
}
