import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { mcpHeader } from "../src/index.ts";
import { corsHeaders, guard, withMcpHeaders } from "../src/server/index.ts";
import { createGuardedServer, toToolEntries } from "./support/mock-server.js";
import { buildLegacyRequest, buildModernRequest, buildSqlCall, TOOLS } from "./support/requests.js";
import { createObjectSchema, createTaggedSchema } from "./support/schemas.js";
import { connectClient, createEchoServer, echoArguments, INFO, SDKS } from "./support/sdk.js";
import { buildEnvelopeRequest, SDK_2_6, TRANSPORTS } from "./support/transports.js";
import {
  createLowLevelServer,
  createMcpServer,
  getInMemoryOutcome,
  SQL,
  startWrappedServer,
} from "./support/wrapped-server.js";

// The server-wide policy options, tested at each enforcement point.

const createRegionHeaders = (value) => ({ "mcp-param-region": value });
const getOutcomeLabel = ({ error }) => (error ? (error.data?.reason ?? error.code) : "ran");

/**
 * `createWrappedStarter` and `createGuardStarter` return a function that starts a server with
 * `options`. The server has `getCallOutcome(args, headers, name)`, and records the calls to its
 * error and report callbacks.
 */
const createWrappedStarter = (transport, createServer) => async (options) => {
  const server = await startWrappedServer(transport, createServer, options);
  return {
    ...server,
    getCallOutcome: async (...callArgs) => getOutcomeLabel((await server.call(...callArgs)).reply),
  };
};

const createGuardStarter = (buildRequest, tools) => async (options) => {
  const server = createGuardedServer({ tools, ...options });
  server.tools = { sql: TOOLS.sql, plain: null };
  return {
    getErrors: server.getErrors,
    getReports: () => server.getReports().map(({ outcome, reason }) => `${outcome} ${reason}`),
    getCallOutcome: async (args, headers, name = "sql") =>
      getOutcomeLabel(
        await (
          await server.send(buildRequest("tools/call", { name, arguments: args }, headers))
        ).json(),
      ),
  };
};

const [MODERN, , LEGACY] = TRANSPORTS;
const ENFORCEMENT_POINTS = [
  {
    name: "an McpServer, for a modern client",
    startServer: createWrappedStarter(MODERN, createMcpServer),
    isMcpServer: true,
  },
  {
    name: "an McpServer, for a legacy client",
    startServer: createWrappedStarter(LEGACY, createMcpServer),
    isMcpServer: true,
  },
  { name: "a low-level Server", startServer: createWrappedStarter(MODERN, createLowLevelServer) },
  { name: "a guard", startServer: createGuardStarter(buildEnvelopeRequest) },
  {
    name: "a guard with tools",
    startServer: createGuardStarter(
      buildLegacyRequest,
      toToolEntries({ sql: TOOLS.sql, plain: null }),
    ),
  },
];

describe.each(ENFORCEMENT_POINTS)("in $name", ({ startServer, isMcpServer }) => {
  const requires = { region: { except: ["plain"] } };

  test("requires refuses a call without a value, regardless of exemptions", async () => {
    const server = await startServer({
      requires,
      olderClients: "allow",
      optionalHeaders: ["Region"],
    });
    for (const args of [{}, { region: null }, undefined])
      expect(await server.getCallOutcome(args)).toBe("missing-value");
    expect(await server.getCallOutcome({ region: "" }, createRegionHeaders("=?base64??="))).toBe(
      "ran",
    );
    expect(await server.getCallOutcome({ region: "eu" }, createRegionHeaders("us"))).toBe(
      "different",
    );
    expect(await server.getCallOutcome({}, {}, "plain")).toBe("ran");
    expect(server.getErrors()).toEqual([]);
  });

  test("requires refuses an unlisted tool, and does not call onError", async () => {
    const server = await startServer({ requires });
    expect([await server.getCallOutcome({}, {}, "hidden"), server.getErrors()]).toEqual([
      -32602,
      [],
    ]);
  });

  test("requires only reports in report mode", async () => {
    const server = await startServer({ mode: "report", requires: { Region: true } });
    expect([await server.getCallOutcome({}), await server.getCallOutcome({}, {}, "plain")]).toEqual(
      ["ran", "ran"],
    );
    expect(server.getReports()).toEqual(["reported missing-value", "reported missing-tag"]);
  });

  if (!isMcpServer) {
    test("requires refuses a tool without the tag, and calls onError", async () => {
      const server = await startServer({ requires: { Region: { except: ["plain"] }, Zone: true } });
      expect(await server.getCallOutcome({ region: "eu" }, createRegionHeaders("eu"))).toBe(
        "missing-tag",
      );
      expect(server.getErrors()).toEqual([
        expect.stringMatching(/tool "sql".*"Zone" is required/s),
      ]);
    });
  }

  test("null in serves matches only a call without a value", async () => {
    const server = await startServer({ serves: { Region: ["eu", null] } });
    expect(await server.getCallOutcome({})).toBe("ran");
    expect(await server.getCallOutcome({ region: null })).toBe("ran");
    expect(await server.getCallOutcome({ region: "eu" }, createRegionHeaders("eu"))).toBe("ran");
    expect(await server.getCallOutcome({ region: "null" }, createRegionHeaders("null"))).toBe(
      "misdirected",
    );
    expect(await server.getCallOutcome({}, createRegionHeaders("eu"))).toBe("unexpected");
    const absentOnlyServer = await startServer({ serves: { Region: [null] } });
    expect(await absentOnlyServer.getCallOutcome({ region: "eu" }, createRegionHeaders("eu"))).toBe(
      "misdirected",
    );
    expect([server.getErrors(), absentOnlyServer.getErrors()]).toEqual([[], []]);
  });

  test.each([
    [{ Shard: "7" }, /"serves\.Shard".*type, integer, received the string.*Number\(process/],
    [{ Shard: [8, "7", null] }, /"serves\.Shard".*received the string/],
    [{ Region: true }, /"serves\.Region".*type, string, received the boolean.*a string, as in/],
  ])(
    "serves %j, which no call can match, is reported with its cause",
    async (serves, expectedMessage) => {
      const server = await startServer({ serves });
      const headers = { ...createRegionHeaders("true"), "mcp-param-shard": "7" };
      for (const _ of [1, 2]) await server.getCallOutcome({ region: "true", shard: 7 }, headers);
      expect(server.getReports()).toEqual(Array(2).fill("refused invalid-serves"));
      expect(server.getErrors()).toEqual([expect.stringMatching(expectedMessage)]);
    },
  );

  test("serves accepts one value in two types", async () => {
    const server = await startServer({ serves: { Shard: [7, "7"] } });
    expect(await server.getCallOutcome({ shard: 8 }, { "mcp-param-shard": "8" })).toBe(
      "misdirected",
    );
    expect(server.getErrors()).toEqual([]);
  });

  test("optionalHeaders exempts only a missing header", async () => {
    const server = await startServer({ optionalHeaders: ["REGION"], serves: { Region: "eu" } });
    const shardHeaders = { "mcp-param-shard": "7" };
    expect(await server.getCallOutcome({ region: "eu", shard: 7 }, shardHeaders)).toBe("ran");
    expect(await server.getCallOutcome({ region: "eu" }, createRegionHeaders("eu"))).toBe("ran");
    expect(server.getReports()).toEqual(["excused missing"]);

    expect(await server.getCallOutcome({ region: "eu" }, createRegionHeaders("us"))).toBe(
      "different",
    );
    expect(await server.getCallOutcome({}, createRegionHeaders("eu"))).toBe("unexpected");
    expect(await server.getCallOutcome({ region: "us" })).toBe("misdirected");
    expect(await server.getCallOutcome({ region: "eu", shard: 7 })).toBe("missing");
    expect(await server.getCallOutcome({ region: "eu", shard: 8 }, shardHeaders)).toBe("different");
  });
});

const TOOL_TABLE = { sql: TOOLS.sql, plain: null };

describe.each([
  ...ENFORCEMENT_POINTS.slice(0, -1),
  {
    name: "a guard with a promise",
    startServer: createGuardStarter(buildLegacyRequest, Promise.resolve(TOOL_TABLE)),
  },
  {
    name: "a guard with a function",
    startServer: createGuardStarter(buildLegacyRequest, () => TOOL_TABLE),
  },
  {
    name: "a low-level Server with tools",
    startServer: (options) =>
      createWrappedStarter(MODERN, createLowLevelServer)({ ...options, tools: TOOL_TABLE }),
  },
])("an undeclared tag name in serves, in $name,", ({ startServer }) => {
  const callBothTools = async ({ getCallOutcome }) => [
    await getCallOutcome({ region: "eu" }, createRegionHeaders("eu")),
    await getCallOutcome({}, {}, "plain"),
  ];

  test.each([{ Regoin: "eu" }, { Region: "eu", Regoin: "eu" }])(
    "refuses every call, and onError lists the tags: %j",
    async (serves) => {
      const server = await startServer({ serves });
      expect(await callBothTools(server)).toEqual([-32603, -32603]);
      expect(server.getReports()).toEqual(Array(2).fill("refused invalid-serves"));
      expect(server.getErrors()).toEqual([
        expect.stringMatching(
          /"serves": received "Regoin", which.*Expected one of "Region", "Shard", without/,
        ),
      ]);
    },
  );

  test("is only reported in report mode", async () => {
    const server = await startServer({ serves: { Regoin: "eu" }, mode: "report" });
    expect(await callBothTools(server)).toEqual(["ran", "ran"]);
    expect(server.getReports()).toEqual(Array(2).fill("reported invalid-serves"));
    expect(server.getErrors()).toHaveLength(1);
  });

  test("is exempt if requires also names it", async () => {
    const requires = { ZONE: { except: ["sql", "plain"] } };
    const server = await startServer({ serves: { Zone: "a" }, requires });
    expect([await callBothTools(server), server.getErrors()]).toEqual([["ran", "ran"], []]);
  });
});

test("a guard with a static table throws for an undeclared tag name in serves, except in report mode", () => {
  const options = { tools: TOOLS, serves: { Region: "eu", Zone: "a" } };
  expect(() => createGuardedServer(options)).toThrow(
    /"serves": received "Zone", which.*"Region", "Shard"/,
  );
  expect(createGuardedServer({ ...options, mode: "report" }).getErrors()).toHaveLength(1);
  expect(createGuardedServer({ ...options, requires: { Zone: true } }).getErrors()).toEqual([]);
});

test.each([undefined, () => TOOLS])(
  "serves may name an event's tag, with tools option %#",
  async (tools) => {
    const server = createGuardedServer({ tools, serves: { Tenant: "a" } });
    server.events = {
      orders: createObjectSchema({ tenant: createTaggedSchema("string", "Tenant") }),
    };
    expect([
      await server.getOutcome(buildSqlCall(buildModernRequest, "eu")),
      server.getErrors(),
    ]).toEqual(["ran", []]);
  },
);

test.each([
  ["2025-03-26", undefined, "2025-03-26"],
  ["2031-01-01", undefined, undefined],
  ["2031-01-01", ["2026-07-28"], undefined],
  ["2031-01-01", ["2031-01-01"], "2031-01-01"],
])(
  "a report for %s, with protocolVersions %j, has the version %s",
  async (requestedVersion, protocolVersions, expectedVersion) => {
    const server = createGuardedServer({ protocolVersions });
    await server.send(
      buildSqlCall(buildLegacyRequest, "us", { "mcp-protocol-version": requestedVersion }),
    );
    expect(server.getReports().map((report) => report.protocolVersion)).toEqual([expectedVersion]);
  },
);

test("a guard adds a missing optional header for the downstream handler", async () => {
  const server = createGuardedServer({ optionalHeaders: ["Region"] });
  await server.send(buildSqlCall(buildModernRequest));
  expect(server.calls[0].request.headers.get("mcp-param-region")).toBe("eu");
});

test("the refusals for requires name the header and the fix", async () => {
  const server = createGuardedServer({ requires: { Region: true } });
  const getRefusal = async (name) => {
    const response = await server.send(buildModernRequest("tools/call", { name }));
    return { status: response.status, ...(await response.json()).error };
  };
  expect(await getRefusal("sql")).toEqual({
    status: 200,
    code: -32602,
    message: expect.stringMatching(/requires a value for Mcp-Param-Region.*the argument region/),
    data: { header: "Mcp-Param-Region", reason: "missing-value" },
  });
  expect(await getRefusal("ping")).toEqual({
    status: 200,
    code: -32603,
    message: expect.stringMatching(/requires Mcp-Param-Region, and this tool has no argument/),
    data: { header: "Mcp-Param-Region", reason: "missing-tag" },
  });
});

describe.each(SDKS)("requires, on an McpServer of $name", ({ Server }) => {
  const wrapServer = (server, options) =>
    withMcpHeaders(server, {
      requires: { Region: { except: ["ping"] } },
      onError() {},
      ...options,
    });
  const MISSING_TAG_MESSAGE = /tool "export".*"Region" is required/s;

  test.each([undefined, { region: z.string() }, { zone: mcpHeader(z.string(), "Zone") }])(
    "throws for a tool without the tag on registration, wrapping and update: case %#",
    (input) => {
      expect(() =>
        createEchoServer(Server, { sql: SQL, ping: undefined, export: input }, wrapServer),
      ).toThrow(MISSING_TAG_MESSAGE);
      expect(() => wrapServer(createEchoServer(Server, { export: input }))).toThrow(
        MISSING_TAG_MESSAGE,
      );
      expect(() => wrapServer(createEchoServer(Server, { export: input }, withMcpHeaders))).toThrow(
        MISSING_TAG_MESSAGE,
      );
      const tool = wrapServer(new Server(INFO)).registerTool(
        "export",
        { inputSchema: SQL },
        echoArguments,
      );
      expect(() => tool.update({ paramsSchema: input ?? {} })).toThrow(MISSING_TAG_MESSAGE);
    },
  );

  test("accepts a tag from the tags option, and is enforced on an in-memory transport", async () => {
    const inputs = { sql: { region: z.string().optional() } };
    const client = await connectClient(
      createEchoServer(Server, inputs, (server) =>
        wrapServer(server, { tags: { region: "Region" } }),
      ),
    );
    await expect(client.callTool({ name: "sql", arguments: {} })).rejects.toThrow(
      /requires a value/,
    );
    expect(await client.callTool({ name: "sql", arguments: { region: "eu" } })).toEqual(
      echoArguments({ region: "eu" }),
    );
  });

  test("refuses a call to a tool whose inputSchema is reassigned without the tag", async () => {
    const server = wrapServer(new Server(INFO));
    server.registerTool("sql", { inputSchema: SQL }, echoArguments).inputSchema = z.object({});
    expect(await getInMemoryOutcome(server, "sql", {})).toBe(-32603);
  });

  test("only calls onError in report mode", () => {
    const [name, onError] = ["export", vi.fn()];
    createEchoServer(Server, { [name]: undefined }, (server) =>
      wrapServer(server, { mode: "report", onError }),
    );
    expect(onError.mock.calls[0][0].message).toContain(name);
  });

  test("a second withMcpHeaders call merges requires and optionalHeaders by name", async () => {
    const server = createEchoServer(Server, { sql: SQL });
    withMcpHeaders(server, { requires: { Region: true }, optionalHeaders: ["Region"] });
    withMcpHeaders(server, { requires: { Shard: true }, optionalHeaders: ["Shard"] });
    const outcomes = [];
    for (const args of [{ region: "eu" }, { shard: 1 }, { region: "eu", shard: 1 }]) {
      outcomes.push(await getInMemoryOutcome(server, "sql", args));
    }
    expect(outcomes).toEqual([-32602, -32602, "ran"]);
  });
});

test.each([
  [{ requires: ["Tenant"] }, /"requires": expected an object such as \{ Tenant: true \}/],
  [{ requires: { "Mcp-Param-Tenant": true } }, /without "Mcp-Param-"/],
  [
    { requires: { Tenant: true, tenant: true } },
    /"requires": expected each tag name once, ignoring case, received \["Tenant", "tenant"\]/,
  ],
  ...[false, [], {}, { except: "ping" }, { except: [1] }, { except: [], only: [] }].map(
    (Tenant) => [
      { requires: { Tenant } },
      /"requires.Tenant": expected true, or an object such as \{ except: /,
    ],
  ),
  [{ optionalHeaders: "Tenant" }, /"optionalHeaders": expected an array such as \["Tenant"\]/],
  [{ optionalHeaders: ["Tenant", "Mcp-Param-Org"] }, /without "Mcp-Param-"/],
  [{ tags: ["tenant"] }, /"tags": expected an object such as \{ tenant: "Tenant" \}/],
  [{ tags: { id: "Id", tenant: "a b" } }, /letters, digits and hyphens/],
  ...[
    { name: "Id" },
    { only: ["a"] },
    { name: "Id", only: [] },
    { name: "Id", only: "a" },
    { name: "Mcp-Param-Id", only: ["a"] },
    { name: "Id", only: ["a"], except: [] },
    undefined,
  ].map((id) => [{ tags: { id } }, /"tags.id": expected a tag name.*only: /]),
  ...[undefined, null, [], ["eu", undefined], [["eu"]], 1.5].map((Region) => [
    { serves: { Region } },
    /"serves.Region": expected a string.*null for an absent argument/,
  ]),
  [{ expectHeaders: "no" }, /"expectHeaders": expected true or false|Unknown option/],
  [{ tools: "sql" }, /array of tools/],
])("the options %j throw", (options, expectedMessage) => {
  const server = new SDK_2_6.Server(INFO);
  expect(() => withMcpHeaders(server, { ...options, onError() {} })).toThrow(expectedMessage);
  expect(() => guard(() => null, options)).toThrow(expectedMessage);
});

describe("the array of tools/list, as the tools option", () => {
  const tools = [...toToolEntries({ sql: TOOLS.sql }), { name: "ping" }];

  test.each([[tools], [Promise.resolve(tools)], [() => tools]])(
    "is equivalent to a table: case %#",
    async (tools) => {
      const server = createGuardedServer({ tools });
      expect(await server.getOutcome(buildSqlCall(buildModernRequest, "us"))).toBe("400 different");
      expect(await server.getOutcome(buildModernRequest("tools/call", { name: "ping" }))).toBe(
        "ran",
      );
      expect(await server.getOutcome(buildModernRequest("tools/call", { name: "0" }))).toBe(
        "200 -32602",
      );
      expect(server.listings).toEqual([]);
    },
  );

  test("is accepted by corsHeaders", () => {
    expect(corsHeaders(tools)).toEqual(corsHeaders(TOOLS));
  });

  test.each([
    [[...tools, "sql"], /"tools": expected .*the array of tools from tools\/list/],
    [[...tools, { name: "sql", inputSchema: createObjectSchema({}) }], /"sql".*twice/s],
    [
      toToolEntries({ invalid: createObjectSchema({ a: createTaggedSchema("number", "A") }) }),
      /"invalid".*on a number/s,
    ],
  ])("throws if it is invalid: case %#", (tools, expectedMessage) => {
    expect(() => createGuardedServer({ tools })).toThrow(expectedMessage);
  });
});
