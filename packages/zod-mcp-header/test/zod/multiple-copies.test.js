import { createRequire } from "node:module";
import { describe, expect, inject, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { mcpHeader, parseArguments, toInputSchema } from "../../src/index.ts";
import {
  catchSchemaError,
  createTaggedSchema,
  getIssues,
  getTaggedPaths,
} from "../support/schemas.js";

// `require` loads a second copy, even of the version that the library imported.
const require = createRequire(import.meta.url);
const packageNames = Object.keys(manifest.devDependencies).filter((name) =>
  /^zod(-\d|$)/.test(name),
);

/** For each Zod version that the library runs on, the copies whose Mini schemas it can read. */
const READABLE_MINI_COPIES = {
  zod: ["zod", "zod-4.2.0", "zod-4.3.0", "zod-4.6.7"],
  "zod-4.6.7": ["zod-4.2.0", "zod-4.3.0", "zod-4.6.7"],
  "zod-4.3.0": ["zod-4.2.0", "zod-4.3.0"],
  "zod-4.2.0": ["zod-4.2.0"],
  "zod-4.1.12": [],
  "zod-4.0.0": [],
  "zod-3.25.76": [],
  "zod-3.25.28": [],
};

describe.each(packageNames)("schemas from a second copy, %s", (packageName) => {
  test.each(["v4", "v3"])("%s preserves tags, descriptions and constraints", async (entryPoint) => {
    const { z } = require(`${packageName}/${entryPoint}`);
    const schema = z.object({
      region: mcpHeader(z.string(), "Region").min(2).describe("Where").nullable(),
      shard: mcpHeader(z.number().int().max(9), "Shard"),
    });
    expect(toInputSchema(schema).properties).toMatchObject({
      region: createTaggedSchema("string", "Region", { minLength: 2, description: "Where" }),
      shard: createTaggedSchema("integer", "Shard", { maximum: 9 }),
    });
    await expect(
      parseArguments(schema, { region: null, shard: 10 }, { "mcp-param-shard": "10" }),
    ).rejects.toBeInstanceOf(z.ZodError);
  });

  test("the Mini object that SDK v1 creates from a shape is converted", () => {
    const { z } = require(`${packageName}/v4`);
    const { object } = require(`${packageName}/v4-mini`);
    expect(toInputSchema(object({})).type).toBe("object");
    expect(
      getTaggedPaths(toInputSchema(object({ region: mcpHeader(z.string(), "Region") }))),
    ).toEqual(["region"]);
  });

  test("a tag that is set with meta() is detected", () => {
    const { z } = require(`${packageName}/v4`);
    const region = z.string().meta({ "x-mcp-header": "Region" });
    expect(toInputSchema(z.object({ region })).properties.region).toEqual(
      createTaggedSchema("string", "Region"),
    );
    expect(getIssues(() => toInputSchema(z.object({ a: z.string().pipe(region) })))).toEqual([
      "unreachable at a",
    ]);
  });

  test("Mini is supported if its metadata is readable, and is refused otherwise", () => {
    const z = require(`${packageName}/v4-mini`);
    const region = z
      .string()
      .check(z.minLength(2))
      .register(z.globalRegistry, { "x-mcp-header": "Region" });
    const convertSchema = () => toInputSchema(z.object({ region }));
    if (READABLE_MINI_COPIES[inject("zod") ?? "zod"].includes(packageName)) {
      expect(convertSchema().properties.region).toEqual(
        createTaggedSchema("string", "Region", { minLength: 2 }),
      );
    } else {
      expect(catchSchemaError(convertSchema).message).toMatch(/second copy of Zod.*4\.1\.13/);
    }
  });
});
