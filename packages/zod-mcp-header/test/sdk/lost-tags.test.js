import { describe, expect, test } from "vitest";
import { z as z3 } from "zod/v3";
import { z } from "zod/v4";
import { mcpHeader } from "../../src/index.ts";
import { toolsOf } from "../../src/server/index.ts";
import { createTaggedSchema } from "../support/schemas.js";
import { createEchoServer, echoArguments, INFO, SDKS } from "../support/sdk.js";

const region = mcpHeader(z.string(), "Region");
const routingRegion = mcpHeader(z.string(), "Region", { routing: true });

describe.each(SDKS)("toolsOf on an unwrapped server of $name", ({ Server, major }) => {
  const loadTools = (sql) => toolsOf(() => createEchoServer(Server, { ping: undefined, sql }));
  const createErrorMatcher = (code) => ({
    message: expect.stringContaining('tool "sql"'),
    issues: [{ code, path: ["region"] }],
  });

  test("accepts a tag that the SDK lists, and a tool without tags", async () => {
    expect((await loadTools({ region: routingRegion })).sql.properties.region).toEqual(
      createTaggedSchema("string", "Region"),
    );
    expect(await loadTools({ note: z.string().nullable() })).toHaveProperty("sql");
  });

  test.each([
    ["on the output of a pipe", "unreachable", () => z.string().pipe(region)],
    ["that breaks routing", "unstable-routing", () => routingRegion.default("eu")],
    [
      "that later metadata overwrote",
      "unpublished",
      () => region.clone().register(z.globalRegistry, { "x-mcp-header": undefined }),
    ],
  ])("throws for a tag %s", async (_, code, createSchema) => {
    await expect(loadTools({ region: createSchema() })).rejects.toMatchObject(
      createErrorMatcher(code),
    );
  });

  test("validates a disabled tool too, and leaves it disabled", async () => {
    const loadDisabledTool = (inputSchema) => {
      const server = new Server(INFO);
      const tool = server.registerTool("sql", { inputSchema }, echoArguments);
      tool.disable();
      return { tool, tools: toolsOf(() => server) };
    };
    const { tool, tools } = loadDisabledTool({ region });
    expect(await tools).toEqual({});
    expect(tool.enabled).toBe(false);
    await expect(
      loadDisabledTool({ region: routingRegion.optional() }).tools,
    ).rejects.toMatchObject(createErrorMatcher("unstable-routing"));
    await expect(loadDisabledTool({ region: region.nullable() }).tools).rejects.toMatchObject(
      createErrorMatcher("unpublished"),
    );
  });

  test("throws if the SDK's tool registry is missing", async () => {
    const server = Object.assign(new Server(INFO), { _registeredTools: undefined });
    await expect(toolsOf(() => server)).rejects.toThrow(
      /is missing _\w+, which the official SDKs have/,
    );
  });

  if (major === 1) {
    test.each([
      ["a Zod 3 shape", { region: mcpHeader(z3.string(), "Region") }],
      [
        "a root that is not a plain object",
        z.union([z.object({ region }), z.object({ region, n: z.int() })]),
      ],
    ])("throws for a tag in %s, with the fix", async (_, input) => {
      await expect(loadTools(input)).rejects.toMatchObject(createErrorMatcher("unpublished"));
      await expect(loadTools(input)).rejects.toThrow(/withMcpHeaders/);
    });
  }
});
