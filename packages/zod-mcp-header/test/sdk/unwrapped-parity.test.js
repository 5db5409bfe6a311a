import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z as z3 } from "zod/v3";
import { z } from "zod/v4";
import { mcpHeader } from "../../src/index.ts";
import { withMcpHeaders } from "../../src/server/index.ts";
import { SEED } from "../support/schemas.js";
import { createEchoServer, listInputSchemas, SDKS } from "../support/sdk.js";
import { getInMemoryOutcome } from "../support/wrapped-server.js";
import { ZOD_VARIANTS } from "../support/zod-variants.js";

// Apart from its tags, a tagged tool is listed as the same untagged tool is on the unwrapped SDK.

let idCount = 0;

const LEAVES = [
  ({ z }) => z.string(),
  ({ z }) => z.boolean(),
  ({ z }) => z.unknown(),
  ({ z }) => z.enum(["a", "b"]),
  ({ z }) => z.literal(1),
  ({ z }) => z.literal(null),
  ({ z }) => z.coerce.number(),
  (variant) => variant.int(),
  (variant) => variant.default(variant.int(), 3),
  (variant) =>
    variant.regex(variant.regex(variant.min(variant.trim(variant.z.string()), 2), /^a/), /z$/),
  (variant) => variant.default(variant.pipe(variant.z.coerce.number(), variant.int()), 20),
  (variant) => variant.preprocess((value) => value ?? 10, variant.z.number()),
  (variant) => variant.catch(variant.z.string(), "x"),
  ({ z }) => z.number().multipleOf?.(0.1) ?? z.number(),
  ({ z }) => z.record(z.enum(["eu"]), z.number()),
  ({ z }) => z.string().register?.(z.globalRegistry, { id: `Text${idCount++}` }) ?? z.string(),
];

const WRAPPERS = [
  (variant, schema) => variant.optional(schema),
  (variant, schema) => variant.nullable(schema),
  (variant, schema) => variant.readonly(schema),
  (variant, schema) => variant.describe(schema, "Text"),
  (variant, schema) => variant.refine(schema, () => true),
  (variant, schema) => variant.transform(schema, String),
  ({ z }, schema) => z.lazy(() => schema),
  ({ z }, schema) => z.array(schema),
  ({ z }, schema) => z.record(z.string(), schema),
  ({ z }, schema) => z.tuple([schema, z.number()]),
  ({ z }, schema) => z.union([schema, z.number()]),
  ({ z }, schema) => z.object({ x: schema, y: schema }),
  ({ z }, schema) => z.strictObject({ x: schema }),
  ({ z }, schema) => z.intersection(z.object({ x: schema }), z.object({ y: z.string() })),
  ({ z }, schema) =>
    z.discriminatedUnion("k", [
      z.object({ k: z.literal(1), x: schema }),
      z.object({ k: z.literal(2) }),
    ]),
];

const schemaFactories = fc
  .tuple(fc.constantFrom(...LEAVES), fc.array(fc.constantFrom(...WRAPPERS), { maxLength: 3 }))
  .map(
    ([createLeaf, wrappers]) =>
      (variant) =>
        wrappers.reduce((inner, wrap) => wrap(variant, inner), createLeaf(variant)),
  );

/**
 * Returns `root` with the library's portability repairs, for the forms that `schemaFactories`
 * generates. It is implemented independently of the library.
 */
function applyRepairs(root) {
  const resolveRef = (ref) =>
    ref
      .split("/")
      .slice(1)
      .reduce((node, segment) => node[segment], root);
  const deduplicateSchemas = (schemas) => [
    ...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values(),
  ];

  function visitNode(node) {
    if (Array.isArray(node)) return node.map(visitNode);
    if (typeof node !== "object" || node === null) return node;
    const { $schema, $defs, definitions, $ref, ...rest } = node;
    if ($ref) return { ...visitNode(resolveRef($ref)), ...visitNode(rest) };
    if (rest.allOf?.length === 1 && rest.allOf[0].$ref) {
      return { ...visitNode(rest.allOf[0]), ...visitNode({ ...rest, allOf: undefined }) };
    }
    const entries = Object.entries(rest).filter(([, value]) => value !== undefined);
    const { oneOf, additionalItems, ...json } = Object.fromEntries(
      entries.map(([key, value]) => [key, visitNode(value)]),
    );
    if (oneOf) json.anyOf = oneOf;
    if (Array.isArray(json.type))
      return { ...json, type: undefined, anyOf: json.type.map((type) => ({ type })) };
    if (Array.isArray(json.items)) json.prefixItems = json.items;
    if (json.prefixItems) {
      const options = deduplicateSchemas(json.prefixItems);
      const acceptsAnyValue = options.some((option) => Object.keys(option).length === 0);
      json.items = acceptsAnyValue ? {} : options.length === 1 ? options[0] : { anyOf: options };
    }
    if (json.type === "array") json.items ??= {};
    return json;
  }
  return visitNode(root);
}

/**
 * Lists the input that `create(addTag)` returns: with tags on a wrapped server, and without tags on
 * an unwrapped server.
 */
async function listWrappedAndUnwrapped(Server, create) {
  const [wrapped] = await listInputSchemas(
    createEchoServer(Server, [create(mcpHeader)], withMcpHeaders),
  );
  const [unwrapped] = await listInputSchemas(
    createEchoServer(Server, [create((schema) => schema)]),
  );
  return { wrapped, unwrapped };
}

describe.each(SDKS)("on $name", ({ Server, major }) => {
  test.each(ZOD_VARIANTS.filter(({ name }) => major === 1 || name !== "Zod 3"))(
    "a generated tool of $name differs only by its tags and the repairs",
    async (variant) => {
      const numRuns = Number(process.env.SCHEMA_COUNT ?? 60);
      for (const factories of await fc.sample(
        fc.tuple(schemaFactories, schemaFactories, schemaFactories),
        {
          seed: SEED,
          numRuns,
        },
      )) {
        const [a, b, c] = factories.map((create) => create(variant));
        const { wrapped, unwrapped } = await listWrappedAndUnwrapped(Server, (addTag) =>
          variant.z.object({
            region: addTag(variant.describe(variant.z.enum(["eu", "us"]), "Where"), "Region"),
            a,
            target: variant.optional(
              variant.z.object({ b, zone: variant.optional(addTag(variant.int(), "Zone")) }),
            ),
            c,
          }),
        );
        const expected = applyRepairs(unwrapped);
        expected.properties.region["x-mcp-header"] = "Region";
        expected.properties.target.properties.zone["x-mcp-header"] = "Zone";
        expect(wrapped).toEqual(expected);
      }
    },
  );

  test.each([
    ["a check after a trim", () => z.string().trim().email().max(80)],
    ["the default of a pipe", () => z.coerce.number().pipe(z.int()).default(20)],
    ["a nullable preprocess", () => z.preprocess((x) => x ?? 10, z.number().min(1)).nullable()],
    ["integer keys", () => z.record(z.int(), z.string())],
    ["a vendor's keyword", () => z.array(z.string()).meta({ "x-ui": { type: ["a"], oneOf: [] } })],
    ...(major === 1 ? [["Zod 3", () => z3.object({ n: z3.number().multipleOf(0.1) }), z3]] : []),
  ])("another argument with %s is unchanged", async (_, create, zod = z) => {
    const { wrapped, unwrapped } = await listWrappedAndUnwrapped(Server, (addTag) => ({
      region: addTag(zod.string(), "Region"),
      other: create(),
    }));
    expect([wrapped.properties.other, wrapped.required]).toEqual([
      unwrapped.properties.other,
      unwrapped.required,
    ]);
  });

  /** Patches the converter of `schema`, as a server does to cache or extend its output. */
  function withCustomConverter(schema, getOverrides) {
    const { jsonSchema } = schema["~standard"];
    const { input } = jsonSchema;
    jsonSchema.input = (options) => Object.assign(input(options), getOverrides());
    return schema;
  }

  test("a custom converter runs for each listing, if the unwrapped SDK runs it", async () => {
    let user;
    const [tagged, untagged] = [mcpHeader(z.string(), "Region"), z.string()].map((region) =>
      withCustomConverter(z.object({ region }), () => ({ description: user })),
    );
    for (user of ["ann", "ann", "ann", "bob"]) {
      const [wrapped] = await listInputSchemas(createEchoServer(Server, [tagged], withMcpHeaders));
      const [unwrapped] = await listInputSchemas(createEchoServer(Server, [untagged]));
      expect(wrapped.description).toBe(unwrapped.description);
      expect(wrapped.properties.region["x-mcp-header"]).toBe("Region");
    }
  });

  test("a tag that only a custom converter emits is enforced, if it is listed", async () => {
    const properties = { zone: { type: "string", "x-mcp-header": "Zone" } };
    const schema = withCustomConverter(z.object({ zone: z.string() }), () => ({ properties }));
    const server = createEchoServer(Server, [schema], withMcpHeaders);
    expect(await getInMemoryOutcome(server, "0", { zone: "a" })).toBe(
      major === 2 ? "Mcp-Param-Zone missing" : "ran",
    );
    expect(JSON.stringify(await listInputSchemas(server)).includes("Zone")).toBe(major === 2);
  });
});
