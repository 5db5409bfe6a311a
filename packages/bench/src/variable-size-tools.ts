import type { z } from "zod";
import { createArray, getCyclicItem, REGIONS, type Tool } from "./tools.ts";

/** Most tools of a large service accept a few arguments, and some accept dozens. */
const FIELD_COUNTS = [1, 3, 2, 5, 2, 8, 4, 1, 6, 3, 14, 2, 4, 7, 3, 10, 2, 5, 26] as const;

const FIELD_FACTORIES: readonly ((zod: typeof z) => z.ZodType)[] = [
  (z) => z.string().optional().describe("Only the entries whose title has these words"),
  (z) => z.number().int().min(1).max(100).default(30).describe("How many entries to return"),
  (z) => z.enum(["open", "closed", "merged", "draft", "all"]).optional(),
  (z) => z.boolean().default(false).describe("Whether to include archived entries"),
  (z) => z.array(z.string().min(1)).max(20).optional().describe("Labels that all must match"),
  (z) => z.string().nullable().optional().describe("Where the last page ended"),
  (z) => z.string().datetime().optional().describe("Only what has changed since this time"),
  (z) =>
    z
      .array(z.object({ path: z.string(), line: z.number().int().optional(), body: z.string() }))
      .optional()
      .describe("Comments on single lines"),
  (z) => z.union([z.string(), z.number()]).optional().describe("A milestone's title or number"),
  (z) => z.record(z.string(), z.string()).optional().describe("Further fields, by name"),
  (z) => z.object({ field: z.string(), order: z.enum(["asc", "desc"]).default("asc") }).optional(),
];

export function createVariableSizeTool(index: number): Tool {
  const fieldCount = getCyclicItem(FIELD_COUNTS, index);
  return {
    name: `operation_${index}`,
    description: "Reads or changes one kind of entry in a project. ".repeat(1 + (index % 4)),
    createShape: (z, applyTag) => ({
      region: applyTag(z.enum(REGIONS), "Region"),
      project: applyTag(z.string().describe("The project's name"), "Project"),
      ...Object.fromEntries(
        createArray(fieldCount, (offset) => [
          `field${offset}`,
          getCyclicItem(FIELD_FACTORIES, index + offset)(z),
        ]),
      ),
    }),
    createArguments: (seed) => ({
      region: getCyclicItem(REGIONS, seed),
      project: `project-${seed}`,
    }),
  };
}
