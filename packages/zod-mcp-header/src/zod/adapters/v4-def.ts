import { type $ZodType, globalRegistry, version } from "zod/v4/core";
import { throwIssue } from "../../schema/issues.ts";
import { assertDepth } from "../../schema/limits.ts";
import type { Tag, WrapperRole } from "./types.ts";

/** The definition field that stores the tags. `z.serialize` would omit a symbol key. */
export const TAGS = "x-mcp-header-tags";

/** The fields of a Zod 4 definition that we read. Which of them exist depends on `type`. */
export interface Def {
  [TAGS]?: readonly Tag[];
  type: string;
  coerce?: boolean;
  format?: string;
  values?: readonly unknown[];
  transform?: unknown;
  pattern?: RegExp;
  defaultValue?: unknown;
  catchall?: $ZodType;
  checks?: readonly { _zod: { def: CheckDef } }[];
  shape: Record<string, $ZodType>;
  getter(): $ZodType;
  _cachedInner?: $ZodType;
  catchValue(context: undefined): unknown;
  innerType: $ZodType;
  in: $ZodType;
  out: $ZodType;
  /** Set on an intersection from `z.fromJSONSchema`, whose operands Zod does not merge. */
  independent?: boolean;
  entries?: object;
  left: $ZodType;
  right: $ZodType;
  element: $ZodType;
  items: readonly $ZodType[];
  rest: $ZodType | null;
  keyType: $ZodType;
  valueType: $ZodType;
  options: readonly $ZodType[];
}

interface CheckDef {
  check: string;
  format?: string;
  pattern?: RegExp;
  schema?: $ZodType;
  shape?: Record<string, $ZodType>;
}

/** The roles of the wrappers that store their inner schema in `innerType`. */
export const ROLES: ReadonlyMap<string, WrapperRole> = new Map([
  ["optional", "optional"],
  ["nullable", "nullable"],
  ["nonoptional", "required"],
  ["default", "default"],
  ["prefault", "default"],
  ["catch", "default"],
  ["readonly", "none"],
]);

export function getDef(schema: $ZodType): Def {
  return schema._zod.def as unknown as Def;
}

/**
 * Returns a shallow copy of `def`. A default and a shape are getters that must be preserved, so
 * only their definitions use the slower copy by property descriptors.
 */
export function copyDef(def: Def): Def {
  if (!("defaultValue" in def || def.type === "object")) return Object.assign({}, def);
  return Object.defineProperties({}, Object.getOwnPropertyDescriptors(def)) as Def;
}

/** Returns the name of the field that stores the inner schema, if `def` is a wrapper. */
export function getWrappedField(def: Def): "innerType" | "in" | "out" | undefined {
  if (def.type === "pipe") return isPreprocess(def) ? "out" : "in";
  return ROLES.has(def.type) ? "innerType" : undefined;
}

export function isPreprocess(def: Def): boolean {
  return def.type === "pipe" && getDef(def.in).type === "transform";
}

/** Whether `z.withParser` returned `schema`. `z.compile` also sets `validator`, but marks its own with `definite`. */
export function hasCustomParser(schema: $ZodType): boolean {
  const { validator } = schema._zod.bag;
  return typeof validator === "function" && !("definite" in validator);
}

// A schema may come from a different copy of Zod than this library imports. A CommonJS program
// always loads two.

type Metadata = Record<string, unknown> | undefined;
export type ClassicSchema = $ZodType & { meta?(): Metadata };

export function getMetadata(schema: ClassicSchema): Metadata {
  // Zod merges metadata recursively over the parent chain, so its length is checked first.
  const { parent, version: schemaVersion } = schema._zod;
  let parentCount = 0;
  let inheritsMetadata = false;
  for (let ancestor = parent; ancestor; ancestor = ancestor._zod.parent) {
    assertDepth(++parentCount);
    inheritsMetadata ||= globalRegistry.has(ancestor);
  }

  if (schemaVersion === version) {
    // `get` allocates two objects for each parent, even if no parent has metadata.
    return inheritsMetadata ? globalRegistry.get(schema) : globalRegistry._map.get(schema);
  }
  if (schema.meta) return schema.meta();
  if (
    hasSharedRegistry(schemaVersion) &&
    hasSharedRegistry(version) &&
    schemaVersion.minor <= version.minor
  ) {
    return globalRegistry.get(schema);
  }
  // SDK v1 wraps each shape in a Zod Mini object from its own copy of Zod. The metadata of each
  // field is read separately.
  if (schema._zod.def.type === "object") return undefined;
  return throwIssue(
    "unconvertible",
    [],
    "This Zod Mini schema comes from a second copy of Zod that cannot be read in full. Install one version of zod, 4.1.13 or later.",
  );
}

function hasSharedRegistry({ minor, patch }: { minor: number; patch: number }): boolean {
  return minor > 1 || (minor === 1 && patch >= 13);
}
