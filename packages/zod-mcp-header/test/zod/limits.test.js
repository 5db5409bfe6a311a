import { describe, expect, test } from "vitest";
import { compileHeaders, mcpHeader, toInputSchema } from "../../src/index.ts";
import { catchSchemaError, getIssues, getTaggedPaths } from "../support/schemas.js";
import { ZOD_VARIANTS } from "../support/zod-variants.js";

const wrapRepeatedly = (depth, wrap, leaf) =>
  Array.from({ length: depth }).reduce((inner) => wrap(inner), leaf);

describe.each(ZOD_VARIANTS)("$name", (variant) => {
  const { z } = variant;
  const region = mcpHeader(z.string(), "Region");

  test("inlines a schema that is reused a few times, and emits references for exponential reuse", () => {
    const address = z.object({ city: z.string() });
    expect(
      JSON.stringify(toInputSchema(z.object({ region, a: address, b: address }))),
    ).not.toContain("$ref");
    const registerId = (schema, id) => schema.register?.(z.globalRegistry, { id }) ?? schema;
    let tree = address;
    for (let level = 0; level < 40; level++)
      tree = registerId(z.object({ a: tree, b: tree }), `${variant.name}${level}`);
    const json = toInputSchema(z.object({ target: z.object({ region }), tree }));
    expect(JSON.stringify(json).length).toBeLessThan(500_000);
    expect(getTaggedPaths(json)).toEqual(["target.region"]);
    expect(() => toInputSchema(wrapRepeatedly(40, (a) => z.object({ a, b: a }), region))).toThrow(
      /reused over/,
    );
  });

  test("accepts 200 levels, and reports too-deep above the depth limit", () => {
    const nestTag = (depth) => wrapRepeatedly(depth, (a) => z.object({ a }), region);
    const createInfiniteSchema = () =>
      z.object({
        a: z.lazy(() => createInfiniteSchema()),
        b: z.lazy(() => createInfiniteSchema()),
      });
    expect(
      getIssues(() => mcpHeader(wrapRepeatedly(20_000, variant.readonly, z.string()), "A")),
    ).toEqual(["too-deep at "]);
    expect(compileHeaders(nestTag(200)).params[0].path).toHaveLength(200);
    for (const schema of [nestTag(300), nestTag(1_000), nestTag(5_000), createInfiniteSchema()])
      expect(catchSchemaError(() => toInputSchema(schema)).issues[0].code).toBe("too-deep");
  });

  test("accepts a cycle of 100 mutually recursive types", () => {
    const types = Array.from({ length: 100 }, (_, index) =>
      z.lazy(() => z.object({ next: variant.optional(z.array(types[(index + 1) % 100])) })),
    );
    expect(getTaggedPaths(toInputSchema(z.object({ region, where: types[0] })))).toEqual([
      "region",
    ]);
  });

  test("accepts a tag beside a union whose options are reused at every level", () => {
    let level = 0;
    const registerId = (schema) =>
      schema.register?.(z.globalRegistry, { id: `${variant.name}-${level++}` }) ?? schema;
    const options = wrapRepeatedly(
      30,
      (option) => registerId(z.union([option, option])),
      z.object({ region: z.string() }),
    );
    expect(getTaggedPaths(toInputSchema(z.intersection(z.object({ region }), options)))).toEqual([
      "region",
    ]);
  });

  test("limits the output size of nested tuples", () => {
    const a = wrapRepeatedly(40, (item) => z.tuple([item]), z.string());
    expect(JSON.stringify(toInputSchema(z.object({ a }))).length).toBeLessThan(20_000);
  });
});
