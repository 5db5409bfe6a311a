import { describe, expect, test } from "vitest";
import { z as z4 } from "zod/v4";
import { safeParse, toJSONSchema } from "zod/v4/core";
import { compileHeaders, mcpHeader, toInputSchema, toolInput } from "../../src/index.ts";
import { getIssues, getTaggedPaths } from "../support/schemas.js";
import { connectV1, connectV2 } from "../support/sdk.js";
import { expectSameMeaning } from "../support/validators.js";
import { ZOD_VARIANTS } from "../support/zod-variants.js";

describe.each(ZOD_VARIANTS)("$name", (variant) => {
  const { z } = variant;
  const tree = z.object({ children: z.array(z.lazy(() => tree)) });
  const fields = z.object({
    region: variant.nullable(mcpHeader(z.enum(["eu", "us"]), "Region")),
    limit: variant.default(z.number(), 10),
    tree: variant.optional(tree),
  });
  const schema = variant.transform(
    variant.refine(fields, ({ limit }) => limit > 0),
    (args) => ({ ...args, transformed: true }),
  );

  test.each([
    ["v2", connectV2],
    ["v1", connectV1],
  ])("lists and parses in SDK %s, with a refined root", async (_, connectSdk) => {
    const client = await connectSdk({ sql: toolInput(schema) });
    const callTool = (args) => client.callTool({ name: "sql", arguments: args });
    for (let iteration = 0; iteration < 2; iteration++) {
      expect((await client.listTools()).tools[0].inputSchema).toEqual(toInputSchema(schema));
    }
    expect(JSON.parse((await callTool({ region: "eu" })).content[0].text)).toEqual({
      region: "eu",
      limit: 10,
      transformed: true,
    });
    expect((await callTool({ region: null })).isError).toBeFalsy();
    expect((await callTool({ region: "eu", limit: 0 })).isError).toBe(true);
    expect(await callTool({ region: "mars" })).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("region") }],
    });
  });

  test("is accepted wherever its schema is", () => {
    const input = toolInput(schema);
    expect(toolInput(input)).toBe(input);
    expect(toInputSchema(input)).toEqual(toInputSchema(schema));
    expect(compileHeaders(input).params).toEqual(compileHeaders(schema).params);
    expect(safeParse(input, { region: "us" }).data).toEqual({
      region: "us",
      limit: 10,
      transformed: true,
    });
  });

  test("preserves its properties in SDK v1's conversion, on any Zod version", () => {
    const json = toJSONSchema(toolInput(schema), { target: "draft-7", io: "input" });
    expect(json).toEqual(toInputSchema(schema));
  });

  test("converts to the requested dialect", () => {
    const point = z.tuple([z.number(), z.number()]);
    const { input: convertInput } = toolInput(z.object({ point, tree }))["~standard"].jsonSchema;
    expect(convertInput({ target: "draft-2020-12" }).properties.point.prefixItems).toHaveLength(2);

    const draft7 = convertInput({ target: "draft-07" });
    expect(draft7.properties.point.items).toEqual(convertInput().properties.point.items);
    expect(JSON.stringify(draft7.properties.tree)).toContain('"$ref":"#/definitions/');
    expect(JSON.stringify(draft7)).not.toMatch(/prefixItems|\$defs/);
    expect(() => convertInput({ target: "openapi-3.0" })).toThrow(/received "openapi-3.0"/);
  });

  test("preserves its tags and references inside another schema", () => {
    const inner = toolInput(z.object({ region: mcpHeader(z.string(), "Region") }));
    const json = toInputSchema(z4.object({ target: z4.nullable(inner) }));
    expect(getTaggedPaths(json)).toEqual(["target.region"]);
    expect(json.properties.target).not.toHaveProperty("$schema");
    expect(getIssues(() => toInputSchema(z4.object({ target: z4.string().pipe(inner) })))).toEqual([
      "unreachable at target.region",
    ]);
    const values = [{ children: [] }, 1].map((child) => ({
      target: { region: "eu", tree: { children: [child] } },
    }));
    expectSameMeaning(z4.object({ target: toolInput(schema) }), values);
  });

  test("defers inspection of a lazy schema, and then throws on parsing if a tag is invalid", () => {
    const [validInput, invalidInput] = [() => text, () => ratio].map((getSchema) =>
      toolInput(z.object({ a: z.lazy(getSchema) })),
    );
    const text = mcpHeader(z.string(), "A");
    const ratio = mcpHeader(z.number(), "A");
    expect(getTaggedPaths(validInput)).toEqual(["a"]);
    expect(safeParse(validInput, { a: "x" }).data).toEqual({ a: "x" });
    expect(getIssues(() => safeParse(invalidInput, { a: 1 }))).toEqual(["invalid-type at a"]);
  });

  test("throws immediately for an invalid schema, a plain shape, or use as an output schema", () => {
    expect(getIssues(() => toolInput(z.object({ a: mcpHeader(z.number(), "A") })))).toEqual([
      "invalid-type at a",
    ]);
    expect(() => toolInput({ a: z.string() })).toThrow(/Wrap a plain shape in z.object/);
    expect(() => toolInput(schema)["~standard"].jsonSchema.output()).toThrow(/outputSchema/);
  });
});
