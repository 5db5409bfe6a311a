import Ajv2020 from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import { z as z3 } from "zod/v3";
import { z as z4 } from "zod/v4";
import { toJSONSchema } from "zod/v4/core";
import { mcpHeader, toInputSchema } from "../../src/index.ts";
import { createObjectSchema, createTaggedSchema, getIssues } from "../support/schemas.js";
import { compile2020, expectSameMeaning } from "../support/validators.js";
import { ZOD_VARIANTS } from "../support/zod-variants.js";

// Each operand of an intersection must accept the other's keys, which a `$ref` can prevent.

/** Returns enough mutually recursive types for all of them to be emitted as references. */
function createLargeModel({ z, optional }) {
  const types = Array.from({ length: 50 }, (_, index) =>
    z.object({ next: optional(z.lazy(() => types.at(index - 1))) }),
  );
  return optional(types[0]);
}

describe.each(ZOD_VARIANTS)("$name, beside a large model", (variant) => {
  const { z } = variant;
  const createInput = (filter) =>
    z.object({ region: mcpHeader(z.string(), "Region"), filter, where: createLargeModel(variant) });

  test("lists a schema that Ajv compiles unmodified", () => {
    const json = toInputSchema(createInput(z.string()));
    const validate = new Ajv2020({ strict: false, code: { optimize: false } }).compile(json);
    expect(validate({ region: "eu", filter: "", where: { next: {} } })).toBe(true);
  });

  const name = z.strictObject({ name: z.string() });
  const createLimit = () => z.strictObject({ limit: z.number() });

  test.each([
    ["two objects", z.intersection(name, createLimit())],
    ["a refined operand", z.intersection(variant.refine(name, Boolean), createLimit())],
    ["a lazy operand", z.intersection(z.lazy(createLimit), name)],
    ["operands that a lazy schema creates", z.lazy(() => z.intersection(createLimit(), name))],
    ["three objects", z.intersection(z.intersection(name, z.strictObject({})), createLimit())],
  ])("accepts the same values as Zod's own converter for strict operands: %s", (_, filter) => {
    const value = { name: "a", limit: 1 };
    // Older releases of Zod 4 emit two closed objects, so no value matches both.
    const isAcceptedByZodOutput =
      !filter._zod || compile2020(toJSONSchema(filter, { io: "input" }))(value);
    const validate = compile2020(toInputSchema(createInput(filter)));
    expect(validate({ region: "eu", filter: value })).toBe(isAcceptedByZodOutput);
    expect(validate({ region: "eu", filter: { ...value, limit: "1" } })).toBe(false);
  });
});

describe("a Zod 3 object that is reused as an intersection operand", () => {
  const base = z3.object({ name: z3.string() });
  const lazyBase = z3.lazy(() => base);
  const age = z3.object({ age: z3.number() });
  const recursive = z3.lazy(() =>
    z3.object({ name: z3.string(), parent: recursive.and(age).optional() }),
  );
  const pet = { name: "a", age: 1 };

  test.each([
    ["after another intersection", { first: base.and(z3.object({})), pet: base.and(age) }],
    ["after a standalone use", { first: base, pet: age.and(base) }],
    ["through a lazy schema", { first: base, second: lazyBase.optional(), pet: lazyBase.and(age) }],
  ])("accepts the other operand's keys %s", (_, shape) => {
    const first = { name: "b" };
    expectSameMeaning(z3.object(shape), [
      { first, pet },
      { first, pet: { age: 1 } },
    ]);
  });

  test("accepts the other operand's keys in its own recursive definition", () => {
    expectSameMeaning(z3.object({ pet: recursive }), [
      { pet: { name: "b", parent: pet } },
      { pet: { name: "b", parent: { name: "c" } } },
    ]);
  });
});

describe.each(ZOD_VARIANTS)("$name, a tagged intersection", ({ z, min, int }) => {
  const getProperty = (left, right) =>
    toInputSchema(z.object({ a: mcpHeader(z.intersection(left, right), "A") })).properties.a;

  test("has the one type that both operands accept", () => {
    const union = z.union([min(z.string(), 1), z.number(), z.null()]);
    expect(getProperty(z.string(), union)).toEqual(
      createTaggedSchema("string", "A", { minLength: 1 }),
    );
    expect(getProperty(union, z.string())).toEqual(
      createTaggedSchema("string", "A", { minLength: 1 }),
    );
    expect(getProperty(union, int()).type).toBe("integer");
    expect(getProperty(union, z.union([z.string(), z.boolean()])).type).toBe("string");
  });

  test("is refused if its operands have several types in common, or none", () => {
    const union = z.union([z.string(), z.boolean()]);
    expect(getIssues(() => getProperty(union, union))).toEqual(["invalid-type at a"]);
    expect(getIssues(() => getProperty(z.string(), z.boolean()))).toEqual(["invalid-type at a"]);
  });
});

// Zod has copied unknown keywords to the metadata since 4.3.
if (z4.fromJSONSchema?.({ type: "string", "x-a": 1 }).meta()) {
  test("z.fromJSONSchema of a tagged allOf with a typeless member is a tagged string", () => {
    const a = { allOf: [{ type: "string" }, { minLength: 1 }], "x-mcp-header": "A" };
    const { properties } = toInputSchema(z4.fromJSONSchema(createObjectSchema({ a })));
    expect(properties.a).toMatchObject(createTaggedSchema("string", "A"));
    expect(properties.a).not.toHaveProperty("anyOf");
    expectSameMeaning(z4.fromJSONSchema(createObjectSchema({ a })), [
      { a: "x" },
      { a: "" },
      { a: 1 },
    ]);
  });
}
