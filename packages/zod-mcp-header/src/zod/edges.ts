import { ITEMS_SEGMENT } from "../schema/issues.ts";
import type { UnreachableLocation } from "../schema/tags.ts";
import type { ZodNode } from "./adapters/types.ts";
import { EMPTY_ARRAY } from "./adapters/zod-schema.ts";
import type { NodeSnapshot } from "./reader.ts";

// The edges from a Zod schema to its subschemas, and which of them make a tag unreachable for
// clients.

/** The source of a schema's input: the client's JSON, a preprocess, or another schema's output. */
export type ValueSource = "json" | "preprocessed" | "output";

/** An edge that clients cannot traverse to find a tag. */
interface UnreachableEdge extends UnreachableLocation {
  readonly key?: string;
  readonly valueSource?: ValueSource;
}

const IN_ARRAY: UnreachableEdge = { description: "inside an array", key: ITEMS_SEGMENT };
const IN_RECORD: UnreachableEdge = { description: "inside a record or catchall", key: "*" };
const IN_OTHER_TYPE: UnreachableEdge = { description: "inside another type" };
const IN_CHECK: UnreachableEdge = {
  description: "inside a check",
  fix: "Tag the type that the check is on",
  valueSource: "output",
};
const IN_OUTPUT: UnreachableEdge = {
  description: "on the output side of a pipe",
  fix: "Tag the input side, or the whole pipe",
  valueSource: "output",
};

/** An edge from a schema to one of its subschemas. */
export interface Edge {
  readonly schema: unknown;
  readonly valueSource: ValueSource;
  /** The segment that this edge appends to the argument path. */
  readonly key: string | undefined;
  readonly unreachable: UnreachableEdge | undefined;
}

export function createEdge(schema: unknown, valueSource: ValueSource, key?: string): Edge {
  return { schema, valueSource, key, unreachable: undefined };
}

export function getEdges(
  { schema, adapter, node }: NodeSnapshot,
  valueSource: ValueSource,
): readonly Edge[] {
  const checkEdges = createUnreachableEdges(adapter.getCheckSchemas(schema), IN_CHECK, valueSource);
  const childEdges = getChildEdges(node, valueSource);
  return checkEdges.length === 0 ? childEdges : [...checkEdges, ...childEdges];
}

function getChildEdges(node: ZodNode, valueSource: ValueSource): readonly Edge[] {
  switch (node.kind) {
    case "leaf":
      return createUnreachableEdges(node.parts, IN_OTHER_TYPE, valueSource);
    case "wrapper": {
      const isPreprocessed = node.role === "preprocess" && valueSource === "json";
      const inner = createEdge(node.inner, isPreprocessed ? "preprocessed" : valueSource);
      return node.output
        ? [inner, ...createUnreachableEdges([node.output], IN_OUTPUT, valueSource)]
        : [inner];
    }
    case "object": {
      const fields = Object.keys(node.shape).map((key) =>
        createEdge(node.shape[key], valueSource, key),
      );
      return node.rest
        ? [...fields, ...createUnreachableEdges([node.rest], IN_RECORD, valueSource)]
        : fields;
    }
    case "array":
      return createUnreachableEdges(node.parts, IN_ARRAY, valueSource);
    case "record":
      return createUnreachableEdges(node.parts, IN_RECORD, valueSource);
    case "intersection":
    case "union":
      return node.parts.map((part) => createEdge(part, valueSource));
  }
}

function createUnreachableEdges(
  parts: readonly unknown[],
  unreachable: UnreachableEdge,
  valueSource: ValueSource,
): readonly Edge[] {
  if (parts.length === 0) return EMPTY_ARRAY;
  return parts.map((schema) => ({
    schema,
    valueSource: unreachable.valueSource ?? valueSource,
    key: unreachable.key,
    unreachable,
  }));
}
