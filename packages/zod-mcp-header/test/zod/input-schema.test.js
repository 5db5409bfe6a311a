import { describe, expect, test } from "vitest";
import { z as z3 } from "zod/v3";
import { z } from "zod/v4";
import { zodToJsonSchema } from "zod-to-json-schema";
import { annotate, compileHeaders, mcpHeader, toInputSchema } from "../../src/index.ts";
import {
  catchSchemaError,
  createObjectSchema,
  createTaggedSchema,
  getIssues,
  getTaggedPaths,
} from "../support/schemas.js";
import { expectSameMeaning } from "../support/validators.js";
import { ZOD_VARIANTS } from "../support/zod-variants.js";

describe.each(ZOD_VARIANTS)("$name", (variant) => {
  const { z } = variant;
  const region = mcpHeader(z.string(), "Region");
  const getTaggedProperty = (type) =>
    toInputSchema(z.object({ a: mcpHeader(type, "A") })).properties.a;
  const getPropertyIssues = (a) => getIssues(() => toInputSchema(z.object({ a })));

  test.each([
    ["a boolean", z.boolean(), { type: "boolean" }],
    ["an enum", z.enum(["eu", "us"]), { type: "string", enum: ["eu", "us"] }],
    ["an integer literal", z.literal(1), { type: "integer", const: 1 }],
    ["an integer enum", z.nativeEnum({ A: 1, B: 2 }), { type: "integer", enum: [1, 2] }],
    [
      "a union of literals",
      z.union([z.literal("a"), z.literal("b")]),
      { type: "string", enum: ["a", "b"] },
    ],
    [
      "literals and null",
      z.union([z.literal(1), z.literal(2), z.null()]),
      { type: "integer", enum: [1, 2] },
    ],
    ["a nullable", variant.nullable(z.string()), { type: "string" }],
    [
      "a constrained nullable",
      variant.nullish(variant.min(z.string(), 2)),
      { type: "string", minLength: 2 },
    ],
    ["a null default", variant.default(variant.nullable(z.string()), null), { type: "string" }],
    ["a default", variant.default(z.string(), "eu"), { type: "string", default: "eu" }],
    [
      "two descriptions",
      variant.describe(variant.nullable(variant.describe(z.string(), "in")), "out"),
      { type: "string", description: "out" },
    ],
    [
      "an inner description",
      variant.nullable(variant.describe(z.string(), "in")),
      { type: "string", description: "in" },
    ],
    ["a transform", variant.transform(z.string(), (text) => [text]), { type: "string" }],
    [
      "a union of strings",
      z.union([z.literal("a"), variant.min(z.string(), 3)]),
      {
        type: "string",
        anyOf: [expect.objectContaining({ const: "a" }), { type: "string", minLength: 3 }],
      },
    ],
  ])("publishes %s", (_, type, expected) => {
    expect(getTaggedProperty(type)).toEqual({ ...expected, "x-mcp-header": "A" });
  });

  test("publishes an integer with the bounds that its converter emits", () => {
    const { properties } = toInputSchema(
      z.object({ a: mcpHeader(variant.int(), "A"), b: variant.int() }),
    );
    expect(properties.a).toEqual({ ...properties.b, type: "integer", "x-mcp-header": "A" });
  });

  test.each([
    ["a number", z.number()],
    ["a fraction", z.literal(1.5)],
    ["an array", z.array(z.string())],
    ["an object", z.object({})],
    ["a date", variant.optional(z.date())],
    ["a bigint", z.bigint()],
    ["a bigint literal", z.literal(1n)],
    ["null", z.null()],
    ["unknown", z.unknown()],
    ["a mixed union", z.union([z.string(), z.boolean()])],
    ["mixed literals", z.union([z.literal("a"), z.literal(1)])],
  ])("refuses a tag on %s", (_, type) => {
    expect(getPropertyIssues(mcpHeader(type, "A"))).toContain("invalid-type at a");
  });

  test.each([
    ["an array", z.array(z.object({ id: region })), "a.[].id"],
    ["a tuple", z.tuple([region]), "a.[]"],
    [
      "a tuple's rest element",
      z.tuple([z.string()]).rest?.(region) ?? z.tuple([z.string()], region),
      "a.[]",
    ],
    ["a record's value", z.record(z.string(), region), "a.*"],
    ["a record's key", z.record(region, z.string()), "a.*"],
    ["a catchall", variant.catchall(z.object({}), region), "a.*"],
    ["one option of a union", z.union([region, z.literal("")]), "a"],
    [
      "one option of a discriminated union",
      z.discriminatedUnion("k", [
        z.object({ k: z.literal(1), region }),
        z.object({ k: z.literal(2) }),
      ]),
      "a.region",
    ],
    ["the output of a pipe", variant.pipe(z.string(), region), "a"],
    ["a promise", z.promise(region), "a"],
  ])("refuses a tag in %s", (_, type, path) => {
    expect(getPropertyIssues(type)).toEqual([`unreachable at ${path}`]);
  });

  test("lists every issue in one error", () => {
    const schema = z.object({
      region,
      duplicate: region,
      ratio: mcpHeader(z.number(), "Ratio"),
      items: z.array(mcpHeader(z.string(), "Item")),
      invalidName: mcpHeader(z.string(), "a b"),
    });
    expect(getIssues(() => toInputSchema(schema)).sort()).toEqual([
      "duplicate-name at duplicate",
      "invalid-name at invalidName",
      "invalid-type at ratio",
      "unreachable at items.[]",
    ]);
  });

  test("requires an object at the root", () => {
    expect(getIssues(() => toInputSchema(z.string()))).toEqual(["invalid-type at "]);
    expect(getIssues(() => toInputSchema(mcpHeader(z.object({}), "A")))).toEqual([
      "unreachable at ",
    ]);
    const union = z.union([z.object({ a: z.string() }), z.object({ b: z.string() })]);
    expect(toInputSchema(union)).toMatchObject(
      createObjectSchema({ a: { type: "string" }, b: { type: "string" } }),
    );
    expect(getIssues(() => toInputSchema(z.union([z.string(), z.number()])))).toEqual([
      "invalid-type at ",
    ]);
    expect(toInputSchema(variant.nullish(z.object({ region }))).properties.region).toEqual(
      createTaggedSchema("string", "Region"),
    );
  });

  test("returns a mutable copy that shares no object with a default value", () => {
    const defaultValue = { depth: 1, tags: ["a"] };
    const schema = z.object({ region, options: variant.default(z.any(), defaultValue) });
    const json = toInputSchema(schema);
    const snapshot = structuredClone(json);
    json.required.push("more");
    json.properties.options.default.tags.push("b");
    expect(toInputSchema(schema)).toEqual(snapshot);
    expect(defaultValue.tags).toEqual(["a"]);
  });

  test("emits no type array in a tool with tags, and preserves the semantics", () => {
    const note = variant.nullable(z.string());
    const schema = z.object({
      region,
      note,
      inner: z.object({ note, flag: z.union([z.string(), z.boolean()]) }),
    });
    expect(JSON.stringify(toInputSchema(schema))).not.toContain('"type":[');
    const valid = { region: "eu", note: null, inner: { note: "n", flag: true } };
    expectSameMeaning(schema, [
      valid,
      { ...valid, note: 1 },
      { ...valid, inner: { note: null, flag: 1 } },
    ]);
  });

  test("merges an intersection", () => {
    const left = variant.describe(z.object({ region, n: variant.min(z.string(), 2) }), "left");
    const schema = z.intersection(
      left,
      variant.describe(z.object({ n: variant.min(z.string(), 3), q: z.string() }), "right"),
    );
    expect(Object.keys(toInputSchema(schema).properties)).toEqual(["region", "n", "q"]);
    expect(JSON.stringify(toInputSchema(schema))).toMatch(/left.*right|right.*left/);
    const valid = { region: "eu", n: "abc", q: "" };
    expectSameMeaning(schema, [valid, { ...valid, n: "ab" }, { region: "eu", n: "abc" }]);
  });

  test("publishes a tag beside a union", () => {
    const options = z.union([z.object({ a: z.string() }), z.object({ b: z.number() })]);
    const schema = z.intersection(z.object({ region: variant.nullable(region) }), options);
    expect(toInputSchema(schema).properties.region).toEqual(createTaggedSchema("string", "Region"));
    expect(getTaggedPaths(toInputSchema(schema))).toEqual(["region"]);
    expectSameMeaning(schema, [{ region: "eu", a: "" }, { region: "eu", a: 1 }, { a: "" }]);
  });

  test("preserves recursion beside a tag, and refuses a tag within it", () => {
    const tree = z.object({ name: z.string(), children: z.array(z.lazy(() => tree)) });
    const schema = z.object({
      target: variant.nullable(z.object({ region, tree })),
      otherTree: variant.optional(tree),
    });
    expect(getTaggedPaths(toInputSchema(schema))).toEqual(["target.region"]);
    const [validTree, invalidTree] = ["", 1].map((name) => ({
      name: "",
      children: [{ name, children: [] }],
    }));
    const target = { region: "eu", tree: validTree };
    expectSameMeaning(schema, [
      { target, otherTree: validTree },
      { target, otherTree: invalidTree },
      { target: { ...target, tree: invalidTree } },
    ]);
    expectSameMeaning(tree, [validTree, invalidTree]);

    const recursive = z.object({ region, next: variant.optional(z.lazy(() => recursive)) });
    expect(catchSchemaError(() => toInputSchema(recursive)).issues).toEqual([
      { code: "unreachable", path: ["region"], message: expect.stringContaining("recursive") },
    ]);
  });

  test("preserves a recursive root's semantics when it removes null from the root", () => {
    const list = variant.nullable(z.object({ next: z.lazy(() => list) }));
    expectSameMeaning(list, [{ next: null }, { next: { next: null } }, { next: 1 }]);
  });

  test("reports each issue once, and an invalid name at any location", () => {
    expect(getPropertyIssues(mcpHeader(region, "b c")).sort()).toEqual([
      "conflicting-tags at a",
      "invalid-name at a",
    ]);
    expect(getPropertyIssues(z.array(mcpHeader(z.string(), "b c")))).toEqual([
      "unreachable at a.[]",
      "invalid-name at a.[]",
    ]);
  });

  test("names a property that is not a schema", () => {
    expect(() => toInputSchema(z.object({ a: { b: region } }))).toThrow(
      /a: Expected a Zod schema of the same major version|expected a Zod schema/,
    );
  });
});

describe("Zod 4", () => {
  const region = mcpHeader(z.string(), "Region");

  test("inlines a schema with an id at each use", () => {
    const code = z.string().min(2).meta({ id: "Code", description: "A code" });
    const target = z.object({ region: mcpHeader(code, "Region") }).meta({ id: "Target" });
    const schema = z.object({ target, other: code }).meta({ id: "Root" });
    const json = toInputSchema(schema);
    expect(json.properties.target.properties.region).toEqual(
      createTaggedSchema("string", "Region", { minLength: 2, description: "A code" }),
    );
    expect(json.properties.other).toEqual({ type: "string", minLength: 2, description: "A code" });
    expect(JSON.stringify(json)).not.toMatch(/\$ref|\$defs/);
  });

  test("names each type that JSON cannot represent, on the input side only", () => {
    const schema = z.object({
      region,
      date: z.date(),
      list: z.array(z.bigint()),
      convertible: z
        .string()
        .transform((text) => new Date(text))
        .pipe(z.date()),
    });
    expect(getIssues(() => toInputSchema(schema))).toEqual([
      "unconvertible at date",
      "unconvertible at list.[]",
    ]);
  });

  test.each([
    ["a template literal", z.templateLiteral(["v", region])],
    ["a property check", z.string().check(z.property("length", mcpHeader(z.int(), "N")))],
    ["a format used as a check", z.string().check(mcpHeader(z.email(), "Mail"))],
  ])("refuses a tag in %s", (_, a) => {
    expect(getIssues(() => toInputSchema(z.object({ a })))).toEqual(["unreachable at a"]);
  });

  test.each([
    ["a template literal", z.templateLiteral(["v", z.int()]), "string"],
    ["a format", z.uuid(), "string"],
    ["a coercion", z.coerce.number().int(), "integer"],
    ["a prefault", z.string().prefault("eu"), "string"],
    ["literals with null", z.literal([1, 2, null]), "integer"],
    ["an intersection", z.number().min(1).and(z.int()), "integer"],
  ])("publishes %s", (_, a, type) => {
    expect(compileHeaders(z.object({ a: mcpHeader(a, "A") })).params[0].type).toBe(type);
  });

  test("refuses to mix with Zod 3", () => {
    for (const schema of [z.object({ a: z3.string() }), z3.object({ a: region })]) {
      expect(getIssues(() => toInputSchema(schema))).toEqual(["invalid-schema at a"]);
    }
  });

  test("preserves the strictness of a parent", () => {
    const schema = z.object({ a: z.strictObject({ region }).nullable().meta({ type: "object" }) });
    expectSameMeaning(schema, [{ a: { region: "eu" } }, { a: { region: "eu", more: 1 } }]);
  });

  test("refuses metadata that overrides the type", () => {
    expect(
      getIssues(() => toInputSchema(z.object({ a: region.meta({ type: "number" }) }))),
    ).toEqual(["invalid-type at a"]);
  });

  test("emits the same JSON Schema as Zod for each common type", () => {
    const schema = z.object({
      note: z.string().min(1).nullable().describe("A note"),
      limit: z.int().max(9).default(1),
      size: z.string().transform(Number).optional(),
      mail: z.email().meta({ title: "Mail", examples: ["a@b.example"] }),
      labels: z
        .array(z.enum(["a", "b"]))
        .min(1)
        .max(3)
        .readonly(),
      counts: z.record(z.string().min(2), z.number()),
      nested: z.strictObject({ kind: z.literal("x"), more: z.looseObject({ n: z.number() }) }),
    });
    const { $schema, ...expected } = z.toJSONSchema(schema, { io: "input" });
    expect(toInputSchema(schema)).toEqual(expected);
  });

  test("reads metadata that is registered after the schema's first use", () => {
    const a = z.string();
    const schema = z.object({ a });
    expect(getTaggedPaths(schema)).toEqual([]);
    toInputSchema(schema);
    a.register(z.globalRegistry, { "x-mcp-header": "A", description: "Late" });
    expect(getTaggedPaths(schema)).toEqual(["a"]);
    expect(toInputSchema(schema).properties.a).toEqual(
      createTaggedSchema("string", "A", { description: "Late" }),
    );
  });
});

describe("annotate", () => {
  const shared = z3.object({ city: z3.string() });
  const schema = z3.object({
    target: z3
      .object({ region: mcpHeader(z3.string().pipe(z3.string().min(2)), "Region"), home: shared })
      .nullable(),
    work: shared,
  });
  const valid = { target: { region: "eu", home: { city: "" } }, work: { city: "" } };

  test.each([
    {},
    { name: "Input" },
    { target: "openApi3" },
    { definitions: { shared } },
    { $refStrategy: "none" },
  ])("accepts the output of zod-to-json-schema with %j", (options) => {
    const converted = zodToJsonSchema(schema, options);
    const snapshot = structuredClone(converted);
    const json = annotate(schema, converted);
    expect(converted).toEqual(snapshot);
    expect(json.properties.target.properties.region).toEqual(
      createTaggedSchema("string", "Region", { minLength: 2 }),
    );
    expectSameMeaning(schema, [valid, { ...valid, work: { city: 1 } }], json);
  });

  test.each([{ target: "draft-7" }, { reused: "ref" }, { unrepresentable: "any" }])(
    "accepts the output of Zod 4 with %j",
    (options) => {
      const code = z.string().min(2);
      const schema = z
        .object({ a: mcpHeader(code, "A").nullable(), b: code })
        .and(z.object({ c: code }));
      const json = annotate(schema, z.toJSONSchema(schema, { io: "input", ...options }));
      expect(json.properties.a).toEqual(createTaggedSchema("string", "A", { minLength: 2 }));
      expectSameMeaning(
        schema,
        [
          { a: "aa", b: "bb", c: "cc" },
          { a: "aa", b: "b", c: "cc" },
        ],
        json,
      );
    },
  );

  test("preserves and validates annotations that only the JSON Schema has", () => {
    const schema = z.object({ a: mcpHeader(z.string(), "A") });
    const a = { type: "string" };
    const getAnnotateIssues = (properties) =>
      getIssues(() => annotate(schema, createObjectSchema(properties)));
    expect(
      getTaggedPaths(
        annotate(schema, createObjectSchema({ a, b: createTaggedSchema("string", "B") })),
      ),
    ).toEqual(["a", "b"]);
    expect(getAnnotateIssues({ a, b: createTaggedSchema("string", "A") })).toEqual([
      "duplicate-name at b",
    ]);
    expect(getAnnotateIssues({ a, b: { items: createTaggedSchema("string", "B") } })).toEqual([
      "unreachable at b.[]",
    ]);
    expect(getAnnotateIssues({ a: createTaggedSchema("string", "B") })).toEqual([
      "conflicting-tags at a",
    ]);
  });

  test("resolves an escaped reference", () => {
    const json = createObjectSchema(
      { a: { $ref: "#/$defs/x~1y~0" } },
      { $defs: { "x/y~": { type: "string" } } },
    );
    expect(annotate(z.object({ a: mcpHeader(z.string(), "A") }), json)).toEqual(
      createObjectSchema({ a: createTaggedSchema("string", "A") }),
    );
  });

  test("refuses a JSON Schema that does not match the Zod schema", () => {
    const schema = z.object({ a: mcpHeader(z.string(), "A") });
    const cyclic = createObjectSchema({});
    cyclic.properties.a = cyclic;
    expect(getIssues(() => annotate(schema, createObjectSchema({})))).toEqual(["unreachable at a"]);
    expect(() => annotate(schema, cyclic)).toThrow(/cyclic/);
    expect(() => annotate(schema, createObjectSchema({ a: { $ref: "#/properties/a" } }))).toThrow(
      /cyclic/,
    );
    expect(() => annotate(schema, schema)).toThrow(/Expected a JSON Schema/);
    expect(() => annotate(createObjectSchema({}), createObjectSchema({}))).toThrow(
      /Expected a Zod schema/,
    );
  });
});

test("a custom converter may call toInputSchema on its own schema", () => {
  const schema = z.object({ a: mcpHeader(z.string().nullable(), "A") });
  const convertInput = () => ({ ...toInputSchema(schema), title: "Custom" });
  Object.defineProperty(schema, "~standard", {
    value: { ...schema["~standard"], jsonSchema: { input: convertInput } },
  });
  expect(toInputSchema(schema)).toMatchObject({
    title: "Custom",
    properties: { a: createTaggedSchema("string", "A") },
  });
});

test("a cycle of Zod 3 types is listed smaller than the output of zod-to-json-schema", () => {
  const types = Array.from({ length: 60 }, (_, index) =>
    z3.object({
      id: z3.string(),
      next: z3.lazy(() => types[(index + 1) % 60]).optional(),
      other: z3.lazy(() => types[(index * 7 + 3) % 60]).optional(),
    }),
  );
  const schema = z3.object({ a: mcpHeader(z3.string(), "A"), where: types[0] });
  const [libraryOutput, converterOutput] = [toInputSchema, zodToJsonSchema].map((convert) =>
    JSON.stringify(convert(schema)),
  );
  expect(libraryOutput.length).toBeLessThan(converterOutput.length);
});

test.each([
  ["undefined in a Zod 3 union", z3, z3.union([z3.string(), z3.undefined()])],
  ["an id on a template literal", z, z.templateLiteral(["v", z.int()]).meta({ id: "Version" })],
])("%s does not hide a tag's type", (_, zod, type) => {
  const { properties } = toInputSchema(zod.object({ a: mcpHeader(type, "A") }));
  expect(properties.a).toMatchObject(createTaggedSchema("string", "A"));
});
