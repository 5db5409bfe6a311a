import type { ToolDeclaration, ToolSet } from "../check/tool-set.ts";
import type { McpHeaderSchemaError, SchemaIssue } from "../schema/issues.ts";
import { getJsonSchemaParams } from "../schema/publish/publish.ts";
import { type HeaderParam, type ToolTags, UNTAGGED } from "../schema/tags.ts";
import { type StandardSchema, unwrapSchemaProxy } from "../zod/adapters/schema-proxy.ts";
import { convertShapeToObject } from "../zod/adapters/shape.ts";
import { hasSource, isZodSchema } from "../zod/adapters/zod-schema.ts";
import { createDeclaration } from "../zod/constraints.ts";
import { type ConversionOptions, tryValidate } from "../zod/convert.ts";
import { type CacheEntry, getCacheEntry, inspectInput } from "../zod/inspection-cache.ts";
import { getOptionTags } from "../zod/params.ts";
import type { Registry } from "./internals.ts";
import { getConversionOptions, type ServerState } from "./state.ts";
import type { RegisteredTool } from "./types.ts";

// The tags of a registered tool are read on each call, so a call is validated against the current
// schema.

const UNREADABLE_SCHEMA_ISSUE: SchemaIssue = {
  code: "unconvertible",
  path: [],
  message: "The input schema cannot be read. Send tools/list to see the cause.",
};

/**
 * Returns all tools in `registry`, including disabled ones. `get` reads a tool's current tags, and
 * iteration uses cached tags.
 */
export function createRegistryToolSet(registry: Registry, state: ServerState): ToolSet {
  return {
    get(name) {
      const tool = registry.getTool(name);
      return tool && readCurrentTags(getToolInput(tool), getConversionOptions(name, state));
    },
    *[Symbol.iterator]() {
      for (const [name, tool] of registry.getTools()) {
        yield [name, getCachedTags(getToolInput(tool), getConversionOptions(name, state))];
      }
    },
  };
}

/**
 * Returns the params of an `input` that is being registered, or `undefined` if it cannot be read
 * yet. The result is cached, since a factory may reuse schemas across servers.
 *
 * @throws McpHeaderSchemaError for a tag that cannot be published.
 */
export function validateInput(
  input: unknown,
  conversion: ConversionOptions,
): readonly HeaderParam[] | undefined {
  if (!input) return UNTAGGED.params;
  const cacheEntry = getCacheEntry(input, conversion);
  return cacheEntry.lastParams ?? refreshParams(input, cacheEntry);
}

/** Returns the current tags of `input`. Errors are returned as `issues`, never thrown. */
export function readCurrentTags(input: unknown, conversion: ConversionOptions): ToolDeclaration {
  if (!input) return UNTAGGED;
  try {
    const params = refreshParams(input, getCacheEntry(input, conversion));
    if (!params) return { params: [], issues: [UNREADABLE_SCHEMA_ISSUE] };
    const getSchema = (): unknown => (isZodSchema(input) ? input : getJsonSchema(input));
    return createDeclaration(params, getSchema, conversion.byArgument);
  } catch (error) {
    return { params: [], issues: (error as McpHeaderSchemaError).issues };
  }
}

/** Returns the cached tags of `input`, which may be stale. Reads them on a cache miss. */
export function getCachedTags(input: unknown, conversion: ConversionOptions): ToolTags {
  const params = input ? getCacheEntry(input, conversion).lastParams : undefined;
  return params ? { params, issues: [] } : readCurrentTags(input, conversion);
}

/**
 * Returns the input schema of `tool`, without its proxy. Converts a shape to an object schema,
 * which SDK v2 does not do for one that is assigned to `inputSchema`.
 */
export function getToolInput(tool: RegisteredTool): unknown {
  const rawSchema = unwrapSchemaProxy(tool.inputSchema);
  const input = convertShapeToObject(rawSchema);
  if (input !== rawSchema) tool.inputSchema = input;
  return input;
}

/**
 * Reads and caches the params of `input`. Returns the previous ones if it is currently unreadable.
 */
function refreshParams(input: object, cacheEntry: CacheEntry): readonly HeaderParam[] | undefined {
  cacheEntry.lastParams =
    tryValidate(() => readInputParams(input, cacheEntry.conversion)) ?? cacheEntry.lastParams;
  return cacheEntry.lastParams;
}

function getJsonSchema(input: StandardSchema): unknown {
  return input["~standard"]?.jsonSchema?.input({ target: "draft-2020-12" });
}

function readInputParams(
  input: StandardSchema,
  conversion: ConversionOptions,
): readonly HeaderParam[] {
  const { byArgument, target } = conversion;
  if (!isZodSchema(input)) return getJsonSchemaParams(getJsonSchema(input), byArgument);

  const inspection = inspectInput(input, conversion);
  const { walk } = inspection;
  // SDK v1 lists a non-object root as an empty object, so only a tag in it can cause an issue.
  const listsAsEmpty =
    target === "draft-7" &&
    !hasSource(input) &&
    walk.nodes[0]?.node.kind !== "object" &&
    walk.tags.length + getOptionTags(walk, byArgument).length === 0;
  return listsAsEmpty ? UNTAGGED.params : inspection.getParams();
}
