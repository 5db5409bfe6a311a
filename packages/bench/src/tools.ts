import type { z } from "zod";

export type ApplyTag = (schema: z.ZodType, name: string) => z.ZodType;

export interface Tool {
  readonly name: string;
  readonly description: string;
  /** Creates the input shape, using only the API that Zod 3 and Zod 4 share. */
  createShape(zod: typeof z, applyTag: ApplyTag): Record<string, z.ZodType>;
  /** Returns arguments that vary with `seed`, with `text` in the tool's free-text field. */
  createArguments(seed: number, text: string): Record<string, unknown>;
}

export const tagWithMeta: ApplyTag = (schema, name) => schema.meta({ "x-mcp-header": name });
export const omitTag: ApplyTag = (schema) => schema;

export function createArray<Item>(length: number, createItem: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => createItem(index));
}

export function getCyclicItem<Item>(items: readonly Item[], index: number): Item {
  return items[index % items.length] as Item;
}

export const REGIONS = ["eu-west-1", "us-east-1", "ap-south-1"] as const;

/** Each has three to eight fields, of which one to three are tagged and one has a default. */
const TOOL_TEMPLATES: readonly Tool[] = [
  {
    name: "execute_sql",
    description: "Runs a SQL statement, and returns its rows.",
    createShape: (z, applyTag) => ({
      region: applyTag(z.enum(REGIONS), "Region"),
      query: z.string().describe("The statement to run"),
      database: z.string().max(64),
      limit: z.number().int().min(1).default(100),
      format: z.enum(["json", "csv", "table"]).optional(),
    }),
    createArguments: (seed, query) => ({
      region: getCyclicItem(REGIONS, seed),
      query,
      database: "sales",
    }),
  },
  {
    name: "find_table",
    description: "Finds a table by its name or description.",
    createShape: (z, applyTag) => ({
      region: applyTag(z.enum(REGIONS), "Region"),
      search: z.string().describe("Words to look for"),
      exact: z.boolean().default(false),
    }),
    createArguments: (seed, search) => ({ region: getCyclicItem(REGIONS, seed), search }),
  },
  {
    name: "create_ticket",
    description: "Opens a support ticket for a tenant.",
    createShape: (z, applyTag) => ({
      region: applyTag(z.enum(REGIONS), "Region"),
      tenant: applyTag(z.string().min(1).describe("The tenant's id"), "Tenant"),
      title: z.string().max(200),
      body: z.string().describe("The text, in Markdown"),
      labels: z.array(z.string()).default([]),
    }),
    createArguments: (seed, body) => ({
      region: getCyclicItem(REGIONS, seed),
      tenant: `tenant-${seed}`,
      title: "The nightly export is late",
      body,
      labels: ["export"],
    }),
  },
  {
    name: "search_logs",
    description: "Searches a service's logs, newest first.",
    createShape: (z, applyTag) => ({
      region: applyTag(z.enum(REGIONS), "Region"),
      filter: z.string().describe("A filter expression"),
      level: z.enum(["debug", "info", "warn", "error"]).default("info"),
      cursor: z.string().optional().describe("Where the last page ended"),
    }),
    createArguments: (seed, filter) => ({
      region: getCyclicItem(REGIONS, seed),
      filter,
      level: "warn",
    }),
  },
  {
    name: "run_migration",
    description: "Applies a migration to one shard.",
    createShape: (z, applyTag) => ({
      region: applyTag(z.enum(REGIONS), "Region"),
      shard: applyTag(z.number().int().min(0), "Shard"),
      dryRun: applyTag(z.boolean().optional(), "Dry-Run"),
      script: z.string().describe("The statements to apply"),
      database: z.string().max(64),
      timeout: z.number().default(60).describe("In seconds"),
      notify: z.array(z.string()).optional(),
      retry: z.object({ times: z.number().int(), backoff: z.boolean() }).optional(),
    }),
    createArguments: (seed, script) => ({
      region: getCyclicItem(REGIONS, seed),
      shard: seed,
      dryRun: seed % 2 === 0,
      script,
      database: "sales",
    }),
  },
];

export function createTool(index: number): Tool {
  const template = getCyclicItem(TOOL_TEMPLATES, index);
  return { ...template, name: `${template.name}_${index}` };
}

/** Returns the result of the tool `name`. Tools do no work, so a row measures only overhead. */
export function createToolResult(name: string): { content: { type: "text"; text: string }[] } {
  return { content: [{ type: "text", text: `${name} ran` }] };
}
