import type { JsonSchema } from "../../schema/json-schema.ts";

/** A Zod 4, Zod Mini or Zod 3 schema, from any copy of Zod. */
export type ZodSchema = { readonly _zod: object } | { readonly _def: object };

export type InferInput<S> = S extends { _zod: { input: infer I } } | { _input: infer I }
  ? I
  : never;
export type InferOutput<S> = S extends { _zod: { output: infer O } } | { _output: infer O }
  ? O
  : never;

export interface Tag {
  /** Validated when the schema is published, so that one error can list every issue. */
  readonly name: unknown;
  readonly routing: boolean;
}

/** How a wrapper handles a value before passing it to its inner schema. */
export type WrapperRole =
  "optional" | "nullable" | "required" | "default" | "preprocess" | "lazy" | "none";

/** The structure of one Zod schema, independent of the Zod version. */
export type ZodNode =
  /** `parts` are any other embedded schemas, such as those of a template literal. */
  | { kind: "leaf"; parts: readonly unknown[] }
  /** `output` parses the result of `inner`. */
  | { kind: "wrapper"; role: WrapperRole; inner: unknown; output?: unknown }
  /** `rest` is the schema of every other key. */
  | { kind: "object"; shape: Readonly<Record<string, unknown>>; rest: unknown }
  | { kind: "array" | "record"; parts: readonly unknown[] }
  | { kind: "union" | "intersection"; parts: readonly unknown[] };

export interface LazyNode {
  kind: "lazy";
  getter: () => unknown;
}

export interface ConvertOptions {
  readonly target: string;
  /** The property names on the path to any tag. */
  readonly taggedKeys: readonly string[];
  /**
   * If true, each type is written as a reference. Otherwise a cycle of N types is nested N levels
   * deep.
   */
  readonly isLargeModel: boolean;
}

/** Reads and converts the schemas of one major version of Zod. */
export interface ZodAdapter<S = unknown> {
  readNode(schema: S): ZodNode | LazyNode;
  /** Returns the checks of `schema` that are schemas, and the schemas that its checks contain. */
  getCheckSchemas(schema: S): readonly unknown[];
  /** Returns the tags from `mcpHeader`, and those written directly in `metadata`. */
  getTags(schema: S, metadata: JsonSchema | undefined): readonly Tag[];

  /** Describes what may make the parsed value differ from the raw value, such as `"a default"`. */
  describeValueChange(schema: S): string | undefined;
  /** Returns the type name of a leaf without a JSON representation, such as `"date"`. */
  getNonJsonType(schema: S): string | undefined;
  /** Returns the JSON types of a leaf's values, in the format of `getTypesAtPath`. */
  getJsonTypes(schema: S): unknown[];
  /** Returns the values of an enum, a literal or the null type, and `undefined` for any other type. */
  getLiteralValues(schema: S): readonly unknown[] | undefined;
  /** Returns the metadata of `schema`, such as its description. The values are not copied. */
  getMetadata(schema: S): JsonSchema | undefined;
  /** Returns the regular expressions in the checks of `schema`. */
  getRegexes(schema: S): readonly RegExp[];

  /** Runs Zod's converter on the input side. */
  convertSchema(schema: S, options: ConvertOptions): JsonSchema;
  /** Returns the `pattern` that the converter writes for one of the regexes of `schema`. */
  convertRegex(schema: S, regex: RegExp): unknown;
  /** Returns the Standard JSON Schema converter of `schema`, if it has one. */
  getConverter(schema: S): unknown;
  /** Whether the user has replaced that converter, and `convertSchema` calls it for `target`. */
  hasCustomConverter(schema: S, target: string): boolean;
  /** Returns the JSON Schema with which `schema` overrides the converter's output, if any. */
  getJsonOverride(schema: S): JsonSchema | undefined;
  /** Whether the SDKs' converter accepts `schema`, ignoring its subschemas. */
  isConvertible(schema: S): boolean;
  /**
   * Calls a wrapper's function, such as a default, and returns the value that a converter would
   * use.
   */
  getComputedValue(schema: S): unknown;
  /** Returns its shape, options, items or values, which the user can mutate after `schema` is built. */
  getCollection(schema: S): object | undefined;
}
