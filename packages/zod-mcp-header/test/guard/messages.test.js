import { describe, expect, test } from "vitest";
import { getGuardOutcome, getGuardRefusal } from "../support/guard-outcome.js";
import {
  buildBatch,
  buildLegacyRequest,
  buildModernRequest,
  buildSqlCall,
  LEGACY_REVISION,
  MODERN_REVISION,
  VERSION_KEY,
} from "../support/requests.js";

const VERSION = "mcp-protocol-version";
const withBody = (request, overrides) => ({ ...request, body: { ...request.body, ...overrides } });
const withMetaVersion = (request, version) =>
  withBody(request, { params: { ...request.body.params, _meta: { [VERSION_KEY]: version } } });
const toNotification = (request) => withBody(request, { id: undefined });
const buildMatchingCall = (headers) => buildSqlCall(buildModernRequest, "eu", headers);

describe("standard headers", () => {
  test.each([
    ["a matching call", buildMatchingCall(), "ran"],
    ["no version", buildMatchingCall({ [VERSION]: undefined }), "MCP-Protocol-Version missing"],
    [
      "a legacy version in the header",
      buildMatchingCall({ [VERSION]: LEGACY_REVISION }),
      "MCP-Protocol-Version different",
    ],
    [
      "a legacy version in the body",
      withMetaVersion(buildMatchingCall(), LEGACY_REVISION),
      "MCP-Protocol-Version different",
    ],
    [
      "a version in Base64",
      buildMatchingCall({ [VERSION]: "=?base64?MjAyNi0wNy0yOA==?=" }),
      "MCP-Protocol-Version malformed",
    ],
    ["a version in the header only", withMetaVersion(buildMatchingCall(), undefined), "400 -32602"],
    [
      "a later version",
      withMetaVersion(
        buildMatchingCall({ [VERSION]: "2030-01-01", "mcp-method": undefined }),
        "2030-01-01",
      ),
      "Mcp-Method missing",
    ],
    ["no method", buildMatchingCall({ "mcp-method": undefined }), "Mcp-Method missing"],
    ["another method", buildMatchingCall({ "mcp-method": "tools/list" }), "Mcp-Method different"],
    [
      "a method in Base64",
      buildMatchingCall({ "mcp-method": "=?base64?dG9vbHMvY2FsbA==?=" }),
      "Mcp-Method malformed",
    ],
    ["no name", buildMatchingCall({ "mcp-name": undefined }), "Mcp-Name missing"],
    ["another name", buildMatchingCall({ "mcp-name": "ping" }), "Mcp-Name different"],
    ["a name in Base64", buildMatchingCall({ "mcp-name": "=?base64?c3Fs?=" }), "ran"],
    [
      "a name that is missing from the body",
      buildModernRequest("tools/call", {}, { "mcp-name": "sql" }),
      "Mcp-Name unexpected",
    ],
    [
      "a name on a list request",
      buildModernRequest("tools/list", {}, { "mcp-name": "sql" }),
      "Mcp-Name unexpected",
    ],
    ["a list request", buildModernRequest("tools/list"), "ran"],
    [
      "a list request without a method",
      buildModernRequest("tools/list", {}, { "mcp-method": undefined }),
      "Mcp-Method missing",
    ],
    ["a resource", buildModernRequest("resources/read", { uri: "file:///a" }), "ran"],
    [
      "a resource without a name",
      buildModernRequest("resources/read", { uri: "a" }, { "mcp-name": undefined }),
      "Mcp-Name missing",
    ],
    [
      "a resource with Mcp-Name taken from the wrong field",
      buildModernRequest("resources/read", { uri: "a", name: "b" }),
      "Mcp-Name different",
    ],
    [
      "a prompt named like a tool",
      buildModernRequest("prompts/get", { name: "sql", arguments: { region: "eu" } }),
      "ran",
    ],
    [
      "a prompt without a name",
      buildModernRequest("prompts/get", { name: "p" }, { "mcp-name": undefined }),
      "Mcp-Name missing",
    ],
    [
      "a prompt with Mcp-Name taken from the wrong field",
      buildModernRequest("prompts/get", { name: "p", taskId: "t" }, { "mcp-name": "t" }),
      "Mcp-Name different",
    ],
    ["a task", buildModernRequest("tasks/get", { taskId: "t" }, { "mcp-name": "t" }), "ran"],
    [
      "another task",
      buildModernRequest("tasks/get", { taskId: "t" }, { "mcp-name": "u" }),
      "Mcp-Name different",
    ],
    ["an extension by name", buildModernRequest("events/poll", { name: "ping" }), "ran"],
    ["an extension by URI", buildModernRequest("resources/subscribe", { uri: "a" }), "ran"],
    [
      "a removed method without Mcp-Name",
      buildModernRequest("resources/subscribe", { uri: "a" }, { "mcp-name": undefined }),
      "ran",
    ],
    [
      "a removed method with a mismatched Mcp-Name",
      buildLegacyRequest("tasks/result", { taskId: "t" }, { "mcp-name": "u" }),
      "Mcp-Name different",
    ],
    [
      "a vendor method with Mcp-Name",
      buildModernRequest("acme/job", { jobId: "j7" }, { "mcp-name": "j7" }),
      "ran",
    ],
    [
      "a vendor method whose params.name differs from Mcp-Name",
      buildModernRequest("acme/job", { name: "a" }, { "mcp-name": "j7" }),
      "ran",
    ],
    [
      "a vendor method without Mcp-Name",
      buildModernRequest("acme/job", { name: "a" }, { "mcp-name": undefined }),
      "ran",
    ],
    [
      "a malformed version",
      buildLegacyRequest("ping", {}, { [VERSION]: "banana" }),
      "MCP-Protocol-Version malformed",
    ],
    [
      "a malformed version with all other headers",
      withMetaVersion(buildMatchingCall({ [VERSION]: "banana" }), undefined),
      "MCP-Protocol-Version malformed",
    ],
    [
      "a malformed version in both header and body, which is passed to the server",
      withMetaVersion(buildMatchingCall({ [VERSION]: "v9" }), "v9"),
      "ran",
    ],
  ])("%s", async (_, request, outcome) => {
    expect(await getGuardOutcome(request)).toBe(outcome);
  });

  test.each([
    ...["get", "update", "cancel"].map((verb) => [`tasks/${verb}`, "taskId"]),
    ...["poll", "stream", "subscribe", "unsubscribe"].map((verb) => [`events/${verb}`, "name"]),
  ])("%s must mirror its %s in Mcp-Name", async (method, key) => {
    const getOutcome = (buildRequest, name) =>
      getGuardOutcome(buildRequest(method, { [key]: "x" }, { "mcp-name": name }), {
        tools: { x: null },
      });
    expect(await getOutcome(buildModernRequest, "x")).toBe("ran");
    expect(await getOutcome(buildModernRequest, "y")).toBe("Mcp-Name different");
    expect(await getOutcome(buildModernRequest, undefined)).toBe("Mcp-Name missing");
    expect(await getOutcome(buildLegacyRequest, undefined)).toBe("ran");
  });

  test("spelling applies to both Mcp-Name and Mcp-Param", async () => {
    const exactSpelling = { spelling: "exact" };
    expect(
      await getGuardOutcome(buildMatchingCall({ "mcp-name": "=?base64?c3Fs?=" }), exactSpelling),
    ).toBe("Mcp-Name malformed");
    expect(
      await getGuardOutcome(buildSqlCall(buildModernRequest, "=?base64?ZXU=?="), exactSpelling),
    ).toBe("Mcp-Param-Region malformed");
  });
});

describe("legacy clients", () => {
  const shardOnly = buildLegacyRequest(
    "tools/call",
    { name: "sql", arguments: { region: "eu", shard: 1 } },
    { "mcp-param-shard": "1" },
  );

  test.each([
    ["a matching call", buildSqlCall(buildLegacyRequest, "eu"), "ran", "ran"],
    ["no header", buildSqlCall(buildLegacyRequest), "Mcp-Param-Region missing, under 200", "ran"],
    [
      "no header and no version",
      buildSqlCall(buildLegacyRequest, undefined, { [VERSION]: undefined }),
      "Mcp-Param-Region missing, under 200",
      "ran",
    ],
    [
      "no header, and a null version in the body",
      withMetaVersion(buildSqlCall(buildLegacyRequest), null),
      "Mcp-Param-Region missing, under 200",
      "ran",
    ],
    ["a mismatched header", buildSqlCall(buildLegacyRequest, "us"), "Mcp-Param-Region different"],
    ["an empty header", buildSqlCall(buildLegacyRequest, ""), "Mcp-Param-Region different"],
    [
      "a mismatched header and no version",
      buildSqlCall(buildLegacyRequest, "us", { [VERSION]: undefined }),
      "Mcp-Param-Region different",
    ],
    ["only some of the headers", shardOnly, "Mcp-Param-Region missing"],
    [
      "another method",
      buildSqlCall(buildLegacyRequest, "eu", { "mcp-method": "ping" }),
      "Mcp-Method different",
    ],
    [
      "another name",
      buildSqlCall(buildLegacyRequest, "eu", { "mcp-name": "ping" }),
      "Mcp-Name different",
    ],
    ["a modern call with no header", buildSqlCall(buildModernRequest), "Mcp-Param-Region missing"],
    [
      "two versions, the first legacy",
      buildSqlCall(buildLegacyRequest, undefined, {
        [VERSION]: `${LEGACY_REVISION}, ${MODERN_REVISION}`,
      }),
      "MCP-Protocol-Version malformed",
    ],
    [
      "two versions, the last legacy",
      buildSqlCall(buildLegacyRequest, undefined, { [VERSION]: `1, ${LEGACY_REVISION}` }),
      "MCP-Protocol-Version malformed",
    ],
    [
      "a version in an array",
      withMetaVersion(buildSqlCall(buildLegacyRequest, undefined, { [VERSION]: undefined }), [
        LEGACY_REVISION,
      ]),
      "MCP-Protocol-Version unmirrorable",
    ],
    [
      "only Mcp-Method",
      buildSqlCall(buildLegacyRequest, undefined, { "mcp-method": "tools/call" }),
      "Mcp-Param-Region missing",
      "ran",
    ],
    [
      "only Mcp-Name",
      buildSqlCall(buildLegacyRequest, undefined, { "mcp-name": "sql" }),
      "Mcp-Param-Region missing",
      "ran",
    ],
    [
      "only another tool's header",
      buildSqlCall(buildLegacyRequest, undefined, { "mcp-param-x": "1" }),
      "Mcp-Param-Region missing",
      "ran",
    ],
    [
      "no header, in a batch",
      buildBatch(buildSqlCall(buildLegacyRequest)),
      "Mcp-Param-Region missing",
      "ran",
    ],
    [
      "no header, and no id",
      toNotification(buildSqlCall(buildLegacyRequest)),
      "Mcp-Param-Region missing",
      "ran",
    ],
  ])("%s", async (_, request, outcomeIfRequired, outcomeIfAllowed = outcomeIfRequired) => {
    expect(await getGuardOutcome(request)).toBe(outcomeIfRequired);
    expect(await getGuardOutcome(request, { olderClients: "require" })).toBe(outcomeIfRequired);
    expect(await getGuardOutcome(request, { olderClients: "allow" })).toBe(outcomeIfAllowed);
  });

  test("only a legacy client receives a hint on how to send the headers", async () => {
    const data = { header: "Mcp-Param-Region", reason: "missing" };
    const refusal = {
      status: 400,
      id: 1,
      code: -32020,
      message: expect.not.stringContaining("mirroringFetch"),
      data,
    };
    expect(await getGuardRefusal(buildSqlCall(buildModernRequest))).toEqual(refusal);
    expect(await getGuardRefusal(buildSqlCall(buildLegacyRequest))).toEqual({
      ...refusal,
      status: 200,
      message: expect.stringContaining("mirroringFetch"),
      data: { ...data, hint: expect.stringMatching(/mirroringFetch.*2026-07-28/) },
    });
    expect(
      (await getGuardRefusal(buildSqlCall(buildLegacyRequest, "eu", { "mcp-name": "ping" }))).data,
    ).toEqual({
      header: "Mcp-Name",
      reason: "different",
    });
  });
});

test.each([
  [buildSqlCall(buildLegacyRequest, "=?base64?*?="), true],
  [buildSqlCall(buildLegacyRequest, "us"), false],
  [buildSqlCall(buildLegacyRequest, "eu", { "mcp-name": "=?base64?*?=" }), false],
])(
  "the hint is included only if the client may not support mirroring: case %#",
  async (request, hasHint) => {
    expect("hint" in (await getGuardRefusal(request)).data).toBe(hasHint);
  },
);

describe("messages", () => {
  const response = { jsonrpc: "2.0", id: 1, result: {} };
  const protoParams = '{"name":"sql","__proto__":{"arguments":{"region":"eu"}}}';

  test.each([
    [
      "a notification",
      toNotification(
        withMetaVersion(
          buildModernRequest("notifications/x", {}, { "mcp-method": undefined }),
          undefined,
        ),
      ),
      "ran",
    ],
    [
      "a notification with a mismatched Mcp-Method",
      toNotification(buildModernRequest("notifications/x", {}, { "mcp-method": "y" })),
      "Mcp-Method different",
    ],
    [
      "a mismatched call with no id",
      toNotification(buildSqlCall(buildModernRequest, "us")),
      "Mcp-Param-Region different",
    ],
    [
      "a call with no id and no method",
      toNotification(buildMatchingCall({ "mcp-method": undefined })),
      "Mcp-Method missing",
    ],
    ["a response", { body: response, headers: { [VERSION]: MODERN_REVISION } }, "ran"],
    [
      "a response with Mcp-Name",
      { body: response, headers: { "mcp-name": "sql" } },
      "Mcp-Name unexpected",
    ],
    [
      "a response with a malformed version",
      { body: response, headers: { [VERSION]: "banana", "mcp-method": "x" } },
      "Mcp-Method unexpected",
    ],
    ["an error response", { body: { jsonrpc: "2.0", id: 1, error: {} } }, "ran"],
    [
      "a response with Mcp-Method",
      { body: response, headers: { "mcp-method": "ping" } },
      "Mcp-Method unexpected",
    ],
    [
      "a call that also has a result field",
      withBody(buildSqlCall(buildLegacyRequest, "us"), response),
      "Mcp-Param-Region different",
    ],
    [
      "a method in an array",
      withBody(buildSqlCall(buildLegacyRequest, "us"), { method: ["tools/call"] }),
      "400 -32600",
    ],
    ["a name in an array", buildLegacyRequest("tools/call", { name: ["sql"] }), "200 -32602"],
    ["params in an array", buildLegacyRequest("tools/call", ["sql"]), "200 -32602"],
    ["an unknown tool", buildModernRequest("tools/call", { name: "unlisted" }), "200 -32602"],
    [
      "an unknown tool with no id",
      toNotification(buildLegacyRequest("tools/call", { name: "unlisted" })),
      "400 -32602",
    ],
    [
      "a tool named like an Object.prototype property",
      buildLegacyRequest("tools/call", { name: "constructor" }),
      "200 -32602",
    ],
    [
      "a tool without input",
      buildModernRequest("tools/call", { name: "ping" }, { "mcp-param-region": "eu" }),
      "ran",
    ],
    [
      "arguments nested in __proto__",
      buildLegacyRequest("tools/call", JSON.parse(protoParams)),
      "400 -32600",
    ],
    [
      "a call nested in __proto__",
      { body: '{"result":1,"__proto__":{"method":"tools/call"}}' },
      "400 -32600",
    ],
    ...["null", "7", '"a"', "{}", "[]", "[[]]"].map((body) => [
      `the body ${body}`,
      { body },
      "400 -32600",
    ]),
  ])("%s", async (_, request, outcome) => {
    expect(await getGuardOutcome(request)).toBe(outcome);
  });

  test.each([
    ["a", "a"],
    [0, 0],
    [{}, undefined],
    [null, undefined],
    [undefined, undefined],
  ])("the request id %j results in the response id %j", async (id, expectedId) => {
    expect((await getGuardRefusal(withBody(buildSqlCall(buildModernRequest), { id }))).id).toBe(
      expectedId,
    );
  });

  test("every call in a batch is validated, and one failure refuses the batch", async () => {
    const matching = buildSqlCall(buildLegacyRequest, "eu");
    const mismatched = buildLegacyRequest("tools/call", {
      name: "sql",
      arguments: { region: "us" },
    });
    expect(await getGuardOutcome(buildBatch(matching, buildLegacyRequest("ping"), matching))).toBe(
      "ran",
    );
    expect(await getGuardRefusal(buildBatch(matching, matching, mismatched))).toMatchObject({
      status: 400,
      id: 2,
      code: -32020,
    });
    expect(
      await getGuardOutcome(
        buildBatch(matching, buildLegacyRequest("tools/call", { name: "unlisted" })),
      ),
    ).toBe("400 -32602");
    expect(
      await getGuardOutcome(
        buildBatch(buildLegacyRequest("ping", {}, { "mcp-method": "ping" }), matching),
      ),
    ).toBe("Mcp-Method different");
  });

  test.each([
    [{ body: "7" }, /not a JSON-RPC message/],
    [buildLegacyRequest("tools/call", JSON.parse(protoParams)), /__proto__/],
    [withMetaVersion(buildMatchingCall(), undefined), /_meta is missing/],
    [buildModernRequest("tools/call", { name: "unlisted" }), /^Unknown tool/],
  ])("a refusal names its cause", async (request, message) => {
    expect(await getGuardRefusal(request)).toStrictEqual({
      status: expect.any(Number),
      id: expect.toBeOneOf([1, undefined]),
      code: expect.any(Number),
      message: expect.stringMatching(message),
    });
  });
});

describe("protocolVersions", () => {
  const modernOnly = { protocolVersions: [MODERN_REVISION] };
  const dualRevision = {
    protocolVersions: [MODERN_REVISION, LEGACY_REVISION],
    olderClients: "require",
  };
  const buildUnversionedRequest = (method) =>
    buildLegacyRequest(method, {}, { [VERSION]: undefined });

  test.each([
    [buildMatchingCall(), modernOnly, "ran"],
    [buildSqlCall(buildLegacyRequest, "eu"), modernOnly, "400 -32022"],
    [buildSqlCall(buildLegacyRequest, "us"), modernOnly, "400 -32022"],
    [buildLegacyRequest("ping", {}, { [VERSION]: "banana" }), modernOnly, "400 -32022"],
    [{ body: "{", headers: { [VERSION]: LEGACY_REVISION } }, modernOnly, "400 -32022"],
    [{ body: "{" }, modernOnly, "400 -32700"],
    [withMetaVersion(buildMatchingCall(), "v9"), modernOnly, "MCP-Protocol-Version different"],
    [buildUnversionedRequest("initialize"), modernOnly, "400 -32022"],
    [toNotification(buildUnversionedRequest("notifications/x")), modernOnly, "ran"],
    [buildSqlCall(buildLegacyRequest, "eu"), dualRevision, "ran"],
    [withMetaVersion(buildUnversionedRequest("ping"), LEGACY_REVISION), dualRevision, "ran"],
    [buildUnversionedRequest("initialize"), dualRevision, "ran"],
    [buildUnversionedRequest("ping"), dualRevision, "400 -32022"],
    [buildUnversionedRequest("ping"), { ...dualRevision, protocolVersions: ["2025-03-26"] }, "ran"],
    [
      buildModernRequest("initialize"),
      { ...dualRevision, protocolVersions: [LEGACY_REVISION] },
      "400 -32022",
    ],
  ])("case %#", async (request, options, outcome) => {
    expect(await getGuardOutcome(request, options)).toBe(outcome);
  });

  test("the refusal lists the supported versions, and echoes the requested one only if it is a safe token", async () => {
    expect(await getGuardRefusal(buildLegacyRequest("ping"), modernOnly)).toMatchObject({
      message: "Unsupported protocol version",
      data: { supported: [MODERN_REVISION], requested: LEGACY_REVISION },
    });
    const markupVersion = withMetaVersion(
      buildModernRequest("ping", {}, { [VERSION]: "<b>" }),
      "<b>",
    );
    expect((await getGuardRefusal(markupVersion, modernOnly)).data.requested).toBe("unknown");
    const arrayVersion = withMetaVersion(buildModernRequest("ping", {}, { [VERSION]: undefined }), [
      LEGACY_REVISION,
    ]);
    expect((await getGuardRefusal(arrayVersion, modernOnly)).data.requested).toBe("unknown");
    const futureVersion = withMetaVersion(
      buildModernRequest("ping", {}, { [VERSION]: "v999.0.0" }),
      "v999.0.0",
    );
    expect((await getGuardRefusal(futureVersion, modernOnly)).data.requested).toBe("v999.0.0");
  });

  test.each([
    [{ protocolVersion: "2025-06-18" }, "2025-06-18"],
    [{}, "2025-03-26"],
  ])("initialize with %j is refused with data.requested %s", async (params, requested) => {
    const initializeRequest = buildLegacyRequest("initialize", params, { [VERSION]: undefined });
    expect((await getGuardRefusal(initializeRequest, modernOnly)).data.requested).toBe(requested);
  });
});

test.each([
  [
    buildSqlCall(buildModernRequest),
    /Region is missing, and must match the argument region\. List the tools again/,
  ],
  [buildSqlCall(buildLegacyRequest), /Region is missing.*Retrying will not help.*mirroringFetch/],
  [
    buildSqlCall(buildModernRequest, "secret"),
    /Region differs from the argument region\..*the same value in both/,
  ],
  [
    buildSqlCall(buildModernRequest, "=?base64?secret?="),
    /Region is malformed\. Retry with the header set to the argument region/,
  ],
  [
    buildMatchingCall({ "mcp-param-shard": "secret" }),
    /Shard was sent, but the argument shard is absent or null/,
  ],
  [
    buildModernRequest("tools/call", { name: "sql", arguments: { shard: ["secret"] } }),
    /the argument shard\. Retry with an integer/,
  ],
  [
    buildModernRequest("tools/call", { name: "sql", arguments: { region: { a: "secret" } } }),
    /the argument region\. Retry with a well-formed Unicode string/,
  ],
  [buildMatchingCall({ [VERSION]: LEGACY_REVISION }), /Version differs from the revision in _meta/],
  [
    buildModernRequest("ping", {}, { "mcp-name": "secret" }),
    /Mcp-Name was sent, but a name in the body is absent/,
  ],
  [
    buildLegacyRequest("prompts/get", { name: [] }, { "mcp-name": "secret" }),
    /params\.name\. Retry with a well-formed Unicode string/,
  ],
  [buildMatchingCall({ "mcp-name": "secret" }), /Mcp-Name differs from params\.name/],
  [buildMatchingCall({ "mcp-method": "secret" }), /Mcp-Method differs from the body's method/],
  [
    buildLegacyRequest("ping", {}, { [VERSION]: "secret" }),
    /Version is not a protocol revision\. Send a date/,
  ],
])(
  "a mismatch error names the header, the cause and the fix, and no value: case %#",
  async (request, pattern) => {
    const refusal = await getGuardRefusal(request);
    expect(refusal.message).toMatch(new RegExp(`^Header mismatch: ${refusal.data.header} `));
    expect(refusal.message).toMatch(pattern);
    expect(JSON.stringify(refusal)).not.toContain("secret");
  },
);
