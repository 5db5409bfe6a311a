import { describe, expect, test, vi } from "vitest";
import { z as z3 } from "zod/v3";
import { z } from "zod/v4";
import { mcpHeader, toInputSchema, toolInput } from "../../src/index.ts";
import { toolsOf, withMcpHeaders } from "../../src/server/index.ts";
import { createObjectSchema, createTaggedSchema } from "../support/schemas.js";
import { createEchoServer, echoArguments, INFO, listInputSchemas } from "../support/sdk.js";
import { SDK_1_23, SDK_1_32, SDK_2_0, SDK_2_6, TRANSPORTS } from "../support/transports.js";
import {
  createLowLevelServer,
  createMcpServer,
  getInMemoryOutcome,
  getOutcome,
  startWrappedServer,
} from "../support/wrapped-server.js";
import { ZOD_VARIANTS } from "../support/zod-variants.js";

// The listed tags and the enforced tags are equal, regardless of what builds or modifies the list.

const ENFORCED = ["Mcp-Param-Region different", "Mcp-Param-Region missing", "ran"];
const createTaggedJson = () =>
  createObjectSchema({ region: createTaggedSchema("string", "Region") });
const createListHandler = (inputSchema) => () => ({ tools: [{ name: "sql", inputSchema }] });
const getMessages = (onError) => onError.mock.calls.map(([{ message }]) => message);

/** Returns the outcomes of calls with a mismatched header, no header, and a matching header. */
async function getOutcomes(call) {
  const outcomes = [];
  for (const header of ["us", undefined, "eu"]) {
    outcomes.push(await call({ region: "eu" }, { "mcp-param-region": header }));
  }
  return outcomes;
}

const listTools = async ({ send }, { buildRequest }) =>
  (await send(buildRequest("tools/list", {}))).reply.result.tools;

describe.each(TRANSPORTS.filter(({ name }) => /2026$|stateless|a session$/.test(name)))(
  "a list handler that returns Zod, on $name",
  (transport) => {
    async function expectEnforced(listedSchema, expectedSchema, options) {
      const server = await startWrappedServer(
        transport,
        createLowLevelServer,
        options,
        createListHandler(listedSchema),
      );
      expect(await getOutcomes(async (...args) => getOutcome(await server.call(...args)))).toEqual(
        ENFORCED,
      );
      expect(await listTools(server, transport)).toEqual([
        { name: "sql", inputSchema: toInputSchema(expectedSchema) },
      ]);
      expect(server.getErrors()).toEqual([]);
    }

    test.each(ZOD_VARIANTS)("is published and enforced with $name", async ({ z }) => {
      const shape = { region: mcpHeader(z.string(), "Region") };
      const input = z.object(shape);
      for (const listedSchema of [input, shape, toolInput(input)])
        await expectEnforced(listedSchema, input);
      await expectEnforced(z.object({ region: z.string() }), input, { tags: { region: "Region" } });
      await expectEnforced(input, input, { tools: { sql: input } });
    });

    test("is enforced in an entry that is serialized by its toJSON method", async () => {
      const inputSchema = z.object({ region: mcpHeader(z.string(), "Region") });
      const tools = [{ name: "sql", toJSON: () => ({ name: "sql", inputSchema }) }];
      const server = await startWrappedServer(transport, createLowLevelServer, {}, () => ({
        tools,
      }));
      expect(await getOutcomes(async (...args) => getOutcome(await server.call(...args)))).toEqual(
        ENFORCED,
      );
      expect(await listTools(server, transport)).toEqual([
        { name: "sql", inputSchema: toInputSchema(inputSchema) },
      ]);
    });

    test("is published and enforced with another Standard Schema", async () => {
      const input = z.object({ region: mcpHeader(z.string(), "Region") });
      await expectEnforced(SDK_2_6.fromJsonSchema(toInputSchema(input)), input);
    });

    test.each([
      ["an invalid tag", z.object({ ratio: mcpHeader(z.number(), "Ratio") }), /on a number/],
      [
        "Zod inside JSON Schema",
        createObjectSchema({ region: mcpHeader(z.string(), "Region") }),
        /contains a Zod type/,
      ],
      [
        "Zod 3 inside JSON Schema",
        createObjectSchema({ region: mcpHeader(z3.string(), "Region") }),
        /contains a Zod type/,
      ],
    ])("is omitted and refused for %s", async (_, listedSchema, message) => {
      const server = await startWrappedServer(
        transport,
        createLowLevelServer,
        {},
        createListHandler(listedSchema),
      );
      expect(await listTools(server, transport)).toEqual([]);
      expect(server.getErrors()).toEqual([expect.stringMatching(message)]);
      expect(getOutcome(await server.call({ region: "eu" }))).toBe(-32603);
    });
  },
);

describe.each([SDK_1_32, SDK_1_23])(
  "wrapping the server property of an McpServer of $name",
  (sdk) => {
    function createServer(options, region = mcpHeader(z3.string(), "Region")) {
      const server = createEchoServer(sdk.McpServer, { sql: { region } });
      withMcpHeaders(server.server, options);
      return server;
    }

    test.each([
      ["a listing", listInputSchemas],
      ["a call", (server) => getInMemoryOutcome(server, "sql", { region: "eu" })],
    ])("is reported once, at %s", async (_, sendRequest) => {
      const onError = vi.fn();
      for (const _ of [1, 2]) await sendRequest(createServer({ onError }));
      expect(getMessages(onError)).toEqual([
        expect.stringMatching(/lists no x-mcp-header annotations.*wrap the McpServer itself/),
      ]);
    });

    test("makes toolsOf reject", async () => {
      await expect(toolsOf(() => createServer())).rejects.toThrow(/"Region".*does not list it/s);
    });

    test("is not reported if the tags option adds the tag", async () => {
      const onError = vi.fn();
      await listInputSchemas(createServer({ onError, tags: { region: "Region" } }, z3.string()));
      expect(getMessages(onError)).toEqual([]);
    });
  },
);

test("a list whose only tag is invalid is reported for that tag alone", async () => {
  const onError = vi.fn();
  const list = createListHandler(
    createObjectSchema({ ratio: createTaggedSchema("number", "Ratio") }),
  );
  await listInputSchemas(
    createLowLevelServer(
      SDK_2_6,
      echoArguments,
      (server) => withMcpHeaders(server, { onError }),
      list,
    ),
  );
  expect(getMessages(onError)).toEqual([expect.stringMatching(/"sql".*on a number/s)]);
});

test("a list entry that is not an object, or has no schema, is sent unchanged", async () => {
  const [transport] = TRANSPORTS.filter(({ sdk }) => sdk === SDK_1_32);
  const tools = [null, { name: "ping" }];
  const options = { tools: { ping: null } };
  const server = await startWrappedServer(transport, createLowLevelServer, options, () => ({
    tools,
  }));
  expect([await listTools(server, transport), server.getErrors()]).toEqual([tools, []]);
});

test("an empty list, a tagged list and an untagged McpServer are not reported", async () => {
  const onError = vi.fn();
  const wrap = (server) => withMcpHeaders(server, { onError });
  await listInputSchemas(createLowLevelServer(SDK_2_6, echoArguments, wrap, () => ({ tools: [] })));
  await listInputSchemas(createLowLevelServer(SDK_2_6, echoArguments, wrap));
  await listInputSchemas(createEchoServer(SDK_2_6.McpServer, { ping: {} }, wrap));
  expect(getMessages(onError)).toEqual([]);
});

describe.each([SDK_2_6, SDK_2_0])("a transport that deletes a tag in place, on $name,", (sdk) => {
  async function listAndDeleteTag(server) {
    const transport = { async start() {}, close: async () => transport.onclose() };
    await server.connect(transport);
    const { result } = await new Promise((resolve) => {
      transport.send = async (message) => resolve(message);
      transport.onmessage(
        { jsonrpc: "2.0", id: 1, method: "tools/list" },
        { requestInfo: { headers: {} } },
      );
    });
    const { region } = result.tools[0].inputSchema.properties;
    expect(region["x-mcp-header"]).toBe("Region");
    delete region["x-mcp-header"];
    await server.close();
  }

  const createRegistryFactory = (input) => () =>
    createEchoServer(sdk.McpServer, { sql: input }, withMcpHeaders);
  const createLowLevelFactory = (input, options) => () =>
    createLowLevelServer(
      sdk,
      echoArguments,
      (server) => withMcpHeaders(server, options),
      createListHandler(input),
    );
  const createZodInput = () => z.object({ region: mcpHeader(z.string(), "Region") });
  const sharedSchema = createTaggedJson();
  const partlyTagged = createObjectSchema({
    ...createTaggedJson().properties,
    zone: { type: "string" },
  });

  test.each([
    ["a fromJsonSchema tool", createRegistryFactory(sdk.fromJsonSchema(createTaggedJson()))],
    ["a Zod tool", createRegistryFactory(createZodInput())],
    ["a low-level list", createLowLevelFactory(createTaggedJson())],
    ["a low-level list of Zod", createLowLevelFactory(createZodInput())],
    ["a low-level list with tags", createLowLevelFactory(partlyTagged, { tags: { zone: "Zone" } })],
    [
      "a list that shares its schema with the table",
      createLowLevelFactory(sharedSchema, { tools: { sql: sharedSchema } }),
    ],
  ])("does not affect later requests to %s", async (_, create) => {
    // A schema's conversion is cached from its second use.
    for (const _ of [1, 2, 3]) await listAndDeleteTag(create());
    expect(await getOutcomes((...args) => getInMemoryOutcome(create(), "sql", ...args))).toEqual(
      ENFORCED,
    );
  });
});

describe("an argument that middleware lists and the tags option names", () => {
  const [transport] = TRANSPORTS;
  const tags = { region: "Region" };
  const BYPASS_ERROR =
    /"plain".*region: "Region" is on an optional argument.*bypass the "serves" option\. Add the argument/s;

  function createServer(sdk, run, wrap, required = [], onList = () => {}) {
    const server = createMcpServer(sdk, run, wrap);
    const inputSchema = createObjectSchema({ region: { type: "string" } }, { required });
    server.server.use("tools/list", async (sendRequest, context, next) => {
      onList();
      const result = await next(sendRequest, context);
      const tools = result.tools.map((tool) =>
        tool.name === "plain" ? { ...tool, inputSchema } : tool,
      );
      return { ...result, tools };
    });
    return server;
  }
  const listNames = async (server) => (await listTools(server, transport)).map(({ name }) => name);

  test.each([["eu"], [(value) => value === "eu"]])(
    "omits its tool if a call could bypass serves: %s",
    async (Region) => {
      const options = { tags, serves: { Region } };
      const onList = vi.fn();
      const server = await startWrappedServer(transport, createServer, options, [], onList);
      await server.call({}, {}, "plain");
      expect(onList).not.toHaveBeenCalled();
      expect(await listNames(server)).toEqual(["sql"]);
      expect(server.getErrors()).toEqual([expect.stringMatching(BYPASS_ERROR)]);
      const create = () =>
        createServer(SDK_2_6, echoArguments, (server) => withMcpHeaders(server, options));
      await expect(toolsOf(create)).rejects.toThrow(BYPASS_ERROR);
    },
  );

  test.each([
    ["it is required", { Region: "eu" }, ["region"]],
    ["serves accepts its absence", { Region: ["eu", null] }],
    ["serves does not name it", undefined],
  ])("is listed and enforced if %s", async (_, serves, required) => {
    const server = await startWrappedServer(transport, createServer, { tags, serves }, required);
    expect([await listNames(server), server.getErrors()]).toEqual([["sql", "plain"], []]);
    expect(
      await getOutcomes(async (...args) => getOutcome(await server.call(...args, "plain"))),
    ).toEqual(ENFORCED);
  });
});

describe.each([SDK_2_6, SDK_2_0, SDK_1_32, SDK_1_23])("a failed connect on $name", (sdk) => {
  const createServer = (Region) =>
    createMcpServer(sdk, echoArguments, (server) => withMcpHeaders(server, { serves: { Region } }));

  async function callOverTransport(transport) {
    const params = { name: "sql", arguments: { region: "us" } };
    const reply = await new Promise((resolve) => {
      transport.send = async (message) => resolve(message);
      const requestInfo = { headers: { "mcp-param-region": "us" } };
      transport.onmessage({ jsonrpc: "2.0", id: 1, method: "tools/call", params }, { requestInfo });
    });
    return getOutcome({ reply });
  }

  test("leaves no patch if the transport fails to start", async () => {
    const start = vi.fn().mockRejectedValueOnce(new Error("port in use"));
    const transport = { start };
    await expect(createServer("eu").connect(transport)).rejects.toThrow("port in use");
    expect(transport.start).toBe(start);
    await createServer("us").connect(transport);
    expect(await callOverTransport(transport)).toBe("ran");
  });

  test("leaves no patch if the server rejects the transport before starting it", async () => {
    const unwrapped = new sdk.McpServer(INFO);
    unwrapped.server.connect = () => Promise.reject(new Error("already connected"));
    const transport = { async start() {} };
    const firstServer = createMcpServer(sdk, echoArguments, () =>
      withMcpHeaders(unwrapped, { serves: { Region: "eu" } }),
    );
    await expect(firstServer.connect(transport)).rejects.toThrow("already connected");
    await createMcpServer(sdk, echoArguments).connect(transport);
    expect(await callOverTransport(transport)).toBe("ran");
  });
});
