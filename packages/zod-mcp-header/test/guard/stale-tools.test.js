import { describe, expect, test, vi } from "vitest";
import { createGuardedServer } from "../support/mock-server.js";
import { buildBatch, buildLegacyRequest, buildModernRequest, TOOLS } from "../support/requests.js";
import { createObjectSchema } from "../support/schemas.js";
import {
  getListedTags,
  LEGACY_SETUPS,
  MODERN_SETUP,
  readMessages,
  readResumedList,
  SETUPS,
  startGuardedServer,
  startResumingServer,
  V1,
  V2,
} from "./support/sdk-handlers.js";

const ARGS = { region: "eu" };
const STALE_TOOLS = {
  ...TOOLS,
  sql: createObjectSchema({ ...TOOLS.sql.properties, region: { type: "string" } }),
};
const ALL_TAGS = { sql: ["Region", "Shard"], ping: [] };
const STALE_ERROR = expect.stringMatching(
  /"sql".*"Region".*Update the tool's schema in that option/s,
);

describe.each(SETUPS)("$name", (setup) => {
  test("a tool with a tag that the tools option does not have is omitted, and reported once", async () => {
    const server = await startGuardedServer(setup, { tools: STALE_TOOLS });
    expect([await server.listTags(), await server.listTags()]).toEqual([
      { ping: [] },
      { ping: [] },
    ]);
    expect(server.getErrors()).toEqual([STALE_ERROR]);
    expect(await server.callTool("sql", ARGS, "us")).toBe("different");
  });

  test("report mode lists that tool, and reports it", async () => {
    const server = await startGuardedServer(setup, { tools: STALE_TOOLS, mode: "report" });
    expect([await server.listTags(), server.getErrors()]).toEqual([ALL_TAGS, [STALE_ERROR]]);
  });

  test("a list that matches the tools option is complete", async () => {
    const server = await startGuardedServer(setup, { tools: TOOLS });
    expect([await server.listTags(), server.getErrors()]).toEqual([ALL_TAGS, []]);
  });

  test("a tag that only the tools option has is reported, and still enforced", async () => {
    const server = await startGuardedServer(setup, { tools: TOOLS });
    server.tools = STALE_TOOLS;
    expect(await server.listTags()).toEqual({ sql: ["Shard"], ping: [] });
    expect(server.getErrors()).toEqual([expect.stringMatching(/without a usable tag "Region"/)]);
    expect(await server.callTool("sql", ARGS)).toBe("missing");
  });

  test("a failing tools function turns the list into an error that omits the cause", async () => {
    const tools = () => Promise.reject(new Error("database is down"));
    const server = await startGuardedServer(setup, { tools });
    const replies = await readMessages(await server.send(setup.createRequest("tools/list")));
    expect(replies).toEqual([{ jsonrpc: "2.0", id: 1, error: expect.any(Object) }]);
    expect(replies[0].error.code).toBe(-32603);
    expect(JSON.stringify(replies)).not.toContain("database");
    expect(server.getErrors()).toEqual([expect.stringMatching(/"tools" option failed.*database/)]);
  });
});

test.each(LEGACY_SETUPS)("a list in a batch is compared too: $name", async (setup) => {
  const server = await startGuardedServer(setup, { tools: STALE_TOOLS });
  const request = buildBatch(setup.createRequest("ping"), setup.createRequest("tools/list"));
  const replies = (await readMessages(await server.send(request))).toSorted((a, b) => a.id - b.id);
  expect(replies[0]).toEqual({ jsonrpc: "2.0", id: 0, result: {} });
  expect([getListedTags(replies[1]), server.getErrors()]).toEqual([{ ping: [] }, [STALE_ERROR]]);
});

test.each([V2, V1])("a list on a resumed stream is compared too: $name", async (sdk) => {
  const server = await startResumingServer(sdk, { tools: STALE_TOOLS });
  expect(getListedTags(await readResumedList(server))).toEqual({ ping: [] });
  expect(server.getErrors()).toEqual([STALE_ERROR]);
});

test("in report mode, a failing tools function leaves the list complete", async () => {
  const tools = () => Promise.reject(new Error("database is down"));
  const server = await startGuardedServer(MODERN_SETUP, { tools, mode: "report" });
  expect([await server.listTags(), server.getErrors().length]).toEqual([ALL_TAGS, 1]);
});

test("a tools function receives the arguments of the list request", async () => {
  const tools = vi.fn(() => TOOLS);
  const server = createGuardedServer({ tools });
  await server.send(buildModernRequest("tools/list", {}, { authorization: "ann" }), {
    tenant: "a",
  });
  const [[request, options]] = tools.mock.calls;
  expect([request.headers.get("authorization"), options]).toEqual(["ann", { tenant: "a" }]);
});

describe("a cached public list", () => {
  async function startWithCachedList() {
    const server = await startGuardedServer(MODERN_SETUP);
    Object.assign(server, { tools: STALE_TOOLS, caching: { cacheScope: "public", ttlMs: 60_000 } });
    expect(await server.callTool("sql", ARGS)).toBe("ran");
    return server;
  }

  test("is evicted when a client's list has an additional tag", async () => {
    const server = Object.assign(await startWithCachedList(), { tools: TOOLS });
    expect(await server.listTags()).toEqual(ALL_TAGS);
    expect(await server.callTool("sql", ARGS)).toBe("missing");
  });

  test("stays cached when a client's list has the same tags", async () => {
    const server = await startWithCachedList();
    await server.listTags();
    expect(await server.callTool("sql", ARGS)).toBe("ran");
    expect(server.onList).toHaveBeenCalledTimes(2);
  });
});

test("serves applies to an argument that tags names and the tools option does not have", async () => {
  const options = { tags: { region: "Region" }, serves: { Region: "eu" }, olderClients: "allow" };
  const server = createGuardedServer({
    ...options,
    tools: { sql: createObjectSchema({}), other: TOOLS.sql },
  });
  const request = buildLegacyRequest("tools/call", { name: "sql", arguments: { region: "us" } });
  expect(await server.getOutcome(request)).toBe("200 misdirected");
});

test.each([429, 500])(
  "an event does not fall back to the tools option if events/list returns HTTP %i",
  async (status) => {
    const server = createGuardedServer({ tools: STALE_TOOLS });
    server.onList = () => new Response(null, { status });
    const request = buildModernRequest(
      "events/poll",
      { name: "sql", arguments: ARGS },
      { "mcp-param-region": "us" },
    );
    expect([(await server.send(request)).status, server.calls]).toEqual([status, []]);
  },
);
