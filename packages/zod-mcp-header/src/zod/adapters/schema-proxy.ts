import { $ZodObject, type $ZodType } from "zod/v4/core";
import type { JsonSchema } from "../../schema/json-schema.ts";
import { toDraft7 } from "../../schema/publish/repairs.ts";
import { quoteText } from "../../wire/text.ts";
import { getZodAdapter } from "./index.ts";
import { parsePayload } from "./parse.ts";
import type { ZodSchema } from "./types.ts";
import { copyDef, getDef } from "./v4-def.ts";
import { getSourceSchema, SOURCE } from "./zod-schema.ts";

type Internals = $ZodType["_zod"];
type Standard = $ZodType["~standard"];
type JsonSchemaConverter = (options: { readonly target: string }) => JsonSchema;

/** The converters of Standard JSON Schema. */
export interface JsonSchemaConverters {
  readonly input: JsonSchemaConverter;
  readonly output: JsonSchemaConverter;
}

interface ProxySource {
  /** Returns the Zod schema that parses. May throw if deferred validation finds an invalid tag. */
  readonly schema: () => ZodSchema;
  readonly json: () => JsonSchema;
}

const PROXY_TARGET = /* @__PURE__ */ Symbol("zod-mcp-header.proxyTarget");

let emptyObject: $ZodObject | undefined;

/**
 * Parses with `source.schema()`, and converts to `source.json()`. SDK v2 reads `~standard`, and SDK
 * v1 reads `_zod`. No other member is exposed, so that a framework cannot bypass the conversion.
 */
export class OpaqueSchemaProxy {
  readonly [SOURCE]: () => ZodSchema;
  readonly "~standard": Standard & { readonly jsonSchema: JsonSchemaConverters };
  readonly _zod: Internals;

  constructor(original: ZodSchema, source: ProxySource) {
    this[SOURCE] = source.schema;
    this["~standard"] = createStandardProps(source, throwOutputUnsupported);
    this._zod = createInternals(source, getEmptyInternals(), createShapeOnlyDef(original));
  }
}

/**
 * Returns a schema proxy that inherits from `input`, and overrides only the members through which
 * `sdk` converts it, so that they return `getJson()`. Other libraries also read a tool's input
 * schema, so all other members are unchanged.
 */
export function createSchemaProxy(
  input: ZodSchema,
  getJson: () => JsonSchema,
  sdk: "v1" | "v2",
): object {
  const source = { schema: () => getSourceSchema(input), json: getJson };
  const convertOutput: JsonSchemaConverter = (options) =>
    (input as OpaqueSchemaProxy)["~standard"].jsonSchema.output(options);
  const inputInternals = (input as Partial<$ZodType>)._zod;
  return Object.create(input, {
    [PROXY_TARGET]: { value: input },
    [SOURCE]: { value: source.schema },
    "~standard": { value: createStandardProps(source, convertOutput) },
    ...(sdk === "v1" && {
      _zod: {
        value: createInternals(
          source,
          inputInternals ?? getEmptyInternals(),
          getDefWithShape(input),
        ),
      },
    }),
  });
}

/** A Standard Schema from any library, such as the result of `fromJsonSchema`. */
export interface StandardSchema {
  readonly "~standard"?: { readonly jsonSchema?: JsonSchemaConverters };
}

/**
 * Returns a schema proxy for another library's schema, which applies `transformJson` to its input
 * JSON Schema.
 */
export function createStandardSchemaProxy(
  input: StandardSchema,
  transformJson: (json: JsonSchema) => JsonSchema,
): object {
  const standard = input["~standard"];
  const converters = standard?.jsonSchema;
  if (!converters) return input;
  const jsonSchema: JsonSchemaConverters = {
    input: (options) => transformJson(converters.input(options)),
    output: (options) => converters.output(options),
  };
  return Object.create(input, {
    [PROXY_TARGET]: { value: input },
    "~standard": { value: Object.create(standard, { jsonSchema: { value: jsonSchema } }) },
  });
}

/** Returns the target of `input` if it is a schema proxy, and otherwise `input`. */
export function unwrapSchemaProxy(input: unknown): unknown {
  return (input as { [PROXY_TARGET]?: unknown } | undefined)?.[PROXY_TARGET] ?? input;
}

function createStandardProps(
  { schema, json }: ProxySource,
  output: JsonSchemaConverter,
): OpaqueSchemaProxy["~standard"] {
  return {
    version: 1,
    vendor: "zod",
    validate: (value) => (schema() as $ZodType)["~standard"].validate(value),
    jsonSchema: { input: (options) => toDialect(json(), options?.target), output },
  };
}

function getEmptyInternals(): Internals {
  emptyObject ??= new $ZodObject({ type: "object", shape: {} });
  return emptyObject._zod;
}

/** SDK v1 lists only a schema whose definition has a shape, so any other root gets an empty one. */
function getDefWithShape(schema: ZodSchema): object {
  if (!("_zod" in schema)) return { ...schema._def, ...createShapeOnlyDef(schema) };
  const def = getDef(schema as $ZodType);
  return "shape" in def ? def : Object.assign(copyDef(def), { shape: {} });
}

/**
 * Returns a definition that exposes the shape of `schema`, and no other field that a converter
 * traverses.
 */
function createShapeOnlyDef(schema: ZodSchema): object {
  return {
    // With the type `"object"`, Zod 4 would traverse the shape and fail on a Zod 3 field.
    type: "_zod" in schema ? "object" : "unknown",
    get shape() {
      const node = getZodAdapter(schema).readNode(schema);
      return node.kind === "object" ? node.shape : {};
    },
  };
}

function createInternals({ schema, json }: ProxySource, base: Internals, def: object): Internals {
  const internals: Internals = Object.create(base);
  internals.def = def as Internals["def"];
  internals.parent = undefined;
  internals.run = (payload, context) => parsePayload(schema(), payload, context);
  internals.toJSONSchema = () => withJsonRestorer(json());
  return internals;
}

/**
 * Returns a copy of `json` that survives Zod's converter, which adds `$schema` and, in zod 3.25.28,
 * empties `properties`. Every release finally calls `JSON.stringify`, where `toJSON` restores the
 * keywords of `json`.
 */
function withJsonRestorer(json: JsonSchema): JsonSchema {
  return {
    ...json,
    toJSON(this: JsonSchema) {
      return { ...this, ...json, $schema: undefined };
    },
  };
}

function toDialect(json: JsonSchema, target = "draft-2020-12"): JsonSchema {
  if (target === "draft-2020-12") return json;
  if (target === "draft-07" || target === "draft-7") return toDraft7(json);
  throw new TypeError(
    `Invalid option "target" for toolInput: expected "draft-2020-12" or "draft-07", received ${quoteText(target)}.`,
  );
}

function throwOutputUnsupported(): never {
  throw new TypeError(
    "toolInput describes a tool's input. Pass the Zod schema itself as outputSchema.",
  );
}
