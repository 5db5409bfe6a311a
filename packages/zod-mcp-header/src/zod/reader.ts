import { includesType } from "../schema/json-schema.ts";
import { assertDepth, MAX_SOURCE_DEPTH } from "../schema/limits.ts";
import { getZodAdapter } from "./adapters/index.ts";
import type { ZodAdapter, ZodNode } from "./adapters/types.ts";
import { hasSource, SOURCE } from "./adapters/zod-schema.ts";

/** A schema and its direct subschemas at the time of reading. */
export interface NodeSnapshot {
  /** For a `toolInput`, its source schema. */
  readonly schema: unknown;
  readonly adapter: ZodAdapter;
  /** A `z.lazy` is represented as a wrapper. */
  readonly node: ZodNode;
}

/**
 * Reads the schemas of one tool's input. Calls each `z.lazy` getter once, because it may return a
 * new schema on every call.
 */
export class SchemaReader {
  /**
   * Keyed by getter, because the clones of a `z.lazy` share it, and a cycle may include any clone.
   */
  #lazyTargets: Map<unknown, unknown> | undefined;

  get hasCalledLazy(): boolean {
    return this.#lazyTargets !== undefined;
  }

  read(input: unknown): NodeSnapshot {
    const schema = hasSource(input) ? input[SOURCE]() : input;
    const adapter = getZodAdapter(schema);
    const node = adapter.readNode(schema);
    if (node.kind !== "lazy") return { schema, adapter, node };

    this.#lazyTargets ??= new Map();
    const inner = this.#lazyTargets.getOrInsertComputed(node.getter, () => node.getter());
    return { schema, adapter, node: { kind: "wrapper", role: "lazy", inner } };
  }
}

/**
 * Returns the JSON types that `root` accepts at `path`, or an empty array if it has no such
 * property. An `undefined` element represents a schema without a type. Reads the Zod tree, because
 * a conversion would run defaults and would dominate the run time of a per-request server.
 */
export function getTypesAtPath(
  reader: SchemaReader,
  root: unknown,
  path: readonly string[],
): unknown[] {
  // Unions may reuse their options, and nested reuse is exponential.
  const cacheByIndex: Map<unknown, unknown[]>[] = [];

  function visitSchema(input: unknown, index: number, depth: number): unknown[] {
    assertDepth(depth, MAX_SOURCE_DEPTH);
    const { schema, adapter, node } = reader.read(input);
    const key = path[index];
    const metadataType = key === undefined && adapter.getMetadata(schema)?.type;
    if (metadataType) return [metadataType].flat();

    if (node.kind === "wrapper") return visitSchema(node.inner, index, depth + 1);
    if (node.kind === "union" || node.kind === "intersection") {
      cacheByIndex[index] ??= new Map();
      const cachedTypes = cacheByIndex[index].get(schema);
      if (cachedTypes) return cachedTypes;
      cacheByIndex[index].set(schema, []);
      const parts = node.parts.map((part) => visitSchema(part, index, depth + 1));
      const types =
        node.kind === "union" ? [...new Set(parts.flat())] : parts.reduce(intersectTypes);
      cacheByIndex[index].set(schema, types);
      return types;
    }
    if (key !== undefined) {
      const hasKey = node.kind === "object" && Object.hasOwn(node.shape, key);
      return hasKey ? visitSchema(node.shape[key], index + 1, depth + 1) : [];
    }
    if (node.kind === "leaf") return adapter.getJsonTypes(schema);
    return [node.kind === "array" ? "array" : "object"];
  }

  return visitSchema(root, 0, 0);
}

/** Returns the types that both operands accept. Disjoint operands yield the types of both, and so no single type. */
function intersectTypes(left: unknown[], right: unknown[]): unknown[] {
  if (right.length === 0) return left;
  if (left.length === 0 || left.includes(undefined)) return right;
  if (right.includes(undefined)) return left;
  const allTypes = [...new Set([...left, ...right])];
  const commonTypes = allTypes.filter(
    (type) => includesType(left, type) && includesType(right, type),
  );
  return commonTypes.length > 0 ? commonTypes : allTypes;
}
