import { describe, expect, test } from "vitest";
import { z as z3 } from "zod/v3";
import { z } from "zod/v4";
import { compileHeaders, mcpHeader, toInputSchema } from "../../src/index.ts";
import { getIssues, getTaggedPaths } from "../support/schemas.js";

// A schema's result is cached from its second use. Any change to its inputs must invalidate it.

/**
 * Lists a schema three times for each of `callers`, after calling `setCaller(caller)`. Returns the
 * JSON Schema of the argument `a` for each caller.
 */
function listPerCaller(callers, setCaller, zod, a) {
  const schema = zod.object({ region: mcpHeader(zod.string(), "Region"), a });
  return callers.map((caller) => {
    setCaller(caller);
    const results = [1, 2, 3].map(() => toInputSchema(schema).properties.a);
    expect(results).toEqual([results[0], results[0], results[0]]);
    return results[0];
  });
}

describe.each([
  ["Zod 4", z],
  ["Zod 3", z3],
])("in %s", (_, zod) => {
  test.each([
    ["strings", ["acme", "globex", "acme"]],
    ["values of two types", [1, "1", 1]],
    ["objects", [{ tenant: "acme" }, { tenant: "globex" }]],
  ])("each caller receives its own computed default, with %s", (_, values) => {
    let value;
    const a = zod.any().default(() => value);
    const listedSchemas = listPerCaller(values, (caller) => (value = caller), zod, a);
    expect(listedSchemas.map((json) => json.default)).toEqual(values);
  });

  test("a mutation of a default value is detected", () => {
    const labels = [];
    const a = zod.array(zod.string()).default(() => labels);
    const listedSchemas = listPerCaller(["x", "y"], (label) => labels.push(label), zod, a);
    expect(listedSchemas.map((json) => json.default)).toEqual([["x"], ["x", "y"]]);
  });

  test("a default that starts to throw fails the listing, and names the cause", () => {
    let shouldThrow = false;
    const a = zod.string().default(() => (shouldThrow ? expect.unreachable("no tenant") : "acme"));
    const schema = zod.object({ region: mcpHeader(zod.string(), "Region"), a });
    for (const _ of [1, 2, 3]) toInputSchema(schema);
    shouldThrow = true;
    expect(getIssues(() => toInputSchema(schema))).toEqual(["unconvertible at "]);
    expect(() => toInputSchema(schema)).toThrow(/no tenant/);
  });

  const getDefinition = (schema) => schema._zod?.def ?? { ...schema._def, shape: schema.shape };

  test.each([
    [
      "a union",
      () => zod.union([zod.literal(1), zod.literal(2)]),
      ({ options }) => options.push(zod.literal(3)),
    ],
    ["a tuple", () => zod.tuple([zod.string()]), ({ items }) => items.push(zod.boolean())],
    ["a shape", () => zod.object({ b: zod.string() }), ({ shape }) => (shape.c = zod.string())],
    ["a field", () => zod.object({ b: zod.string() }), ({ shape }) => (shape.b = zod.boolean())],
    [
      "an enum",
      () => zod.nativeEnum({ A: "a" }),
      ({ entries, values }) => ((entries ?? values).B = "b"),
    ],
  ])(
    "%s that is mutated after several listings is listed in its current state",
    (_, createSchema, mutateDefinition) => {
      const [cached, uncached] = [createSchema(), createSchema()];
      const input = zod.object({ a: cached });
      const [originalJson] = [1, 2, 3].map(() => toInputSchema(input));
      for (const schema of [cached, uncached]) mutateDefinition(getDefinition(schema));
      expect(toInputSchema(input)).toEqual(toInputSchema(zod.object({ a: uncached })));
      expect(toInputSchema(input)).not.toEqual(originalJson);
    },
  );

  test("a tagged field that is assigned to a shape later is checked", () => {
    const input = zod.object({});
    for (const _ of [1, 2, 3]) expect(getTaggedPaths(input)).toEqual([]);
    getDefinition(input).shape.region = mcpHeader(zod.string(), "Region");
    expect(getTaggedPaths(input)).toEqual(["region"]);
  });

  test("mutating a result does not affect the next result", () => {
    const schema = zod.object({ region: mcpHeader(zod.enum(["eu"]), "Region") });
    for (const _ of [1, 2, 3]) {
      expect(toInputSchema(schema).properties.region.enum.push("us")).toBe(2);
      expect(compileHeaders(schema).params[0].path.push("more")).toBe(2);
    }
  });
});

test("a Zod 3 lazy schema is evaluated for each caller", () => {
  let tenant;
  const a = z3.lazy(() => z3.literal(tenant));
  const listedSchemas = listPerCaller(["acme", "globex"], (caller) => (tenant = caller), z3, a);
  expect(listedSchemas.map((json) => json.const)).toEqual(["acme", "globex"]);
});

test("a Zod 3 shape function is evaluated for each caller", () => {
  const shapes = [{ x: z3.string() }, { x: z3.string(), y: z3.string() }];
  let shape;
  const a = z3.late.object(() => shape);
  const listedSchemas = listPerCaller(shapes, (caller) => (shape = caller), z3, a);
  expect(listedSchemas.map((json) => Object.keys(json.properties))).toEqual([["x"], ["x", "y"]]);
});

test("a tag that is registered later is found", () => {
  const tenant = z.string();
  const schema = z.object({ tenant });
  for (const _ of [1, 2, 3]) expect(getTaggedPaths(schema)).toEqual([]);
  z.globalRegistry.add(tenant, { "x-mcp-header": "Tenant" });
  expect(getTaggedPaths(schema)).toEqual(["tenant"]);
});

test("a tag in a property that metadata declares is checked", () => {
  const metadata = { properties: { b: { type: "string", "x-mcp-header": "B" } } };
  const schema = z.object({ a: z.object({}).meta(metadata) });
  for (const _ of [1, 2, 3]) expect(getTaggedPaths(schema)).toEqual(["a.b"]);
});

test("a tag in metadata under a custom keyword is refused", () => {
  const schema = z.object({ a: z.string().meta({ "x-ui": { "x-mcp-header": "B" } }) });
  expect(getIssues(() => getTaggedPaths(schema))).toEqual(["unreachable at a.x-ui"]);
});
