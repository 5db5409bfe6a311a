import { catchAwaitable } from "../../wire/async.ts";
import { getOwnProperty, isObject } from "../../wire/json.ts";
import { type JsonSchema, mapSubschemas, toArray } from "../json-schema.ts";
import { assertDepth, MAX_SOURCE_DEPTH } from "../limits.ts";
import { mergeWrapperSchema } from "./merge.ts";

/** Inlining stops after this many copied characters, because nested reuse is exponential. */
const MAX_INLINED_LENGTH = 200_000;
/** Inlining also stops at this depth, which the reference chains of a large model exceed. */
const MAX_INLINED_DEPTH = 64;

/** Returns the JSON Pointer segments of a local `ref`, or `undefined` for any other reference. */
function parsePointer(ref: unknown): string[] | undefined {
  if (typeof ref !== "string" || (ref !== "#" && !ref.startsWith("#/"))) return undefined;
  // Zod does not percent-encode an id, so decoding may fail on a literal `%`.
  const decoded = catchAwaitable(
    () => decodeURIComponent(ref),
    () => ref,
  ) as string;
  const segments = decoded.split("/").slice(1);
  return segments.map((segment) => segment.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function resolveReference(root: JsonSchema, ref: unknown): JsonSchema | undefined {
  const target = parsePointer(ref)?.reduce<unknown>(
    (node, segment) =>
      Array.isArray(node) ? node[Number(segment)] : getOwnProperty(node, segment),
    root,
  );
  return isObject(target) ? target : undefined;
}

/** Returns a copy of `schema` without the keywords that must not be duplicated in a document. */
export function omitIdentifiers(schema: JsonSchema): JsonSchema {
  const { id, $id, $anchor, $schema, $defs, definitions, ...rest } = schema;
  return rest;
}

/**
 * The targets that a rewritten document still references. Their names are preserved where possible.
 */
class DefinitionTable {
  readonly #keyword: string;
  readonly #names = new Map<JsonSchema, string>();
  readonly #schemas = new Map<string, JsonSchema | undefined>();

  constructor(keyword: string) {
    this.#keyword = keyword;
  }

  has(target: JsonSchema): boolean {
    return this.#names.has(target);
  }

  /**
   * Registers `target`, and returns its new reference. The name is derived from the original `ref`.
   */
  createReference(target: JsonSchema, ref: unknown): string {
    if (!this.has(target)) {
      let name = /\/([\w.-]+)$/.exec(String(ref))?.[1] ?? "schema";
      while (this.#schemas.has(name)) name += this.#names.size;
      this.#names.set(target, name);
      this.#schemas.set(name, undefined);
    }
    return `#/${this.#keyword}/${this.#names.get(target)}`;
  }

  defineTarget(target: JsonSchema, schema: JsonSchema): void {
    this.#schemas.set(this.#names.get(target) as string, schema);
  }

  /** Defines each undefined target, iteratively. `rewriteTarget` may register more targets. */
  defineRemainingTargets(rewriteTarget: (target: JsonSchema) => JsonSchema): void {
    for (const [target, name] of this.#names) {
      if (!this.#schemas.get(name)) this.defineTarget(target, rewriteTarget(target));
    }
  }

  addToRoot(root: JsonSchema): JsonSchema {
    if (this.#schemas.size === 0) return root;
    const definitions = {
      ...(root[this.#keyword] as JsonSchema),
      ...Object.fromEntries(this.#schemas),
    };
    return { ...root, [this.#keyword]: definitions };
  }
}

/**
 * Mutates `copy` after its subschemas have been transformed.
 *
 * @param widenedKeywords The keywords whose subschemas now accept more values than in `original`.
 * @returns Whether this call widened `copy`.
 */
type SchemaTransform = (
  copy: JsonSchema,
  original: JsonSchema,
  widenedKeywords: string[],
) => boolean;

/**
 * Returns a copy of `root` with each `$ref` inlined, because several clients cannot resolve
 * references. A reference remains if it is recursive, or if inlining it would exceed the limits
 * above.
 */
export function inlineReferences(root: JsonSchema, transformSchema: SchemaTransform): JsonSchema {
  const definitionTable = new DefinitionTable("$defs");
  /** The targets that are being copied, each with the `$ref` that resolved to it. */
  const activeTargets = new Map<JsonSchema, unknown>();
  const documentsByTarget = new Map<JsonSchema, JsonSchema>();
  const schemasWithDefinitions = new Set<JsonSchema>();
  let inlinedLength = 0;
  let hasUnresolvedReferences = false;
  /**
   * The number of widened copies. A remaining reference counts, because its target may be widened.
   */
  let widenedCount = 0;
  /** The depth of the current schema, including the levels above inlined references. */
  let inlinedDepth = 0;

  /**
   * `document` is the root, or an embedded schema with its own definitions, such as a `toolInput`.
   */
  function copySchema(schema: JsonSchema, document: JsonSchema, depth: number): JsonSchema {
    assertDepth(depth);
    if (schema.$defs || schema.definitions) {
      const { $defs, definitions, ...rest } = schema;
      schemasWithDefinitions.add(schema);
      return copySchema(rest, schema, depth);
    }
    const target = resolveReference(document, schema.$ref) ?? resolveReference(root, schema.$ref);
    if (target) {
      const { $ref, ...siblings } = schema;
      return mergeWrapperSchema(
        copyKeywords(siblings, schema, document, depth),
        copyTarget(target, $ref, document),
      );
    }
    // Draft 7 ignores the siblings of `$ref`, so a converter wraps the reference in `allOf`.
    const allOf = toArray(schema.allOf);
    if (allOf.length === 1 && getOwnProperty(allOf[0], "$ref")) {
      const { allOf: _, ...siblings } = schema;
      const inner = copySchema(allOf[0] as JsonSchema, document, depth);
      return mergeWrapperSchema(copyKeywords(siblings, schema, document, depth), inner);
    }
    return copyKeywords(schema, schema, document, depth);
  }

  function copyKeywords(
    keywords: JsonSchema,
    original: JsonSchema,
    document: JsonSchema,
    depth: number,
  ): JsonSchema {
    const widenedKeywords: string[] = [];
    inlinedDepth++;
    const result = mapSubschemas(keywords, (subschema, keyword) => {
      const previousCount = widenedCount;
      const subschemaCopy = copySchema(subschema, document, depth + 1);
      if (widenedCount > previousCount) widenedKeywords.push(keyword);
      return subschemaCopy;
    });
    inlinedDepth--;
    hasUnresolvedReferences ||= "$ref" in keywords;
    if (transformSchema(result, original, widenedKeywords)) widenedCount++;
    return result;
  }

  function copyTarget(target: JsonSchema, ref: unknown, document: JsonSchema): JsonSchema {
    documentsByTarget.set(target, document);
    const isTooDeep = inlinedDepth + activeTargets.size > MAX_INLINED_DEPTH;
    const mustRemainReference = activeTargets.has(target) || definitionTable.has(target);
    if (isTooDeep) {
      // Otherwise every later use of an active target would copy the same subtree again.
      for (const [activeTarget, activeRef] of activeTargets)
        definitionTable.createReference(activeTarget, activeRef);
    } else if (!mustRemainReference && inlinedLength <= MAX_INLINED_LENGTH) {
      inlinedLength += JSON.stringify(target).length;
      activeTargets.set(target, ref);
      const result = copySchema(omitIdentifiers(target), document, 0);
      activeTargets.delete(target);
      // If `target` is recursive, the copy has registered it, and becomes its definition.
      if (!definitionTable.has(target)) return result;
      definitionTable.defineTarget(target, result);
    }
    widenedCount++;
    return { $ref: definitionTable.createReference(target, ref) };
  }

  const result = copySchema(root, root, 0);
  definitionTable.defineRemainingTargets((target) =>
    copySchema(omitIdentifiers(target), documentsByTarget.get(target) ?? root, 0),
  );
  // A reference to an anchor or an `$id` may resolve to any definition. An `$id` also changes the
  // base URI of the references below it, so the definitions are preserved unmodified.
  for (const document of hasUnresolvedReferences ? schemasWithDefinitions : []) {
    for (const [keyword, schemas] of Object.entries(getDefinitions(document))) {
      result[keyword] = { ...(schemas as JsonSchema), ...(result[keyword] as JsonSchema) };
    }
  }
  return definitionTable.addToRoot(result);
}

function getDefinitions({ $defs, definitions }: JsonSchema): JsonSchema {
  return { ...(isObject($defs) && { $defs }), ...(isObject(definitions) && { definitions }) };
}

/**
 * Repairs the references in `modified`, an edited copy of `original`. Each reference to a
 * definition, or to a schema that was edited, is redirected to a definition that equals its
 * original target.
 */
export function repairReferences(modified: JsonSchema, original: JsonSchema): JsonSchema {
  const definitionTable = new DefinitionTable(original.definitions ? "definitions" : "$defs");
  const { $defs, definitions, ...root } = modified;
  let hasUnresolvedReferences = false;

  function updateReferences(schema: JsonSchema, depth: number): JsonSchema {
    assertDepth(depth, MAX_SOURCE_DEPTH);
    const result = mapSubschemas(schema, (subschema) => updateReferences(subschema, depth + 1));
    const target = resolveReference(original, schema.$ref);
    hasUnresolvedReferences ||= "$ref" in schema && !target;
    if (target && target !== resolveReference(root, schema.$ref)) {
      result.$ref = definitionTable.createReference(target, schema.$ref);
    }
    return result;
  }

  const result = updateReferences(root, 0);
  definitionTable.defineRemainingTargets((target) => updateReferences(omitIdentifiers(target), 0));
  return definitionTable.addToRoot(
    hasUnresolvedReferences ? { ...result, ...getDefinitions(original) } : result,
  );
}
