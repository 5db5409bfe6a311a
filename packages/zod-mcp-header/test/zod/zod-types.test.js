import { describe, expect, test } from "vitest";
import { z as z3 } from "zod/v3";
import { z } from "zod/v4";
import { mcpHeader, toInputSchema } from "../../src/index.ts";
import { catchSchemaError, createTaggedSchema } from "../support/schemas.js";
import { compile2020, compileDraft7, expectSameMeaning } from "../support/validators.js";
import { ZOD_VARIANTS } from "../support/zod-variants.js";

const DATE_TIME = { type: "string", format: "date-time" };

describe.each(ZOD_VARIANTS)("$name", (variant) => {
  const { z } = variant;
  const getListedProperty = (a) => toInputSchema(z.object({ a })).properties.a;

  test("emits no $schema", () => {
    expect(toInputSchema(z.object({}))).not.toHaveProperty("$schema");
  });

  test("emits an items schema for every array, which each valid element matches", () => {
    const [number, string] = [{ type: "number" }, { type: "string" }];
    const { prefixItems, items, maxItems } = getListedProperty(z.tuple([z.number(), z.number()]));
    // Early releases of Zod 4 emit no `maxItems` for a tuple.
    expect([prefixItems, items]).toEqual([[number, number], maxItems ? number : {}]);
    expect(getListedProperty(z.tuple([])).items).toEqual({});
    expect(getListedProperty(z.tuple([]))).not.toHaveProperty("prefixItems");
    expect(getListedProperty(z.array(z.any()))).toEqual({ type: "array", items: {} });

    const row = z.tuple([z.string()]).rest?.(z.number()) ?? z.tuple([z.string()], z.number());
    expect(getListedProperty(row).items).toEqual({ anyOf: [string, number] });
    expect(compileDraft7(getListedProperty(row))(["a", 1])).toBe(true);
    expectSameMeaning(z.object({ row }), [{ row: ["a", 1] }, { row: ["a", true] }, { row: [1] }]);
  });

  test.each([
    [/^abc$/s, "^abc$"],
    [/^a.c$/s, undefined],
    [/^abc$/m, undefined],
    [/^a{$/, undefined],
    [/^abc$/g, "^abc$"],
    [/^\p{L}$/u, "^\\p{L}$"],
    // biome-ignore lint/complexity/noUselessEscapeInRegex: the escape is what is tested
    [/^a\:\\:$/, "^a\\x3a\\\\:$"],
  ])("lists no pattern that is narrower than %s, or does not compile", (regex, pattern) => {
    expect(getListedProperty(variant.regex(z.string(), regex)).pattern).toBe(pattern);
  });

  test.each([
    [/^abc$/i, "aBC"],
    [/^select.+from/is, "SELECT a,\n b FROM t"],
    [/^from$/im, "select\nFROM\nt"],
    [/^[A-_]$/i, "b"],
    [/^[!-_]a$/i, "bA"],
    [/^[^\W]é$/i, "aÉ"],
    [/^k$/iu, "\u212a"],
    [/^(a)\1$/i, "aA"],
    [/^[\w--\d]a$/iv, "xA"],
  ])("lists no pattern for %s that rejects %j", (regex, value) => {
    const text = variant.regex(z.string(), regex);
    expect(text.safeParse(value).success).toBe(true);
    for (const type of [
      text,
      mcpHeader(text, "A"),
      variant.regex(text, /./),
      variant.optional(text),
    ]) {
      expect(compile2020(getListedProperty(type))(value)).toBe(true);
    }
    expect(compile2020(getListedProperty(z.record(text, z.number())))({ [value]: 1 })).toBe(true);
  });

  test("preserves a pattern beside one that it removes", () => {
    const a = variant.regex(variant.regex(z.string(), /^a/i), /z$/);
    expectSameMeaning(z.object({ a }), [{ a: "Az" }, { a: "ay" }]);
  });

  test("lists a bigint catch", () => {
    expect(getListedProperty(variant.catch(z.coerce.bigint(), 1n)).default).toBe(
      variant.name === "Zod 3" ? undefined : "1",
    );
    expect(
      getListedProperty(variant.optional(variant.catch(z.coerce.bigint(), 2n ** 64n))).default,
    ).toBe(variant.name === "Zod 3" ? undefined : "18446744073709551616");
  });

  test("lists a coercion as the JSON type that it accepts", () => {
    expect(getListedProperty(z.coerce.date())).toEqual(DATE_TIME);
    expect(getListedProperty(variant.describe(z.coerce.date(), "When"))).toEqual({
      ...DATE_TIME,
      description: "When",
    });
    expect(getListedProperty(z.union([z.literal("now"), z.coerce.date()])).anyOf[1]).toEqual(
      DATE_TIME,
    );
    expect(getListedProperty(mcpHeader(z.coerce.date(), "At"))).toEqual({
      ...DATE_TIME,
      "x-mcp-header": "At",
    });
    expectSameMeaning(z.object({ id: z.coerce.bigint() }), [
      { id: 7 },
      // Zod 3's converter already supports bigint, and lists it as an integer.
      { id: variant.name === "Zod 3" ? 8 : "9007199254740993" },
      { id: "x" },
    ]);
  });

  test("lists a date that a preprocess creates", () => {
    const schema = z.object({ date: variant.preprocess((text) => new Date(text), z.date()) });
    const listsInnerType =
      getListedProperty(variant.preprocess(String, z.string())).type === "string";
    expect(toInputSchema(schema).properties.date).toEqual(listsInnerType ? DATE_TIME : {});
  });

  test("emits valid references below a key that needs escaping", () => {
    const tree = z.object({ children: z.array(z.lazy(() => tree)) });
    const values = [{ children: [{ children: [] }] }, { children: [1] }].map((value) => ({
      "a/b %": [value],
    }));
    expectSameMeaning(z.object({ "a/b %": z.tuple([tree]) }), values);
  });
});

test("Zod 3 lists the types that JSON cannot represent, as SDK v1 does", () => {
  expect(toInputSchema(z3.object({ date: z3.date() })).properties.date).toEqual(DATE_TIME);
});

describe("Zod 4", () => {
  const getListedProperty = (a) => toInputSchema(z.object({ a })).properties.a;

  function withJsonSchemaOverride(json, schema = z.custom()) {
    schema._zod.toJSONSchema = () => ({ ...json });
    return schema;
  }

  test.each([/^abc$/i, /^[a-f0-9_-]+$/i, /^a[.]\.$/is, /[^$]a/im])(
    "preserves the pattern for %s if Zod rewrites it, also beside one that it removes",
    (regex) => {
      const { pattern } = z.toJSONSchema(z.string().regex(regex));
      const expected = pattern === regex.source ? undefined : pattern;
      expect(getListedProperty(z.string().regex(regex)).pattern).toBe(expected);
      const { allOf = [] } = getListedProperty(z.string().regex(regex).regex(/x.y/is));
      expect(allOf.flatMap(({ pattern }) => pattern ?? [])).toEqual(expected ? [expected] : []);
    },
  );

  test("removes the overly strict pattern of a string format, and of a record key", () => {
    const email = z.email({ pattern: /^a.+@b$/is });
    for (const type of [email, email.regex(/@/), z.string().check(email)]) {
      expect(compile2020({ ...getListedProperty(type), format: undefined })("A\n@B")).toBe(true);
    }
    const record = (z.looseRecord ?? z.record)(z.string().regex(/^a.b$/is), z.number());
    expect(JSON.stringify(getListedProperty(record))).not.toContain("^");
  });

  test("lists a file wherever Zod does", () => {
    const input = z.object({ a: z.file() });
    const tryConvert = (convert) => {
      try {
        return convert().properties.a;
      } catch {
        return "refused";
      }
    };
    expect(tryConvert(() => toInputSchema(input))).toEqual(
      tryConvert(() => z.toJSONSchema(input, { io: "input" })),
    );
  });

  test("lists a type that declares its JSON type, with or without a tag", () => {
    for (const type of [
      z.custom().meta({ type: "string" }),
      withJsonSchemaOverride({ type: "string" }),
    ]) {
      expect(getListedProperty(type)).toEqual({ type: "string" });
      expect(getListedProperty(mcpHeader(type, "A").optional())).toEqual(
        createTaggedSchema("string", "A"),
      );
    }
    expect(getListedProperty(z.coerce.date().meta({ type: "integer" }))).toMatchObject({
      type: "integer",
    });
  });

  test.each([
    [z.date(), /no date type. Use z.coerce.date\(\)/],
    [z.bigint(), /no bigint type. Use z.coerce.bigint\(\)/],
    [z.map(z.string(), z.string()), /no map type. Use z.record\(\)/],
    [z.set(z.string()), /no set type. Use z.array\(\)/],
    [z.void(), /no void type. Use .optional\(\)/],
    [z.custom(), /no custom type.*meta\(\{ type/],
    [z.instanceof(URL), /build the instance in a transform/],
  ])(
    "refuses a type that JSON cannot represent, without mentioning a tag: %#",
    (type, expectedFix) => {
      const { message } = catchSchemaError(() => getListedProperty(type));
      expect(message).toMatch(/^Cannot publish the tool's input:\n {2}a: /);
      expect(message).toMatch(expectedFix);
      expect(message).not.toContain("x-mcp-header");
    },
  );
});

describe.each([
  ["Zod 4", z],
  ["Zod 3", z3],
])("%s", (_, z) => {
  const getListedProperty = (a) => toInputSchema(z.object({ a })).properties.a;

  test("preserves the default of a pipe that does not change the type", () => {
    const name = z.string().pipe(z.string().trim().optional()).default("a");
    expect(getListedProperty(name)).toEqual({ type: "string", default: "a" });
  });

  test("preserves the description of each option of a root union", () => {
    const createOption = (action, description) =>
      z.object({ action: z.literal(action) }).describe(description);
    const input = z.union([
      createOption("create", "Makes one."),
      createOption("remove", "Drops one."),
    ]);
    expect(toInputSchema(input.describe("Tables.")).description).toBe(
      "Tables.\n\nMakes one.\n\nDrops one.",
    );
  });
});

test("a custom type that is declared as an array is listed with items", () => {
  const { a } = toInputSchema(z.object({ a: z.custom().meta({ type: "array" }) })).properties;
  expect(a).toEqual({ type: "array", items: {} });
});
