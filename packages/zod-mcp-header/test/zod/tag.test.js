import { describe, expect, test } from "vitest";
import { z as z3 } from "zod/v3";
import { z } from "zod/v4";
import { compileHeaders, mcpHeader, toInputSchema } from "../../src/index.ts";
import { getIssues } from "../support/schemas.js";
import { ZOD_VARIANTS } from "../support/zod-variants.js";

const getTagLocations = (schema) =>
  compileHeaders(schema).params.map(({ name, path }) => `${name} at ${path.join(".")}`);

describe.each(ZOD_VARIANTS)("$name", (variant) => {
  const { z } = variant;
  const wrappers = {
    check: (schema) => variant.min(schema, 2),
    trim: variant.trim,
    refine: (schema) => variant.refine(schema, (value) => value !== "no"),
    describe: (schema) => variant.describe(schema, "Where"),
    optional: variant.optional,
    nullable: variant.nullable,
    nullish: variant.nullish,
    default: (schema) => variant.default(schema, "eu"),
    catch: (schema) => variant.catch(schema, "eu"),
    brand: variant.brand,
    readonly: variant.readonly,
    transform: (schema) => variant.transform(schema, (value) => `${value}!`),
    preprocess: (schema) => variant.preprocess((value) => value ?? "us", schema),
    pipe: (schema) => variant.pipe(schema, z.enum(["eu", "us"])),
    lazy: (schema) => z.lazy(() => schema),
  };
  const parseRegion = (schema, value) => {
    const { data, error } = z.object({ region: schema }).safeParse(value);
    return { data, issues: error?.issues };
  };

  test.each(Object.entries(wrappers))(
    "a tag is preserved before and after %s, and does not affect parsing",
    (_, wrap) => {
      for (const region of [
        wrap(mcpHeader(z.string(), "Region")),
        mcpHeader(wrap(z.string()), "Region"),
      ]) {
        expect(toInputSchema(z.object({ region })).properties.region).toMatchObject({
          type: "string",
          "x-mcp-header": "Region",
        });
        for (const value of [
          {},
          ...["eu", " x ", "no", "", null, 7].map((region) => ({ region })),
        ]) {
          expect(parseRegion(region, value)).toEqual(parseRegion(wrap(z.string()), value));
        }
      }
    },
  );

  test("a tag is preserved by each method that derives an object", () => {
    const base = z.object({ region: mcpHeader(z.string(), "Region"), query: z.string() });
    const limitObject = z.object({ limit: z.number() });
    for (const derived of [
      variant.extend(base, { more: z.string() }),
      variant.pick(base, { region: true }),
      variant.omit(base, { query: true }),
      variant.partial(base),
      variant.required(variant.partial(base)),
      variant.merge(base, limitObject),
      variant.merge(limitObject, base),
      variant.refine(base, () => true),
      variant.transform(base, (value) => value),
      z.intersection(limitObject, base),
    ]) {
      expect(getTagLocations(derived)).toEqual(["Region at region"]);
    }
    expect(getTagLocations(z.object({ a: z.object({ b: variant.nullish(base) }) }))).toEqual([
      "Region at a.b.region",
    ]);
    expect(getTagLocations(variant.omit(base, { region: true }))).toEqual([]);
  });

  test("the original is not mutated, and the copy has its description", () => {
    const original = variant.describe(variant.optional(z.string()), "Where");
    const { properties } = toInputSchema(z.object({ a: mcpHeader(original, "A"), b: original }));
    expect(properties.a).toEqual({ type: "string", description: "Where", "x-mcp-header": "A" });
    expect(properties.b).toEqual({ type: "string", description: "Where" });
  });

  test("a default function still runs for each parse", () => {
    let callCount = 0;
    const schema = mcpHeader(
      variant.default(z.string(), () => String(callCount++)),
      "Id",
    );
    expect(schema.parse(undefined)).not.toBe(schema.parse(undefined));
  });

  test("two names on one property conflict, and one name twice does not", () => {
    const region = mcpHeader(z.string(), "Region");
    expect(getIssues(() => toInputSchema(z.object({ a: mcpHeader(region, "Zone") })))).toContain(
      "conflicting-tags at a",
    );
    expect(() => toInputSchema(z.object({ a: mcpHeader(region, "Zone") }))).toThrow(
      '"Zone" and "Region" are on one property',
    );
    expect(getTagLocations(z.object({ a: mcpHeader(variant.optional(region), "Region") }))).toEqual(
      ["Region at a"],
    );
  });

  test.each(["", "My Region", "Région", 7, null, undefined])("the name %j is refused", (name) => {
    expect(getIssues(() => toInputSchema(z.object({ a: mcpHeader(z.string(), name) })))).toEqual([
      "invalid-name at a",
    ]);
  });
});

describe.each([
  ["Zod 4", z],
  ["Zod 3", z3],
])("%s methods", (_, z) => {
  const regionEnum = mcpHeader(z.enum(["eu", "us", "ap"]), "Region");

  test.each([
    ["extract", () => regionEnum.extract(["eu", "us"])],
    ["exclude", () => regionEnum.exclude(["ap"])],
    [
      "describe, exclude and extract",
      () => regionEnum.describe("d").exclude(["ap"]).extract(["eu"]),
    ],
    ["unwrap", () => mcpHeader(z.string().nullable().optional(), "Region").unwrap().unwrap()],
    ["removeDefault", () => mcpHeader(z.string().default("eu"), "Region").removeDefault()],
    ["a pipe's input", () => mcpHeader(z.string().pipe(z.string()), "Region")._def.in],
    [
      "a lazy schema's getter",
      () =>
        mcpHeader(
          z.lazy(() => z.string()),
          "Region",
        )._def.getter(),
    ],
    ["a later int", () => mcpHeader(z.number(), "Region").int().min(1)],
  ])("a tag is preserved by %s", (_, createSchema) => {
    expect(getTagLocations(z.object({ region: createSchema() }))).toEqual(["Region at region"]);
  });

  test("exclude still narrows a tagged enum", () => {
    expect(regionEnum.exclude(["ap"]).options).toEqual(["eu", "us"]);
  });
});

test("a tag on a string boolean is published, or refused if Zod emits no type for it", () => {
  const a = z.stringbool();
  const schema = z.object({ a: mcpHeader(a, "A") });
  if (z.toJSONSchema(a, { io: "input" }).type) expect(getTagLocations(schema)).toEqual(["A at a"]);
  else expect(getIssues(() => toInputSchema(schema))).toEqual(["invalid-type at a"]);
});

describe("Zod 4 metadata", () => {
  test("is preserved, and a later register call does not remove the tag", () => {
    const region = mcpHeader(z.string().meta({ title: "T" }), "Region");
    expect(region.meta().title).toBe("T");
    expect(
      getTagLocations(z.object({ region: region.register(z.globalRegistry, { title: "U" }) })),
    ).toEqual(["Region at region"]);
  });

  // Zod has had these checks since 4.1.13.
  if (z.meta) {
    test("that was passed as a check is preserved, without its id", () => {
      const a = mcpHeader(z.string().check(z.meta({ title: "T" })), "A").min(1);
      const c = mcpHeader(z.string().check(z.meta({ id: "Once" })), "C");
      const b = mcpHeader(z.string().check(z.describe("old")).describe("new"), "B");
      expect(toInputSchema(z.object({ a, b, c })).properties).toMatchObject({
        a: { title: "T" },
        b: { description: "new" },
      });
    });
  }

  test("exposes a simple tag to Zod's own converter", () => {
    const shape = {
      a: mcpHeader(z.string(), "A").min(1).describe("d"),
      b: mcpHeader(z.boolean().optional(), "B"),
    };
    expect(compileHeaders(z.toJSONSchema(z.object(shape))).params.map(({ name }) => name)).toEqual([
      "A",
      "B",
    ]);
  });

  test("with an x-mcp-header key is a tag", () => {
    const region = z.string().meta({ "x-mcp-header": "Region" });
    expect(getTagLocations(z.object({ region: region.nullable() }))).toEqual(["Region at region"]);
    expect(getIssues(() => toInputSchema(z.object({ a: z.string().pipe(region) })))).toEqual([
      "unreachable at a",
    ]);
    expect(getIssues(() => toInputSchema(z.object({ a: mcpHeader(region, "Zone") })))).toContain(
      "conflicting-tags at a",
    );
  });
});

test.each([undefined, null, "string", { region: z.string() }, { type: "string" }])(
  "only a Zod schema can be tagged",
  (value) => {
    expect(() => mcpHeader(value, "Region")).toThrow(/Expected a Zod schema/);
  },
);
