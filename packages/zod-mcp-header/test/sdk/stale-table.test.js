import { describe, expect, test, vi } from "vitest";
import { toolsOf, withMcpHeaders } from "../../src/server/index.ts";
import { createObjectSchema, createTaggedSchema } from "../support/schemas.js";
import { echoArguments } from "../support/sdk.js";
import { SDK_2_6, TRANSPORTS } from "../support/transports.js";
import { createLowLevelServer, getOutcome, startWrappedServer } from "../support/wrapped-server.js";

// Each outgoing list of a low-level `Server` is compared with its `tools` option.

const TAGGED = createObjectSchema({ region: createTaggedSchema("string", "Region") });
const UNTAGGED = createObjectSchema({ region: { type: "string" } });

const createList = (inputSchema) => ({
  tools: [
    { name: "sql", inputSchema },
    { name: "ping", inputSchema: createObjectSchema({}) },
  ],
});

const SELECTED_TRANSPORTS = TRANSPORTS.filter(({ name }) =>
  /^SDK (2.6|1.32), (2026.*|stateless|a session)$/.test(name),
);

describe.each(SELECTED_TRANSPORTS)("on $name", (transport) => {
  async function startServer(listedSchema, declaredSchema, options) {
    const list = vi.fn(() => createList(listedSchema));
    const tools = { sql: declaredSchema, ping: null };
    const server = await startWrappedServer(
      transport,
      createLowLevelServer,
      { tools, ...options },
      list,
    );
    const requestList = async () =>
      (await server.send(transport.buildRequest("tools/list", {}))).reply;
    return {
      ...server,
      list,
      requestList,
      listNames: async () => (await requestList()).result.tools.map(({ name }) => name),
      getOutcome: async (header) =>
        getOutcome(await server.call({ region: "eu" }, { "mcp-param-region": header })),
    };
  }

  test.each([
    ["omits the tag", UNTAGGED],
    ["has no schema", null],
    ["has another tag name", createObjectSchema({ region: createTaggedSchema("string", "Area") })],
    [
      "has the tag on another argument",
      createObjectSchema({ zone: createTaggedSchema("string", "Region") }),
    ],
  ])(
    "a tool is omitted if the tools option %s, and onError is called once",
    async (_, declaredSchema) => {
      const server = await startServer(TAGGED, declaredSchema);
      expect([await server.listNames(), await server.listNames()]).toEqual([["ping"], ["ping"]]);
      expect(server.getErrors()).toEqual([
        expect.stringMatching(
          /tool "sql".*region: "Region" is in the list, but not in the "tools" option.*Update the tool's schema.*omitted from the list/s,
        ),
      ]);
      expect(server.onError.mock.lastCall[0].cause.issues).toMatchObject([{ code: "unenforced" }]);
    },
  );

  test("a tool is omitted if only one of its tags is in the tools option", async () => {
    const listedSchema = createObjectSchema({
      ...TAGGED.properties,
      shard: createTaggedSchema("integer", "Shard"),
    });
    const server = await startServer(listedSchema, TAGGED);
    expect(await server.listNames()).toEqual(["ping"]);
    expect(server.getErrors()).toEqual([expect.stringMatching(/"sql":\n +shard: [^\n]*$/)]);
  });

  test.each([
    ["has a longer path", createObjectSchema({ region: TAGGED }), TAGGED],
    ["has a shorter path", TAGGED, createObjectSchema({ region: TAGGED })],
    ["has another parent", createObjectSchema({ a: TAGGED }), createObjectSchema({ b: TAGGED })],
    ["is under a union", { type: "object", anyOf: [TAGGED, UNTAGGED] }, TAGGED],
    [
      "is under allOf",
      createObjectSchema({ region: { allOf: [TAGGED.properties.region] } }),
      TAGGED,
    ],
    ["is not a string", createObjectSchema({ region: createTaggedSchema("string", 7) }), TAGGED],
  ])("a tool is omitted if its listed tag %s", async (_, listedSchema, declaredSchema) => {
    expect(await (await startServer(listedSchema, declaredSchema)).listNames()).toEqual(["ping"]);
  });

  test("a tool is omitted if its listed tag is invalid", async () => {
    const server = await startServer(
      createObjectSchema({ all: { type: "array", items: TAGGED } }),
      TAGGED,
    );
    expect(await server.listNames()).toEqual(["ping"]);
  });

  test.each([
    ["a promise", Promise.resolve({ sql: UNTAGGED, ping: null })],
    ["a function", async () => createList(UNTAGGED).tools],
  ])("the tools option may be %s", async (_, tools) => {
    expect(await (await startServer(TAGGED, null, { tools })).listNames()).toEqual(["ping"]);
  });

  test("a table that matches the list, ignoring case, changes nothing and needs no listing", async () => {
    const server = await startServer(
      TAGGED,
      createObjectSchema({ region: createTaggedSchema("string", "REGION") }),
    );
    expect(await server.getOutcome("eu")).toBe("ran");
    expect(server.list).not.toHaveBeenCalled();
    expect((await server.requestList()).result).toMatchObject(createList(TAGGED));
    expect(server.getErrors()).toEqual([]);
  });

  test("the tags option applies to the list and to the tools option", async () => {
    const server = await startServer(UNTAGGED, UNTAGGED, { tags: { region: "Region" } });
    expect((await server.requestList()).result).toMatchObject(createList(TAGGED));
    expect([await server.getOutcome(), server.getErrors()]).toEqual([
      "Mcp-Param-Region missing",
      [],
    ]);
  });

  test("an undeclared header is still validated against the list", async () => {
    const server = await startServer(TAGGED, UNTAGGED);
    expect(await server.getOutcome("us")).toBe("Mcp-Param-Region different");
    expect(await server.getOutcome("eu")).toBe("ran");
  });

  test("an undeclared header is refused if the list has an invalid tag", async () => {
    const server = await startServer(
      createObjectSchema({ region: createTaggedSchema("number", "Region") }),
      UNTAGGED,
    );
    expect(await server.getOutcome("eu")).toBe(-32603);
  });

  test("a tag that only the tools option has is enforced, and reported", async () => {
    const server = await startServer(UNTAGGED, TAGGED);
    expect(await server.listNames()).toEqual(["sql", "ping"]);
    expect(await server.getOutcome()).toBe("Mcp-Param-Region missing");
    expect(server.getErrors()).toEqual([
      expect.stringMatching(
        /"sql" is listed without a usable tag "Region" on its argument region.*require Mcp-Param-Region/,
      ),
    ]);
  });

  test.each([
    ["optionalHeaders names it", UNTAGGED, { optionalHeaders: ["Region"] }, 0],
    ["its argument is not listed", createObjectSchema({}), {}, 0],
    ["legacy clients are exempt", UNTAGGED, { olderClients: "allow" }, transport.isModern ? 1 : 0],
  ])("a hidden tag is not reported if %s", async (_, listedSchema, options, errorCount) => {
    const server = await startServer(listedSchema, TAGGED, options);
    expect(await server.listNames()).toEqual(["sql", "ping"]);
    expect(server.getErrors()).toHaveLength(errorCount);
  });

  test("report mode lists the tool, and reports it", async () => {
    const server = await startServer(TAGGED, UNTAGGED, { mode: "report" });
    expect(await server.listNames()).toEqual(["sql", "ping"]);
    expect(server.getErrors()).toHaveLength(1);
  });

  test("a tool that is missing from the tools option is listed, and its calls are refused", async () => {
    const server = await startServer(TAGGED, null, { tools: { ping: null } });
    expect(await server.listNames()).toEqual(["sql", "ping"]);
    expect(await server.getOutcome("eu")).toBe(-32602);
  });

  test("a tool that is invalid in the tools option is reported, and its calls are refused", async () => {
    const server = await startServer(
      TAGGED,
      createObjectSchema({ region: createTaggedSchema("number", "Region") }),
    );
    expect(await server.listNames()).toEqual(["sql", "ping"]);
    expect(server.getErrors()).toEqual([expect.stringMatching(/"sql".*on a number/s)]);
    expect(await server.getOutcome("eu")).toBe(-32603);
  });

  test("if the tools option fails, the list fails too, except in report mode", async () => {
    const tools = () => Promise.reject(new Error("catalog is down"));
    const server = await startServer(TAGGED, null, { tools });
    expect(await server.requestList()).toEqual({
      jsonrpc: "2.0",
      id: 1,
      error: { code: -32603, message: "Internal error: the tool list is unavailable" },
    });
    expect(server.getErrors()).toEqual([
      expect.stringMatching(/list cannot be compared.*catalog is down/),
    ]);
    const reportingServer = await startServer(TAGGED, null, { tools, mode: "report" });
    expect(await reportingServer.listNames()).toEqual(["sql", "ping"]);
  });
});

test("toolsOf rejects for a stale tools option", async () => {
  const wrap = (server) => withMcpHeaders(server, { tools: { sql: UNTAGGED, ping: null } });
  const create = () => createLowLevelServer(SDK_2_6, echoArguments, wrap, () => createList(TAGGED));
  await expect(toolsOf(create)).rejects.toThrow(/"sql".*not in the "tools" option/s);
});
