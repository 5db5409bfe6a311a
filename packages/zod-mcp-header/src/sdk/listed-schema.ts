import type { ToolSet } from "../check/tool-set.ts";
import {
  createListedToolSet,
  type ListedSchema,
  publishListedSchema,
} from "../policy/listed-tools.ts";
import { catchIssues, throwIssue } from "../schema/issues.ts";
import { copyJson } from "../schema/json-schema.ts";
import type { TagsByArgument } from "../schema/tags.ts";
import { getOwnProperty, isObject } from "../wire/json.ts";
import { EVENTS, type ListKind } from "../wire/methods.ts";
import type { StandardSchema } from "../zod/adapters/schema-proxy.ts";
import { convertShapeToObject } from "../zod/adapters/shape.ts";
import { isZodSchema } from "../zod/adapters/zod-schema.ts";
import { DEFAULT_CONVERSION } from "../zod/convert.ts";
import { inspectInput } from "../zod/inspection-cache.ts";
import type { ServerState } from "./state.ts";

// The result of a list handler has not been serialized yet, so its `inputSchema` can be any object.

const ZOD_IN_JSON =
  "This JSON Schema contains a Zod type. Convert the whole input with toInputSchema, or list the Zod object itself.";

/** Returns the tools in `entries`, with the tags that a client would receive. */
export function readListedTools(
  entries: readonly unknown[],
  kind: ListKind,
  state: ServerState,
): ToolSet {
  return createListedToolSet(entries, (entry) => publishEntry(entry, kind, state));
}

/**
 * The `EntryPublisher` of a wrapped server. `json` is `undefined` if the schema cannot be converted.
 * It is a copy if it has a tag, so that a transport cannot edit the handler's own object.
 */
export function publishEntry(entry: unknown, kind: ListKind, state: ServerState): ListedSchema {
  const byArgument = state.settings.tags.getTags(getOwnProperty(entry, "name"));
  const schema = getOwnProperty(entry, "inputSchema");
  // The SDK converts an event's input itself, and does not expose the Zod schema.
  const isConverted = kind === EVENTS && state.registry !== undefined;
  const listedSchema = publishListedSchema(schema, byArgument, isConverted);
  if (listedSchema.issues.some(({ code }) => code === "invalid-schema")) {
    return {
      json: undefined,
      ...catchIssues(() => publishNonJson(schema, byArgument, isConverted)),
    };
  }
  return listedSchema.params.length > 0 && listedSchema.json === schema
    ? { ...listedSchema, json: copyJson(schema) }
    : listedSchema;
}

function publishNonJson(
  schema: unknown,
  byArgument: TagsByArgument,
  isConverted: boolean,
): ListedSchema {
  const input = convertShapeToObject(schema);
  if (isZodSchema(input)) {
    const inspection = inspectInput(input, { ...DEFAULT_CONVERSION, byArgument });
    return { json: inspection.getJsonSchema(), params: inspection.getParams(), issues: [] };
  }
  // Another library's schema, such as that of `fromJsonSchema`.
  const convertedSchema = (schema as StandardSchema)["~standard"]?.jsonSchema?.input({
    target: "draft-2020-12",
  });
  // Serializing a Zod type would silently drop its tags.
  const text = JSON.stringify(
    convertedSchema ?? schema,
    function (this: unknown, key, value: unknown) {
      const original = isObject(this) ? this[key] : value;
      return isZodSchema(original) ? throwIssue("invalid-schema", [], ZOD_IN_JSON) : value;
    },
  );
  return publishListedSchema(JSON.parse(text ?? "null"), byArgument, isConverted);
}
