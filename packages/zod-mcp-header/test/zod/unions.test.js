import { describe, expect, test } from "vitest";
import { mcpHeader, toInputSchema } from "../../src/index.ts";
import {
  catchSchemaError,
  createTaggedSchema,
  getIssues,
  getTaggedPaths,
} from "../support/schemas.js";
import { expectSameMeaning } from "../support/validators.js";
import { ZOD_VARIANTS } from "../support/zod-variants.js";

describe.each(ZOD_VARIANTS)("$name", (variant) => {
  const { z } = variant;
  const region = mcpHeader(z.string(), "Region");
  const createUnion = (...shapes) => z.union(shapes.map((shape) => z.object(shape)));

  test("publishes each tag that every option has once, including the discriminator's", () => {
    const createAction = (name) => mcpHeader(z.literal(name), "Action");
    const schema = z.discriminatedUnion("action", [
      z.object({ action: createAction("create"), region, size: z.number() }),
      z.object({ action: createAction("remove"), region: variant.optional(region) }),
    ]);
    const json = toInputSchema(schema);
    expect(json).toEqual({
      type: "object",
      properties: {
        action: createTaggedSchema("string", "Action", { enum: ["create", "remove"] }),
        region: createTaggedSchema("string", "Region"),
        size: { type: "number" },
      },
      required: ["action"],
      ...(variant.name === "Zod 3" && { additionalProperties: false }),
    });
    // A union below the root is preserved.
    const jobs = [
      { action: "create", region: "eu", size: 1 },
      { action: "create", size: 1 },
      { action: "remove" },
      { action: "list" },
    ];
    const nested = z.object({ job: schema });
    expect(JSON.stringify(toInputSchema(nested)).match(/x-mcp-header/g)).toHaveLength(2);
    expectSameMeaning(
      nested,
      jobs.map((job) => ({ job })),
    );
  });

  test("a root preserves its options' constraints on additional properties", () => {
    const [a, b] = [{ a: z.number() }, { b: z.number() }];
    expectSameMeaning(z.union([z.strictObject(a), z.strictObject(b)]), [{ a: 1 }, { a: 1, c: 1 }]);
    expectSameMeaning(z.union([z.strictObject(a), variant.catchall(z.object(b), z.boolean())]), [
      { b: 1, a: true, c: true },
      { b: 1, a: "x" },
      { b: 1, c: "x" },
    ]);
  });

  test.each([
    ["null", z.null()],
    ["a null literal", z.literal(null)],
    ["an optional null", variant.optional(z.null())],
  ])("publishes a tagged type or %s", (_, nullSchema) => {
    const { properties } = toInputSchema(z.object({ a: z.union([region, nullSchema]) }));
    expect(properties.a).toEqual(createTaggedSchema("string", "Region"));
  });

  test("preserves each option's constraints", () => {
    const schema = createUnion(
      { region: variant.min(region, 3), a: z.number() },
      { region: mcpHeader(z.enum(["eu"]), "Region"), b: z.number() },
    );
    expect(getTaggedPaths(toInputSchema(schema))).toEqual(["region"]);
    expectSameMeaning(schema, [
      { region: "asia", a: 1 },
      { region: "us", a: 1 },
      { region: "eu", b: 1 },
    ]);
    expectSameMeaning(z.object({ job: schema }), [
      { job: { region: "eu", a: 1 } },
      { job: { region: "eu", b: 1 } },
    ]);
  });

  test("publishes through nested objects, nested unions and intersected unions", () => {
    const createTarget = (extraFields) => z.object({ region, ...extraFields });
    const nested = z.union([
      createUnion({ target: createTarget({}) }, { target: createTarget({ n: z.number() }) }),
      z.object({ target: variant.nullable(createTarget({})) }),
    ]);
    expect(getTaggedPaths(toInputSchema(z.object({ job: nested })))).toEqual(["job.target.region"]);

    const intersection = z.intersection(
      createUnion({ a: z.number() }, { b: z.number() }),
      createUnion({ region, c: z.number() }, { region }),
    );
    expect(getTaggedPaths(toInputSchema(intersection))).toEqual(["region"]);
    expectSameMeaning(intersection, [{ a: 1, region: "eu" }, { a: 1 }, { a: "", region: "eu" }]);
  });

  test.each([
    ["is missing from the same property of", { region: z.string() }, ["unreachable at region"]],
    ["is absent from", {}, ["unreachable at region"]],
    [
      "has another name in",
      { region: mcpHeader(z.string(), "Zone") },
      ["unreachable at region", "unreachable at region"],
    ],
    [
      "is on another property of",
      { zone: region },
      ["unreachable at region", "unreachable at zone"],
    ],
    [
      "has another type in",
      { region: mcpHeader(variant.int(), "Region") },
      ["invalid-type at region"],
    ],
  ])("refuses a tag that %s one option", (_, otherShape, expectedIssues) => {
    expect(getIssues(() => toInputSchema(createUnion({ region }, otherShape)))).toEqual(
      expectedIssues,
    );
  });

  test("refuses a tag that is missing from one option of an inner union, and names the fix", () => {
    const schema = z.union([z.object({ region }), createUnion({ region }, {})]);
    expect(catchSchemaError(() => toInputSchema(schema)).issues).toEqual([
      {
        code: "unreachable",
        path: ["region"],
        message: expect.stringMatching(/only some options.*every option/),
      },
    ]);
  });
});
