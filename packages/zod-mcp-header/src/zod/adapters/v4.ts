import type { $ZodType } from "zod/v4/core";
import type { JsonSchema } from "../../schema/json-schema.ts";
import type { ZodAdapter } from "./types.ts";
import { getDef, getMetadata } from "./v4-def.ts";
import {
  convertRegex,
  convertSchema,
  getComputedValue,
  getConverter,
  getJsonTypes,
  hasCustomConverter,
  isConvertible,
} from "./v4-json.ts";
import {
  describeValueChange,
  getCheckSchemas,
  getNonJsonType,
  getRegexes,
  getTags,
  readNode,
} from "./v4-read.ts";

export const zod4Adapter: ZodAdapter<$ZodType> = {
  readNode,
  getCheckSchemas,
  getTags,

  describeValueChange,
  getNonJsonType,
  getJsonTypes,
  getLiteralValues: ({ _zod: { values } }) => values && [...values],
  getMetadata,
  getRegexes,

  convertSchema,
  convertRegex,
  getConverter,
  hasCustomConverter,
  getJsonOverride: (schema) => schema._zod.toJSONSchema?.() as JsonSchema | undefined,
  isConvertible,
  getComputedValue,
  getCollection(schema) {
    const def = getDef(schema);
    return def.shape ?? def.options ?? def.items ?? def.entries ?? def.values;
  },
};
