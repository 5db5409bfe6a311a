import { expect, test } from "vitest";
import { mergeDeclarations } from "../src/check/tool-set.ts";
import { scanSchema } from "../src/schema/scan.ts";
import { createObjectSchema, createTaggedSchema } from "./support/schemas.js";

const region = createTaggedSchema("string", "Region");

test("mergeDeclarations adds each tag once, and does not require constraints", () => {
  const declared = scanSchema(createObjectSchema({ region }));
  const listed = scanSchema(
    createObjectSchema({ shard: createTaggedSchema("integer", "Shard"), region }),
  );
  const { params, getConstraints } = mergeDeclarations(declared, listed);
  expect(params.map(({ name }) => name)).toEqual(["Region", "Shard"]);
  expect(params.map(getConstraints)).toEqual([undefined, undefined]);
});
