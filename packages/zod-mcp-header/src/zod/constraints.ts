import {
  type ArgumentConstraints,
  readAllowedValues,
  readJsonConstraints,
} from "../check/argument-constraints.ts";
import type { ToolDeclaration } from "../check/tool-set.ts";
import { publishJson } from "../schema/publish/publish.ts";
import type { HeaderParam, TagsByArgument } from "../schema/tags.ts";
import type { WrapperRole } from "./adapters/types.ts";
import { isZodSchema } from "./adapters/zod-schema.ts";
import { type NodeSnapshot, SchemaReader } from "./reader.ts";

/** The constraints of one subschema on the remaining segments of a path. */
interface SubschemaConstraints extends ArgumentConstraints {
  /** Whether the schema itself may accept an absent value. */
  readonly isOptional: boolean;
}

const OPTIONAL_ROLES: readonly WrapperRole[] = ["optional", "default", "preprocess"];

const UNCONSTRAINED: SubschemaConstraints = { isOptional: true, required: [], values: undefined };

/**
 * Returns the declaration of a tool whose mirrored arguments are `params`.
 *
 * @param getSchema Returns its Zod or JSON Schema. It is called only to explain a refusal.
 */
export function createDeclaration(
  params: readonly HeaderParam[],
  getSchema: () => unknown,
  byArgument: TagsByArgument,
): ToolDeclaration {
  function getConstraints({ path }: HeaderParam): ArgumentConstraints | undefined {
    const schema = getSchema();
    if (isZodSchema(schema)) return readZodConstraints(schema, path);
    return readJsonConstraints(publishJson(schema, byArgument)?.json ?? schema, path);
  }
  return { params, issues: [], getConstraints };
}

/**
 * Reads the constraints on the argument at `path` from the Zod tree, since a conversion would run
 * the schema's defaults. Where the converters differ, it returns the weaker constraint.
 */
function readZodConstraints(root: unknown, path: readonly string[]): ArgumentConstraints {
  const reader = new SchemaReader();
  // Unions may reuse their options, which is exponential when nested, or contain themselves.
  const cacheByIndex = Array.from(
    { length: path.length + 1 },
    () => new Map<unknown, SubschemaConstraints>(),
  );

  function visitSchema(schema: unknown, index: number): SubschemaConstraints {
    const cache = cacheByIndex[index] as Map<unknown, SubschemaConstraints>;
    if (!cache.has(schema)) {
      cache.set(schema, UNCONSTRAINED);
      const snapshot = reader.read(schema);
      const constraints = readConstraints(snapshot, index);
      // Metadata overrides the converter's keywords.
      const values =
        index === path.length && readAllowedValues(snapshot.adapter.getMetadata(snapshot.schema));
      cache.set(schema, values ? { ...constraints, values } : constraints);
    }
    return cache.get(schema) as SubschemaConstraints;
  }

  function readConstraints(
    { schema, adapter, node }: NodeSnapshot,
    index: number,
  ): SubschemaConstraints {
    const key = path[index];
    if (node.kind === "wrapper") {
      const inner = visitSchema(node.inner, index);
      const isOptional =
        OPTIONAL_ROLES.includes(node.role) || (inner.isOptional && node.role !== "required");
      return { ...inner, isOptional };
    }
    if (node.kind === "union" || node.kind === "intersection") {
      const parts = node.parts.map((part) => visitSchema(part, index));
      return parts.length > 0
        ? parts.reduce(node.kind === "union" ? uniteConstraints : intersectConstraints)
        : UNCONSTRAINED;
    }
    // A leaf without a type, such as `z.unknown()`, accepts an absent value.
    const isOptional =
      node.kind === "leaf" &&
      (adapter.getNonJsonType(schema) === "undefined" ||
        adapter.getJsonTypes(schema).includes(undefined));
    const values = adapter
      .getLiteralValues(schema)
      ?.filter((value) => value !== null && value !== undefined);
    // `z.null()` and `z.undefined()` are not published, so they must not widen a union.
    if (key === undefined || values?.length === 0) {
      return { isOptional, required: path.slice(index).map(() => true), values };
    }
    if (node.kind !== "object" || !Object.hasOwn(node.shape, key))
      return { ...UNCONSTRAINED, isOptional };
    const property = visitSchema(node.shape[key], index + 1);
    return {
      isOptional,
      required: [!property.isOptional, ...property.required],
      values: property.values,
    };
  }

  return visitSchema(root, 0);
}

function uniteConstraints(
  left: SubschemaConstraints,
  right: SubschemaConstraints,
): SubschemaConstraints {
  return {
    isOptional: left.isOptional || right.isOptional,
    required: left.required.map(
      (isRequired, index) => isRequired && right.required[index] === true,
    ),
    values: left.values && right.values && [...new Set([...left.values, ...right.values])],
  };
}

function intersectConstraints(
  left: SubschemaConstraints,
  right: SubschemaConstraints,
): SubschemaConstraints {
  const length = Math.max(left.required.length, right.required.length);
  return {
    isOptional: left.isOptional && right.isOptional,
    required: Array.from(
      { length },
      (_, index) => left.required[index] === true || right.required[index] === true,
    ),
    values: left.values?.filter((value) => right.values?.includes(value) ?? true) ?? right.values,
  };
}
