import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as TransportV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { EventsExtension } from "@modelcontextprotocol/server/ext/events";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { mirroringFetch } from "../../src/client/index.ts";
import { mcpHeader, toInputSchema, toolInput } from "../../src/index.ts";
import { guard, withMcpHeaders } from "../../src/server/index.ts";
import { buildBatch, buildLegacyRequest, toRequest } from "../support/requests.js";
import { createObjectSchema, createTaggedSchema } from "../support/schemas.js";
import { connectClient, createEchoServer, echoArguments, INFO, SDKS } from "../support/sdk.js";
import { SDK_1_32, SDK_2_6, TRANSPORTS } from "../support/transports.js";
import {
  createLowLevelServer,
  getInMemoryOutcome,
  getOutcome,
  startWrappedServer,
} from "../support/wrapped-server.js";
import { ZOD_VARIANTS } from "../support/zod-variants.js";

// A call that `serves` or `requires` refuses, and that the schema rejects too, gets a tool error.

const VALUES = ["eu", "us"];
const EXPECTED_VALUES = 'Expected one of "eu", "us".';
const INVALID = `Invalid arguments: the argument region has an invalid value. ${EXPECTED_VALUES}`;
const REQUIRED = `Invalid arguments: the argument region is required. ${EXPECTED_VALUES}`;
const MISDIRECTED = -31421;

const region = mcpHeader(z.enum(VALUES), "Region");
const INPUT = z.object({ region });
const serves = { Region: "eu" };

const createToolError = (text) => ({ content: [{ type: "text", text }], isError: true });

function createMcpServer(sdk, run, wrap, inputSchema = INPUT) {
  const server = wrap(new sdk.McpServer(INFO));
  server.registerTool("sql", { inputSchema }, run);
  return server;
}

const createListingServer = (sdk, run, wrap, inputSchema = toInputSchema(INPUT)) =>
  createLowLevelServer(sdk, run, wrap, () => ({ tools: [{ name: "sql", inputSchema }] }));

const callWithRegion = ({ call }, value) => call({ region: value }, { "mcp-param-region": value });

describe.each(TRANSPORTS)("on $name", (transport) => {
  test("an invalid or missing value is a tool error, and an unserved value is misdirected", async () => {
    const server = await startWrappedServer(transport, createMcpServer, { serves });
    const unwrapped = await startWrappedServer(transport, (sdk, run) =>
      createMcpServer(sdk, run, (server) => server),
    );
    for (const [value, text] of [
      ["EU", INVALID],
      [undefined, REQUIRED],
    ]) {
      const actual = await callWithRegion(server, value);
      const expected = await callWithRegion(unwrapped, value);
      const { _meta, ...result } = expected.reply.result;
      expect([actual.status, actual.reply]).toEqual([
        expected.status,
        { ...expected.reply, result: { ...result, ...createToolError(text) } },
      ]);
    }
    expect(getOutcome(await callWithRegion(server, "us"))).toBe(MISDIRECTED);
    expect(server.run).not.toHaveBeenCalled();
    expect(getOutcome(await callWithRegion(server, "eu"))).toBe("ran");
    expect(server.onMismatch.mock.calls.map(([report]) => report)).toMatchObject(
      ["invalid-argument", "invalid-argument", "misdirected"].map((reason) => ({
        outcome: "refused",
        tool: "sql",
        header: "Mcp-Param-Region",
        reason,
      })),
    );
    expect(server.getErrors()).toEqual([]);
  });
});

describe.each([
  ["a 2026-07-28 client", Client, StreamableHTTPClientTransport, "auto"],
  ["a legacy client of SDK v2", Client, StreamableHTTPClientTransport, "legacy"],
  ["a client of SDK v1", ClientV1, TransportV1],
])("%s", (_, ClientClass, Transport, mode) => {
  test.each([
    ["mirroringFetch", (fetch) => mirroringFetch({ fetch })],
    ["its own headers", (fetch) => fetch],
  ])("receives the tool error, with %s", async (_, wrapFetch) => {
    const run = vi.fn(echoArguments);
    const wrap = (server) => withMcpHeaders(server, { serves });
    const handler = SDK_2_6.createMcpHandler(() => createMcpServer(SDK_2_6, run, wrap));
    const fetch = wrapFetch((url, init) => handler.fetch(new Request(url, init)));
    const client = new ClientClass(INFO, mode && { versionNegotiation: { mode } });
    await client.connect(new Transport(new URL("http://localhost/"), { fetch }));
    onTestFinished(() => client.close());
    await client.listTools();

    const call = (args) => client.callTool({ name: "sql", arguments: args });
    expect(await call({ region: "client-secret" })).toMatchObject(createToolError(INVALID));
    expect(await call({})).toMatchObject(createToolError(REQUIRED));
    await expect(call({ region: "us" })).rejects.toThrow(/Misdirected request/);
    expect(run).not.toHaveBeenCalled();
  });
});

test.each(SDKS)("a client in memory receives the tool error from $name", async ({ Server }) => {
  const wrap = (server) => withMcpHeaders(server, { serves });
  const client = await connectClient(createEchoServer(Server, { sql: INPUT }, wrap));
  expect(await client.callTool({ name: "sql" })).toEqual(createToolError(REQUIRED));
});

const UNTAGGED = z.object({ region: z.enum(VALUES) });
const tags = { region: "Region" };

/** Each row has a name, a server factory, its input schema, and further options. */
const SOURCES = [
  ...ZOD_VARIANTS.flatMap(({ name, z }) => [
    [name, createMcpServer, z.object({ region: mcpHeader(z.enum(VALUES), "Region") })],
    [`${name} with tags`, createMcpServer, { region: z.enum(VALUES) }, { tags }],
  ]),
  ["a toolInput", createMcpServer, toolInput(INPUT)],
  ["a low-level list", createListingServer, toInputSchema(INPUT)],
  ["a low-level list of Zod", createListingServer, INPUT],
  ["a low-level list with tags", createListingServer, z.toJSONSchema(UNTAGGED), { tags }],
  ...[
    ["a table of Zod", { tools: { sql: INPUT } }],
    ["a table of JSON Schema", { tools: { sql: toInputSchema(INPUT) } }],
    ["a table function", { tools: async () => ({ sql: INPUT }) }],
    ["a table with tags", { tools: { sql: z.toJSONSchema(UNTAGGED) }, tags }],
  ].map(([name, options]) => [name, createListingServer, createObjectSchema({}), options]),
];

const JSON_SOURCES = [
  ["fromJsonSchema", createMcpServer, SDK_2_6.fromJsonSchema(toInputSchema(INPUT))],
  [
    "fromJsonSchema with tags",
    createMcpServer,
    SDK_2_6.fromJsonSchema(z.toJSONSchema(UNTAGGED)),
    { tags },
  ],
];

describe.each([
  [SDK_2_6.name, SDK_2_6, [...SOURCES, ...JSON_SOURCES]],
  [SDK_1_32.name, SDK_1_32, SOURCES],
])("on %s", (_, sdk, sources) => {
  test.each(sources)("the constraints are read from %s", async (_, create, input, options) => {
    const call = (checkOptions, value) => {
      const wrap = (server) => withMcpHeaders(server, { ...options, ...checkOptions });
      const headers = { "mcp-param-region": value };
      return getInMemoryOutcome(
        create(sdk, echoArguments, wrap, input),
        "sql",
        { region: value },
        headers,
      );
    };
    expect(await call({ serves }, "EU")).toBe(INVALID);
    expect(await call({ serves }, undefined)).toBe(REQUIRED);
    expect(await call({ serves }, "us")).toBe(MISDIRECTED);
    expect(await call({ serves: { Region: async () => false } }, "EU")).toBe(INVALID);
    expect(await call({ requires: { Region: true } }, undefined)).toBe(REQUIRED);
  });
});

/** Returns the outcome of a call with `args` and no headers, where `serves` rejects every value. */
function callUnservedTool(create, input, args, options) {
  const checkOptions = { serves: { Region: () => false }, olderClients: "allow", ...options };
  const wrap = (server) => withMcpHeaders(server, checkOptions);
  return getInMemoryOutcome(create(SDK_2_6, echoArguments, wrap, input), "sql", args);
}

describe.each(ZOD_VARIANTS)("with $name", (variant) => {
  const { z } = variant;
  const region = mcpHeader(z.enum(VALUES), "Region");
  const call = (shape, args, options) => callUnservedTool(createMcpServer, shape, args, options);

  test("no default, refinement, transform or preprocess runs", async () => {
    const callback = vi.fn(() => "eu");
    const shape = {
      region: variant.refine(region, callback),
      limit: variant.default(z.string(), callback),
      query: variant.preprocess(callback, variant.transform(z.string(), callback)),
    };
    expect(await call(shape, { region: "EU", query: "" })).toBe(INVALID);
    expect(await call(shape, { query: "" })).toBe(REQUIRED);
    const options = { tools: { sql: z.object(shape) } };
    expect(await callUnservedTool(createListingServer, createObjectSchema({}), {}, options)).toBe(
      REQUIRED,
    );
    const withDefault = { region: variant.default(region, callback) };
    expect(await call(withDefault, { region: "EU" })).toBe(INVALID);
    expect(await call(withDefault, {})).toBe(MISDIRECTED);
    expect(callback).not.toHaveBeenCalled();
  });

  test("an optional argument may be absent or null", async () => {
    const shape = { region: variant.nullish(region) };
    expect(await call(shape, { region: "EU" })).toBe(INVALID);
    expect(await call(shape, {})).toBe(MISDIRECTED);
    expect(await call(shape, { region: null })).toBe(MISDIRECTED);
    expect(await call(shape, {}, { requires: { Region: true } })).toBe(-32602);
    expect(await call({ region }, { region: null })).toBe(REQUIRED);
  });

  test("a nested argument is named by its path", async () => {
    const target = z.object({ region });
    const addPath = (text) => text.replace("region", "target.region");
    expect(await call({ target }, { target: { region: "EU" } })).toBe(addPath(INVALID));
    expect(await call({ target }, {})).toBe(addPath(REQUIRED));
    const optional = { target: variant.optional(target) };
    expect(await call(optional, { target: {} })).toBe(addPath(REQUIRED));
    expect(await call(optional, {})).toBe(MISDIRECTED);
    const nullable = { target: z.union([z.null(), target]) };
    expect(await call(nullable, { target: { region: "EU" } })).toBe(addPath(INVALID));
  });

  test("a union allows the values of each option", async () => {
    const options = VALUES.map((value) =>
      z.object({ region: mcpHeader(z.literal(value), "Region") }),
    );
    const input = z.discriminatedUnion("region", options);
    expect(await call(input, { region: "EU" })).toBe(INVALID);
    expect(await call(input, {})).toBe(REQUIRED);
    expect(await call(input, { region: "us" })).toBe(MISDIRECTED);
  });
});

test("an enum in the metadata of a wrapper replaces that of its inner type", async () => {
  const inner = mcpHeader(z.enum(["eu"]), "Region");
  const input = z.object({ region: inner.optional().meta({ enum: VALUES }) });
  expect(toInputSchema(input).properties.region.enum).toEqual(VALUES);
  expect(await callUnservedTool(createMcpServer, input, { region: "us" })).toBe(MISDIRECTED);
  expect(await callUnservedTool(createMcpServer, input, { region: "EU" })).toBe(INVALID);
});

describe("in a JSON Schema", () => {
  const $defs = { region: { enum: VALUES }, cycle: { $ref: "#/$defs/cycle" } };
  function call(keywords, value, type = "string") {
    const properties = { region: createTaggedSchema(type, "Region", keywords) };
    const input = createObjectSchema(properties, { required: ["region"], $defs });
    return callUnservedTool(createListingServer, input, { region: value });
  }
  const constants = VALUES.map((value) => ({ const: value, title: value }));

  test.each([
    { enum: [...VALUES, null] },
    { oneOf: constants },
    { enum: VALUES, oneOf: [{ pattern: "^e" }, { pattern: "^u" }] },
    { anyOf: [{ enum: ["eu"] }, { const: "us" }, { type: "null" }] },
    { allOf: [{ enum: VALUES }] },
    { $ref: "#/$defs/region" },
  ])("the values are read from %j", async (keywords) => {
    expect(await call(keywords, "EU")).toBe(INVALID);
    expect(await call(keywords, "us")).toBe(MISDIRECTED);
  });

  test.each([
    { pattern: "^[a-z]+$" },
    { anyOf: [...constants, { minLength: 1 }] },
    { anyOf: [...constants, true] },
  ])("%j has no list of values", async (keywords) => {
    expect(await call(keywords, "EU")).toBe(MISDIRECTED);
  });

  test.each([
    ["string", {}, ""],
    ["string", { const: "eu" }, ' Expected one of "eu".'],
    ["integer", { enum: [1, 2] }, " Expected one of 1, 2."],
    ["boolean", { const: false }, " Expected one of false."],
    ["string", { enum: ["a\nb", { nested: 1 }] }, ' Expected one of "a\\nb".'],
  ])("the values of the %s %j are formatted", async (type, keywords, expected) => {
    expect(await call(keywords, undefined, type)).toBe(
      `Invalid arguments: the argument region is required.${expected}`,
    );
  });

  test.each([
    [100, "one of 0, 1, .*, 98, 99\\.$"],
    [103, "one of 0, 1, .*, 98, 99 and 3 more\\.$"],
  ])("at most 100 of %i values are shown", async (length, pattern) => {
    const values = Array.from({ length }, (_, index) => index);
    expect(await call({ enum: values }, -1, "integer")).toMatch(new RegExp(pattern));
    expect(await call({ enum: values }, length - 1, "integer")).toBe(MISDIRECTED);
  });

  test("a call stays misdirected if its schema cannot be read", async () => {
    expect(await call({ $ref: "#/$defs/cycle" }, undefined)).toBe(MISDIRECTED);
  });

  test("unions that reuse their options are read once each", async () => {
    const $defs = { 0: { type: "string", enum: VALUES } };
    for (let level = 1; level <= 20; level++) {
      const options = ["a", "b", "c"].map((title) => ({ $ref: `#/$defs/${level - 1}`, title }));
      $defs[level] = { oneOf: options };
    }
    const input = createObjectSchema(
      { region: createTaggedSchema("string", "Region", { $ref: "#/$defs/20" }) },
      { $defs },
    );
    expect(await callUnservedTool(createListingServer, input, { region: "EU" })).toBe(INVALID);
  });

  test("required does not apply to a parent that is not an object", async () => {
    const target = {
      properties: { region: createTaggedSchema("string", "Region") },
      required: ["region"],
    };
    const input = createObjectSchema({ target }, { required: ["target"] });
    for (const value of ["text", null]) {
      expect(await callUnservedTool(createListingServer, input, { target: value })).toBe(
        MISDIRECTED,
      );
    }
  });
});

const [MODERN, , LEGACY] = TRANSPORTS;

test("the error names the argument that was refused, among several tagged ones", async () => {
  const input = { zone: mcpHeader(z.enum(["a"]), "Zone"), region };
  expect(await callUnservedTool(createMcpServer, input, { zone: "b", region: "EU" })).toBe(INVALID);
  expect(await callUnservedTool(createMcpServer, input, { zone: "b", region: "us" })).toBe(
    MISDIRECTED,
  );
});

test("each tag has the constraints of the source that declares it", async () => {
  const createZone = (values) => mcpHeader(z.enum(values), "Zone");
  const listedSchema = toInputSchema(z.object({ region, zone: createZone(["a", "b"]) }));
  const tools = { sql: z.object({ zone: createZone(["a"]) }) };
  const serves = { Region: "eu", Zone: "a" };
  const { call } = await startWrappedServer(
    MODERN,
    createListingServer,
    { tools, serves },
    listedSchema,
  );
  const getCallOutcome = async (region, zone) =>
    getOutcome(
      await call({ region, zone }, { "mcp-param-region": region, "mcp-param-zone": zone }),
    );
  expect(await getCallOutcome("EU", "a")).toBe(INVALID);
  expect(await getCallOutcome("eu", "b")).toMatch(
    /zone has an invalid value. Expected one of "a"\.$/,
  );
});

test("a registered tool retains its constraints when middleware lists another argument", async () => {
  function create(sdk, run, wrap) {
    const server = createMcpServer(sdk, run, wrap);
    const inputSchema = z.toJSONSchema(z.object({ region: z.string(), zone: z.enum(["a"]) }));
    server.server.use("tools/list", () => ({ tools: [{ name: "sql", inputSchema }] }));
    return server;
  }
  const options = { tags: { zone: "Zone" }, serves: { Region: "eu", Zone: "a" } };
  expect(await callUnservedTool(create, null, { region: "EU", zone: "a" }, options)).toBe(INVALID);
  expect(await callUnservedTool(create, null, { region: "eu", zone: "b" }, options)).toMatch(
    /zone has an invalid value/,
  );
});

test("a batch through a guard gets a protocol error with the same text", async () => {
  const handler = guard(() => expect.unreachable(), { tools: { sql: INPUT }, serves });
  const call = buildLegacyRequest("tools/call", { name: "sql", arguments: {} });
  const response = await handler(toRequest(buildBatch(call, call)));
  expect([response.status, (await response.json()).error]).toEqual([
    400,
    {
      code: -32602,
      message: REQUIRED,
      data: { header: "Mcp-Param-Region", reason: "invalid-argument" },
    },
  ]);
});

test("an event call has no tool result, so it stays misdirected", async () => {
  const events = new EventsExtension();
  events.registerEvent("orders", { inputSchema: INPUT, payloadSchema: z.object({}), check() {} });
  const create = (sdk, _, wrap) => wrap(new sdk.McpServer(INFO, { extensions: [events] }));
  const { send } = await startWrappedServer(MODERN, create, { serves });
  const params = { name: "orders", arguments: { region: "EU" }, cursor: null };
  const response = await send(
    MODERN.buildRequest("events/poll", params, { "mcp-param-region": "EU" }),
  );
  expect(getOutcome(response)).toBe(MISDIRECTED);
});

test("a mismatched header takes precedence over an invalid value", async () => {
  const { call } = await startWrappedServer(MODERN, createMcpServer, { serves });
  const response = await call({ region: "EU" }, { "mcp-param-region": "eu" });
  expect(getOutcome(response)).toBe("Mcp-Param-Region different");
});

test.each([MODERN, LEGACY])(
  "report mode returns the SDK's validation error on $name",
  async (transport) => {
    const server = await startWrappedServer(transport, createMcpServer, { serves, mode: "report" });
    expect(getOutcome(await callWithRegion(server, "EU"))).toMatch(/^Input validation error/);
    expect(server.getReports()).toEqual(["reported invalid-argument"]);
  },
);

test("a disabled tool does not reveal its values", async () => {
  const server = await startWrappedServer(
    MODERN,
    (sdk, run, wrap) => {
      const mcpServer = wrap(new sdk.McpServer(INFO));
      mcpServer.registerTool("sql", { inputSchema: INPUT }, run).disable();
      return mcpServer;
    },
    { serves },
  );
  const { reply } = await callWithRegion(server, "EU");
  expect(reply.error?.code).toBe(MISDIRECTED);
  expect(reply.error.message).toMatch(/^This tool is disabled\./);
  expect(JSON.stringify(reply)).not.toContain("Expected one of");
});
