import { expect, test } from "vitest";
import { findInconsistentTags } from "../src/cli/inconsistent-tags.ts";
import { compileHeaders } from "../src/index.ts";
import { createObjectSchema, createTaggedSchema } from "./support/schemas.js";

test("an argument is inconsistent if it is untagged or has another tag name, ignoring case", () => {
  const tools = Object.entries({
    first: createTaggedSchema("string", "Region"),
    uppercase: createTaggedSchema("string", "REGION"),
    renamed: createTaggedSchema("string", "Area"),
    untagged: { type: "string" },
  }).map(([name, region]) => {
    const inputSchema = createObjectSchema({ region });
    return { name, inputSchema, params: compileHeaders(inputSchema).params };
  });
  expect(
    findInconsistentTags(tools, () => false).map(({ tool, name, taggedTool }) => [
      tool,
      name,
      taggedTool,
    ]),
  ).toEqual([
    ["renamed", "Area", "first"],
    ["untagged", undefined, "first"],
  ]);
});
