import type { ZodTypeAny } from "zod/v3";
import type { ZodAdapter } from "./types.ts";
import { type Def, TAGS } from "./v3-def.ts";
import { convertSchema, getComputedValue, getJsonTypes } from "./v3-json.ts";
import { describeValueChange, getLiteralValues, getNonJsonType, readNode } from "./v3-read.ts";
import { EMPTY_ARRAY } from "./zod-schema.ts";

export const zod3Adapter: ZodAdapter<ZodTypeAny> = {
  readNode,
  getCheckSchemas: () => EMPTY_ARRAY,
  getTags: ({ _def }) => _def[TAGS] ?? EMPTY_ARRAY,

  describeValueChange: ({ _def }) => describeValueChange(_def),
  getNonJsonType: ({ _def }) => getNonJsonType(_def),
  getJsonTypes,
  getLiteralValues,
  getMetadata: () => undefined,
  getRegexes: ({ _def }) =>
    (_def as Def).checks?.flatMap(({ regex }) => regex ?? []) ?? EMPTY_ARRAY,

  convertSchema,
  convertRegex: (_, regex) => regex.source,
  getConverter: () => undefined,
  hasCustomConverter: () => false,
  getJsonOverride: () => undefined,
  isConvertible: () => true,
  getComputedValue,
  getCollection: ({ _def }) => _def.shape?.() ?? _def.options ?? _def.items ?? _def.values,
};
