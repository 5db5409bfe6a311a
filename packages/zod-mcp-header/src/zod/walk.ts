import { throwIssue } from "../schema/issues.ts";
import { ANNOTATION, type JsonSchema, mayContainTags } from "../schema/json-schema.ts";
import {
  assertDepth,
  assertReuseCount,
  MAX_DEPTH,
  MAX_PATH_LENGTH,
  MAX_SOURCE_DEPTH,
} from "../schema/limits.ts";
import { findTagsInFragment } from "../schema/publish/publish.ts";
import { type FoundTag, markInconsistentTags, type UnreachableLocation } from "../schema/tags.ts";
import type { ZodAdapter, ZodSchema } from "./adapters/types.ts";
import { EMPTY_ARRAY, getSourceSchema, isZodSchema } from "./adapters/zod-schema.ts";
import { createEdge, type Edge, getEdges, type ValueSource } from "./edges.ts";
import { getTypesAtPath, type NodeSnapshot, SchemaReader } from "./reader.ts";

/** The result of walking a tool's Zod schema. */
export interface ZodWalk {
  readonly root: ZodSchema;
  readonly reader: SchemaReader;
  readonly tags: (FoundTag & { readonly routing: boolean })[];
  /** The schemas that a conversion of the input side visits. */
  readonly nodes: NodeSnapshot[];
  /** The leaves that parse the client's JSON, although their type has no JSON representation. */
  readonly nonJsonLeaves: { snapshot: NodeSnapshot; type: string; path: readonly string[] }[];
  /** Whether any type overrides its JSON Schema, with a result that may differ on every call. */
  hasJsonOverride: boolean;
  /** Whether the types form a chain of references that is too long to inline. */
  isLargeModel: boolean;
}

/**
 * A converter inlines a chain of references up to this depth, which is about 40 types. That uses at
 * most half of the depth limit, and reserves the other half for structural nesting.
 */
const MAX_REFERENCE_DEPTH = MAX_DEPTH / 2;

const IN_RECURSION: UnreachableLocation = {
  description: "in a recursive schema, and so occurs at infinitely many paths",
  fix: "Tag a property of an enclosing object",
};

const NOT_ZOD_MESSAGE = "Expected a Zod schema of the same major version as the root schema.";
const UNDEFINED_LAZY_MESSAGE = "A z.lazy refers to a schema that is not defined.";

/** The traversal state of a schema that has subschemas, and so may be recursive. */
interface Container {
  isOnStack: boolean;
  isRecursive: boolean;
  hasTags: boolean;
  /** Whether it is or contains a recursive schema. */
  hasRecursion: boolean;
}

/** The stack frame of a schema that the walk has entered and not yet exited. */
interface Frame {
  readonly parent: Frame | undefined;
  readonly depth: number;
  readonly edge: Edge;
  readonly snapshot: NodeSnapshot;
  /** `undefined` for a leaf, a wrapper, or a reused container that is skipped. */
  readonly container: Container | undefined;
  readonly firstTagIndex: number;
  readonly edges: readonly Edge[];
  nextEdgeIndex: number;
  /** For a union, the tags in each option that has been walked. */
  readonly tagsByOption: [option: unknown, tags: FoundTag[]][] | undefined;
  /** Whether the converter may write it as a reference: a `z.lazy`, or a schema with an id. */
  readonly isReference: boolean;
  hasRecursion: boolean;
  /** The depth of its subtree, excluding references. */
  nestingDepth: number;
}

/**
 * Collects the tags of `schema` from the Zod tree, because a tag that a converter drops cannot be
 * detected in the converter's output. Runs no default and no check.
 */
export function walkSchema(schema: unknown): ZodWalk {
  return new SchemaWalker(getSourceSchema(schema)).walk;
}

/** Uses an explicit stack, because a path through a large model may have thousands of levels. */
class SchemaWalker {
  readonly walk: ZodWalk;
  readonly #path: string[] = [];
  readonly #containers: { [source in ValueSource]?: Map<unknown, Container> } = {};
  #reuseCount = 0;
  #maxPathLength = 0;
  #maxNestingDepth = 0;

  constructor(root: ZodSchema) {
    this.walk = {
      root,
      reader: new SchemaReader(),
      tags: [],
      nodes: [],
      nonJsonLeaves: [],
      hasJsonOverride: false,
      isLargeModel: false,
    };
    let frame: Frame | undefined = this.#enterSchema(createEdge(root, "json"), undefined);
    while (frame) {
      const edge: Edge | undefined = frame.edges[frame.nextEdgeIndex++];
      frame = edge ? this.#enterSchema(edge, frame) : this.#exitSchema(frame);
    }
    const referenceDepth = this.#maxPathLength - this.#maxNestingDepth;
    this.walk.isLargeModel = referenceDepth > MAX_REFERENCE_DEPTH;
  }

  #enterSchema(edge: Edge, parent: Frame | undefined): Frame {
    const depth = parent ? parent.depth + 1 : 0;
    if (edge.key !== undefined) this.#path.push(edge.key);
    this.#maxPathLength = Math.max(this.#maxPathLength, depth);
    assertDepth(depth, MAX_PATH_LENGTH, this.#path);

    const snapshot = this.#readSchema(edge.schema, parent?.snapshot.adapter);
    const { schema, adapter, node } = snapshot;
    const firstTagIndex = this.walk.tags.length;
    const containers = this.#getContainers(snapshot, edge.valueSource);
    const previous = containers?.get(schema);
    if (previous?.isOnStack) Object.assign(previous, { isRecursive: true, hasRecursion: true });
    // A reused container is walked again only if it contains tags.
    const shouldWalk = !previous || previous.hasTags;
    if (previous?.hasTags) assertReuseCount(++this.#reuseCount, this.#path);
    const container = containers && shouldWalk ? createContainer() : undefined;
    if (container) containers?.set(schema, container);

    const metadata = shouldWalk ? adapter.getMetadata(schema) : undefined;
    if (shouldWalk) this.#recordNode(snapshot, metadata, edge.valueSource);
    return {
      parent,
      depth,
      edge,
      snapshot,
      container,
      firstTagIndex,
      edges: shouldWalk ? getEdges(snapshot, edge.valueSource) : EMPTY_ARRAY,
      nextEdgeIndex: 0,
      tagsByOption: node.kind === "union" ? [] : undefined,
      isReference: (node.kind === "wrapper" && node.role === "lazy") || metadata?.id !== undefined,
      hasRecursion: previous?.hasRecursion ?? false,
      nestingDepth: 0,
    };
  }

  /** Completes `frame`, and returns its parent. */
  #exitSchema(frame: Frame): Frame | undefined {
    const { parent, edge, container, firstTagIndex, tagsByOption, hasRecursion } = frame;
    const hasTags = this.walk.tags.length > firstTagIndex;
    if (hasTags && tagsByOption) this.#markInconsistentOptions(tagsByOption);
    if (container?.isRecursive) this.#markUnreachable(firstTagIndex, IN_RECURSION);
    if (edge.unreachable) this.#markUnreachable(firstTagIndex, edge.unreachable);
    else parent?.tagsByOption?.push([edge.schema, this.walk.tags.slice(firstTagIndex)]);
    if (container) {
      container.isOnStack = false;
      container.hasTags = hasTags;
      container.hasRecursion = hasRecursion;
    }

    // In Zod 4 a getter may act as a reference, which is detectable only as a cycle.
    const nestingDepth = hasRecursion ? 0 : frame.nestingDepth;
    assertDepth(nestingDepth, MAX_SOURCE_DEPTH, this.#path);
    this.#maxNestingDepth = Math.max(this.#maxNestingDepth, nestingDepth);
    if (edge.key !== undefined) this.#path.pop();

    if (!parent) return undefined;
    parent.hasRecursion ||= hasRecursion;
    if (!frame.isReference) parent.nestingDepth = Math.max(parent.nestingDepth, nestingDepth + 1);
    return parent;
  }

  #readSchema(schema: unknown, expectedAdapter: ZodAdapter | undefined): NodeSnapshot {
    const { reader } = this.walk;
    // A bundler may compile `const` to `var`, which is `undefined` until it is initialized.
    if (schema === undefined && reader.hasCalledLazy)
      throw new ReferenceError(UNDEFINED_LAZY_MESSAGE);
    const snapshot = isZodSchema(schema)
      ? reader.read(schema)
      : throwIssue("invalid-schema", this.#path, NOT_ZOD_MESSAGE);
    // A `toolInput` converts itself, so its source may use another major version of Zod.
    if (snapshot.schema !== schema) this.walk.hasJsonOverride = true;
    else if (expectedAdapter && snapshot.adapter !== expectedAdapter)
      throwIssue("invalid-schema", this.#path, NOT_ZOD_MESSAGE);
    return snapshot;
  }

  #getContainers(
    { node }: NodeSnapshot,
    valueSource: ValueSource,
  ): Map<unknown, Container> | undefined {
    if (node.kind === "leaf" || node.kind === "wrapper") return undefined;
    this.#containers[valueSource] ??= new Map();
    return this.#containers[valueSource];
  }

  /** Records the tags and type of one schema, excluding its subschemas. */
  #recordNode(
    snapshot: NodeSnapshot,
    metadata: JsonSchema | undefined,
    valueSource: ValueSource,
  ): void {
    const { schema, adapter, node } = snapshot;
    const { walk } = this;
    for (const { name, routing } of adapter.getTags(schema, metadata)) {
      assertDepth(this.#path.length, MAX_DEPTH, this.#path);
      walk.tags.push({ name, routing, path: [...this.#path], unreachable: undefined });
    }
    if (valueSource === "output") return;

    walk.nodes.push(snapshot);
    const jsonOverride = adapter.getJsonOverride(schema);
    walk.hasJsonOverride ||= jsonOverride !== undefined;
    if (jsonOverride || mayContainTags(metadata)) {
      // `getTags` has already returned a top-level tag in `metadata`.
      const fragment = { ...jsonOverride, ...metadata, [ANNOTATION]: jsonOverride?.[ANNOTATION] };
      for (const tag of findTagsInFragment(fragment)) {
        walk.tags.push({ ...tag, routing: false, path: [...this.#path, ...tag.path] });
      }
    }
    const type = node.kind === "leaf" && valueSource === "json" && adapter.getNonJsonType(schema);
    if (type) walk.nonJsonLeaves.push({ snapshot, type, path: this.#path.slice(0, MAX_DEPTH) });
  }

  #markInconsistentOptions(tagsByOption: NonNullable<Frame["tagsByOption"]>): void {
    const hasNonNullType = (option: unknown): boolean =>
      getTypesAtPath(this.walk.reader, option, []).some((type) => type !== "null");
    markInconsistentTags(
      tagsByOption.filter(([option]) => hasNonNullType(option)).map(([, tags]) => tags),
    );
  }

  #markUnreachable(startIndex: number, location: UnreachableLocation): void {
    for (const tag of this.walk.tags.slice(startIndex)) tag.unreachable ??= location;
  }
}

function createContainer(): Container {
  return { isOnStack: true, isRecursive: false, hasTags: false, hasRecursion: false };
}
