import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { z } from "zod/v4";
import { compileHeaders, McpHeaderSchemaError, mcpHeader } from "../src/index.ts";
import cases from "./cases/annotations.json" with { type: "json" };
import {
  catchSchemaError,
  createObjectSchema,
  createTaggedSchema,
  getIssues,
} from "./support/schemas.js";

const region = createTaggedSchema("string", "Region");
const getTagNames = (schema) => compileHeaders(schema).params.map(({ name }) => name);
const nestSchema = (depth, leaf) =>
  Array.from({ length: depth }).reduce((a) => createObjectSchema({ a }), leaf);

test.each(cases.schemas.filter(({ headers }) => headers))(
  "accepts: $name",
  ({ schema, headers }) => {
    expect(getTagNames(schema)).toEqual(headers);
  },
);

test.each(cases.schemas.filter(({ issue }) => issue))("refuses: $name", ({ schema, issue }) => {
  expect(catchSchemaError(() => compileHeaders(schema)).issues.map(({ code }) => code)).toEqual([
    issue,
  ]);
});

test.each([
  "contains",
  "propertyNames",
  "unevaluatedProperties",
  "additionalItems",
  "contentSchema",
  "x-vendor",
])("a tag under %s is unreachable", (keyword) => {
  expect(getIssues(() => compileHeaders(createObjectSchema({}, { [keyword]: region })))).toEqual([
    `unreachable at ${keyword}`,
  ]);
});

test.each([
  "patternProperties",
  "dependentSchemas",
  "dependentRequired",
  "dependencies",
  "$defs",
  "definitions",
])("the keys of %s are names, not keywords", (keyword) => {
  expect(getTagNames(createObjectSchema({}, { [keyword]: { "x-mcp-header": {} } }))).toEqual([]);
  expect(
    catchSchemaError(() =>
      compileHeaders(createObjectSchema({}, { [keyword]: { default: region } })),
    ).issues,
  ).toEqual([
    {
      code: "unreachable",
      path: [keyword, "default"],
      message: expect.stringContaining(`under "${keyword}"`),
    },
  ]);
});

test.each(["anyOf", "allOf", "$defs"])(
  "the error for a tag under %s suggests toolInput",
  (keyword) => {
    expect(() => compileHeaders(createObjectSchema({}, { [keyword]: [region] }))).toThrow(
      /withMcpHeaders and toolInput/,
    );
  },
);

test("a tag inside an array of schemas is unreachable", () => {
  expect(getIssues(() => compileHeaders(createObjectSchema([region])))).toEqual([
    "unreachable at properties.0",
  ]);
  expect(getIssues(() => compileHeaders(createObjectSchema({ a: [region] })))).toEqual([
    "unreachable at a.0",
  ]);
});

test("one error lists every issue, with its path and its fix", () => {
  const error = catchSchemaError(() =>
    compileHeaders(
      createObjectSchema(
        {
          limits: createObjectSchema({ ratio: createTaggedSchema("number", "Ratio") }),
          items: {
            type: "array",
            items: createObjectSchema({ id: createTaggedSchema("string", "Region") }),
          },
          region,
          "odd.key": createTaggedSchema("string", "REGION"),
          both: createTaggedSchema("object", "A B"),
          list: createTaggedSchema(["string", "null"], 7),
          none: { "x-mcp-header": "None" },
        },
        { "x-mcp-header": "Root" },
      ),
    ),
  );
  expect(error.name).toBe("McpHeaderSchemaError");
  expect(error.message.split("\n")).toEqual([
    "Invalid x-mcp-header in the tool's input:",
    '  (root): "Root" is on the root, where clients cannot mirror it. Move the tag to an object property.',
    '  limits.ratio: "Ratio" is on a number, and only strings, integers and booleans can be mirrored. Use an integer, as in z.int().',
    '  items[].id: "Region" is under "items", where clients cannot mirror it. Move the tag to an object property.',
    '  "odd.key": "REGION" is already used at region, and names are case-insensitive. Rename one of them.',
    '  both: "A B" is on the type "object", and only strings, integers and booleans can be mirrored. Tag a property of one of those types.',
    '  both: "A B" is not a header name. Use a string of letters, digits and hyphens.',
    "  list: The tag is on a list of types, and only strings, integers and booleans can be mirrored. Tag a property of one of those types.",
    "  list: The tag is not a header name. Use a string of letters, digits and hyphens.",
    '  none: "None" is on a schema without a single type, and only strings, integers and booleans can be mirrored. Tag a property of one of those types.',
  ]);
});

test("control characters in names and keys are escaped in a message", () => {
  const schema = createObjectSchema({
    "a\n\u001b[2J": createTaggedSchema("string", "\u009b\u202e\u2028\u{e0001}"),
  });
  expect(catchSchemaError(() => compileHeaders(schema)).message).toContain(
    '"a\\n\\u001b[2J": "\\u009b\\u202e\\u2028\\udb40\\udc01" is',
  );
});

test("a long name or key is truncated in a message", () => {
  const getErrorMessage = (length) =>
    catchSchemaError(() =>
      compileHeaders(
        createObjectSchema({
          ["k".repeat(length)]: createTaggedSchema("string", " ".repeat(length)),
        }),
      ),
    ).message;
  expect(getErrorMessage(130)).toContain(`${"k".repeat(130)}: "${" ".repeat(130)}" is`);
  expect(getErrorMessage(131)).toContain(`"${"k".repeat(130)}…": "${" ".repeat(130)}…" is`);
});

test.each([
  ["undefined", undefined],
  ["a string", '{"type":"object"}'],
  ["true", true],
  ["an array", [createObjectSchema({ region })]],
  ["a function", () => createObjectSchema({ region })],
  ["a promise", Promise.resolve(createObjectSchema({ region }))],
  ["a map", new Map()],
  ["a tool", { name: "sql", inputSchema: createObjectSchema({}) }],
  ["a plain shape", { region: mcpHeader(z.string(), "Region") }],
  ["a plain shape with a schema's keys", { properties: z.string() }],
  ["another kind of typed object", { type: "function" }],
])("throws for %s", (_, value) => {
  expect(() => compileHeaders(value)).toThrow(
    /^Expected a Zod schema, a toolInput, a JSON Schema or null/,
  );
});

test.each([
  ["a Zod type", createObjectSchema({ region: mcpHeader(z.string(), "Region") }), "region"],
  ["a function", createObjectSchema({}, { validate() {} }), "validate"],
  ["a map of properties", createObjectSchema(new Map([["region", region]])), "properties"],
])("throws for %s inside a JSON Schema", (_, schema, path) => {
  expect(getIssues(() => compileHeaders(schema))).toEqual([`invalid-schema at ${path}`]);
  expect(() => compileHeaders(schema)).toThrow(/not JSON/);
});

test("accepts null, an empty schema, a schema without a type, and objects of any realm", () => {
  expect(getTagNames(null)).toEqual([]);
  expect(getTagNames({})).toEqual([]);
  expect(getTagNames({ properties: { region, nothing: null }, $defs: null })).toEqual(["Region"]);
  expect(getTagNames(Object.assign(Object.create(null), createObjectSchema({ region })))).toEqual([
    "Region",
  ]);
  expect(
    getTagNames(runInNewContext(`(${JSON.stringify(createObjectSchema({ region }))})`)),
  ).toEqual(["Region"]);
});

test("allows 256 levels, and refuses more, or a cycle, without overflowing the stack", () => {
  const cyclic = createObjectSchema({ region });
  cyclic.properties.self = cyclic;
  expect(getTagNames(nestSchema(256, region))).toEqual(["Region"]);
  for (const schema of [nestSchema(257, region), nestSchema(100_000, {})]) {
    expect(getIssues(() => compileHeaders(schema))).toEqual(["too-deep at a.a.a.a.a"]);
  }
  expect(() => compileHeaders(cyclic)).toThrow(/cyclic, or nested more than 256 levels/);
});

test("shared subschemas cause no exponential scan, and a reused tag is a duplicate at each location", () => {
  const createBinaryTree = (leaf) =>
    Array.from({ length: 60 }).reduce((a) => createObjectSchema({ a, b: a }), leaf);
  expect(
    getTagNames(createObjectSchema({ region, tree: createBinaryTree({ type: "string" }) })),
  ).toEqual(["Region"]);
  expect(
    getIssues(() => compileHeaders(createObjectSchema({ a: region, b: region, c: region }))),
  ).toEqual(["duplicate-name at b", "duplicate-name at c"]);
  const target = createObjectSchema({ region });
  expect(getIssues(() => compileHeaders(createObjectSchema({ a: target, b: target })))).toEqual([
    "duplicate-name at b.region",
  ]);
  expect(catchSchemaError(() => compileHeaders(createBinaryTree(region))).issues).toEqual([
    {
      code: "duplicate-name",
      path: expect.any(Array),
      message: expect.stringMatching(/reused over 10000 times/),
    },
  ]);
});

test.each([
  [[["invalid-type", "a"]], "Invalid x-mcp-header"],
  [
    [
      ["unconvertible", "a"],
      ["invalid-name", "b"],
    ],
    "Invalid x-mcp-header",
  ],
  [[["invalid-type"]], "Cannot publish"],
  [[["invalid-schema", "a"]], "Cannot publish"],
  [[["too-deep", "a"]], "Cannot publish"],
])("the error for %j begins with %s", (issueSpecs, expectedPrefix) => {
  const issues = issueSpecs.map(([code, ...path]) => ({ code, path, message: "" }));
  expect(new McpHeaderSchemaError(issues).message.startsWith(expectedPrefix)).toBe(true);
});
