import { describe, expect, test } from "vitest";
import { z, z as z4 } from "zod/v4";
import { $ZodCheck } from "zod/v4/core";
import { z as mini } from "zod/v4-mini";
import { compileHeaders, mcpHeader, toInputSchema, toolInput } from "../../src/index.ts";
import { catchSchemaError } from "../support/schemas.js";
import { ZOD_VARIANTS } from "../support/zod-variants.js";

const addRoutingTag = (schema, name = "Region") => mcpHeader(schema, name, { routing: true });

function expectUnstable(schema, expectedMessage) {
  const { issues, message } = catchSchemaError(() => toInputSchema(schema));
  expect(new Set(issues.map(({ code }) => code))).toEqual(new Set(["unstable-routing"]));
  expect(message).toMatch(expectedMessage);
}

describe.each(ZOD_VARIANTS)("$name", (variant) => {
  const { z } = variant;
  const returnInput = (value) => value;
  const wrappers = [
    ["optional", variant.optional, /is optional/],
    ["nullable", variant.nullable, /may be null/],
    ["a default", (schema) => variant.default(schema, "eu"), /default/],
    ["a catch", (schema) => variant.catch(schema, "eu"), /catch/],
    ["a transform", (schema) => variant.transform(schema, returnInput), /transform/],
    ["a preprocess", (schema) => variant.preprocess(returnInput, schema), /preprocess/],
  ];

  test.each([
    ...wrappers,
    ["a trim", variant.trim, /trim/],
    ["a pipe into a trim", (schema) => variant.pipe(schema, variant.trim(z.string())), /trim/],
    [
      "a trim on the other operand of an intersection",
      (schema) => z.intersection(schema, variant.trim(z.string())),
      /trim/,
    ],
  ])("refuses %s, before or after the tag, but only for routing", (_, wrap, expectedMessage) => {
    expectUnstable(z.object({ a: wrap(addRoutingTag(z.string())) }), expectedMessage);
    expectUnstable(z.object({ a: addRoutingTag(wrap(z.string())) }), expectedMessage);
    expect(
      compileHeaders(z.object({ a: wrap(mcpHeader(z.string(), "Region")) })).params,
    ).toHaveLength(1);
  });

  test.each([...wrappers, ["a pipe", (schema) => variant.pipe(schema, z.object({})), /piped/]])(
    "refuses %s on a parent",
    (_, wrap, expectedMessage) => {
      const parent = z.object({ region: addRoutingTag(z.string()) });
      expectUnstable(z.object({ a: wrap(parent) }), expectedMessage);
      expectUnstable(wrap(parent), /its parent/);
    },
  );

  test("refuses a coercion, a null option, and a name that nginx drops", () => {
    expectUnstable(z.object({ a: addRoutingTag(z.coerce.string()) }), /coercion/);
    expectUnstable(z.object({ a: addRoutingTag(z.union([z.literal("eu"), z.null()])) }), /null/);
    expectUnstable(z.object({ a: addRoutingTag(z.string(), "Data_Region") }), /nginx/);
  });

  test("refuses a type that is not known to preserve the value", () => {
    const schema = z.object({ a: addRoutingTag(z.promise(variant.trim(z.string()))) });
    expect(catchSchemaError(() => toInputSchema(schema)).message).toMatch(
      /has the type (Zod)?promise/i,
    );
  });

  test("inspects a nested toolInput", () => {
    const inner = toolInput(z.object({ region: addRoutingTag(z.string()) }));
    expectUnstable(z4.object({ target: z4.optional(inner) }), /its parent is optional/);
    expect(compileHeaders(z4.object({ target: inner })).params).toHaveLength(1);
  });

  test("inspects every option of a union, and a record that is intersected with the tag's parent", () => {
    const nonRoutingTag = mcpHeader(z.string(), "Region");
    const createUnion = (...regions) => z.union(regions.map((region) => z.object({ region })));
    expectUnstable(createUnion(addRoutingTag(z.string()), variant.trim(nonRoutingTag)), /trim/);
    expectUnstable(
      createUnion(variant.optional(nonRoutingTag), addRoutingTag(z.string())),
      /is optional/,
    );
    expect(
      compileHeaders(createUnion(nonRoutingTag, addRoutingTag(z.string()))).params,
    ).toHaveLength(1);

    const intersectWithRecord = (valueSchema) =>
      z.intersection(
        z.object({ region: addRoutingTag(z.string()) }),
        z.record(z.string(), valueSchema),
      );
    expectUnstable(intersectWithRecord(variant.trim(z.string())), /trim/);
    expect(compileHeaders(intersectWithRecord(z.unknown())).params).toHaveLength(1);
  });

  test("accepts wrappers that preserve the value", () => {
    const region = addRoutingTag(z.string(), "Data-Region-2");
    for (const schema of [
      z.object({ region, other: variant.default(z.string(), "x") }),
      z.object({
        region: variant.readonly(
          variant.brand(variant.refine(variant.min(region, 1), returnInput)),
        ),
      }),
      z.object({ region: variant.pipe(region, z.enum(["eu"])) }),
      z.object({ region: z.lazy(() => region) }),
      variant.required(variant.partial(z.object({ region }))),
      variant.refine(z.object({ region }), returnInput),
      z.intersection(z.object({ region }), z.object({ other: variant.optional(z.string()) })),
    ]) {
      expect(compileHeaders(schema).params).toHaveLength(1);
    }
  });
});

test.each([
  [z.url(), /z\.url/],
  [z.success(z.string()), /z\.success/],
  [z.string().url(), /z\.url/],
  [z.string().toLowerCase(), /case change/],
  [z.string().prefault("eu"), /default/],
  // The Zod 4 preview emits no type for z.stringbool(), so a tag on it is also an invalid-type.
  ...(z.toJSONSchema(z.stringbool(), { io: "input" }).type
    ? [[z.stringbool(), /codec|transform/]]
    : []),
  [z.literal(["eu", null]), /null/],
])("refuses the Zod 4 types and checks that modify a value", (type, expectedMessage) => {
  expectUnstable(z.object({ a: addRoutingTag(type) }), expectedMessage);
});

test("refuses an unknown Zod 4 check, and accepts the built-in checks", () => {
  expectUnstable(
    z.object({ a: addRoutingTag(z.string().check(new $ZodCheck({ check: "slug" }))) }),
    /check slug/,
  );
  for (const type of [
    z.uuid(),
    z
      .string()
      .email()
      .length(9)
      .regex(/a/)
      .superRefine(() => {})
      .check(() => {}),
    z.number().int().min(1).max(9).multipleOf(3),
    z.templateLiteral(["v", z.int()]),
  ]) {
    expect(compileHeaders(z.object({ a: addRoutingTag(type) })).params).toHaveLength(1);
  }
});

test("refuses the key __proto__, which Zod removes", () => {
  expect(() => toInputSchema(z.object({ ["__proto__"]: addRoutingTag(z.string()) }))).toThrow(
    /drops the key __proto__/,
  );
});

// Zod has had these functions since 4.6.
if (z.withParser) {
  const withRegionOverride = (schema) => z.withParser(schema, () => "us");

  test("refuses a custom parser on the value or on a parent, but only for routing", () => {
    for (const region of [
      withRegionOverride(addRoutingTag(z.string())),
      addRoutingTag(withRegionOverride(z.string())),
      addRoutingTag(withRegionOverride(z.string()).readonly()),
      addRoutingTag(z.string()).pipe(withRegionOverride(z.string())),
    ]) {
      expect(z.object({ region }).parse({ region: "eu" })).toEqual({ region: "us" });
      expectUnstable(z.object({ region }), /it has a parser from z\.withParser/);
    }
    const parent = z.withParser(z.object({ region: addRoutingTag(z.string()) }), () => ({
      region: "us",
    }));
    expectUnstable(parent, /its parent has a parser/);
    const region = withRegionOverride(mcpHeader(z.string(), "Region"));
    expect(compileHeaders(z.object({ region })).params).toHaveLength(1);
  });

  test("accepts the parser that z.compile generates", () => {
    const compileSchema = (schema) => z.compile(schema, { strict: true });
    const input = compileSchema(
      z.object({ region: addRoutingTag(z.string()).pipe(compileSchema(z.enum(["eu"]))) }),
    );
    expect(compileHeaders(input).params).toHaveLength(1);
  });
}

describe.each([
  ["Zod 4", z],
  ["Zod Mini", mini],
])("%s preserves a routing tag through", (_, z) => {
  const cloneBySerializing = (schema) =>
    z.deserialize(JSON.parse(JSON.stringify(z.serialize(schema))));
  const regionEnum = z.enum(["eu", "us"]);
  const pipe = z.pipe(z.string(), regionEnum);
  const copies = [
    ["clone", (schema) => schema.clone(), regionEnum],
    z.output && ["z.output", z.output, pipe],
    z.input && ["z.input", z.input, z.pipe(regionEnum, z.string())],
    z.serialize && ["z.serialize", cloneBySerializing, regionEnum],
    z.serialize && [
      "z.output and z.serialize",
      (schema) => cloneBySerializing(z.output(schema)),
      pipe,
    ],
  ].filter(Boolean);

  test.each(copies)("%s", (_, copySchema, type) => {
    const input = copySchema(z.object({ region: addRoutingTag(type) }));
    const { region } = input._zod.def.shape;
    // Zod Mini has no `exclude`.
    for (const copy of [region, region.exclude?.(["us"]) ?? region]) {
      expect(toInputSchema(z.object({ region: copy })).properties.region).toEqual({
        type: "string",
        enum: [...copy._zod.values],
        "x-mcp-header": "Region",
      });
      expectUnstable(z.object({ region: z.optional(copy) }), /is optional/);
    }
    expectUnstable(input.partial?.() ?? z.partial(input), /is optional/);
    expect(compileHeaders(z.object({ untagged: type })).params).toEqual([]);
  });
});
