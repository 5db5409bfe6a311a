import { copyJson, isShallowEqual, type JsonSchema } from "../schema/json-schema.ts";
import type { HeaderParam } from "../schema/tags.ts";
import { getZodAdapter } from "./adapters/index.ts";
import type { ZodSchema } from "./adapters/types.ts";
import { getSourceSchema } from "./adapters/zod-schema.ts";
import {
  type ConversionOptions,
  DEFAULT_CONVERSION,
  publishWalk,
  wrapConversionErrors,
} from "./convert.ts";
import { createMutationCheck, toComparable } from "./mutation.ts";
import { getWalkParams } from "./params.ts";
import { walkSchema, type ZodWalk } from "./walk.ts";

// The unwrapped SDK converts a schema for each request. This module caches the last result per
// schema, and reuses it only while every input of the conversion is unchanged, so that no caller
// receives a result that was computed for another.

/** The cached state of one schema, for one set of conversion options. */
export interface CacheEntry {
  readonly conversion: ConversionOptions;
  /**
   * Caching starts at the second inspection, because a server factory usually creates schemas that
   * are inspected only once.
   */
  wasInspected: boolean;
  inspection: Inspection | undefined;
  /** The mirrored arguments from the last read, which may be stale. */
  lastParams: readonly HeaderParam[] | undefined;
  /**
   * The last schema proxy passed to the SDK, with the tool name and error log that it is bound to.
   */
  schemaProxy:
    | { readonly schema: object; readonly name: string; readonly errorReporter: object }
    | undefined;
}

/**
 * A schema has several entries if the `tags` option assigns different tags to tools that share it.
 */
const entriesBySchema = new WeakMap<object, CacheEntry[]>();

/**
 * Returns the entry for `schema` and `conversion`, creating it if needed. `schema` may be from any
 * library.
 */
export function getCacheEntry(schema: object, conversion: ConversionOptions): CacheEntry {
  const entries = entriesBySchema.get(schema) ?? [];
  const existingEntry = entries.find((entry) => isSameConversion(entry.conversion, conversion));
  if (existingEntry) return existingEntry;
  const entry = {
    conversion,
    wasInspected: false,
    inspection: undefined,
    lastParams: undefined,
    schemaProxy: undefined,
  };
  entriesBySchema.set(schema, [...entries, entry]);
  return entry;
}

/**
 * Returns a current inspection of `input`, a Zod schema or a `toolInput`, from the cache if
 * possible.
 */
export function inspectInput(input: unknown, conversion = DEFAULT_CONVERSION): Inspection {
  const schema = getSourceSchema(input);
  const entry = getCacheEntry(schema, conversion);
  if (entry.inspection?.isCurrent()) return entry.inspection;
  const inspection = new Inspection(schema, conversion, entry.wasInspected);
  entry.wasInspected = true;
  entry.inspection = inspection.isCached ? inspection : undefined;
  return inspection;
}

function isSameConversion(left: ConversionOptions, right: ConversionOptions): boolean {
  return left.target === right.target && isShallowEqual(left.byArgument, right.byArgument);
}

class Inspection {
  readonly walk: ZodWalk;
  /** Whether later callers reuse this inspection while `isCurrent()` is true. */
  readonly isCached: boolean;
  readonly #conversion: ConversionOptions;
  readonly #hasCustomConverter: boolean;
  readonly #isCurrent: (() => boolean) | undefined;
  #params: readonly HeaderParam[] | undefined;
  #published:
    | { readonly json: JsonSchema; readonly computedValues: readonly unknown[] }
    | undefined;

  constructor(schema: ZodSchema, conversion: ConversionOptions, shouldCache: boolean) {
    this.walk = walkSchema(schema);
    this.#conversion = conversion;
    this.#hasCustomConverter = getZodAdapter(schema).hasCustomConverter(schema, conversion.target);
    // Each of these is a user-supplied function, whose result may differ on every call.
    const mayVary =
      this.walk.reader.hasCalledLazy || this.walk.hasJsonOverride || this.#hasCustomConverter;
    this.isCached = shouldCache && !mayVary;
    this.#isCurrent = this.isCached ? createMutationCheck(this.walk) : undefined;
  }

  /**
   * Returns the mirrored arguments, and throws for a tag that cannot be published. Runs no
   * conversion, and therefore no default, unless the schema has a custom converter, which may write
   * any tag.
   */
  getParams(): readonly HeaderParam[] {
    this.#params ??= this.#hasCustomConverter
      ? publishWalk(this.walk, this.#conversion).params
      : getWalkParams(this.walk, this.#conversion.byArgument);
    return this.#params;
  }

  /** Returns the JSON Schema for `tools/list` as a new object, which middleware may mutate. */
  getJsonSchema(): JsonSchema {
    const convertSchema = (): JsonSchema => publishWalk(this.walk, this.#conversion).json;
    if (!this.isCached) return convertSchema();
    const computedValues = wrapConversionErrors(() => getComputedValues(this.walk));
    if (!this.#published || !areArraysEqual(computedValues, this.#published.computedValues))
      this.#published = { json: convertSchema(), computedValues };
    return copyJson(this.#published.json);
  }

  isCurrent(): boolean {
    return this.#isCurrent?.() ?? false;
  }
}

function getComputedValues({ nodes }: ZodWalk): unknown[] {
  const values: unknown[] = [];
  for (const { schema, adapter, node } of nodes) {
    const value = node.kind === "wrapper" ? adapter.getComputedValue(schema) : undefined;
    if (value !== undefined) values.push(schema, typeof value, toComparable(value));
  }
  return values;
}

function areArraysEqual(left: readonly unknown[], right: readonly unknown[]): boolean {
  return (
    left.length === right.length && left.every((value, index) => Object.is(value, right[index]))
  );
}
