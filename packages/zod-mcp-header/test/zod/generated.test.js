import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compileHeaders, mcpHeader, toInputSchema, toolInput } from "../../src/index.ts";
import { toolsOf } from "../../src/server/index.ts";
import { getRegistrationMethods } from "../support/registrations.js";
import { catchSchemaError, SEED } from "../support/schemas.js";
import { connectV2, INFO, SDKS } from "../support/sdk.js";
import { getInMemoryOutcome } from "../support/wrapped-server.js";
import { ZOD_VARIANTS } from "../support/zod-variants.js";

/** For each leaf type, its factory and the JSON type that is published if it is tagged. */
const LEAVES = {
  string: [({ z }) => z.string(), "string"],
  bounded: [(variant) => variant.min(variant.z.string(), 1), "string"],
  enum: [({ z }) => z.enum(["a", "b"]), "string"],
  literals: [({ z }) => z.union([z.literal(1), z.literal(2)]), "integer"],
  int: [(variant) => variant.int(), "integer"],
  boolean: [({ z }) => z.boolean(), "boolean"],
  number: [({ z }) => z.number()],
};

/** Wrappers that preserve a tag. */
const WRAPPERS = {
  optional: (variant, schema) => variant.optional(schema),
  nullable: (variant, schema) => variant.nullable(schema),
  default: (variant, schema) => variant.default(schema, null),
  catch: (variant, schema) => variant.catch(schema, null),
  readonly: (variant, schema) => variant.readonly(schema),
  brand: (variant, schema) => variant.brand(schema),
  describe: (variant, schema) => variant.describe(schema, "text"),
  refine: (variant, schema) => variant.refine(schema, () => true),
  transform: (variant, schema) => variant.transform(schema, (value) => value),
  pipe: (variant, schema) => variant.pipe(schema, variant.z.any()),
  lazy: ({ z }, schema) => z.lazy(() => schema),
  intersection: ({ z }, schema) => z.intersection(schema, schema),
  orNull: ({ z }, schema) => z.union([schema, z.null()]),
  union: (variant, schema) => variant.z.union([schema, variant.describe(schema, "other")]),
};

/** Containers on which, and inside which, a tag is invalid. */
const UNSUPPORTED_CONTAINERS = {
  array: ({ z }, schema) => z.array(schema),
  record: ({ z }, schema) => z.record(z.string(), schema),
  union: ({ z }, schema) => z.union([schema, z.array(z.null())]),
  tuple: ({ z }, schema) => z.tuple([schema]),
  output: (variant, schema) => variant.pipe(variant.z.any(), schema),
};

/** Factories that build an object schema from `entries`. Each preserves the fields' tags. */
const OBJECT_FACTORIES = {
  plain: (z, entries) => z.object(Object.fromEntries(entries)),
  split: (z, entries) =>
    z.intersection(
      OBJECT_FACTORIES.plain(z, entries.slice(0, 1)),
      OBJECT_FACTORIES.plain(z, entries.slice(1)),
    ),
  modes: (z, entries) =>
    z.discriminatedUnion(
      "mode",
      ["x", "y"].map((mode) => OBJECT_FACTORIES.plain(z, [...entries, ["mode", z.literal(mode)]])),
    ),
};

const createKeyArbitrary = (table) => fc.constantFrom(...Object.keys(table));
const { shape: shapeArbitrary } = fc.letrec((tie) => ({
  shape: fc.dictionary(fc.constantFrom("a", "b", "type", "properties", "a/b"), tie("node"), {
    minKeys: 1,
    maxKeys: 3,
  }),
  node: fc.record({
    core: fc.oneof(
      { maxDepth: 3 },
      { weight: 8, arbitrary: fc.record({ leaf: createKeyArbitrary(LEAVES) }) },
      {
        weight: 4,
        arbitrary: fc.record({
          shape: tie("shape"),
          factory: createKeyArbitrary(OBJECT_FACTORIES),
        }),
      },
      {
        weight: 1,
        arbitrary: fc.record({
          container: createKeyArbitrary(UNSUPPORTED_CONTAINERS),
          child: tie("node"),
        }),
      },
    ),
    wrappers: fc.array(createKeyArbitrary(WRAPPERS), { maxLength: 4 }),
    tagIndex: fc.nat(6),
  }),
}));

/** Builds the schema for `rootShape`, and computes its expected tags without the library. */
function buildSchema(variant, rootShape) {
  const expected = [];

  function buildFields(shape, path) {
    return Object.entries(shape).map(([key, node]) => [
      key,
      buildNode(node, path && [...path, key]),
    ]);
  }

  function buildNode({ core, wrappers, tagIndex }, path) {
    let schema;
    if (core.leaf) schema = LEAVES[core.leaf][0](variant);
    else if (core.shape)
      schema = OBJECT_FACTORIES[core.factory](variant.z, buildFields(core.shape, path));
    else schema = UNSUPPORTED_CONTAINERS[core.container](variant, buildNode(core.child, undefined));

    const decorators = wrappers.map((name) => (inner) => WRAPPERS[name](variant, inner));
    if (core.leaf ? tagIndex <= decorators.length : tagIndex === 5 && decorators.length === 4) {
      const name = `H${expected.length}`;
      expected.push({ name, path, type: LEAVES[core.leaf]?.[1] });
      decorators.splice(tagIndex, 0, (inner) => mcpHeader(inner, name));
    }
    return decorators.reduce((inner, decorate) => decorate(inner), schema);
  }

  const fields = Object.fromEntries(buildFields(rootShape, []));
  const invalidTags = expected.filter(({ path, type }) => !path || !type);
  return { fields, schema: variant.z.object(fields), expected, invalidTags };
}

describe.each(ZOD_VARIANTS)("$name", (variant) => {
  test("each tag is published at its path or named in the error, and the client accepts the tool", async () => {
    const inputs = {};
    let refusedCount = 0;
    const property = fc.property(shapeArbitrary, (tree) => {
      const { schema, expected, invalidTags } = buildSchema(variant, tree);
      if (invalidTags.length > 0) {
        const { message } = catchSchemaError(() => toolInput(schema));
        expect(catchSchemaError(() => toInputSchema(schema)).message).toBe(message);
        for (const { name } of invalidTags) expect(message).toContain(`"${name}"`);
        refusedCount++;
        return;
      }
      const params = compileHeaders(schema).params.map(({ header, ...param }) => param);
      expect(params).toEqual(expect.arrayContaining(expected));
      expect(params).toHaveLength(expected.length);
      if (params.length > 0) inputs[`tool${Object.keys(inputs).length}`] = toolInput(schema);
    });
    await fc.assert(property, { seed: SEED, numRuns: Number(process.env.SCHEMA_COUNT ?? 300) });

    const { tools } = await (await connectV2(inputs)).listTools();
    expect(tools.map(({ name }) => name)).toEqual(Object.keys(inputs));
    for (const { name, inputSchema } of tools) {
      expect(compileHeaders(inputSchema).params).toEqual(compileHeaders(inputs[name]).params);
    }
    expect(Math.min(tools.length, refusedCount)).toBeGreaterThan(30);
  });

  test("every registration method publishes the same schema, or names each invalid tag", async () => {
    const registrations = SDKS.flatMap(({ Server }) =>
      getRegistrationMethods(Server).map((registration) => ({ Server, ...registration })),
    );
    const trees = await fc.sample(shapeArbitrary, {
      seed: SEED,
      numRuns: registrations.length * 3,
    });
    for (const [index, tree] of trees.entries()) {
      const { Server, setInput, method } = registrations[index % registrations.length];
      const { fields, schema, expected, invalidTags } = buildSchema(variant, tree);
      if (expected.length === 0) continue;
      const server = new Server(INFO);
      if (invalidTags.length > 0) {
        const { message } = await (async () => {
          setInput(server, "sql", variant.z, fields);
          if (method === "assignment") await toolsOf(() => server);
        })().catch((error) => error);
        for (const { name } of invalidTags) expect(message).toContain(`"${name}"`);
      } else {
        setInput(server, "sql", variant.z, fields);
        expect(await toolsOf(() => server)).toEqual({ sql: toInputSchema(schema) });
        for (const { name, path } of expected) {
          const args = path.reduceRight((value, key) => ({ [key]: value }), "a");
          expect(await getInMemoryOutcome(server, "sql", args)).toBe(`Mcp-Param-${name} missing`);
        }
      }
    }
  });
});
