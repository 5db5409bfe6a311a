import { Server } from "@modelcontextprotocol/server";
import { describe, expect, test } from "vitest";
import { withMcpHeaders } from "../src/server/index.ts";
import { createObjectSchema, createTaggedSchema } from "./support/schemas.js";
import { INFO, listInputSchemas } from "./support/sdk.js";
import { compile2020 } from "./support/validators.js";

// The `tags` option passes the post-processor JSON Schema that Zod never generates.

const STRING = { type: "string" };
const INTEGER = { type: "integer" };
const NULL = { type: "null" };
const TAGGED = createTaggedSchema("string", "T");
const INNER_TAGGED = createTaggedSchema("string", "Inner");

async function publishSchema(inputSchema) {
  const issues = [];
  const server = withMcpHeaders(new Server(INFO, { capabilities: { tools: {} } }), {
    tags: { t: "T" },
    onError: (error) => issues.push(...(error.cause?.issues ?? [])),
  });
  server.setRequestHandler("tools/list", () => ({ tools: [{ name: "tool", inputSchema }] }));
  const [listed] = await listInputSchemas(server);
  return { listed, issues: issues.map(({ code, path }) => `${code} at ${path.join(".")}`) };
}

const getListedSchema = async (json) => {
  const { listed, issues } = await publishSchema(json);
  expect(issues).toEqual([]);
  return listed;
};

describe("the tagged argument", () => {
  test.each([
    ["nullable: true", { ...STRING, nullable: true }, TAGGED],
    ["a default of null", { ...STRING, default: null }, TAGGED],
    ["null in an enum", { ...STRING, enum: ["a", null] }, { ...TAGGED, enum: ["a"] }],
    [
      "an enum without a type",
      { enum: [1, 2] },
      createTaggedSchema("integer", "T", { enum: [1, 2] }),
    ],
    [
      "a number and an integer",
      { allOf: [{ type: "number" }, INTEGER] },
      createTaggedSchema("integer", "T"),
    ],
    [
      "described literals",
      { anyOf: ["a", "b"].map((title) => ({ ...STRING, const: title, title })) },
      { ...TAGGED, anyOf: ["a", "b"].map((title) => ({ ...STRING, const: title, title })) },
    ],
  ])("with %s has one type", async (_, t, expected) => {
    expect(await getListedSchema(createObjectSchema({ t }))).toEqual(
      createObjectSchema({ t: expected }),
    );
  });

  test.each([
    ["two types", { anyOf: [STRING, INTEGER] }],
    ["no type", {}],
  ])("with %s is refused, and listed unchanged", async (_, t) => {
    const json = createObjectSchema({ t });
    expect(await publishSchema(json)).toEqual({ listed: json, issues: ["invalid-type at t"] });
  });

  test.each(["Id%3CT%3E", "100%", "a~1b"])(
    "is resolved through the reference %s",
    async (pointerSegment) => {
      const definitions = { "Id<T>": STRING, "100%": STRING, "a/b": STRING };
      const json = createObjectSchema(
        { t: { $ref: `#/definitions/${pointerSegment}` } },
        { definitions },
      );
      expect(await getListedSchema(json)).toEqual(createObjectSchema({ t: TAGGED }));
    },
  );

  test("is resolved through a reference at the root, or under allOf", async () => {
    const definitions = { "Args<T>": createObjectSchema({ t: STRING }), Id: STRING };
    const rootReference = { type: "object", $ref: "#/definitions/Args%3CT%3E", definitions };
    const allOfReference = { description: "Id", allOf: [{ $ref: "#/definitions/Id" }] };
    expect(await getListedSchema(rootReference)).toEqual(createObjectSchema({ t: TAGGED }));
    expect(
      await getListedSchema(createObjectSchema({ t: allOfReference }, { definitions })),
    ).toEqual(createObjectSchema({ t: { ...TAGGED, description: "Id" } }));
  });
});

describe("another argument", () => {
  const getListedProperty = async (schema, rest) =>
    (await getListedSchema(createObjectSchema({ t: STRING, other: schema }, rest))).properties
      .other;

  test.each([
    ["oneOf", { oneOf: [STRING, INTEGER] }, { anyOf: [STRING, INTEGER] }],
    [
      "oneOf beside anyOf",
      { anyOf: [STRING], oneOf: [INTEGER] },
      { anyOf: [STRING], allOf: [{ anyOf: [INTEGER] }] },
    ],
    ["a type array", { type: ["array", "null"] }, { anyOf: [{ type: "array", items: {} }, NULL] }],
    [
      "a closed tuple",
      { type: "array", prefixItems: [STRING], items: false },
      { type: "array", prefixItems: [STRING], items: STRING, maxItems: 1 },
    ],
    ["items: false", { type: "array", items: false }, { type: "array", items: {}, maxItems: 0 }],
    ["a pattern that is invalid with the u flag", { ...STRING, pattern: "[\\w-a]" }, STRING],
    ["an unnecessary escape", { ...STRING, pattern: "a\\:" }, { ...STRING, pattern: "a\\x3a" }],
  ])("with %s is repaired", async (_, schema, expected) => {
    expect(await getListedProperty(schema)).toEqual(expected);
  });

  test("preserves the definition that contains its anchor", async () => {
    const $defs = { Name: { ...STRING, $anchor: "name" } };
    const json = createObjectSchema({ t: STRING, other: { $ref: "#name" } }, { $defs });
    expect(await getListedSchema(json)).toEqual(
      createObjectSchema({ t: TAGGED, other: { $ref: "#name" } }, { $defs }),
    );
  });

  test("preserves the definitions that a subschema references by $id", async () => {
    const $defs = {
      A: createObjectSchema({ b: { $ref: "B" } }, { $id: "A" }),
      B: { ...STRING, $id: "B" },
    };
    const validate = compile2020(
      await getListedSchema(createObjectSchema({ t: STRING, a: { $defs, $ref: "A" } })),
    );
    expect([validate({ a: { b: "" } }), validate({ a: { b: 1 } })]).toEqual([true, false]);
  });

  test.each([
    ["urn:tree", { $id: "urn:tree" }, "#"],
    ["#tree", { $anchor: "tree" }, "#/$defs/tree"],
  ])(
    "preserves the semantics of a recursive definition that is referenced as %s",
    async ($ref, identifier, childRef) => {
      const $defs = { tree: createObjectSchema({ child: { $ref: childRef } }, identifier) };
      const json = createObjectSchema({ t: STRING, a: { $ref } }, { $defs, required: ["t"] });
      const validate = compile2020(await getListedSchema(json));
      const acceptsChild = (child) => validate({ t: "", a: { child } });
      expect([acceptsChild({ child: {} }), acceptsChild({ child: 1 })]).toEqual([true, false]);
    },
  );

  test("preserves the name of a recursive definition", async () => {
    const createNode = (ref) => createObjectSchema({ next: { $ref: ref } });
    const definitions = { Node: createNode("#/definitions/Node") };
    const json = createObjectSchema(
      { t: STRING, other: { $ref: "#/definitions/Node" } },
      { definitions },
    );
    expect(await getListedSchema(json)).toEqual(
      createObjectSchema(
        { t: TAGGED, other: { $ref: "#/$defs/Node" } },
        { $defs: { Node: createNode("#/$defs/Node") } },
      ),
    );
  });

  test("has its tag hoisted to a reachable location", async () => {
    expect(await getListedProperty({ anyOf: [INNER_TAGGED, NULL] })).toEqual(INNER_TAGGED);
  });

  test("has a tagged, required property hoisted if every option declares it", async () => {
    const createOption = (kind) =>
      createObjectSchema({ a: INNER_TAGGED, kind: { const: kind } }, { required: ["a"] });
    expect(await getListedProperty({ anyOf: [createOption(1), createOption(2)] })).toMatchObject({
      properties: { a: INNER_TAGGED },
      required: ["a"],
    });
  });

  test("has a tag from a recursive definition only at the first level, where it is reachable", async () => {
    const $defs = { Node: createObjectSchema({ a: INNER_TAGGED, next: { $ref: "#/$defs/Node" } }) };
    const json = createObjectSchema({ t: STRING, other: { $ref: "#/$defs/Node" } }, { $defs });
    const listed = await getListedSchema(json);
    expect(listed.properties.other.properties.a).toEqual(INNER_TAGGED);
    expect(listed.$defs.Node.properties.a).toEqual(STRING);
  });

  test("does not merge two recursive definitions with the same name", async () => {
    const createNode = (key, $ref) => createObjectSchema({ [key]: { $ref } });
    const json = createObjectSchema(
      { t: STRING, a: { $ref: "#/$defs/Node" }, b: { $ref: "#/definitions/Node" } },
      {
        $defs: { Node: createNode("x", "#/$defs/Node") },
        definitions: { Node: createNode("y", "#/definitions/Node") },
      },
    );
    const { properties, $defs } = await getListedSchema(json);
    const getDefinitionKeys = ({ $ref }) => Object.keys($defs[$ref.split("/").at(-1)].properties);
    expect([getDefinitionKeys(properties.a), getDefinitionKeys(properties.b)]).toEqual([
      ["x"],
      ["y"],
    ]);
  });

  test("is refused for a tag in only some options", async () => {
    const { issues } = await publishSchema(
      createObjectSchema({ t: STRING, other: { anyOf: [INNER_TAGGED, STRING] } }),
    );
    expect(issues).toEqual(["unreachable at other"]);
  });
});

describe("the root", () => {
  const getListedRoot = (keyword, ...subschemas) =>
    getListedSchema({ type: "object", [keyword]: subschemas });

  test("of a union merges the options' literals into one enum, and omits non-object options", async () => {
    const createOption = (name) =>
      createObjectSchema({ t: STRING, kind: { ...STRING, const: name } });
    expect(await getListedRoot("anyOf", createOption("a"), createOption("b"), STRING)).toEqual(
      createObjectSchema({ t: TAGGED, kind: { ...STRING, enum: ["a", "b"] } }),
    );
  });

  test("of a union accepts any value for a key that an open option does not declare", async () => {
    const openObject = createObjectSchema({ t: STRING }, { additionalProperties: true });
    const { properties } = await getListedRoot(
      "anyOf",
      openObject,
      createObjectSchema({ t: STRING, n: INTEGER }),
    );
    expect(properties).toEqual({ t: TAGGED, n: {} });
  });

  test("of an intersection has both subschemas' constraints on a key", async () => {
    const subschemas = [
      createObjectSchema({ t: STRING, n: { minimum: 1 } }),
      createObjectSchema({ n: INTEGER }),
    ];
    expect(await getListedRoot("allOf", ...subschemas)).toEqual(
      createObjectSchema({ t: TAGGED, n: { allOf: [{ minimum: 1 }, INTEGER] } }),
    );
  });

  test("of an intersection does not apply one subschema's additionalProperties to the other's keys", async () => {
    const closedObject = createObjectSchema({ t: STRING }, { additionalProperties: false });
    expect(await getListedRoot("allOf", closedObject, createObjectSchema({ n: INTEGER }))).toEqual(
      createObjectSchema({ t: TAGGED, n: INTEGER }),
    );
  });

  test("has no boolean property schema, which the official client rejects at the root", async () => {
    expect(
      await getListedRoot(
        "allOf",
        createObjectSchema({ t: STRING }),
        createObjectSchema({ a: true, b: false }),
      ),
    ).toEqual(createObjectSchema({ t: TAGGED, a: {}, b: { not: {} } }));
  });

  test("never combines the if of one subschema with the else of another", async () => {
    const [first, second] = JSON.parse(`[
      { "if": { "required": ["a"] }, "then": { "required": ["x"] } },
      { "if": { "required": ["b"] }, "else": { "required": ["y"] } }
    ]`);
    expect(await getListedRoot("allOf", createObjectSchema({ t: STRING }), first, second)).toEqual(
      createObjectSchema({ t: TAGGED }, first),
    );
  });
});
