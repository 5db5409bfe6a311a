import { fromJsonSchema, McpServer, Server } from "@modelcontextprotocol/server";
import { describe, expect, test } from "vitest";
import { z as z3 } from "zod/v3";
import { z } from "zod/v4";
import { annotate, compileHeaders, mcpHeader, toInputSchema } from "../src/index.ts";
import { toolsOf, withMcpHeaders } from "../src/server/index.ts";
import {
  createObjectSchema,
  createTaggedSchema,
  getIssues,
  getTaggedPaths,
} from "./support/schemas.js";
import { createEchoServer, INFO, listInputSchemas, SDKS } from "./support/sdk.js";
import { getInMemoryOutcome } from "./support/wrapped-server.js";

// An ORM or an OpenAPI generator emits hundreds of mutually recursive types.

const TYPE_COUNT = 400;
const STRING = { type: "string" };
const wrapRepeatedly = (depth, wrap, leaf) =>
  Array.from({ length: depth }).reduce((inner) => wrap(inner), leaf);

/** For each topology, the index offsets of the types that each type references. */
const REFERENCE_OFFSETS = { "a cycle": [1], "a dense graph": [1, -1, 37] };

let modelCount = 0;

/** Each factory returns the first type. The type at `index` has a property `name<index>`. */
const MODEL_FACTORIES = {
  "z.lazy": (offsets, zod = z, addId = (type) => type) => {
    const types = Array.from({ length: TYPE_COUNT }, (_, index) => {
      const createLazy = (offset) => zod.lazy(() => types.at((index + offset) % TYPE_COUNT));
      // A third wrapper per type would bring Zod 4's own converter close to a stack overflow.
      const createReference = (offset) =>
        zod === z3 ? createLazy(offset).optional() : createLazy(offset);
      const shape = Object.fromEntries(
        offsets.map((offset) => [`to${offset}`, createReference(offset)]),
      );
      return addId(zod.object({ [`name${index}`]: zod.string(), ...shape }), index);
    });
    return types[0];
  },
  "z.lazy and ids"(offsets) {
    modelCount++;
    return MODEL_FACTORIES["z.lazy"](offsets, z, (type, index) =>
      type.meta({ id: `Type${modelCount}-${index}` }),
    );
  },
  getters(offsets) {
    const types = Array.from({ length: TYPE_COUNT }, (_, index) => {
      const shape = { [`name${index}`]: z.string() };
      for (const offset of offsets) {
        const getTarget = () => types.at((index + offset) % TYPE_COUNT).optional();
        Object.defineProperty(shape, `to${offset}`, { enumerable: true, get: getTarget });
      }
      return z.object(shape);
    });
    return types[0];
  },
};

/** Traverses the reference cycle in `json` once, and asserts each type and the total size. */
function expectWholeModel(json) {
  const resolveReference = (schema) =>
    schema.$ref ? resolveReference(json.$defs[schema.$ref.slice(8)]) : schema;
  let type = resolveReference(json.properties.where);
  for (let index = 0; index <= TYPE_COUNT; index++) {
    expect(type.properties[`name${index % TYPE_COUNT}`]).toEqual(STRING);
    type = resolveReference(type.properties.to1);
  }
  expect(JSON.stringify(json).length).toBeLessThan(TYPE_COUNT * 500);
}

function createJsonModel(offsets, typeCount = TYPE_COUNT) {
  const createReference = (index) => ({ $ref: `#/$defs/Type${(index + typeCount) % typeCount}` });
  const types = Array.from({ length: typeCount }, (_, index) => {
    const references = offsets.map((offset) => [`to${offset}`, createReference(index + offset)]);
    return [
      `Type${index}`,
      createObjectSchema({
        [`name${index}`]: STRING,
        all: { type: "array", items: createReference(index + 1) },
        ...Object.fromEntries(references),
      }),
    ];
  });
  return createObjectSchema(
    { where: createReference(0), region: STRING },
    { $defs: Object.fromEntries(types) },
  );
}

const withTags = (server) => withMcpHeaders(server, { tags: { region: "Region" } });

async function expectListedAndChecked(createServer) {
  const { sql } = await toolsOf(createServer);
  expect(getTaggedPaths(sql)).toEqual(["region"]);
  expectWholeModel(sql);
  expect(await getInMemoryOutcome(createServer(), "sql", { region: "eu" })).toBe(
    "Mcp-Param-Region missing",
  );
}

// Zod's own converter needs a second or more for such a model, so each is converted only once.
test.each([
  ["z.lazy", "a cycle"],
  ["z.lazy and ids", "a cycle"],
  ["getters", "a cycle"],
  ["getters", "a dense graph"],
])(`${TYPE_COUNT} types with %s, in %s, are listed beside a tag`, (factoryName, topology) => {
  const where = MODEL_FACTORIES[factoryName](REFERENCE_OFFSETS[topology]);
  const json = toInputSchema(z.object({ where, region: mcpHeader(z.string(), "Region") }));
  expect(getTaggedPaths(json)).toEqual(["region"]);
  expectWholeModel(json);
});

test.each(Object.entries(REFERENCE_OFFSETS))(
  `${TYPE_COUNT} types of Zod 3, in %s, are listed and checked`,
  (_, offsets) => {
    const sql = z3.object({ where: MODEL_FACTORIES["z.lazy"](offsets, z3), region: z3.string() });
    return expectListedAndChecked(() => createEchoServer(SDKS[2].Server, { sql }, withTags));
  },
);

test.each([
  ["an intersection", (next) => z3.object({ id: z3.string() }).and(z3.object({ next }))],
  ["a default", (next) => z3.object({ next: next.default({}) })],
  ["a record", (next) => z3.record(next)],
])("Zod 3 types that reference each other through %s are listed", (_, createType) => {
  const types = Array.from({ length: 260 }, (_, index) =>
    createType(z3.lazy(() => types.at(index - 1))),
  );
  const input = z3.object({ where: types[0], region: mcpHeader(z3.string(), "Region") });
  expect(getTaggedPaths(toInputSchema(input))).toEqual(["region"]);
});

test("a union of all the types is listed in an intersection, and each type once", () => {
  const types = Array.from({ length: 300 }, (_, index) =>
    z.object({ kind: z.literal(index), next: z.lazy(() => types.at(index - 1)) }),
  );
  const entity = z.object({ id: z.string() }).and(z.union(types));
  const json = toInputSchema(z.object({ entity, region: mcpHeader(z.string(), "Region") }));
  expect(JSON.stringify(json).length).toBeLessThan(types.length * 1_000);
});

test("an untagged tool with a large model is listed as by the unwrapped SDK, and runs", async () => {
  const sql = z.object({ where: MODEL_FACTORIES.getters([1]).optional() });
  const createServer = () => createEchoServer(McpServer, { sql }, withMcpHeaders);
  const [listedSchema] = await listInputSchemas(createServer());
  const [unwrappedSchema] = await listInputSchemas(createEchoServer(McpServer, { sql }));
  expect(JSON.stringify(listedSchema)).toBe(JSON.stringify(unwrappedSchema));
  // The model is inlined, and clients and guards must be able to scan that output too.
  expect(compileHeaders(listedSchema).params).toEqual([]);
  expect(await getInMemoryOutcome(createServer(), "sql", {})).toBe("ran");
});

test("an untagged tool runs regardless of the length of its reference chain", async () => {
  const types = Array.from({ length: 2_000 }, (_, index) =>
    z.object({ next: z.array(z.lazy(() => types[(index + 1) % 2_000])).optional() }),
  );
  const server = createEchoServer(McpServer, { sql: types[0] }, withMcpHeaders);
  expect(await getInMemoryOutcome(server, "sql", {})).toBe("ran");
});

describe.each(Object.entries(REFERENCE_OFFSETS))("as JSON Schema, %s", (_, offsets) => {
  const inputSchema = createJsonModel(offsets);

  test("is tagged on an McpServer", () => {
    const validator = { getValidator: () => (data) => ({ valid: true, data }) };
    const sql = fromJsonSchema(inputSchema, validator);
    return expectListedAndChecked(() => createEchoServer(McpServer, { sql }, withTags));
  });

  const createServerFactory = (inputSchema) => () => {
    const server = withTags(new Server(INFO, { capabilities: { tools: {} } }));
    server.setRequestHandler("tools/list", () => ({ tools: [{ name: "sql", inputSchema }] }));
    server.setRequestHandler("tools/call", () => ({ content: [] }));
    return server;
  };

  test("is tagged on a low-level Server", () =>
    expectListedAndChecked(createServerFactory(inputSchema)));

  test("is annotated", () => {
    const json = annotate(z.object({ region: mcpHeader(z.string(), "Region") }), inputSchema);
    expect(getTaggedPaths(json)).toEqual(["region"]);
    expectWholeModel(json);
  });

  test("preserves a tag in a definition that is referenced after the model", async () => {
    const $defs = { ...inputSchema.$defs, Zone: createTaggedSchema("string", "Zone") };
    const properties = { ...inputSchema.properties, zone: { $ref: "#/$defs/Zone" } };
    const { sql } = await toolsOf(createServerFactory(createObjectSchema(properties, { $defs })));
    expect(getTaggedPaths(sql)).toEqual(["region", "zone"]);
  });

  test("has an output size linear in the input, up to 5,000 types", async () => {
    const largeSchema = createJsonModel(offsets, 5_000);
    const { sql } = await toolsOf(createServerFactory(largeSchema));
    expect(JSON.stringify(sql).length).toBeLessThan(JSON.stringify(largeSchema).length * 1.1);
  });

  test("is refused if another property exceeds the depth limit", async () => {
    const deepSchema = wrapRepeatedly(300, (a) => createObjectSchema({ a }), STRING);
    const json = { ...inputSchema, properties: { ...inputSchema.properties, deep: deepSchema } };
    await expect(toolsOf(createServerFactory(json))).rejects.toThrow(/nested more than 256 levels/);
  });
});

test.each([300, 2_000])("%i levels of Zod beside a tag are too deep", (depth) => {
  const deepSchema = wrapRepeatedly(depth, (a) => z.object({ a }), z.string());
  const input = z.object({ deep: deepSchema, region: mcpHeader(z.string(), "Region") });
  expect(getIssues(() => toInputSchema(input))[0]).toMatch(/^too-deep/);
});
