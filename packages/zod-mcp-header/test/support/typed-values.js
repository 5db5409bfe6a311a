import * as fc from "fast-check";
import { mcpHeader } from "../../src/index.ts";

// Each generated type is `{ make, values }`. `make(zod, addTag)` returns a schema built with `zod`,
// an entry of `ZOD_VARIANTS`, and `addTag(schema)` tags a schema with a unique header name.
// `values` is an arbitrary of JSON values, most of which are valid for the schema. `make` calls
// `zod.onPermissiveSchema` if the published JSON Schema must accept values that Zod rejects.

const INVALID_VALUES = fc.constantFrom(null, "x", 1.5, true, [], {});
const KEYS = ["a", "b", "c/d"];

let nextId = 0;

const withInvalidValues = (validValues, invalidValues = INVALID_VALUES) =>
  fc.oneof({ weight: 14, arbitrary: validValues }, { weight: 1, arbitrary: invalidValues });
const createLeafType = (make, validValues, invalidValues) => ({
  make,
  values: withInvalidValues(fc.constantFrom(...validValues), invalidValues),
});

const SCALARS = [
  createLeafType((zod) => zod.min(zod.z.string(), 2), ["eu", "us"]),
  createLeafType((zod) => zod.int(), [0, 7]),
  createLeafType(({ z }) => z.boolean(), [true, false]),
  createLeafType(({ z }) => z.enum(["eu", "us"]), ["eu", "us"]),
  createLeafType(({ z }) => z.union([z.literal(1), z.literal(2)]), [1, 2]),
];

const TAGGED = SCALARS.flatMap(({ make, values }) => [
  { make: (zod, addTag) => addTag(make(zod)), values },
  { make: (zod, addTag) => zod.z.union([addTag(make(zod)), zod.z.null()]), values },
  { make: (zod, addTag) => zod.z.union([addTag(make(zod)), zod.optional(zod.z.null())]), values },
]);

// A coercion accepts almost any value, but is published as its intended input type. The generated
// values therefore exclude those that only the coercion accepts.
const OTHER_LEAVES = [
  createLeafType(({ z }) => z.literal(null), [null]),
  createLeafType(({ z }) => z.array(z.any()), [[], [1, "a"]]),
  createLeafType(({ z }) => z.record(z.enum(["eu"]), z.number()), [{ eu: 1 }, {}, { us: 1 }]),
  createLeafType((zod) => zod.default(zod.int(), 3), [1]),
  createLeafType((zod) => zod.regex(zod.z.string(), /^[a-z]+$/), ["eu", "EU"]),
  createLeafType(
    (zod) => {
      zod.onPermissiveSchema?.();
      return zod.regex(zod.z.string(), /^eu$/i);
    },
    ["eu", "EU"],
  ),
  createLeafType(
    ({ z }) => {
      const point = z.object({ x: z.number() });
      return point.register?.(z.globalRegistry, { id: `Point${nextId++}` }) ?? point;
    },
    [{ x: 1 }],
  ),
  createLeafType(
    ({ z }) => {
      const custom = z.custom((value) => typeof value === "string" && value.startsWith("#"));
      // Zod 3 has no metadata.
      return custom.register?.(z.globalRegistry, { type: "string" }) ?? custom;
    },
    ["#a"],
  ),
  createLeafType(({ z }) => z.coerce.date(), ["2026-07-28T00:00:00Z"], fc.constant({})),
  createLeafType(({ z }) => z.coerce.bigint(), [7, "-9007199254740993"], fc.constantFrom("x", 1.5)),
  createLeafType(
    (zod) => {
      const tree = zod.z.object({ children: zod.z.tuple([zod.z.array(zod.z.lazy(() => tree))]) });
      return tree;
    },
    [{ children: [[]] }, { children: [[{ children: [[]] }]] }],
    fc.constant({ children: [[{ children: [1] }]] }),
  ),
];

const OBJECT_FACTORIES = {
  strip: (zod, shape) => zod.z.object(shape),
  strict: (zod, shape) => zod.z.strictObject(shape),
  catchall: (zod, shape) => zod.catchall(zod.z.object(shape), zod.z.boolean()),
};

const mapValues = (record, mapValue) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, mapValue(value)]));
const mergeArbitraries = (...parts) =>
  fc.tuple(...parts).map((values) => Object.assign({}, ...values));

function createObjectType({ fields, kind, isDescribed }) {
  const fieldValues = fc.record(
    mapValues(fields, ({ values }) => values),
    { noNullPrototype: true },
  );
  const extraProperties = withInvalidValues(
    fc.constant({}),
    fc.constantFrom({ more: true }, { more: 1 }),
  );
  return {
    make(zod, addTag, extraShape = {}) {
      const shape = mapValues(fields, ({ make }) => make(zod, addTag));
      const schema = OBJECT_FACTORIES[kind](zod, { ...shape, ...extraShape });
      return isDescribed ? zod.describe(schema, "text") : schema;
    },
    values: withInvalidValues(
      mergeArbitraries(fieldValues, extraProperties, extraProperties),
      fc.constant({}),
    ),
  };
}

function createTupleType([items, rest]) {
  const tail = fc.array(rest?.values ?? INVALID_VALUES, { maxLength: 2 });
  const head = fc.tuple(...items.map(({ values }) => values));
  const headWithTail = fc.tuple(head, tail).map((parts) => parts.flat());
  return {
    make(zod) {
      const schemas = items.map(({ make }) => make(zod, leaveUntagged));
      if (!rest) return zod.z.tuple(schemas);
      zod.onPermissiveSchema?.();
      const restSchema = rest.make(zod, leaveUntagged);
      return zod.z.tuple(schemas).rest?.(restSchema) ?? zod.z.tuple(schemas, restSchema);
    },
    values: rest ? headWithTail : fc.oneof(head, head, headWithTail),
  };
}

/** Returns a union of `options` discriminated by `mode`, with a tagged `region` in each option. */
function createDiscriminatedUnionType(options) {
  const regions = fc.record({ region: withInvalidValues(fc.constant("eu")) });
  return {
    make(zod, addTag) {
      const region = addTag(zod.z.string());
      const modes = options.map(({ make }, mode) =>
        make(zod, leaveUntagged, { mode: zod.z.literal(mode), region }),
      );
      return zod.z.discriminatedUnion("mode", modes);
    },
    values: fc.oneof(
      ...options.map(({ values }, mode) =>
        mergeArbitraries(values, regions, fc.constant({ mode })),
      ),
    ),
  };
}

function createIntersectionType([left, right]) {
  return {
    make: (zod, addTag) =>
      zod.z.intersection(left.make(zod, addTag), right.make(zod, leaveUntagged)),
    values: mergeArbitraries(right.values, left.values),
  };
}

const createWrapperFactory = (wrapperName) => (inner) => ({
  make: (zod, addTag) => zod[wrapperName](inner.make(zod, addTag)),
  values: inner.values,
});

const createArrayType = (item) => ({
  make: (zod) => zod.z.array(item.make(zod, leaveUntagged)),
  values: fc.array(item.values, { maxLength: 2 }),
});

const createUnionType = (options) => ({
  make: (zod) => zod.z.union(options.map(({ make }) => make(zod, leaveUntagged))),
  values: fc.oneof(...options.map(({ values }) => values)),
});

export const leaveUntagged = (schema) => schema;

export function createTagger() {
  let count = 0;
  return (schema) => mcpHeader(schema, `H${count++}`);
}

const generateObjectTypes = (types, keys) =>
  fc
    .record({
      fields: fc.dictionary(fc.constantFrom(...keys), types, { minKeys: 1, maxKeys: 2 }),
      kind: fc.constantFrom(...Object.keys(OBJECT_FACTORIES)),
      isDescribed: fc.boolean(),
    })
    .map(createObjectType);

function generateInputTypes(types) {
  const object = generateObjectTypes(types, KEYS);
  const modes = fc.tuple(object, object).map(createDiscriminatedUnionType);
  const disjointObject = generateObjectTypes(types, ["e", "f"]);
  // Both sides have the key `shared`, so the intersection merges nested objects.
  const generateSharedKeyTypes = (inner) => generateObjectTypes(inner, ["shared"]);
  const strings = fc.constant(SCALARS[0]);
  return fc.oneof(
    object,
    modes,
    fc
      .tuple(fc.oneof(object, modes, object.map(createWrapperFactory("nullable"))), disjointObject)
      .map(createIntersectionType),
    fc
      .tuple(
        generateSharedKeyTypes(generateObjectTypes(strings, ["a", "b"])),
        generateSharedKeyTypes(generateObjectTypes(strings, ["a", "b"])),
      )
      .map(createIntersectionType),
  );
}

function generateTypes(depth) {
  const leaves = fc.constantFrom(...SCALARS, ...TAGGED, ...OTHER_LEAVES);
  if (depth === 0) return leaves;
  const inner = generateTypes(depth - 1);
  return fc.oneof(
    { weight: 3, arbitrary: leaves },
    { weight: 2, arbitrary: generateInputTypes(inner) },
    fc
      .tuple(fc.array(inner, { minLength: 1, maxLength: 2 }), fc.option(inner, { freq: 2 }))
      .map(createTupleType),
    inner.map(createArrayType),
    fc.oneof(
      inner.map(createWrapperFactory("optional")),
      inner.map(createWrapperFactory("nullable")),
    ),
    fc.tuple(fc.constantFrom(...SCALARS), fc.constantFrom(...SCALARS)).map(createUnionType),
  );
}

/** An arbitrary of the types that are valid as a tool's input. */
export const toolInputs = generateInputTypes(generateTypes(2));
