import { fromJsonSchema } from "@modelcontextprotocol/server";
import { EventsExtension } from "@modelcontextprotocol/server/ext/events";
import { describe, expect, test, vi } from "vitest";
import { z as z3 } from "zod/v3";
import { z } from "zod/v4";
import { z as mini } from "zod/v4-mini";
import { mcpHeader, toolInput } from "../../src/index.ts";
import { toolsOf, withMcpHeaders } from "../../src/server/index.ts";
import { createObjectSchema, createTaggedSchema } from "../support/schemas.js";
import {
  connectClient,
  createEchoServer,
  echoArguments,
  INFO,
  listInputSchemas,
  SDKS,
} from "../support/sdk.js";
import { SDK_2_6, TRANSPORTS } from "../support/transports.js";
import {
  createLowLevelServer,
  getInMemoryOutcome,
  getOutcome,
  startWrappedServer,
} from "../support/wrapped-server.js";

const tags = { tenant: "Tenant" };
const TENANT = createTaggedSchema("string", "Tenant");
const STRING = { type: "string" };
const createTenantHeader = (value) => ({ "mcp-param-tenant": value });

const toFrozenCopy = (json) => JSON.parse(JSON.stringify(json), (_, value) => Object.freeze(value));
const createWrapper = (options) => (server) =>
  withMcpHeaders(server, { onError() {}, tags, ...options });

/** Returns a Standard Schema of a non-Zod vendor, whose JSON Schema is `json`. */
const createStandardSchema = (json) => ({
  "~standard": {
    version: 1,
    vendor: "other",
    validate: (value) => ({ value }),
    jsonSchema: { input: () => json },
  },
});

const JSON_SCHEMAS = {
  "JSON Schema": createObjectSchema({ tenant: STRING }),
  "a type array": createObjectSchema({ tenant: { type: ["string", "null"] } }),
  "a reference": createObjectSchema(
    { tenant: { $ref: "#/definitions/Id" } },
    { definitions: { Id: STRING } },
  ),
  "a union at the root": {
    type: "object",
    oneOf: [
      createObjectSchema({ tenant: STRING }),
      createObjectSchema({ n: {} }, { required: ["n"] }),
    ],
  },
  "the same tag in the schema": createObjectSchema({ tenant: TENANT }),
};

const ZOD_SCHEMAS = {
  "Zod 4": z.object({ tenant: z.string().nullish() }),
  "Zod Mini": mini.object({ tenant: mini.string() }),
  "Zod 3": z3.object({ tenant: z3.string() }),
  "a shape": { tenant: z.string() },
  "a toolInput": toolInput(z.object({ tenant: z.string() })),
  "one option of a union": z.union([z.object({ tenant: z.string() }), z.object({ n: z.int() })]),
  "a pipe": z.object({ tenant: z.string() }).transform((args) => args),
  "the same tag in the Zod schema": z.object({ tenant: mcpHeader(z.string(), "Tenant") }),
};

async function expectTagged(create) {
  const createRestrictedServer = () => create({ serves: { Tenant: "acme" } });
  expect((await listInputSchemas(create()))[0].properties.tenant).toEqual(TENANT);
  const getCallOutcome = (tenant, headerValue) =>
    getInMemoryOutcome(
      createRestrictedServer(),
      "0",
      { tenant },
      headerValue && createTenantHeader(headerValue),
    );
  expect(await getCallOutcome("acme", "acme")).toBe("ran");
  expect(await getCallOutcome("globex", "acme")).toBe("Mcp-Param-Tenant different");
  expect(await getCallOutcome("acme")).toBe("Mcp-Param-Tenant missing");
  expect(await getCallOutcome("globex", "globex")).toBe(-31421);
}

test("each listing reads the current state of a shared JSON Schema", async () => {
  const json = createObjectSchema({ tenant: STRING });
  const input = createStandardSchema(json);
  const wrap = createWrapper({ onError() {} });
  const listInput = async () =>
    (await listInputSchemas(createEchoServer(SDK_2_6.McpServer, [input], wrap)))[0];

  expect((await listInput()).properties).toEqual({ tenant: TENANT });
  json.properties.tenant = { type: "integer" };
  expect((await listInput()).properties).toEqual({
    tenant: createTaggedSchema("integer", "Tenant"),
  });
});

describe.each(SDKS)("on an McpServer of $name", ({ Server, major }) => {
  const nonZodInputs = Object.entries(JSON_SCHEMAS).flatMap(([name, json]) => [
    [name, fromJsonSchema(json)],
    [`${name}, from another library`, createStandardSchema(toFrozenCopy(json))],
  ]);

  test.each([...Object.entries(ZOD_SCHEMAS), ...(major === 2 ? nonZodInputs : [])])(
    "the argument of %s is published and enforced",
    (_, input) =>
      expectTagged((options) => createEchoServer(Server, [input], createWrapper(options))),
  );

  test("tools that are already registered are tagged, and clients are notified", async () => {
    await expectTagged((options) =>
      createWrapper(options)(createEchoServer(Server, [{ tenant: z.string() }])),
    );

    const server = createEchoServer(Server, [{ tenant: z.string() }], withMcpHeaders);
    const client = await connectClient(server);
    client.fallbackNotificationHandler = vi.fn();
    withMcpHeaders(server, { tags });
    await vi.waitFor(() => expect(client.fallbackNotificationHandler).toHaveBeenCalledOnce());
    expect((await client.listTools()).tools[0].inputSchema.properties.tenant).toEqual(TENANT);
  });

  test("a server that shares the schemas without the option does not list its tags", async () => {
    const input = z.object({ tenant: z.string(), region: mcpHeader(z.string(), "Region") });
    for (const options of [{}, {}, {}, { tags: undefined }, { tags: { tenant: "Org" } }, {}]) {
      const create = () => createEchoServer(Server, [input], createWrapper(options));
      const name = ("tags" in options ? options.tags : tags)?.tenant;
      expect((await listInputSchemas(create()))[0].properties.tenant["x-mcp-header"]).toBe(name);
      expect(
        await getInMemoryOutcome(
          create(),
          "0",
          { tenant: "a", region: "eu" },
          { "mcp-param-region": "eu" },
        ),
      ).toBe(name ? `Mcp-Param-${name} missing` : "ran");
    }
    expect(z.toJSONSchema(input).properties.tenant).toEqual(STRING);
  });

  test("a tool without the argument, or with a nested one, lists as on the unwrapped SDK", async () => {
    const inputs = [
      { note: z.string().nullable(), target: z.object({ tenant: z.string() }) },
      undefined,
    ];
    expect(await listInputSchemas(createEchoServer(Server, inputs, createWrapper()))).toEqual(
      await listInputSchemas(createEchoServer(Server, inputs)),
    );
  });

  test.each([
    ["conflicting-tags", { tenant: mcpHeader(z.string(), "Org") }],
    ["duplicate-name", { tenant: z.string(), org: mcpHeader(z.string(), "tenant") }],
    ["invalid-type", { tenant: z.number() }],
    ["invalid-type", { tenant: z.array(z.string()) }],
    ["invalid-type", { tenant: z.any() }],
    ["invalid-type", { tenant: z.null() }],
    ...(major === 2
      ? [["invalid-type", createStandardSchema(createObjectSchema({ tenant: { type: "number" } }))]]
      : []),
  ])("%s throws at registration: case %#", (code, input) => {
    const error = expect.objectContaining({
      message: expect.stringContaining('tool "sql"'),
      issues: [expect.objectContaining({ code })],
    });
    expect(() => createEchoServer(Server, { sql: input }, createWrapper())).toThrow(error);
    expect(() => createWrapper()(createEchoServer(Server, { sql: input }, withMcpHeaders))).toThrow(
      error,
    );
  });

  test("the only list restricts a tag to some tools, even if they share one schema", async () => {
    const input = z.object({ id: z.string() });
    const options = { tags: { id: { name: "Project", only: ["project", "renamed"] } } };
    const create = () =>
      createEchoServer(Server, { org: input, project: input }, createWrapper(options));
    const [unwrappedSchema] = await listInputSchemas(createEchoServer(Server, { org: input }));
    for (const _ of [1, 2, 3]) {
      const [org, project] = await listInputSchemas(create());
      expect([org, project.properties.id]).toEqual([
        unwrappedSchema,
        createTaggedSchema("string", "Project"),
      ]);
      expect(await getInMemoryOutcome(create(), "org", { id: "a" })).toBe("ran");
      expect(await getInMemoryOutcome(create(), "project", { id: "a" })).toBe(
        "Mcp-Param-Project missing",
      );
    }
  });

  test.each([
    ["org", "project", "Mcp-Param-Project missing", "Project"],
    ["project", "org", "ran", undefined],
  ])(
    "the only list is reapplied to a tool that is renamed from %s to %s",
    async (oldName, newName, outcome, tag) => {
      const server = createWrapper({ tags: { id: { name: "Project", only: ["project"] } } })(
        new Server(INFO),
      );
      const tool = server.registerTool(oldName, { inputSchema: { id: z.string() } }, echoArguments);
      await listInputSchemas(server);
      tool.update({ name: newName });
      expect((await listInputSchemas(server))[0].properties.id["x-mcp-header"]).toBe(tag);
      expect(await getInMemoryOutcome(server, newName, { id: "a" })).toBe(outcome);
    },
  );

  test("a second wrap merges by the argument's name", async () => {
    const server = createEchoServer(Server, [
      { tenant: z.string(), region: z.string(), n: z.int() },
    ]);
    withMcpHeaders(server, { tags: { tenant: "Tenant", n: "Old" } });
    withMcpHeaders(server, { tags: { region: "Region", n: "New" } });
    const { properties } = (await toolsOf(() => server))[0];
    expect(Object.values(properties).map((property) => property["x-mcp-header"])).toEqual([
      "Tenant",
      "Region",
      "New",
    ]);
  });

  test.each([
    ["a listing", listInputSchemas],
    ["a call", (server) => getInMemoryOutcome(server, "0", {})],
  ])("%s reports to onError an argument that no tool has", async (_, sendRequest) => {
    const [typo, onError] = ["tenat", vi.fn()];
    const inputs = [
      undefined,
      { tenant: z.string(), target: z.object({ [typo]: mcpHeader(z.string(), "Target") }) },
    ];
    await sendRequest(
      createEchoServer(
        Server,
        inputs,
        createWrapper({ tags: { ...tags, [typo]: "Other" }, onError }),
      ),
    );
    expect(onError.mock.calls.map(([{ message }]) => message)).toEqual([
      expect.stringContaining(`Invalid option "tags": received the argument "${typo}"`),
    ]);
  });
});

describe.each(TRANSPORTS.filter(({ name }) => /2026$|stateless|SSE/.test(name)))(
  "on a low-level Server, $name",
  (transport) => {
    const startServer = (options, tools) =>
      startWrappedServer(transport, createLowLevelServer, { tags, ...options }, () => ({ tools }));
    const listTools = async ({ send }) =>
      (await send(transport.buildRequest("tools/list", {}))).reply.result.tools;

    test.each([false, true])(
      "the argument is published and enforced; with tools: %s",
      async (hasTable) => {
        const tools = toFrozenCopy([
          ...Object.entries(JSON_SCHEMAS).map(([, inputSchema], index) => ({
            name: `${index}`,
            inputSchema,
          })),
          {
            name: "plain",
            inputSchema: createObjectSchema({ note: { type: ["string", "null"] } }),
          },
        ]);
        const server = await startServer({ tools: hasTable ? tools : undefined }, tools);
        const list = await listTools(server);
        expect(list.pop()).toEqual(tools.at(-1));
        for (const { name, inputSchema } of list) {
          expect(inputSchema.properties.tenant).toEqual(TENANT);
          const getCallOutcome = async (headerValue) =>
            getOutcome(
              await server.call({ tenant: "acme" }, createTenantHeader(headerValue), name),
            );
          expect([
            await getCallOutcome("acme"),
            await getCallOutcome("globex"),
            await getCallOutcome(),
          ]).toEqual(["ran", "Mcp-Param-Tenant different", "Mcp-Param-Tenant missing"]);
        }
        expect(server.getErrors()).toEqual([]);
      },
    );

    test.each([false, true])(
      "the only list restricts a tag to some tools; with tools: %s",
      async (hasTable) => {
        const inputSchema = createObjectSchema({ tenant: STRING });
        const tools = ["a", "b"].map((name) => ({ name, inputSchema }));
        const tags = { tenant: { name: "Tenant", only: ["b"] } };
        const server = await startServer({ tags, tools: hasTable ? tools : undefined }, tools);
        const list = await listTools(server);
        expect(list.map(({ inputSchema }) => inputSchema.properties.tenant)).toEqual([
          STRING,
          TENANT,
        ]);
        const getCallOutcome = async (name) =>
          getOutcome(await server.call({ tenant: "x" }, {}, name));
        expect([await getCallOutcome("a"), await getCallOutcome("b")]).toEqual([
          "ran",
          "Mcp-Param-Tenant missing",
        ]);
      },
    );

    test.each([{ type: "number" }, createTaggedSchema("string", "Org")])(
      "a tool whose argument is %j is refused, and reported to onError",
      async (tenant) => {
        const tools = [{ name: "invalid", inputSchema: createObjectSchema({ tenant }) }];
        const server = await startServer({}, tools);
        expect(await listTools(server)).toEqual(tools);
        expect(server.getErrors()).toEqual([expect.stringContaining(tools[0].name)]);
        expect(getOutcome(await server.call({}, {}, tools[0].name))).toBe(-32603);
      },
    );
  },
);

test("a single page of a list does not report an unused entry of tags", async () => {
  const list = ({ params }) => (params?.cursor ? { tools: [] } : { tools: [], nextCursor: "2" });
  const { send, getErrors } = await startWrappedServer(
    TRANSPORTS[0],
    createLowLevelServer,
    { tags: { paged: "A" } },
    list,
  );
  for (const params of [{}, { cursor: "2" }])
    await send(TRANSPORTS[0].buildRequest("tools/list", params));
  expect(getErrors()).toEqual([]);
});

test("an argument that middleware adds is tagged too", () =>
  expectTagged((options) => {
    const server = createEchoServer(
      SDK_2_6.McpServer,
      [{ region: mcpHeader(z.string(), "Region").optional() }],
      createWrapper(options),
    );
    server.server.use("tools/list", async (request, context, next) => {
      const result = await next(request, context);
      result.tools[0].inputSchema.properties.tenant = STRING;
      return result;
    });
    return server;
  }));

test("requires refuses an event that the list hides, which would have no tags", async () => {
  const check = vi.fn(() => ({ events: [], cursor: "1" }));
  const events = new EventsExtension();
  const inputSchema = z.object({ tenant: z.string() });
  events.registerEvent("orders", { inputSchema, payloadSchema: z.object({}), check });
  function create(sdk, _, wrap) {
    const server = wrap(new sdk.McpServer(INFO, { extensions: [events] }));
    server.server.use("events/list", () => ({ events: [] }));
    return server;
  }
  const [transport] = TRANSPORTS;
  const { send } = await startWrappedServer(transport, create, {
    tags,
    requires: { Tenant: true },
  });
  const params = { name: "orders", arguments: { tenant: "a" }, cursor: null };
  const { reply } = await send(transport.buildRequest("events/poll", params));
  expect([reply.error.message, check.mock.calls]).toEqual([expect.stringMatching(/event/i), []]);
});

test("an event's argument is tagged, and an event without it does not satisfy requires", async () => {
  const events = new EventsExtension();
  const eventConfig = { payloadSchema: z.object({}), check: () => ({ events: [], cursor: "1" }) };
  events.registerEvent("orders", { inputSchema: z.object({ tenant: z.string() }), ...eventConfig });
  events.registerEvent("all", eventConfig);
  const [transport] = TRANSPORTS;
  const { send, getErrors } = await startWrappedServer(
    transport,
    (sdk, _, wrap) => wrap(new sdk.McpServer(INFO, { extensions: [events] })),
    { tags, requires: { Tenant: true } },
  );
  const { result } = (await send(transport.buildRequest("events/list", {}))).reply;
  expect(result.events[0].inputSchema.properties.tenant).toEqual(TENANT);
  const pollEvent = async (name, args, headerValue) =>
    getOutcome(
      await send(
        transport.buildRequest(
          "events/poll",
          { name, arguments: args, cursor: null },
          createTenantHeader(headerValue),
        ),
      ),
    );
  expect(await pollEvent("orders", { tenant: "a" }, "b")).toBe("Mcp-Param-Tenant different");
  expect(await pollEvent("orders", { tenant: "a" }, "a")).toBe("ran");
  expect(await pollEvent("all", {})).toBe(-32603);
  expect(getErrors()).toEqual([expect.stringMatching(/event "all".*"Tenant" is required/s)]);
});

test("a listing does not call onError if only some tools have the argument", async () => {
  const onError = vi.fn();
  const inputs = { some: z.object({ only_some: z.string() }), other: z.object({}) };
  const wrap = (server) => withMcpHeaders(server, { tags: { only_some: "Some" }, onError });
  await listInputSchemas(createEchoServer(SDK_2_6.McpServer, inputs, wrap));
  expect(onError).not.toHaveBeenCalled();
});
