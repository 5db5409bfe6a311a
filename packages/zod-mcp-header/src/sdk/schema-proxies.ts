import type { ErrorReporter } from "../policy/error-reporter.ts";
import type { JsonSchema } from "../schema/json-schema.ts";
import { publishJson } from "../schema/publish/publish.ts";
import { createSchemaProxy, createStandardSchemaProxy } from "../zod/adapters/schema-proxy.ts";
import type { ZodSchema } from "../zod/adapters/types.ts";
import { zod3Adapter } from "../zod/adapters/v3.ts";
import { hasSource, isZodSchema } from "../zod/adapters/zod-schema.ts";
import { type ConversionOptions, tryValidate } from "../zod/convert.ts";
import { getCacheEntry, inspectInput } from "../zod/inspection-cache.ts";
import { addToolNameToErrors } from "../zod/tool-table.ts";
import type { ZodWalk } from "../zod/walk.ts";
import { getConversionOptions, type ServerState } from "./state.ts";
import { getCachedTags, getToolInput, readCurrentTags } from "./tool-tags.ts";
import type { RegisteredTool, Sdk } from "./types.ts";

// The SDK converts a tool's schema itself, and has no hook for the conversion. So before a listing,
// each schema that this library publishes is replaced with a proxy that converts to the tagged JSON
// Schema. Middleware then sees the tags too, and can edit the list without changing the registered
// tool.

/**
 * Installs the schema proxy of every registered tool. Call it before the server lists its tools.
 */
export function installSchemaProxies(state: ServerState): void {
  state.isListed = true;
  for (const [name, tool] of state.registry?.getTools() ?? [])
    installSchemaProxy(name, tool, state);
}

export function installSchemaProxy(name: string, tool: RegisteredTool, state: ServerState): void {
  const input = getToolInput(tool);
  if (!input) return;
  const { sdk, settings } = state;
  const conversion = getConversionOptions(name, state);
  // A non-Zod schema may return the object that calls are validated against, so its proxy returns a
  // copy.
  const usesProxy = !isZodSchema(input) || needsSchemaProxy(input, conversion, sdk);
  tool.inputSchema = usesProxy
    ? getOrCreateSchemaProxy(input, {
        name,
        conversion,
        sdk,
        errorReporter: settings.errorReporter,
      })
    : input;
}

/** Whether middleware could mutate `input`, such as the object passed to `fromJsonSchema`. */
export function isEditableByMiddleware(input: unknown, { registry }: ServerState): boolean {
  return !isZodSchema(input) && !registry?.isListedOnlyBySdk();
}

/** The options of a schema proxy. They must not reference a server, since the proxy outlives it. */
interface ProxyOptions {
  readonly name: string;
  readonly conversion: ConversionOptions;
  readonly sdk: Sdk;
  readonly errorReporter: ErrorReporter;
}

/** Returns the proxy for `input`. It is cached, since a factory reuses schemas across servers. */
function getOrCreateSchemaProxy(input: object, options: ProxyOptions): object {
  const cacheEntry = getCacheEntry(input, options.conversion);
  if (
    cacheEntry.schemaProxy?.name !== options.name ||
    cacheEntry.schemaProxy.errorReporter !== options.errorReporter
  ) {
    const schema = isZodSchema(input)
      ? createSchemaProxy(input, () => convertInput(input, options), options.sdk)
      : createStandardSchemaProxy(input, createJsonPublisher(options.conversion));
    cacheEntry.schemaProxy = { ...options, schema };
  }
  return cacheEntry.schemaProxy.schema;
}

function convertInput(
  input: ZodSchema,
  { name, conversion, errorReporter }: ProxyOptions,
): JsonSchema {
  try {
    return addToolNameToErrors(name, () => inspectInput(input, conversion).getJsonSchema());
  } catch (error) {
    // The SDK fails the entire listing, and reports the error only to the client.
    errorReporter.reportOnce(error as Error);
    throw error;
  }
}

/**
 * Returns a function that publishes one input's JSON Schema, and caches the result until `json`
 * changes. It returns a copy, since calls are validated against `json` itself.
 */
function createJsonPublisher({ byArgument }: ConversionOptions): (json: JsonSchema) => JsonSchema {
  let cached: { readonly sourceText: string; readonly publishedText: string } | undefined;
  return (json) => {
    const sourceText = JSON.stringify(json);
    if (!cached || cached.sourceText !== sourceText) {
      const published = publishJson(json, byArgument);
      cached = {
        sourceText,
        publishedText: published ? JSON.stringify(published.json) : sourceText,
      };
    }
    return JSON.parse(cached.publishedText);
  };
}

/** Whether `input` needs a proxy. An untagged schema needs one only if the SDK cannot list it. */
function needsSchemaProxy(input: ZodSchema, conversion: ConversionOptions, sdk: Sdk): boolean {
  if (getCachedTags(input, conversion).params.length > 0 || hasSource(input)) return true;
  const { params, issues } = readCurrentTags(input, conversion);
  return (
    params.length + issues.length > 0 ||
    tryValidate(() => canSdkList(sdk, inspectInput(input, conversion).walk)) === false
  );
}

function canSdkList(sdk: Sdk, { nodes }: ZodWalk): boolean {
  const [root] = nodes;
  // SDK v1 lists any other root as an empty object, and so never fails on it.
  if (sdk === "v1" && root?.node.kind !== "object") return true;
  if (sdk === "v2" && root?.adapter === zod3Adapter) return false;
  // SDK v2 runs a classic schema's own converter, which supports neither Zod Mini nor Zod before
  // 4.2.
  const isClassic = (schema: unknown): boolean => "toJSONSchema" in (schema as object);
  const requiresClassic = sdk === "v2" && isClassic(root?.schema);
  return nodes.every(
    ({ schema, adapter }) =>
      adapter.isConvertible(schema) && (!requiresClassic || isClassic(schema)),
  );
}
