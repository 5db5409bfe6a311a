import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { EventsExtension } from "@modelcontextprotocol/server/ext/events";
import { expect, test, vi } from "vitest";
import { z as z3 } from "zod/v3";
import { z } from "zod/v4";
import { mcpHeader, toInputSchema, toolInput } from "../../src/index.ts";
import { withMcpHeaders } from "../../src/server/index.ts";
import { INFO } from "../support/sdk.js";

const tenant = mcpHeader(z.string(), "Tenant");
const _meta = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
};

/** Creates a server with one event, `orders`, whose arguments are `inputSchema`. */
function createEventServer(inputSchema, wrap = withMcpHeaders) {
  const check = vi.fn(() => ({ events: [], cursor: "1" }));
  const events = new EventsExtension({ onerror() {} });
  events.registerEvent("orders", { inputSchema, payloadSchema: z.object({}), check });
  const handler = createMcpHandler(() => wrap(new McpServer(INFO, { extensions: [events] })));

  async function sendRequest(method, params, extraHeaders) {
    const headers = {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      "mcp-protocol-version": "2026-07-28",
      "mcp-method": method,
      ...extraHeaders,
    };
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params: { ...params, _meta } });
    const request = new Request("http://localhost/", { method: "POST", headers, body });
    return (await handler.fetch(request)).json();
  }

  return {
    check,
    listInputSchema: async () => (await sendRequest("events/list")).result.events[0].inputSchema,
    pollEvent: (args, header) =>
      sendRequest(
        "events/poll",
        { name: "orders", arguments: args, cursor: null },
        { "mcp-name": "orders", "mcp-param-tenant": header },
      ),
  };
}

const createModeOption = (name) => z.object({ mode: mcpHeader(z.literal(name), "Mode"), tenant });

test.each([
  ["a nullable tag", z.object({ tenant: tenant.nullable() })],
  [
    "a tag under an id",
    z.object({ target: z.object({ tenant }).meta({ id: "Target" }).nullable() }),
  ],
  [
    "tags in every option",
    z.discriminatedUnion("mode", [createModeOption("a"), createModeOption("b")]),
  ],
  ["a tuple beside a tag", z.object({ tenant, pair: z.tuple([z.number(), z.string()]) })],
  ["a toolInput of Zod 3", toolInput(z3.object({ tenant: mcpHeader(z3.string(), "Tenant") }))],
])("an event with %s is listed as a tool would be", async (_, input) => {
  expect(await createEventServer(input).listInputSchema()).toEqual(toInputSchema(input));
});

test("an event without tags is listed as on the unwrapped SDK", async () => {
  const input = z.object({ note: z.string().nullable() });
  expect(await createEventServer(input).listInputSchema()).toEqual(
    await createEventServer(input, (server) => server).listInputSchema(),
  );
});

const tenantEnum = mcpHeader(z.enum(["a", "b", "c"]), "Tenant");

test.each([
  ["a nullable tag", tenant.nullable()],
  ["a tag that is narrowed", tenantEnum.exclude(["c"])],
  [
    "a tag that is cloned, and narrowed twice",
    tenantEnum.describe("Who").exclude(["c"]).extract(["a"]),
  ],
])("%s is checked", async (_, tenant) => {
  const { check, pollEvent } = createEventServer(z.object({ tenant }));
  expect(await pollEvent({ tenant: "a" }, "b")).toMatchObject({ error: { code: -32020 } });
  expect(check).not.toHaveBeenCalled();
  expect(await pollEvent({ tenant: "a" }, "a")).toHaveProperty("result");
});

test("an invalid tag is reported, and its event does not run", async () => {
  const onError = vi.fn();
  const input = z.object({ tenants: z.array(tenant) });
  const { check, pollEvent } = createEventServer(input, (server) =>
    withMcpHeaders(server, { onError }),
  );
  expect(await pollEvent({ tenants: ["a"] }, "a")).toHaveProperty("error");
  expect(check).not.toHaveBeenCalled();
  expect(onError.mock.calls[0][0].message).toMatch(/event "orders".*"Tenant"/s);
});

test("an event is checked although a disabled tool has its name", async () => {
  const { pollEvent, check } = createEventServer(toolInput(z.object({ tenant })), (server) => {
    withMcpHeaders(server, { serves: { Tenant: "acme" } });
    server.registerTool("orders", {}, () => ({ content: [] })).disable();
    return server;
  });
  expect((await pollEvent({ tenant: "globex" }, "globex")).error.code).toBe(-31421);
  expect(check).not.toHaveBeenCalled();
});
