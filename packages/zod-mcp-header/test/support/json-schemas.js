import * as fc from "fast-check";

// The sets of keys and values are small, so that subschemas often constrain the same ones.
export const KEYS = ["a", "b", "c"];

const keyArbitrary = fc.constantFrom(...KEYS);
const scalarArbitrary = fc.constantFrom(null, true, 1, 7, 1.5, "x", "yy");
const createDictionary = (valueArbitrary, options) =>
  fc.dictionary(keyArbitrary, valueArbitrary, { noNullPrototype: true, ...options });

const { value: jsonValue } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    { weight: 4, arbitrary: scalarArbitrary },
    fc.array(tie("value"), { maxLength: 3 }),
    createDictionary(tie("value")),
  ),
}));

const mergeArbitraries = (...parts) =>
  fc.tuple(...parts).map((records) => Object.assign({}, ...records));
const createPartialRecord = (model) =>
  fc.record(model, { requiredKeys: [], noNullPrototype: true });
const createRecord = (model) => fc.record(model, { noNullPrototype: true });
const withLowProbability = (arbitrary) =>
  fc.oneof({ weight: 4, arbitrary: fc.constant({}) }, arbitrary);
const createSchemaList = (schema) => fc.array(schema, { minLength: 1, maxLength: 3 });
const createReference = (...names) =>
  fc.constantFrom(...names).map((name) => ({ $ref: `#/$defs/${name}` }));

/** The tagged argument `t` is never null, because a tagged property cannot have a nullable type. */
export const toolArguments = mergeArbitraries(
  createDictionary(jsonValue),
  createPartialRecord({ t: fc.constantFrom("x", "yy") }),
);

const taggedArgument = fc.constantFrom(
  { type: "string", maxLength: 1 },
  { type: ["string", "null"] },
  { enum: ["yy", null] },
  { oneOf: [{ const: "x" }, { const: "yy" }, { type: "null" }] },
  { not: { oneOf: [{ const: "x" }, { type: "string" }] } },
);

const leafSchema = fc.constantFrom(
  {},
  { type: "string" },
  { type: "integer" },
  { type: "number" },
  { type: "null" },
  { type: "array" },
  { type: "integer", nullable: true },
  { type: "number", nullable: true },
  { type: ["string", "null"] },
  { type: ["string", "null"], nullable: true },
  { type: ["array", "integer"], nullable: true },
  { maximum: 5 },
  { const: "x" },
  { type: "string", const: "yy" },
  { enum: [1, "yy", null] },
  { pattern: "^y" },
  { not: {} },
);

const createConditional = (schema) =>
  fc
    .tuple(schema, schema, schema, fc.subarray([0, 1, 2], { minLength: 1 }))
    .map(([...parts]) =>
      Object.fromEntries(parts[3].map((index) => [["if", "then", "else"][index], parts[index]])),
    );

const createComposition = (schema) =>
  fc.oneof(
    ...["anyOf", "oneOf", "allOf"].map((keyword) =>
      createRecord({ [keyword]: createSchemaList(schema) }),
    ),
    createRecord({ anyOf: createSchemaList(schema), oneOf: createSchemaList(schema) }),
  );

const withBooleans = (schema) => fc.oneof({ weight: 5, arbitrary: schema }, fc.boolean());

const createObjectKeywords = (schema) =>
  mergeArbitraries(
    createPartialRecord({ type: fc.constant("object") }),
    createRecord({ properties: createDictionary(withBooleans(schema), { maxKeys: 2 }) }),
    withLowProbability(createRecord({ required: fc.uniqueArray(keyArbitrary, { maxLength: 2 }) })),
    withLowProbability(createRecord({ additionalProperties: fc.oneof(fc.boolean(), schema) })),
    withLowProbability(
      withLowProbability(createRecord({ patternProperties: createRecord({ "^[bc]": schema }) })),
    ),
    withLowProbability(
      withLowProbability(createRecord({ unevaluatedProperties: fc.constant(false) })),
    ),
  );

const createArrayKeywords = (schema) =>
  fc.oneof(
    createPartialRecord({
      type: fc.constant("array"),
      prefixItems: createSchemaList(schema),
      items: withBooleans(schema),
    }),
    mergeArbitraries(
      createRecord({ contains: schema }),
      createPartialRecord({ minContains: fc.nat(1), maxContains: fc.constant(1) }),
    ),
  );

/**
 * Returns an arbitrary of schemas for any JSON value, nested up to `depth` levels. `reference` can
 * occur at any location, and `nestedReference` only inside a property or an array item.
 */
function createValueSchema(depth, reference, nestedReference) {
  if (depth === 0) return mergeArbitraries(leafSchema, withLowProbability(reference));
  const inPlaceSchema = createValueSchema(depth - 1, reference, nestedReference);
  const nestedSchema = createValueSchema(depth - 1, nestedReference, nestedReference);
  const subschema = fc.oneof(
    leafSchema,
    createObjectKeywords(nestedSchema),
    createArrayKeywords(nestedSchema),
    createComposition(inPlaceSchema),
    createRecord({ not: inPlaceSchema }),
    createConditional(inPlaceSchema),
  );
  return mergeArbitraries(subschema, withLowProbability(reference));
}

const ANY_REFERENCE = createReference("Plain", "Other", "Node");

/**
 * Returns an arbitrary of object schemas that apply to a tool's arguments, directly or as a branch.
 */
function createRootSchema(depth, reference) {
  const object = fc
    .tuple(
      createObjectKeywords(
        fc.oneof(leafSchema, leafSchema, createValueSchema(2, ANY_REFERENCE, ANY_REFERENCE)),
      ),
      withLowProbability(createRecord({ t: taggedArgument })),
    )
    .map(([json, taggedProperties]) => ({
      ...json,
      properties: { ...json.properties, ...taggedProperties },
    }));
  if (depth === 0) return mergeArbitraries(object, withLowProbability(reference));
  const subschema = createRootSchema(depth - 1, reference);
  return mergeArbitraries(
    object,
    fc.oneof(fc.constant({}), createComposition(subschema), createComposition(subschema)),
    withLowProbability(fc.oneof(createRecord({ not: subschema }), createConditional(subschema))),
    withLowProbability(reference),
  );
}

const NO_REFERENCE = fc.constant({});

/**
 * Every `$ref` cycle passes through a property or an item. Otherwise Ajv would recurse infinitely.
 */
export const documents = mergeArbitraries(
  createRootSchema(2, createReference("Part")),
  createRecord({
    $defs: createRecord({
      Plain: createValueSchema(2, NO_REFERENCE, NO_REFERENCE),
      Other: createValueSchema(1, createReference("Plain"), NO_REFERENCE),
      Node: createValueSchema(2, createReference("Plain"), createReference("Node", "Part")),
      Part: createRootSchema(1, NO_REFERENCE),
    }),
  }),
);
