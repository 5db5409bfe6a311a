import { fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { McpServer as UnsupportedServer } from "sdk-1.22.0/server/mcp.js";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { z as z3 } from "zod/v3";
import { z } from "zod/v4";
import { z as mini } from "zod/v4-mini";
import { mcpHeader, toInputSchema, toolInput } from "../../src/index.ts";
import { toolsOf, withMcpHeaders } from "../../src/server/index.ts";
import { getRegistrationMethods, INPUT_FORMS } from "../support/registrations.js";
import { createObjectSchema, createTaggedSchema } from "../support/schemas.js";
import {
  connectClient,
  createEchoServer,
  echoArguments,
  INFO,
  listInputSchemas,
  SDKS,
} from "../support/sdk.js";
import { getInMemoryOutcome } from "../support/wrapped-server.js";
import { ZOD_VARIANTS } from "../support/zod-variants.js";

const region = mcpHeader(z.string(), "Region").nullable();
const ratio = mcpHeader(z.number(), "Ratio");

// SDK 2.0 warns of an invalid tag in a tool that is registered before the server is wrapped.
beforeEach(() => void vi.spyOn(console, "warn").mockImplementation(() => {}));
// By default, each invalid tag is logged as well as thrown.
beforeEach(() => void vi.spyOn(console, "error").mockImplementation(() => {}));

describe.each(SDKS)("$name", ({ name: release, Server, major }) => {
  // SDK 2.0 converts at registration, and Zod 4 permanently caches the result of a z.lazy.
  const defersLazyEvaluation = release !== "SDK 2.0";
  const createWrappedServer = (inputs) => createEchoServer(Server, inputs, withMcpHeaders);

  describe.each(ZOD_VARIANTS)("$name", (variant) => {
    const shape = {
      region: variant.nullable(mcpHeader(variant.z.string(), "Region")),
      limit: variant.default(variant.z.number(), 10),
    };

    test.each(getRegistrationMethods(Server))(
      "$method, with $form",
      async ({ method, form, setInput: registerInput }) => {
        const server = new Server(INFO);
        registerInput(server, "sql", variant.z, shape);
        const client = await connectClient(server);
        const [{ inputSchema }] = (await client.listTools()).tools;
        expect(inputSchema).toEqual(toInputSchema(variant.z.object(shape)));
        expect(inputSchema.properties.region).toEqual(createTaggedSchema("string", "Region"));

        if (method !== "registerToolTask") {
          const result = await client.callTool({
            name: "sql",
            arguments: { region: "eu", more: 1 },
          });
          expect(result).toEqual(echoArguments({ region: "eu", limit: 10 }));
        }
        // An invalid toolInput throws before it is passed to a server.
        const subject = form === "a toolInput" ? "the tool's input" : 'tool "sql"';
        const invalidInput = { ratio: mcpHeader(variant.z.number(), "Ratio") };
        async function registerAndList() {
          const server = new Server(INFO);
          registerInput(server, "sql", variant.z, invalidInput);
          // An assignment is not detected until the next listing or call.
          if (method === "assignment") await listInputSchemas(server);
        }
        await expect(registerAndList()).rejects.toThrow(subject);
      },
    );
  });

  test("returns the server, and publishes the tools that are already registered", async () => {
    const server = createEchoServer(Server, { sql: z.object({ region }), ping: undefined });
    expect(withMcpHeaders(withMcpHeaders(server))).toBe(server);
    const tools = await toolsOf(() => server);
    expect(tools.sql.properties.region).toEqual(createTaggedSchema("string", "Region"));
    expect(tools.ping).toEqual(createObjectSchema({}));
    expect(() => withMcpHeaders(createEchoServer(Server, { sql: { ratio } }))).toThrow(
      'tool "sql"',
    );
  });

  test("a refused registration or update changes nothing", async () => {
    const server = withMcpHeaders(new Server(INFO));
    const tool = server.registerTool("sql", { inputSchema: { region } }, echoArguments);
    expect(() => server.registerTool("invalid", { inputSchema: { ratio } }, echoArguments)).toThrow(
      '"invalid"',
    );
    expect(() => tool.update({ name: "new", paramsSchema: { ratio } })).toThrow('"new"');
    expect(await toolsOf(() => server)).toEqual({ sql: toInputSchema(z.object({ region })) });
  });

  test("a tool without tags responds as it does on the unwrapped SDK", async () => {
    const zodVersions = major === 1 ? [z, z3] : [z];
    for (const shape of zodVersions.map((z) => ({ n: z.number().min(1), s: z.string().trim() }))) {
      const server = withMcpHeaders(new Server(INFO));
      server.registerTool("t", { inputSchema: shape }, echoArguments);
      const clients = [
        await connectClient(server),
        await connectClient(createEchoServer(Server, { t: shape })),
      ];
      for (const args of [{ n: 1, s: " a " }, { n: 0, s: "" }, {}]) {
        const [actual, expected] = await Promise.all(
          clients.map((client) => client.callTool({ name: "t", arguments: args })),
        );
        expect(actual).toEqual(expected);
      }
    }
  });

  test.each([
    ["a shape", (_, shape) => shape],
    ["a toolInput", (z, shape) => toolInput(z.object(shape))],
  ])(
    "evaluates the callbacks in %s for each listing, so no user's value leaks",
    async (_, createInput) => {
      let user;
      const zod3Region = mcpHeader(z3.string(), "Region");
      const describedSchema = z.string().meta({
        get description() {
          return user;
        },
      });
      const inputs = [
        createInput(z, { region, p: z.string().default(() => user) }),
        createInput(z, { region, p: z.string().catch(() => user) }),
        createInput(z, { region, p: describedSchema }),
        createInput(z, {
          region,
          p: z.string().register(z.globalRegistry, {
            get description() {
              return user;
            },
          }),
        }),
        createInput(z, { region, p: z.string().meta({ default: { toJSON: () => user } }) }),
        createInput(z3, { region: zod3Region, p: z3.string().default(() => user) }),
        z3.late.object(() => ({ region: zod3Region, p: z3.enum([user ?? "nobody"]) })),
        createInput(z3, { region: zod3Region, p: z3.lazy(() => z3.enum([user ?? "nobody"])) }),
      ];
      for (user of ["ann", "bob", "cat", "cat", "dan"]) {
        const { tools } = await (await connectClient(createWrappedServer(inputs))).listTools();
        const listed = tools.map(({ inputSchema }) => inputSchema.properties.p);
        expect(listed.map((p) => p.default ?? p.description ?? p.enum[0])).toEqual(
          inputs.map(() => user),
        );
      }
    },
  );

  test("evaluates for each listing whether a preprocess makes a key optional", async () => {
    let fallback;
    const p = z3.preprocess((value) => value ?? fallback, z3.string());
    const input = z3.object({ region: mcpHeader(z3.string(), "Region"), p });
    for (fallback of ["eu", "eu", "eu", undefined, "eu"]) {
      const [{ required }] = await listInputSchemas(createWrappedServer([input]));
      expect(required).toEqual(fallback ? ["region"] : ["region", "p"]);
    }
  });

  test("a computed default does not replace another server's constant default", async () => {
    const values = ["eu", "ap", "eu", "ap"];
    await listInputSchemas(
      createWrappedServer([{ region, p: z.string().default(() => values.shift()) }]),
    );
    const [constantSchema] = await listInputSchemas(
      createWrappedServer([{ region, p: z.string().default("eu") }]),
    );
    expect(constantSchema.properties.p.default).toBe("eu");
  });

  test("the functions of Zod Mini accept a tagged inputSchema too", () => {
    const tool = withMcpHeaders(new Server(INFO)).registerTool(
      "sql",
      { inputSchema: mini.object({ region }) },
      echoArguments,
    );
    const extended = mini.extend(tool.inputSchema, { n: mini.number() });
    expect(toInputSchema(extended)).toEqual(toInputSchema(z.object({ region, n: z.number() })));
  });

  test("an existing wrapper of registerTool may change the input", async () => {
    const server = new Server(INFO);
    const { registerTool } = server;
    server.registerTool = (name, { inputSchema }, run) =>
      registerTool.call(
        server,
        name,
        { inputSchema: z.object({ ...(inputSchema.shape ?? inputSchema), n: z.number() }) },
        run,
      );
    withMcpHeaders(server).registerTool("sql", { inputSchema: { region } }, echoArguments);
    expect(await listInputSchemas(server)).toEqual([
      toInputSchema(z.object({ region, n: z.number() })),
    ]);
  });

  test("a field that is undefined throws at registration, unless it is inside a z.lazy", async () => {
    expect(() => createWrappedServer([{ region, a: undefined }])).toThrow(
      /a: Expected a Zod schema of the same major version/,
    );
    if (!defersLazyEvaluation) return;
    let deferredSchema;
    const server = createWrappedServer([{ region, a: z.lazy(() => z.array(deferredSchema)) }]);
    deferredSchema = z.number();
    expect(await listInputSchemas(server)).toMatchObject([
      { properties: { a: { items: { type: "number" } } } },
    ]);
  });

  test("lists metadata that is registered after the first list", async () => {
    const zone = z.string();
    const server = createWrappedServer([{ region, zone }]);
    await listInputSchemas(server);
    zone.register(z.globalRegistry, { "x-mcp-header": "Zone" });
    expect(await listInputSchemas(server)).toMatchObject([
      { properties: { zone: createTaggedSchema("string", "Zone") } },
    ]);
    expect(await getInMemoryOutcome(server, "0", { zone: "a" })).toBe("Mcp-Param-Zone missing");
  });

  test("a tagged inputSchema can be used as an outputSchema", async () => {
    const server = withMcpHeaders(new Server(INFO));
    const { inputSchema } = server.registerTool("sql", { inputSchema: { region } }, echoArguments);
    server.registerTool("last", { outputSchema: inputSchema }, echoArguments);
    const [, { outputSchema }] = (await (await connectClient(server)).listTools()).tools;
    expect(outputSchema.required).toEqual(["region"]);
  });

  test("an untagged tool runs, although a getter in its metadata throws", async () => {
    let user = { name: "ann" };
    const text = z.string().meta({
      get description() {
        return user.name;
      },
    });
    const server = createWrappedServer([{ text }]);
    user = undefined;
    expect(await getInMemoryOutcome(server, "0", { text: "a" })).toBe("ran");
  });

  test("a listed schema can be edited, without affecting the next list", async () => {
    const client = await connectClient(createWrappedServer([{ region }]));
    const getListedSchema = async () => (await client.listTools()).tools[0].inputSchema;
    for (const _ of [1, 2, 3]) {
      const listed = await getListedSchema();
      expect(listed).toEqual(toInputSchema(z.object({ region })));
      listed.properties.region.description = "Edited";
      listed.required.push("added");
    }
  });

  describe.each([
    ["Zod 4", z],
    ["Zod 3", z3],
  ])("%s", (_, z) => {
    const region = mcpHeader(z.string(), "Region");

    test("a tagged inputSchema can be nested in another schema, or in a shape", async () => {
      const server = withMcpHeaders(new Server(INFO));
      const { inputSchema: target } = server.registerTool(
        "sql",
        { inputSchema: { region } },
        echoArguments,
      );
      expect(z.array(target).parse([{ region: "eu" }])).toEqual([{ region: "eu" }]);

      server.registerTool("nested", { inputSchema: { target, query: z.string() } }, echoArguments);
      const call = (headers) =>
        getInMemoryOutcome(server, "nested", { target: { region: "eu" }, query: "" }, headers);
      expect(await call({})).toBe("Mcp-Param-Region missing");
      expect(await call({ "mcp-param-region": "eu" })).toBe("ran");
    });

    test.each(Object.entries(INPUT_FORMS).filter(([form]) => form !== "a toolInput"))(
      "a tagged inputSchema that was %s is still a Zod object",
      async (_, createInput) => {
        const server = withMcpHeaders(new Server(INFO));
        const tool = server.registerTool(
          "sql",
          { inputSchema: createInput(z, { region }) },
          echoArguments,
        );
        const [dryRun, limit] = [z.boolean(), z.number()];
        await listInputSchemas(server);
        expect(tool.inputSchema).toBeInstanceOf(z.ZodObject);
        expect(tool.inputSchema.safeParse({ region: "eu" }).data).toEqual({ region: "eu" });

        tool.update({ paramsSchema: { ...tool.inputSchema.shape, dryRun } });
        tool.inputSchema = tool.inputSchema.extend({ limit });
        expect(await listInputSchemas(server)).toEqual([
          toInputSchema(z.object({ region, dryRun, limit })),
        ]);
      },
    );

    if (defersLazyEvaluation)
      test("a z.lazy may refer to a schema that is defined later", async () => {
        const shapes = [{ a: z.lazy(() => deferredSchema) }, { a: z.lazy(() => untaggedSchema) }];
        const server = createWrappedServer(shapes);
        const deferredSchema = z.object({ region: region.nullable() });
        const untaggedSchema = z.object({ n: z.number() });

        const client = await connectClient(server);
        const [first, second] = (await client.listTools()).tools.map(
          ({ inputSchema }) => inputSchema,
        );
        expect(first).toEqual(toInputSchema(z.object({ a: deferredSchema })));
        if (major === 1 || z !== z3)
          expect([second]).toEqual(await listInputSchemas(createEchoServer(Server, [shapes[1]])));
        const args = { a: { region: "eu" } };
        expect(await client.callTool({ name: "0", arguments: args })).toEqual(echoArguments(args));
      });

    test("a call is refused while a z.lazy still cannot be read", async () => {
      const a = z.lazy(() => {
        throw new Error("Not yet.");
      });
      const server = withMcpHeaders(new Server(INFO), { onError() {} });
      server.registerTool("sql", { inputSchema: { a } }, echoArguments);
      expect(await getInMemoryOutcome(server, "sql", {})).toBe(-32603);
    });

    test("an invalid tag that is defined later is reported, even in a disabled tool", async () => {
      const onError = vi.fn();
      const name = "late";
      const server = withMcpHeaders(new Server(INFO), { onError });
      const tool = server.registerTool(
        name,
        { inputSchema: { a: z.lazy(() => invalidInput) } },
        echoArguments,
      );
      const invalidInput = mcpHeader(z.number(), "Ratio");

      expect(await getInMemoryOutcome(server, name, { a: 1 })).toBe(-32603);
      expect(onError.mock.calls).toEqual([
        [expect.objectContaining({ message: expect.stringContaining(name) })],
      ]);
      await expect(listInputSchemas(server)).rejects.toThrow(`tool "${name}"`);
      tool.disable();
      await expect(toolsOf(() => server)).rejects.toThrow(`tool "${name}"`);
    });
  });

  test("detects a tag that is added to a shape between two servers", async () => {
    const shape = { region: z.string() };
    for (let requestCount = 0; requestCount < 3; requestCount++) createWrappedServer([shape]);
    const createServer = () => {
      const server = withMcpHeaders(new Server(INFO));
      server.registerTool("sql", { inputSchema: shape }, echoArguments);
      return server;
    };
    expect((await toolsOf(createServer)).sql.properties.region).toEqual({ type: "string" });
    shape.region = region;
    expect((await toolsOf(createServer)).sql.properties.region).toEqual(
      createTaggedSchema("string", "Region"),
    );
  });

  test("an invalid tag throws at registration, regardless of previous registrations", () => {
    for (let requestCount = 0; requestCount < 150; requestCount++)
      createWrappedServer([{ region }]);
    const invalidInput = { ratio };
    for (const shape of [invalidInput, invalidInput, { ratio }])
      expect(() => createWrappedServer([shape])).toThrow('tool "0"');
  });

  test("enforces the current tags after each rename, assignment and update", async () => {
    const server = withMcpHeaders(new Server(INFO));
    const call = () => getInMemoryOutcome(server, "query", { region: "eu", zone: "a" });
    const tool = server.registerTool("sql", { inputSchema: { region } }, echoArguments);
    tool.update({ name: "query" });
    expect(await call()).toBe("Mcp-Param-Region missing");
    tool.inputSchema = z.object({ region: z.string() });
    expect(await call()).toBe("ran");
    tool.update({ paramsSchema: toolInput(z.object({ zone: mcpHeader(z.string(), "Zone") })) });
    expect(await call()).toBe("Mcp-Param-Zone missing");
  });

  test("a tag that is nested in metadata is enforced", async () => {
    const target = z.any().meta(createObjectSchema({ zone: createTaggedSchema("string", "Zone") }));
    const outcome = await getInMemoryOutcome(createWrappedServer([{ target }]), "0", {
      target: { zone: "a" },
    });
    expect(outcome).toBe("Mcp-Param-Zone missing");
  });

  if (major === 1) {
    test("publishes a shape that was assigned before the wrap, which this SDK accepts", async () => {
      const server = new Server(INFO);
      server.registerTool("sql", { inputSchema: {} }, echoArguments).inputSchema = { region };
      expect(await toolsOf(() => withMcpHeaders(server))).toEqual({
        sql: toInputSchema(z.object({ region })),
      });
    });

    test("tool() refuses an object schema, which it could parse as annotations", () => {
      const server = withMcpHeaders(new Server(INFO));
      expect(() => server.tool("sql", z.object({ region }), echoArguments)).toThrow(
        /"sql".*registerTool|sql expected a Zod schema/,
      );
    });
  }
});

test("refuses an object schema that SDK 1.23 has already parsed as annotations", async () => {
  const server = new (SDKS.at(-1).Server)(INFO);
  server.tool("sql", z.object({ region }), echoArguments);
  expect(() => withMcpHeaders(server)).toThrow(/"sql".*registerTool/);
  await expect(toolsOf(() => server)).rejects.toThrow(/"sql".*registerTool/);
});

test("toolsOf names withMcpHeaders for a tagged Zod 3 schema on unwrapped SDK v2", async () => {
  const sql = z3.object({ region: mcpHeader(z3.string(), "Region") });
  await expect(toolsOf(() => createEchoServer(McpServer, { sql }))).rejects.toThrow(
    /"sql".*withMcpHeaders/s,
  );
});

// SDK 2.0 converts at registration by itself.
test.each(SDKS.filter(({ name }) => name !== "SDK 2.0"))(
  "$name runs no default or refinement to register a tool, or to read its tags",
  async ({ Server }) => {
    const run = vi.fn();
    const server = withMcpHeaders(new Server(INFO));
    for (const [index, zod] of [z, z3].entries()) {
      const p = zod.string().default(run).refine(run);
      const mode = mcpHeader(zod.union([zod.literal(1), zod.literal(2)]), "Mode");
      server.registerTool(`plain${index}`, { inputSchema: { p } }, echoArguments);
      server.registerTool(`tagged${index}`, { inputSchema: { p, mode } }, echoArguments);
    }
    for (const name of ["tagged0", "tagged1"]) {
      expect(await getInMemoryOutcome(server, name, { mode: 1 })).toBe("Mcp-Param-Mode missing");
    }
    expect(run).not.toHaveBeenCalled();
  },
);

test("throws for an unsupported SDK version", () => {
  expect(() => withMcpHeaders(new UnsupportedServer(INFO))).toThrow(/Upgrade .* to 1.23 or later/);
});

test("enforces another library's schema, and lists it unchanged", async () => {
  const json = createObjectSchema({ region: createTaggedSchema("string", "Region") });
  const server = withMcpHeaders(new McpServer(INFO));
  server.registerTool("sql", { inputSchema: fromJsonSchema(json) }, echoArguments);
  expect(await getInMemoryOutcome(server, "sql", { region: "eu" })).toBe(
    "Mcp-Param-Region missing",
  );
  expect(await toolsOf(() => server)).toEqual({ sql: json });
});

test.each([
  ["a factory", () => new McpServer(INFO)],
  ["undefined", undefined],
])("refuses %s", (_, value) => {
  expect(() => withMcpHeaders(value)).toThrow(/Expected an McpServer.*toolInput/);
});
