import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod/v3";
import { type McpHeaderOptions, mcpHeader } from "zod-mcp-header";
import { assertType } from "./assert-type.js";

// The result has the type of the schema.
assertType<z.ZodString>()(mcpHeader(z.string(), "Region"), true);
assertType<z.ZodOptional<z.ZodBoolean>>()(mcpHeader(z.boolean().optional(), "Dry-Run"), true);
assertType<z3.ZodEnum<["eu", "us"]>>()(mcpHeader(z3.enum(["eu", "us"]), "Region"), true);
assertType<mini.ZodMiniString<string>>()(
  mcpHeader(mini.string(), "Region", { routing: true }),
  true,
);

export const tagWithOptions = (options: McpHeaderOptions) => mcpHeader(z.string(), "A", options);

// Only the input type is checked. An unknown input type is validated at run time instead.
mcpHeader(
  z.string().transform((text) => text.split(",")),
  "A",
);
mcpHeader(
  z3.string().transform((text) => new Date(text)),
  "A",
);
mcpHeader(z.coerce.number().int(), "A");
mcpHeader(z.preprocess(String, z.string()), "A");
mcpHeader(z3.string().catch("eu"), "A");
mcpHeader(z3.string().brand("Id").nullish(), "A");
mcpHeader(z.string().brand("Id").nullish(), "A");
mcpHeader(z.any(), "A");

// @ts-expect-error
mcpHeader(z.array(z.string()), "A");
// @ts-expect-error
mcpHeader(z.object({ a: z.string() }).optional(), "A");
// @ts-expect-error
mcpHeader(z.object({}), "A");
// @ts-expect-error
mcpHeader(z.date(), "A");
// @ts-expect-error
mcpHeader(z.bigint(), "A");
// @ts-expect-error
mcpHeader(mini.array(mini.string()), "A");
// @ts-expect-error
mcpHeader(z3.date().nullable(), "A");
// @ts-expect-error
mcpHeader(z3.object({}), "A");
// @ts-expect-error
mcpHeader("string", "A");

mcpHeader(z.string(), "!#$%&'*+-.^_`|~09Az");
// @ts-expect-error
mcpHeader(z.string(), "");
// @ts-expect-error
mcpHeader(z.string(), "My Region");
// @ts-expect-error
mcpHeader(z.string(), "Region:");
// @ts-expect-error
mcpHeader(z.string(), "Région");
// @ts-expect-error
mcpHeader(z.string(), "Region\n");

export function tagWithDynamicNames(name: string, index: number, unionName: "A" | "B") {
  return [
    mcpHeader(z.string(), name),
    mcpHeader(z.string(), `Tenant-${name}`),
    mcpHeader(z.string(), `${name}-Id`),
    mcpHeader(z.string(), `Shard-${index}` as const),
    mcpHeader(z.string(), unionName),
  ];
}

export const tagGenericSchema = <S extends z.ZodType>(schema: S): S => mcpHeader(schema, "A");
export const tagGenericV3Schema = <S extends z3.ZodTypeAny>(schema: S): S => mcpHeader(schema, "A");
export const tagGenericCoreSchema = <S extends z.core.$ZodType>(schema: S): S =>
  mcpHeader(schema, "A");
export const tagGenericString = <S extends z.ZodType<string, string>>(schema: S): S =>
  mcpHeader(schema, "A");
export const tagGenericValue = <V extends string>(schema: z.ZodType<V, V>) =>
  mcpHeader(schema, "A");
export const tagGenericV3Value = <V extends string>(schema: z3.ZodType<V>) =>
  mcpHeader(schema, "A");
export const tagGenericEnum = <V extends [string, ...string[]]>(values: V) =>
  mcpHeader(z.enum(values), "A");
export const tagOptionalString = <S extends z.ZodString>(schema: S) =>
  mcpHeader(schema.optional(), "A");
export const tagWithGenericName = <N extends string>(name: N): z.ZodString =>
  mcpHeader(z.string(), name);
export const tagOptionalSchema = <S extends z.ZodType>(schema: S) =>
  mcpHeader(schema.optional(), "A");
export const tagNullishV3Schema = <S extends z3.ZodTypeAny>(schema: S) =>
  mcpHeader(schema.nullish(), "A");
export const tagOptionalMiniString = <S extends mini.ZodMiniString>(schema: S) =>
  mcpHeader(mini.optional(schema), "A");
