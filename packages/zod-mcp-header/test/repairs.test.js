import { Server } from "@modelcontextprotocol/server";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z as z3 } from "zod/v3";
import { z } from "zod/v4";
import { mcpHeader, toInputSchema } from "../src/index.ts";
import { toolsOf, withMcpHeaders } from "../src/server/index.ts";
import { documents, KEYS, toolArguments } from "./support/json-schemas.js";
import { createObjectSchema, SEED } from "./support/schemas.js";
import { INFO } from "./support/sdk.js";
import { compile2020 } from "./support/validators.js";

// A value that is valid before post-processing must be valid after it. Ajv is the test oracle.

const STRING = { type: "string" };
const INTEGER = { type: "integer" };

/** Returns `schemas` as a server lists them when its `tags` option tags their argument `t`. */
async function publishSchemas(schemas) {
  const server = withMcpHeaders(new Server(INFO, { capabilities: { tools: {} } }), {
    tags: { t: "T" },
  });
  const tools = schemas.map((inputSchema, index) => ({ name: `${index}`, inputSchema }));
  server.setRequestHandler("tools/list", () => ({ tools }));
  const listedSchemas = Object.values(await toolsOf(() => server));
  for (const { properties } of listedSchemas) expect(properties.t["x-mcp-header"]).toBe("T");
  return listedSchemas;
}

const withTag = (json) => ({
  ...json,
  type: "object",
  properties: { ...json.properties, t: { ...json.properties?.t, type: "string" } },
});

function expectValidation(listed, validValues, invalidValues = []) {
  const validate = compile2020(listed);
  expect([
    validValues.filter((value) => !validate(value)),
    invalidValues.filter((value) => validate(value)),
  ]).toEqual([[], []]);
}

describe("a root property that one option constrains and another does not declare", () => {
  const validValues = [
    { mode: "full", limit: 500 },
    { mode: "preview", limit: 5 },
  ];
  const invalidValues = [{ mode: "full", limit: "many" }, { mode: "other" }];

  test("in JSON Schema", async () => {
    const oneOf = [
      createObjectSchema({ mode: { const: "preview" }, limit: { maximum: 10 } }),
      createObjectSchema({ mode: { const: "full" } }),
    ];
    const [listed] = await publishSchemas([withTag({ properties: { limit: INTEGER }, oneOf })]);
    expectValidation(listed, validValues, invalidValues);
    expect(listed.properties.limit).toEqual(INTEGER);
  });

  test.each([
    ["Zod 3", z3],
    ["Zod 4", z],
  ])("in %s", (_, z) => {
    const limit = z.number().int();
    const left = z.object({ t: mcpHeader(z.string(), "T").optional(), limit }).describe("Rows");
    const modes = z.discriminatedUnion("mode", [
      z.object({ mode: z.literal("preview"), limit: limit.max(10) }),
      z.object({ mode: z.literal("full") }),
    ]);
    expectValidation(toInputSchema(left.and(modes)), validValues, invalidValues);
  });
});

const createExclusiveOption = (key, forbiddenKey, neverSchema) => ({
  required: [key],
  properties: { [forbiddenKey]: neverSchema },
});
const INVALID_PATTERN = "^[\\w-a]$";
const wrapInProperty = (schema) => ({ properties: { a: schema } });

test.each([
  ...[false, { not: {} }].flatMap((neverSchema) =>
    [{ id: INTEGER, name: STRING }, {}].map((properties) => [
      "an id or a name",
      {
        properties,
        oneOf: [
          createExclusiveOption("id", "name", neverSchema),
          createExclusiveOption("name", "id", neverSchema),
        ],
      },
      [{ id: 1 }, { name: "a" }],
      "id" in properties ? [{ id: "a" }] : [],
    ]),
  ),
  [
    "a removed pattern under not",
    wrapInProperty({ ...STRING, not: { pattern: INVALID_PATTERN } }),
    [{ a: "+" }],
    [{ a: 1 }],
  ],
  [
    "a removed pattern under if",
    wrapInProperty(
      JSON.parse(
        `{ "if": ${JSON.stringify({ pattern: INVALID_PATTERN })}, "then": { "maxLength": 1 } }`,
      ),
    ),
    [{ a: "long" }],
  ],
  [
    "a repaired pattern under not",
    wrapInProperty({ not: { pattern: "^\\:" } }),
    [{ a: "a" }],
    [{ a: ":" }],
  ],
  [
    "a type array beside nullable",
    wrapInProperty({ type: ["string", "null"], nullable: true }),
    [{ a: null }],
    [{ a: 1 }],
  ],
  [
    "a type array that nullable extends",
    wrapInProperty({ type: ["string"], nullable: true }),
    [{ a: null }],
  ],
  [
    "an unnecessary escape in a key's pattern",
    wrapInProperty({ patternProperties: { "^x\\:": INTEGER }, additionalProperties: false }),
    [{ a: { "x:": 1 } }],
    [{ a: { "x:": "a" } }, { a: { y: 1 } }],
  ],
  [
    "a removed pattern of a key",
    wrapInProperty({
      patternProperties: { [INVALID_PATTERN]: INTEGER, "^y": INTEGER },
      additionalProperties: false,
    }),
    [{ a: { x: 1 } }],
    [{ a: { y: "a" } }],
  ],
  [
    "unevaluatedProperties beside a keyword that is removed from the root",
    {
      allOf: [{ additionalProperties: STRING, unevaluatedProperties: false }],
    },
    [{ x: "a" }],
  ],
  [
    "unevaluatedProperties that no repair affects",
    wrapInProperty({ properties: { x: {} }, unevaluatedProperties: false }),
    [{ a: { x: 1 } }],
    [{ a: { y: 1 } }],
  ],
])("%s: case %#", async (_, json, validValues, invalidValues) => {
  const [listed] = await publishSchemas([withTag(json)]);
  expectValidation(listed, validValues, invalidValues);
});

test.each([
  ["an unnecessary escape", "^x\\:", "", [{ a: { "x:": "a" } }]],
  ["a flag", "^X:", "i", []],
])("the keys of z.looseRecord may have %s", (_, source, flags, invalidValues) => {
  const a = z.looseRecord(z.string().regex(new RegExp(source, flags)), z.number());
  const listed = toInputSchema(z.object({ t: mcpHeader(z.string(), "T").optional(), a }));
  expectValidation(listed, [{ a: { "x:": 1, y: "a" } }], invalidValues);
});

const validatorCache = new Map();

/**
 * Returns `false` if one of `validators` throws for `value`. Ajv throws for some values if a schema
 * has both `patternProperties` and a union.
 */
function canValidate(value, ...validators) {
  try {
    for (const validate of validators) validate(value);
    return true;
  } catch (error) {
    expect(error.message).toMatch(/^Cannot set properties of undefined/);
    return false;
  }
}

function compileCached(json) {
  const cacheKey = JSON.stringify(json);
  if (!validatorCache.has(cacheKey)) validatorCache.set(cacheKey, compile2020(json));
  return validatorCache.get(cacheKey);
}

/**
 * Returns a predicate for whether `key` is declared only by options of a root union that `value`
 * does not match. The listed schema may reject such a key. This is computed without the library.
 * The only other exemption is `null` on the path to a tag, which the generated values never have.
 */
function createExemptionPredicate(root) {
  const { $defs } = root;
  /** Returns `schema` and its subschemas, with only the union options that satisfy `isSelected`. */
  function collectSubschemas(schema, isSelected) {
    const { $ref, allOf = [], anyOf = [], oneOf = [] } = schema;
    const subschemas = [
      ...allOf,
      ...[...anyOf, ...oneOf].filter(isSelected),
      ...($ref ? [$defs.Part] : []),
    ];
    return [schema, ...subschemas.flatMap((subschema) => collectSubschemas(subschema, isSelected))];
  }
  const isDeclared = (key, isSelected) =>
    collectSubschemas(root, isSelected).some(({ properties = {} }) => key in properties);
  return (key, value) =>
    key in value &&
    isDeclared(key, () => true) &&
    !isDeclared(key, (option) => compileCached({ ...option, $defs })(value));
}

const RUN_COUNT = Number(process.env.SCHEMAS ?? 500);

test(`${RUN_COUNT} generated schemas accept every value that they accepted before post-processing`, {
  timeout: 30_000 + RUN_COUNT * 50,
}, async () => {
  const seed = Number(process.env.SEED ?? SEED);
  const originals = (await fc.sample(documents, { seed, numRuns: RUN_COUNT })).map(withTag);
  const values = await fc.sample(toolArguments, { seed, numRuns: 300 });
  const counts = { accepted: 0, rejected: 0 };

  for (const [index, listed] of (await publishSchemas(originals)).entries()) {
    const original = originals[index];
    const [validateOriginal, validateListed] = [original, listed].map(compile2020);
    const isExempt = createExemptionPredicate(original);
    for (const value of values.filter((value) =>
      canValidate(value, validateOriginal, validateListed),
    )) {
      const isValid = validateListed(value);
      counts[isValid ? "accepted" : "rejected"]++;
      if (isValid || !validateOriginal(value)) continue;
      // `value` must be valid once the constraints on the exempt keys are removed.
      const exemptEntries = KEYS.filter((key) => isExempt(key, value)).map((key) => [key, {}]);
      const properties = { ...listed.properties, ...Object.fromEntries(exemptEntries) };
      const isValidWithExemptions =
        exemptEntries.length > 0 && compileCached({ ...listed, properties })(value);
      if (!isValidWithExemptions) expect.unreachable(JSON.stringify({ original, listed, value }));
    }
  }
  expect(Math.min(counts.accepted, counts.rejected)).toBeGreaterThan(RUN_COUNT * 30);
});
