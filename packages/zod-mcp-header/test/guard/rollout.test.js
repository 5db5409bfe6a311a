import { describe, expect, test, vi } from "vitest";
import { guard } from "../../src/server/index.ts";
import { createGuardedServer } from "../support/mock-server.js";
import {
  buildBatch,
  buildLegacyRequest,
  buildModernRequest,
  buildSqlCall,
  LEGACY_REVISION,
  MODERN_REVISION,
  TOOLS,
  toRequest,
} from "../support/requests.js";
import { createObjectSchema, createTaggedSchema } from "../support/schemas.js";

const matching = buildSqlCall(buildModernRequest, "eu");
const mismatched = buildSqlCall(buildModernRequest, "us");
const buildCall = (buildRequest, args, headers) =>
  buildRequest("tools/call", { name: "sql", arguments: args }, headers);
const buildRegionCall = (region) =>
  buildCall(buildModernRequest, { region }, { "mcp-param-region": region ?? undefined });
const bodyText = JSON.stringify(matching.body);

describe("each refusal is reported, and report mode passes the request to the handler", () => {
  const options = { tools: TOOLS, serves: { Region: "eu" }, maxBodyBytes: 5000 };

  test.each([
    [mismatched, "sql", "Mcp-Param-Region", "different", MODERN_REVISION],
    [buildSqlCall(buildLegacyRequest), "sql", "Mcp-Param-Region", "missing", LEGACY_REVISION],
    [
      buildSqlCall(buildLegacyRequest, undefined, { "mcp-protocol-version": undefined }),
      "sql",
      "Mcp-Param-Region",
      "missing",
      undefined,
    ],
    [
      buildSqlCall(buildModernRequest, "eu", { "mcp-protocol-version": undefined }),
      "sql",
      "MCP-Protocol-Version",
      "missing",
      MODERN_REVISION,
    ],
    [
      buildCall(buildLegacyRequest, { region: "us" }),
      "sql",
      "Mcp-Param-Region",
      "misdirected",
      LEGACY_REVISION,
    ],
    [buildRegionCall("us"), "sql", "Mcp-Param-Region", "misdirected", MODERN_REVISION],
    [
      buildModernRequest("tools/call", { name: "made\u0020up" }),
      undefined,
      "Mcp-Name",
      "unknown-tool",
      MODERN_REVISION,
    ],
    [
      buildModernRequest("tools/call", { name: "made\nup" }, { "mcp-name": "sql" }),
      undefined,
      "Mcp-Name",
      "different",
      MODERN_REVISION,
    ],
    [
      buildModernRequest("prompts/get", { name: "sql" }, { "mcp-name": "x" }),
      undefined,
      "Mcp-Name",
      "different",
      MODERN_REVISION,
    ],
    [
      buildLegacyRequest("ping", {}, { "mcp-protocol-version": "<b>" }),
      undefined,
      "MCP-Protocol-Version",
      "malformed",
      undefined,
    ],
    [
      buildLegacyRequest("ping"),
      undefined,
      "MCP-Protocol-Version",
      "unsupported-version",
      LEGACY_REVISION,
      { protocolVersions: [MODERN_REVISION] },
    ],
    [{ ...matching, body: "{" }, undefined, "Content-Type", "invalid-body", MODERN_REVISION],
    [
      { body: bodyText, headers: { "content-encoding": "br" } },
      undefined,
      "Content-Encoding",
      "invalid-body",
      undefined,
    ],
    [
      { ...matching, body: bodyText.padEnd(5001) },
      undefined,
      "Content-Length",
      "too-large",
      MODERN_REVISION,
    ],
    [
      { ...matching, body: `${"[".repeat(1001)}${"]".repeat(1001)}` },
      undefined,
      "Content-Length",
      "too-large",
      MODERN_REVISION,
    ],
    [
      matching,
      undefined,
      "Mcp-Name",
      "tools-unavailable",
      MODERN_REVISION,
      { tools: () => null, onError() {} },
    ],
  ])("case %#", async (call, tool, header, reason, protocolVersion, extraOptions) => {
    for (const [mode, outcome] of [
      [undefined, "refused"],
      ["enforce", "refused"],
      ["report", "reported"],
    ]) {
      const onMismatch = vi.fn(() => true);
      const echoBody = vi.fn(
        async (request) => new Response(await request.text(), { status: 299 }),
      );
      const args = [toRequest(call), { authInfo: "ann" }];
      const response = await guard(echoBody, { ...options, ...extraOptions, mode, onMismatch })(
        ...args,
      );
      expect(onMismatch.mock.calls).toEqual([
        [{ outcome, tool, header, reason, protocolVersion }, ...args],
      ]);
      expect(echoBody).toHaveBeenCalledTimes(mode === "report" ? 1 : 0);
      if (mode === "report") expect(await response.text()).toBe(await toRequest(call).text());
    }
  });

  test("a matching call is not reported", async () => {
    const server = createGuardedServer({ olderClients: "allow" });
    for (const call of [
      matching,
      buildSqlCall(buildLegacyRequest, "eu"),
      buildCall(buildLegacyRequest, {}),
    ])
      await server.send(call);
    expect([server.calls.length, server.getReports()]).toEqual([3, []]);
  });

  test("report mode runs the call if the list request is refused, fails or returns an invalid tool", async () => {
    const server = createGuardedServer({ mode: "report" });
    server.tools = { sql: createObjectSchema({ a: createTaggedSchema("number", "A") }) };
    for (const status of [403, 500, undefined]) {
      server.onList = () => status && new Response(null, { status });
      expect(await server.getOutcome(matching)).toBe("ran");
    }
    expect(server.getReports().map(({ reason }) => reason)).toEqual([
      "tools-unavailable",
      "tools-unavailable",
      "invalid-tool",
    ]);
  });

  test.each([{ mode: "report" }, { olderClients: "allow" }])(
    "with %j, each call from a legacy client runs, and is reported once",
    async (serverOptions) => {
      const server = createGuardedServer(serverOptions);
      for (const _ of [1, 2, 3])
        expect(await server.getOutcome(buildSqlCall(buildLegacyRequest))).toBe("ran");
      expect(server.getReports()).toHaveLength(3);
    },
  );

  test("without a static tools option, the report of a mismatched standard header has no tool name", async () => {
    for (const tools of [() => TOOLS, undefined]) {
      const server = createGuardedServer({ tools });
      await server.send(buildSqlCall(buildModernRequest, "eu", { "mcp-method": "ping" }));
      expect(server.getReports()).toMatchObject([{ tool: undefined, header: "Mcp-Method" }]);
    }
  });

  test("a rejection that is not an Error is reported to onError each time", async () => {
    const server = createGuardedServer({ onMismatch: () => Promise.reject("down") });
    for (const _ of [1, 2]) await server.send(mismatched);
    await vi.waitFor(() =>
      expect(server.onError.mock.calls).toMatchObject(Array(2).fill([{ cause: "down" }])),
    );
  });

  test("if onMismatch fails, the call is still refused and the failure is reported to onError", async () => {
    const throwError = () => {
      throw new Error("metrics are down");
    };
    for (const onMismatch of [throwError, async () => throwError()]) {
      const server = createGuardedServer({ onMismatch });
      expect(await server.getOutcome(mismatched)).toBe("400 different");
      expect(server.getErrors()).toEqual(["zod-mcp-header: onMismatch failed. metrics are down"]);
    }
  });
});

describe("serves", () => {
  const MISDIRECTED = "400 misdirected";

  test.each([
    [{ Region: "eu" }, buildRegionCall("eu"), "ran"],
    [{ REGION: "eu" }, buildRegionCall("us"), MISDIRECTED],
    [{ region: ["eu", "uk"] }, buildRegionCall("uk"), "ran"],
    [{ Region: "eu" }, buildRegionCall("EU"), MISDIRECTED],
    [{ Region: "eu" }, buildRegionCall(undefined), MISDIRECTED],
    [{ Region: "eu" }, buildRegionCall(null), MISDIRECTED],
    [
      { Region: "eu" },
      buildCall(buildModernRequest, { region: "us" }, { "mcp-param-region": "=?base64?dXM=?=" }),
      MISDIRECTED,
    ],
    [
      { Region: "eu" },
      buildCall(buildModernRequest, { region: "us" }, { "mcp-param-region": "eu" }),
      "400 different",
    ],
    [{ Region: "eu" }, buildModernRequest("tools/call", { name: "ping" }), "ran"],
    [{ Shard: 7 }, buildCall(buildModernRequest, { shard: 7 }, { "mcp-param-shard": "7" }), "ran"],
    [
      { Shard: 7 },
      buildCall(buildModernRequest, { shard: "7" }, { "mcp-param-shard": "7" }),
      MISDIRECTED,
    ],
    [{ Region: "eu", Shard: 7 }, buildRegionCall("eu"), MISDIRECTED],
    [{ Region: async (value) => value === "eu" }, buildRegionCall("eu"), "ran"],
    [{ Region: async (value) => value === "eu" }, buildRegionCall("us"), MISDIRECTED],
    [{ Region: (value) => value === undefined }, buildRegionCall(null), "ran"],
    [{ Region: (value) => value }, buildRegionCall("eu"), MISDIRECTED],
    [{ Region: "eu" }, buildCall(buildLegacyRequest, { region: "eu" }), "ran"],
    [{ Region: "eu" }, buildCall(buildLegacyRequest, { region: "us" }), "200 misdirected"],
    [{ Region: () => true }, buildCall(buildLegacyRequest, { region: ["us"] }), "200 misdirected"],
    [
      { Region: "eu" },
      buildCall(buildLegacyRequest, { region: "us" }, { "mcp-method": "tools/call" }),
      MISDIRECTED,
    ],
    [
      { Region: "eu" },
      buildBatch(
        buildCall(buildLegacyRequest, { region: "eu" }),
        buildCall(buildLegacyRequest, { region: "us" }),
      ),
      MISDIRECTED,
    ],
    [
      { Region: ["eu", "us"] },
      buildBatch(
        buildCall(buildLegacyRequest, { region: "eu" }),
        buildCall(buildLegacyRequest, { region: "us" }),
      ),
      MISDIRECTED,
    ],
  ])("%j: case %#", async (serves, call, outcome) => {
    for (const tools of [TOOLS, undefined]) {
      const server = createGuardedServer({ tools, serves, olderClients: "allow" });
      expect(await server.getOutcome(call)).toBe(outcome);
      expect(server.calls).toHaveLength(outcome === "ran" ? 1 : 0);
    }
  });

  test.each([
    ["secret", /does not serve this value of Mcp-Param-Region\. Check the argument region/],
    [undefined, /requires a value for Mcp-Param-Region\. Retry with the argument region/],
  ])(
    "refuses the value %s with the header name and the error code -31421",
    async (region, message) => {
      const response = await createGuardedServer({ serves: { region: "eu" } }).send(
        buildRegionCall(region),
      );
      const data = { header: "Mcp-Param-Region", reason: "misdirected" };
      const body = await response.text();
      expect(JSON.parse(body)).toMatchObject({
        id: 1,
        error: { code: -31421, message: expect.stringMatching(message), data },
      });
      expect(body).not.toContain("secret");
    },
  );

  test("calls a callback once with the value and the context, and refuses the call if it throws", async () => {
    const isRegionServed = vi.fn(async () => true);
    const server = createGuardedServer({ serves: { Region: isRegionServed } });
    await server.send(matching, { authInfo: "ann" });
    const request = toRequest(buildSqlCall(buildModernRequest, "eu", { "mcp-param-other": "x" }));
    await server.send(request, { authInfo: "ann" });
    expect(isRegionServed.mock.calls.slice(1)).toEqual([["eu", request, { authInfo: "ann" }]]);

    isRegionServed.mockRejectedValue(new Error("directory is down"));
    expect(await server.getOutcome(matching)).toBe("500 serves-failed");
    expect(server.getErrors()).toEqual([
      expect.stringMatching(/"serves" callback for Region.*directory is down/),
    ]);
  });

  test("stops applying to a tag that the server has removed from a tool", async () => {
    const server = createGuardedServer({ serves: { Region: "eu" } });
    server.caching = { cacheScope: "public", ttlMs: 60_000 };
    expect(await server.getOutcome(buildRegionCall(undefined))).toBe(MISDIRECTED);
    server.tools = { sql: null, other: TOOLS.sql };
    expect(await server.getOutcome(buildRegionCall(undefined))).toBe("ran");
  });
});

describe("an exempt call", () => {
  const STANDARD_HEADERS = { "mcp-method": "tools/call", "mcp-name": "sql" };
  const getMirroredHeaders = ({ headers }) =>
    Object.fromEntries([...headers].filter(([name]) => /^mcp-(?!protocol)/.test(name)));

  test.each([
    [
      buildCall(buildLegacyRequest, { region: "Zürich", shard: 7 }),
      {
        ...STANDARD_HEADERS,
        "mcp-param-region": "=?base64?WsO8cmljaA==?=",
        "mcp-param-shard": "7",
      },
    ],
    [
      buildCall(buildLegacyRequest, { region: "eu", shard: 1.5 }),
      { ...STANDARD_HEADERS, "mcp-param-region": "eu" },
    ],
    [
      buildCall(buildLegacyRequest, { region: "eu" }, { "mcp-name": "=?base64?c3Fs?=" }),
      { ...STANDARD_HEADERS, "mcp-name": "=?base64?c3Fs?=", "mcp-param-region": "eu" },
    ],
    [
      buildBatch(
        buildCall(buildLegacyRequest, { region: "eu", shard: 1 }),
        buildCall(buildLegacyRequest, { region: "eu" }),
      ),
      { ...STANDARD_HEADERS, "mcp-param-region": "eu" },
    ],
    [
      buildBatch(
        buildCall(buildLegacyRequest, { region: "eu" }),
        buildCall(buildLegacyRequest, { region: "us" }),
        buildCall(buildLegacyRequest, { region: "us" }),
      ),
      STANDARD_HEADERS,
    ],
    [
      buildBatch(buildLegacyRequest("ping"), buildCall(buildLegacyRequest, { region: "eu" })),
      { "mcp-param-region": "eu" },
    ],
    [
      buildLegacyRequest("tasks/get", { taskId: "us:1" }),
      { "mcp-method": "tasks/get", "mcp-name": "us:1" },
    ],
    [buildLegacyRequest("ping"), {}],
    [
      buildBatch(
        buildLegacyRequest("tasks/get", { taskId: "t" }),
        buildLegacyRequest("tasks/get", {}),
      ),
      { "mcp-method": "tasks/get" },
    ],
  ])("reaches the handler with the missing headers added: case %#", async (call, headers) => {
    const server = createGuardedServer({ olderClients: "allow" });
    const request = toRequest(call);
    await server.send(request);
    expect(server.calls[0].request).toBe(request);
    expect(getMirroredHeaders(request)).toEqual(headers);
  });

  test.each([
    [buildSqlCall(buildLegacyRequest), 400, -32020, 200],
    [buildSqlCall(buildLegacyRequest), 400, -31421, 200],
    [buildSqlCall(buildLegacyRequest), 400, -32602, 400],
    [buildSqlCall(buildLegacyRequest), 500, -32020, 500],
    [buildBatch(buildSqlCall(buildLegacyRequest)), 400, -32020, 400],
    [buildSqlCall(buildLegacyRequest, undefined, { "mcp-name": "sql" }), 400, -32020, 400],
    [buildCall(buildLegacyRequest, {}), 400, -32020, 400],
  ])(
    "receives a downstream guard's refusal with a status that its client can read: case %#",
    async (call, status, code, expectedStatus) => {
      const server = createGuardedServer({ olderClients: "allow" });
      server.onCall = () => Response.json({ error: { code } }, { status });
      const response = await server.send(call);
      expect([response.status, await response.json()]).toEqual([
        expectedStatus,
        { error: { code } },
      ]);
      expect(response.headers.get("content-type")).toBe("application/json");
    },
  );

  test.each([
    [{}, buildLegacyRequest("tasks/get", { taskId: "us:1" })],
    [{ mode: "report", olderClients: "allow" }, buildSqlCall(buildLegacyRequest)],
  ])("has no headers added with %j", async (options, call) => {
    const server = createGuardedServer(options);
    await server.send(call);
    expect(getMirroredHeaders(server.calls[0].request)).toEqual({});
  });

  test("is reported as excused, and only if it runs", async () => {
    const server = createGuardedServer({ olderClients: "allow", serves: { Region: "eu" } });
    for (const region of ["eu", "us"]) await server.send(buildCall(buildLegacyRequest, { region }));
    const report = { tool: "sql", header: "Mcp-Param-Region", protocolVersion: LEGACY_REVISION };
    expect(server.getReports()).toEqual([
      { ...report, outcome: "excused", reason: "missing" },
      { ...report, outcome: "refused", reason: "misdirected" },
    ]);
  });

  test.each([false, true])(
    "is copied if its headers are immutable, with parsedBody: %s",
    async (hasParsedBody) => {
      const server = createGuardedServer({ olderClients: "allow", tools: TOOLS });
      const call = buildSqlCall(buildLegacyRequest);
      const controller = new AbortController();
      const request = new Request(toRequest(call), { signal: controller.signal });
      vi.spyOn(request.headers, "set").mockImplementation(() => {
        throw new TypeError("immutable");
      });
      await server.send(request, hasParsedBody ? { parsedBody: call.body } : undefined);
      const [{ request: copy, message }] = server.calls;
      controller.abort();
      expect([message, copy.signal.aborted]).toEqual([call.body, true]);
      expect(getMirroredHeaders(copy)).toEqual({ ...STANDARD_HEADERS, "mcp-param-region": "eu" });
    },
  );
});
