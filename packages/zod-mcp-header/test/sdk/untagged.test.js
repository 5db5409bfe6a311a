import * as fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { z as z3 } from "zod/v3";
import { z } from "zod/v4";
import { mcpHeader, toInputSchema } from "../../src/index.ts";
import { withMcpHeaders } from "../../src/server/index.ts";
import { SEED } from "../support/schemas.js";
import {
  connectClient,
  createEchoServer,
  echoArguments,
  INFO,
  listInputSchemas,
  SDKS,
} from "../support/sdk.js";
import { leaveUntagged, toolInputs } from "../support/typed-values.js";
import { ZOD_VARIANTS } from "../support/zod-variants.js";

// The SDKs log a warning when they use a fallback converter for a Zod version.
beforeEach(() => void vi.spyOn(console, "warn").mockImplementation(() => {}));

describe.each(SDKS)("a tool without tags, on $name", ({ Server, major }) => {
  const createWrappedServer = (input) => createEchoServer(Server, [input], withMcpHeaders);

  test.each(ZOD_VARIANTS)(
    "lists as on the unwrapped SDK, unless the SDK cannot convert it: $name",
    async (variant) => {
      const counts = { sdk: 0, library: 0 };
      for (const type of await fc.sample(toolInputs, { seed: SEED, numRuns: 30 })) {
        const schema = type.make(variant, leaveUntagged);
        const shape = schema._zod?.def.shape ?? schema.shape;
        for (const input of shape ? [schema, shape] : [schema]) {
          const listUnwrapped = async () => listInputSchemas(createEchoServer(Server, [input]));
          const unwrappedSchemas = await listUnwrapped().catch(() => undefined);
          const librarySchema = toInputSchema(input === shape ? variant.z.object(shape) : schema);
          const [listedSchema] = await listInputSchemas(createWrappedServer(input));
          expect(listedSchema).toEqual(unwrappedSchemas?.[0] ?? librarySchema);
          counts[unwrappedSchemas ? "sdk" : "library"]++;
        }
      }
      const isListable = major === 1 || variant.name !== "Zod 3";
      expect(counts[isListable ? "sdk" : "library"]).toBeGreaterThan(10);
    },
  );

  test("preserves schema identity through registration, update and assignment", () => {
    const [first, second, third] = [1, 2, 3].map((n) => z.object({ n: z.literal(n) }));
    const tool = withMcpHeaders(new Server(INFO)).registerTool(
      "t",
      { inputSchema: first },
      echoArguments,
    );
    expect(tool.inputSchema).toBe(first);
    tool.update({ paramsSchema: second });
    expect(tool.inputSchema).toBe(second);
    tool.inputSchema = third;
    expect(Object.keys(tool)).toContain("inputSchema");
    expect(tool.inputSchema).toBe(third);
  });

  test("is converted by the SDK again once its tag is removed", async () => {
    const shape = { note: z.string().nullable() };
    const server = withMcpHeaders(new Server(INFO));
    const inputSchema = { region: mcpHeader(z.string(), "Region") };
    server.registerTool("t", { inputSchema }, echoArguments).update({ paramsSchema: shape });
    expect(await listInputSchemas(server)).toEqual(
      await listInputSchemas(createEchoServer(Server, [shape])),
    );
  });

  test("has its defaults run no more often than on the unwrapped SDK", async () => {
    async function countCallbackRuns(wrap) {
      const run = vi.fn(() => "x");
      const shape = { a: z.string().default(run), b: z.string().catch(run) };
      const client = await connectClient(createEchoServer(Server, [shape], wrap));
      await client.listTools();
      await client.callTool({ name: "0", arguments: {} });
      return run.mock.calls.length;
    }
    expect(await countCallbackRuns(withMcpHeaders)).toBe(await countCallbackRuns(undefined));
  });

  test.each([
    ["a coerced date", { date: z.coerce.date() }],
    ["a catch that reads its failure", { n: z.number().catch(({ value }) => Number(value)) }],
    ["a bigint default", { n: z.coerce.bigint().default(1n) }],
  ])("is converted by the library if it has %s", async (_, shape) => {
    await expect(listInputSchemas(createEchoServer(Server, [shape]))).rejects.toThrow();
    expect(await listInputSchemas(createWrappedServer(shape))).toEqual([
      toInputSchema(z.object(shape)),
    ]);
  });

  test("is refused at registration if no converter supports it", () => {
    const server = withMcpHeaders(new Server(INFO), { onError() {} });
    expect(() =>
      server.registerTool("t", { inputSchema: { date: z.date() } }, echoArguments),
    ).toThrow(/"t".*z.coerce.date/s);
  });

  if (major === 1) {
    test("preserves additionalProperties: false in Zod 3", async () => {
      expect(await listInputSchemas(createWrappedServer({ n: z3.number() }))).toMatchObject([
        { additionalProperties: false },
      ]);
    });
  }
});
