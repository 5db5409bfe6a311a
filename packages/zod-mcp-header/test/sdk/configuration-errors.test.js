import { fromJsonSchema } from "@modelcontextprotocol/server";
import { EventsExtension } from "@modelcontextprotocol/server/ext/events";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { McpHeaderSchemaError, mcpHeader } from "../../src/index.ts";
import { toolsOf, withMcpHeaders } from "../../src/server/index.ts";
import { createObjectSchema, createTaggedSchema, getTaggedPaths } from "../support/schemas.js";
import {
  createEchoServer,
  createModernCallRequest,
  echoArguments,
  INFO,
  listInputSchemas,
  SDKS,
} from "../support/sdk.js";
import { SDK_1_32, SDK_2_6 } from "../support/transports.js";
import { createLowLevelServer, getInMemoryOutcome } from "../support/wrapped-server.js";

// Invalid options block calls, are reported to `onError`, and make `toolsOf` reject.

const INPUTS = {
  query: z.object({ text: z.string(), projectId: z.string(), shard: z.int().optional() }),
  export: z.object({ projectId: z.string() }),
  ping: z.object({}),
};
const tags = { projectId: "Project", shard: "Shard" };
const createProjectHeader = (value) => ({ "mcp-param-project": value });
const getMessages = (onError) => onError.mock.calls.map(([{ message }]) => message);

const createWrapper = (options) => (server) => withMcpHeaders(server, { onError() {}, ...options });

const SERVERS = [
  ...SDKS.map(({ name, Server }) => [
    `an McpServer of ${name}`,
    (options) => createEchoServer(Server, INPUTS, createWrapper(options)),
  ]),
  [
    "an McpServer that is wrapped last",
    (options) => createWrapper(options)(createEchoServer(SDK_2_6.McpServer, INPUTS)),
  ],
  ...[SDK_2_6, SDK_1_32].map((sdk) => [
    `a Server of ${sdk.name}`,
    (options) =>
      createLowLevelServer(sdk, echoArguments, createWrapper(options), () => ({
        tools: Object.entries(INPUTS).map(([name, input]) => ({
          name,
          inputSchema: z.toJSONSchema(input),
        })),
      })),
  ]),
];

describe.each(SERVERS)("on %s", (_, create) => {
  test.each([{ project_id: "Project" }, { Project: "projectId" }])(
    "the tags %j do not disable serves",
    async (tags) => {
      const onError = vi.fn();
      const server = create({ tags, serves: { Project: "a" }, onError });
      expect(
        await getInMemoryOutcome(server, "export", { projectId: "b" }, createProjectHeader("b")),
      ).toBe(-32603);
      expect(await getInMemoryOutcome(server, "ping", {})).toBe(-32603);
      expect(getMessages(onError)).toContainEqual(
        expect.stringMatching(
          /"serves": received "Project", which.*No tags are declared.*tags: \{ argument/,
        ),
      );
    },
  );

  test.each([
    [
      { tags: { project_id: "Project" } },
      /argument "project_id", which no tool has.*The arguments are "projectId", "text", "shard"\.$/,
    ],
    [
      { tags: { projectId: { name: "Project", only: ["query", "ping", "exprot"] } } },
      /argument "projectId" for "ping", "exprot", but no tool of that name/,
    ],
    [
      { requires: { Project: true, "Mcp-Param-Shard": true } },
      /^Invalid option "requires": expected an object/,
    ],
    [
      { tags, serves: { Projet: "a" } },
      /"serves": received "Projet".*Expected one of "Project", "Shard"/,
    ],
    [{ tags, serves: { Shard: "7" } }, /"serves\.Shard".*received the string.*Number\(/],
    [{ tags, serves: { Shard: [7, "18"] } }, /"serves\.Shard".*received the string/],
    [{ tags, serves: { Project: 7 } }, /"serves\.Project".*received the integer.*a string/],
    [{ tags, requires: { Project: true } }, /tool "ping".*"Project" is required/s],
    [{ tags, requires: { Project: true }, mode: "report" }, /tool "ping".*is required/s],
    [{ tags: { text: "Same", projectId: "same" } }, /tool "query".*already used at text/s],
    [{ serve: {} }, /^Unknown option "serve": expected one of tags, .*expectHeaders\.$/],
    [
      { tags: { project_id: "Project" }, serves: { Project: "a" } },
      /argument "project_id".*\n.*"serves": received "Project"/,
    ],
    [
      { tags: { ...tags, other: "Project" }, requires: { Project: { except: ["ping"] } } },
      /argument "other", which no tool has/,
    ],
  ])(
    "toolsOf rejects for %j, even if onError has already received the error",
    async (options, message) => {
      const onError = vi.fn();
      for (const _ of [1, 2]) {
        await expect(toolsOf(() => create({ ...options, onError }))).rejects.toThrow(message);
      }
    },
  );

  test.each([
    { tags, serves: { project: ["a", null], Shard: () => true } },
    { tags, serves: { Shard: 7 }, requires: { Project: { except: ["ping"] } } },
    { tags: { projectId: { name: "Project", only: ["query", "export"] } } },
    // The options for a caller whose tools do not declare the tag.
    {
      tags: { zone: "Zone" },
      serves: { Zone: "a" },
      requires: { Zone: { except: Object.keys(INPUTS) } },
    },
  ])("toolsOf accepts %j", async (options) => {
    const onError = vi.fn();
    const tools = await toolsOf(() => create({ ...options, onError }));
    expect([Object.keys(tools), onError.mock.calls]).toEqual([Object.keys(INPUTS), []]);
  });

  test("a tool gets the unrestricted tags, and those whose only list names it", async () => {
    const server = create({
      tags: {
        text: { name: "Text", only: ["query"] },
        projectId: { name: "Project", only: ["export"] },
        shard: "Shard",
      },
    });
    const [querySchema, exportSchema] = await listInputSchemas(server);
    expect([querySchema, exportSchema].map((schema) => getTaggedPaths(schema))).toEqual([
      ["text", "shard"],
      ["projectId"],
    ]);
  });

  test("a second wrap may restrict a tag to some tools", async () => {
    const only = { projectId: { name: "Project", only: ["export"] } };
    const tools = await listInputSchemas(withMcpHeaders(create({ tags }), { tags: only }));
    expect(tools.map((schema) => getTaggedPaths(schema))).toEqual([["shard"], ["projectId"], []]);
  });

  test("an unused entry of tags is accepted only if requires exempts every tool", async () => {
    const options = { tags: { zone: "Zone" }, requires: { Zone: { except: ["ping"] } } };
    await expect(toolsOf(() => create({ ...options, mode: "report" }))).rejects.toThrow(
      /argument "zone", which no tool has/,
    );
  });

  test("each onError receives a configuration error once, across servers", async () => {
    const callbacks = [vi.fn(), vi.fn()];
    for (const onError of [...callbacks, ...callbacks]) {
      await listInputSchemas(create({ tags: { typo: "Typo" }, onError }));
    }
    expect(callbacks.map((onError) => onError.mock.calls.length)).toEqual([1, 1]);
  });
});

describe.each(SDKS)("on $name", ({ Server }) => {
  test("tags and serves may refer to a disabled tool", async () => {
    const onError = vi.fn();
    function create() {
      const wrap = createWrapper({ tags: { zone: "Zone" }, serves: { Zone: "a" }, onError });
      const server = createEchoServer(Server, INPUTS, wrap);
      server.registerTool("move", { inputSchema: { zone: z.string() } }, echoArguments).disable();
      return server;
    }
    expect(await toolsOf(create)).not.toHaveProperty("move");
    expect(await listInputSchemas(create())).toHaveLength(3);
    expect([await getInMemoryOutcome(create(), "ping", {}), onError.mock.calls]).toEqual([
      "ran",
      [],
    ]);
  });

  test.each([
    { requires: { Zone: true } },
    { tags: { text: "project" } },
    { spelling: "loose" },
    { tools: {} },
  ])("a second wrap that throws for %j changes nothing", async (invalidOptions) => {
    const [onError, onSecondError, onMismatch] = [vi.fn(), vi.fn(), vi.fn()];
    const server = createEchoServer(Server, INPUTS, createWrapper({ tags, onError }));
    const originalSchemas = await listInputSchemas(server);
    const validOptions = {
      mode: "enforce",
      olderClients: "allow",
      serves: { Project: "b" },
      onMismatch,
    };
    expect(() =>
      withMcpHeaders(server, { ...validOptions, ...invalidOptions, onError: onSecondError }),
    ).toThrow();

    expect(await listInputSchemas(server)).toEqual(originalSchemas);
    const call = (headers) => getInMemoryOutcome(server, "export", { projectId: "a" }, headers);
    expect([await call(createProjectHeader("a")), await call()]).toEqual([
      "ran",
      "Mcp-Param-Project missing",
    ]);
    expect(() => withMcpHeaders(server, { unknown: true })).toThrow();
    expect([onError, onSecondError, onMismatch].map((spy) => spy.mock.calls.length)).toEqual([
      1, 1, 0,
    ]);
  });

  test("a tag with two types may serve a value of each", async () => {
    const inputs = { bySlug: { id: z.string() }, byNumber: { id: z.int() } };
    const options = { tags: { id: "Project" }, serves: { Project: ["acme-2", 42] } };
    const create = () => createEchoServer(Server, inputs, createWrapper(options));
    await toolsOf(create);
    const call = (tool, id) =>
      getInMemoryOutcome(create(), tool, { id }, createProjectHeader(String(id)));
    expect([await call("bySlug", "acme-2"), await call("byNumber", 42)]).toEqual(["ran", "ran"]);
    expect([await call("bySlug", "42"), await call("byNumber", 43)]).toEqual([-31421, -31421]);
  });

  test("a rename that would leave a tool without a required tag throws", () => {
    const server = createWrapper({ requires: { Project: { except: ["ping"] } } })(new Server(INFO));
    const tool = server.registerTool("ping", {}, echoArguments);
    expect(() => tool.update({ name: "query" })).toThrow(/tool "query".*is required/s);
  });

  test("onError receives the cause of a failed listing", async () => {
    const onError = vi.fn();
    let user = { name: "ann" };
    const input = { a: mcpHeader(z.string(), "A"), b: z.string().default(() => user.name) };
    const server = createEchoServer(Server, { sql: input }, createWrapper({ onError }));
    user = undefined;
    await expect(listInputSchemas(server)).rejects.toThrow(/tool "sql"/);
    expect(getMessages(onError)).toEqual([expect.stringMatching(/tool "sql".*conversion failed/s)]);
  });
});

test("an argument or a tag that only an event declares is valid", async () => {
  const onError = vi.fn();
  const events = new EventsExtension();
  const inputSchema = z.object({ topic: z.string() });
  events.registerEvent("orders", { inputSchema, payloadSchema: z.object({}), check() {} });
  const create = (options) =>
    createEchoServer(SDK_2_6.McpServer, INPUTS, () =>
      createWrapper({ onError, ...options })(new SDK_2_6.McpServer(INFO, { extensions: [events] })),
    );
  const options = { tags: { topic: "Topic" }, serves: { Topic: "a" } };
  await toolsOf(() => create(options));
  await listInputSchemas(create(options));
  const response = await SDK_2_6.createMcpHandler(() => create(options)).fetch(
    createModernCallRequest("ping", {}),
  );
  expect([response.status, onError.mock.calls]).toEqual([200, []]);

  // The SDK exposes no events to a legacy client, so the tag is undeclared for that client.
  expect(await getInMemoryOutcome(create(options), "ping", {})).toBe(-32603);
  const exemptOptions = { ...options, requires: { Topic: { except: Object.keys(INPUTS) } } };
  expect(await getInMemoryOutcome(create(exemptOptions), "ping", {})).toBe("ran");

  await expect(toolsOf(() => create({ tags: { topik: "Topic" } }))).rejects.toThrow(/"topik"/);
  const requires = { Project: { except: ["ping"] } };
  await expect(toolsOf(() => create({ tags, requires }))).rejects.toThrow(/event "orders"/);
});

test.each([
  [
    "adds a tag",
    createObjectSchema({ zone: createTaggedSchema("string", "Zone") }),
    /"Zone" is in the list, but not/,
  ],
  [
    "drops a tag",
    createObjectSchema({ projectId: { type: "string" } }),
    /without a usable tag "Project"/,
  ],
])("toolsOf rejects if middleware %s", async (_, inputSchema, message) => {
  const server = createEchoServer(SDK_2_6.McpServer, INPUTS, withMcpHeaders);
  server.registerTool(
    "sql",
    { inputSchema: { projectId: mcpHeader(z.string(), "Project") } },
    echoArguments,
  );
  server.server.use("tools/list", () => ({ tools: [{ name: "sql", inputSchema }] }));
  await expect(toolsOf(() => server)).rejects.toThrow(message);
});

test("toolsOf uses the tools option, and rethrows a single schema error unchanged", async () => {
  const create = (tools) =>
    createLowLevelServer(
      SDK_2_6,
      echoArguments,
      createWrapper({ tools, serves: { Zone: "a" } }),
      () => ({
        tools: [{ name: "sql", inputSchema: createObjectSchema({}) }],
      }),
    );
  await toolsOf(() =>
    create({ sql: createObjectSchema({ zone: createTaggedSchema("string", "Zone") }) }),
  );
  await expect(toolsOf(() => create(Promise.resolve({})))).rejects.toThrow(
    /"serves": received "Zone"/,
  );
  const invalidTools = { sql: createObjectSchema({ zone: createTaggedSchema("number", "Zone") }) };
  await expect(toolsOf(() => create(invalidTools))).rejects.toBeInstanceOf(McpHeaderSchemaError);
});

test("a long list of tags is truncated", async () => {
  const shape = Array.from({ length: 15 }, (_, index) => [
    index,
    mcpHeader(z.string(), `T${index}`),
  ]);
  const wrap = createWrapper({ serves: { Other: "a" } });
  const create = () => createEchoServer(SDK_2_6.McpServer, [Object.fromEntries(shape)], wrap);
  await expect(toolsOf(create)).rejects.toThrow(/"T10", "T11" and 3 more, without/);
});

test("toolsOf accepts an unlisted tag on SDK v1, where every client is an exempt legacy client", async () => {
  function create() {
    const options = { tags: { projectId: "Project" }, olderClients: "allow" };
    const inputSchema = createObjectSchema({ id: { type: "string" } });
    const inputs = { sql: { id: mcpHeader(z.string(), "Id") }, export: INPUTS.export };
    const server = createEchoServer(SDK_1_32.McpServer, inputs, createWrapper(options));
    SDK_1_32.handle(server.server, "tools/list", () => ({ tools: [{ name: "sql", inputSchema }] }));
    return server;
  }
  expect(Object.keys(await toolsOf(create))).toEqual(["sql"]);
});

test("a listing reports an invalid tag in JSON Schema, since no client will call the tool", async () => {
  const onError = vi.fn();
  const json = createObjectSchema({
    id: { anyOf: [createTaggedSchema("string", "Id"), { type: "null" }] },
  });
  await listInputSchemas(
    createEchoServer(SDK_2_6.McpServer, { sql: fromJsonSchema(json) }, createWrapper({ onError })),
  );
  expect(getMessages(onError)).toEqual([expect.stringMatching(/tool "sql".*"Id"/s)]);
});

test.each([
  [0, /check its spelling\.$/],
  [12, /"a11"\.$/],
  [13, /"a11" and 1 more\.$/],
])(
  "the error for an unused tag suggests at most 12 of %i arguments",
  async (count, suffixPattern) => {
    const shape = Object.fromEntries(
      Array.from({ length: count }, (_, index) => [`a${index}`, z.string()]),
    );
    const wrap = createWrapper({ tags: { typo: "Typo" } });
    const create = () => createEchoServer(SDK_2_6.McpServer, { sql: z.object(shape) }, wrap);
    await expect(toolsOf(create)).rejects.toThrow(suffixPattern);
  },
);

test("a missing required tag is an issue at the root path", () => {
  const create = () =>
    createEchoServer(SDK_2_6.McpServer, INPUTS, createWrapper({ requires: { A: true } }));
  const issues = [expect.objectContaining({ code: "missing-tag", path: [] })];
  expect(create).toThrow(expect.objectContaining({ issues }));
});
