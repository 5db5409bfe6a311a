import { expect, test } from "vitest";
import { createGuardedServer } from "../support/mock-server.js";
import {
  buildBatch,
  buildLegacyRequest,
  buildSqlCall,
  LEGACY_REVISION,
  TOOLS,
  VERSION_KEY,
} from "../support/requests.js";
import { createObjectSchema, createTaggedSchema } from "../support/schemas.js";

const pingCall = buildLegacyRequest("tools/call", { name: "ping" }, { "mcp-param-region": "us" });

test.each([undefined, { ...TOOLS, other: null }])(
  "a new tag is enforced on every call of a batch, with tools %#",
  async (tools) => {
    const server = createGuardedServer({ tools });
    const otherToolCall = buildLegacyRequest("tools/call", {
      name: "other",
      arguments: { region: "us" },
    });
    server.tools = { ...TOOLS, other: null };
    await server.send(buildSqlCall(buildLegacyRequest, "eu"));
    server.tools = { ...TOOLS, other: TOOLS.sql };
    expect(
      await server.getOutcome(buildBatch(buildSqlCall(buildLegacyRequest, "eu"), otherToolCall)),
    ).toBe("400 different");
  },
);

test("an event request is validated after a matching tool call", async () => {
  const server = createGuardedServer();
  server.events = {
    orders: createObjectSchema({ region: createTaggedSchema("string", "Region") }),
  };
  const pollRequest = buildLegacyRequest("events/poll", {
    name: "orders",
    arguments: { region: "eu" },
  });
  expect(await server.getOutcome(buildBatch(pingCall, pollRequest))).toBe("400 different");
});

test("each message's revision must be in protocolVersions", async () => {
  const server = createGuardedServer({
    protocolVersions: [LEGACY_REVISION],
    olderClients: "require",
  });
  const buildVersionedPing = (version) =>
    buildLegacyRequest(
      "ping",
      { _meta: { [VERSION_KEY]: version } },
      { "mcp-protocol-version": undefined },
    );
  expect(
    await server.getOutcome(
      buildBatch(buildVersionedPing(LEGACY_REVISION), buildVersionedPing("2025-06-18")),
    ),
  ).toBe("400 -32022");
});

test("an exempt batch may repeat a served value, and is refused for two different values", async () => {
  const server = createGuardedServer({ olderClients: "allow", serves: { Region: ["eu", "us"] } });
  const usCall = buildLegacyRequest("tools/call", { name: "sql", arguments: { region: "us" } });
  expect(await server.getOutcome(buildBatch(usCall, usCall))).toBe("ran");
  const { error } = await (
    await server.send(buildBatch(usCall, buildSqlCall(buildLegacyRequest)))
  ).json();
  expect(error.message).toMatch(/Mcp-Param-Region.*Send each call in a separate request/);
});
