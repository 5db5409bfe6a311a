import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mcpHeader } from "../../src/index.ts";
import { withMcpHeaders } from "../../src/server/index.ts";
import { SEED } from "../support/schemas.js";
import { createEchoServer, echoArguments, listInputSchemas } from "../support/sdk.js";
import { SDK_1_32, SDK_2_6 } from "../support/transports.js";
import { compile2020, compileDraft7 } from "../support/validators.js";
import { createLowLevelServer, getInMemoryOutcome } from "../support/wrapped-server.js";
import { ZOD_VARIANTS } from "../support/zod-variants.js";

// Compares each `invalid-argument` decision with Ajv's result on the published schema.

const RUN_COUNT = Number(process.env.SCHEMAS ?? 40);

/** Each leaf schema accepts "eu", which is the default value. */
const LEAVES = {
  string: ({ z }) => z.string(),
  enum: ({ z }) => z.enum(["eu", "us"]),
  overlappingEnum: ({ z }) => z.enum(["ap", "eu"]),
  nativeEnum: ({ z }) => z.nativeEnum({ Europe: "eu", Asia: "ap" }),
  literal: ({ z }) => z.literal("eu"),
  literalUnion: ({ z }) => z.union([z.literal("eu"), z.enum(["ap"])]),
  nullUnion: ({ z }) => z.union([z.literal("eu"), z.null()]),
  optionalUnion: ({ z }) => z.union([z.literal("eu"), z.optional(z.literal("us"))]),
  openUnion: ({ z }) => z.union([z.literal("eu"), z.string()]),
  intersection: ({ z }) => z.intersection(z.string(), z.enum(["eu", "ap"])),
};

const ORDINARY_WRAPPERS = {
  optional: (variant, schema) => variant.optional(schema),
  nullable: (variant, schema) => variant.nullable(schema),
  default: (variant, schema, value) => variant.default(schema, value),
  readonly: (variant, schema) => variant.readonly(schema),
  describe: (variant, schema) => variant.describe(schema, "Text"),
  refine: (variant, schema) => variant.refine(schema, () => true),
  transform: (variant, schema) => variant.transform(schema, (value) => value),
  lazy: ({ z }, schema) => z.lazy(() => schema),
};

/** The converters differ on whether a property with one of these wrappers is required. */
const AMBIGUOUS_WRAPPERS = {
  catch: (variant, schema, value) => variant.catch(schema, value),
  preprocess: (variant, schema) => variant.preprocess((value) => value ?? "eu", schema),
  required: (variant, schema) => variant.required(variant.z.object({ schema })).shape.schema,
};

const WRAPPERS = { ...ORDINARY_WRAPPERS, ...AMBIGUOUS_WRAPPERS };

function createSpecArbitrary(wrappers) {
  const wrapperNames = fc.array(fc.constantFrom(...Object.keys(wrappers)), { maxLength: 2 });
  const field = fc.record({ leaf: fc.constantFrom(...Object.keys(LEAVES)), wrapperNames });
  return fc.record({
    fields: fc.array(field, { minLength: 1, maxLength: 2 }),
    parentWrapperNames: fc.option(wrapperNames, { freq: 2 }),
  });
}

/**
 * Returns one object schema per entry of `fields`, in a union if there are two. With
 * `parentWrapperNames`, the result is wrapped and nested in the property `target`.
 */
function buildInput(variant, { fields, parentWrapperNames }) {
  const { z } = variant;
  const wrap = (inner, names, defaultValue) =>
    names.reduce((schema, name) => WRAPPERS[name](variant, schema, defaultValue), inner);
  const options = fields.map(({ leaf, wrapperNames }) =>
    z.object({ region: wrap(mcpHeader(LEAVES[leaf](variant), "Region"), wrapperNames, "eu") }),
  );
  const parent = options.length > 1 ? z.union(options) : options[0];
  return parentWrapperNames
    ? z.object({ target: wrap(parent, parentWrapperNames, { region: "eu" }) })
    : parent;
}

function listArguments({ parentWrapperNames }, values) {
  const parents = [{}, ...values.map((region) => ({ region }))];
  return parentWrapperNames ? [{}, ...parents.map((target) => ({ target }))] : parents;
}

describe.each([
  [SDK_2_6.name, SDK_2_6, compile2020],
  [SDK_1_32.name, SDK_1_32, compileDraft7],
])("on %s", (_, sdk, compile) => {
  const wrap = (server) =>
    withMcpHeaders(server, { serves: { Region: () => false }, olderClients: "allow" });

  /** Calls `compare(isToolError, isValid)` for each call, on a registry and on a low-level list. */
  async function forEachCall(variant, wrappers, values, compare) {
    const results = new Set();
    const property = fc.property(createSpecArbitrary(wrappers), async (spec) => {
      const server = createEchoServer(sdk.McpServer, { sql: buildInput(variant, spec) }, wrap);
      const [inputSchema] = await listInputSchemas(server);
      const validate = compile(inputSchema);
      const list = () => ({ tools: [{ name: "sql", inputSchema }] });
      for (const target of [server, createLowLevelServer(sdk, echoArguments, wrap, list)]) {
        for (const args of listArguments(spec, values)) {
          const outcome = await getInMemoryOutcome(target, "sql", args);
          expect(String(outcome)).toMatch(/^(-31421$|Invalid arguments: the argument )/);
          results.add(outcome === -31421);
          compare(outcome !== -31421, validate(args), JSON.stringify({ args, inputSchema }));
        }
      }
    });
    await fc.assert(property, { seed: SEED, numRuns: RUN_COUNT });
    expect(results.size).toBe(2);
  }

  describe.each(ZOD_VARIANTS)("with $name", (variant) => {
    test("the published schema rejects every argument that gets a tool error", () =>
      forEachCall(variant, WRAPPERS, ["eu", "us", "ap", "EU", null], (isToolError, isValid, text) =>
        expect(isToolError && isValid, text).toBe(false),
      ));

    test("an ordinary schema gets a tool error for every argument that it rejects", () =>
      forEachCall(
        variant,
        ORDINARY_WRAPPERS,
        ["eu", "us", "ap", "EU"],
        (isToolError, isValid, text) => expect(isToolError, text).toBe(!isValid),
      ));
  });
});
