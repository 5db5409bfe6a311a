import { toNodeHandler } from "@modelcontextprotocol/node";
import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { mcpHeader } from "zod-mcp-header";
import { withMcpHeaders } from "zod-mcp-header/server";
import {
  registerAppTool,
  Sentry,
  ServerRuntimeClient,
  wrapMcpServerWithSentry,
} from "../frameworks/index.js";
import { getMismatch } from "../support/calls.js";
import { createRequest, createToolCall, LEGACY, MODERN, sendRequest } from "../support/http.js";
import { serveForTest } from "../support/serve.js";
import { createTextResult, INFO } from "../support/warehouse.js";

// Other libraries that patch a server, or register its tools for it.

// Nullable, because the SDK alone would misplace that tag.
const inputSchema = z.object({ region: mcpHeader(z.string(), "Region").nullable() });

const createV2Listener = (configureServer) =>
  toNodeHandler(createMcpHandler(() => configureServer(new McpServer(INFO))));

const createV1Listener = (configureServer) => async (req, res) => {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await configureServer(new McpServerV1(INFO)).connect(transport);
  await transport.handleRequest(req, res);
};

/** Returns an array that collects the name of each span that Sentry ends. No span is exported. */
function recordSpans() {
  const client = new ServerRuntimeClient({
    tracesSampleRate: 1,
    integrations: [],
    stackParser: () => [],
  });
  Sentry.setCurrentClient(client);
  const names = [];
  client.on("spanEnd", (span) => names.push(Sentry.spanToJSON(span).name));
  return names;
}

describe.each([
  ["v2", MODERN, createV2Listener],
  ["v2", LEGACY, createV2Listener],
  ["v1", LEGACY, createV1Listener],
])("on SDK %s, in revision %s", (_, version, createListener) => {
  /** Asserts that the tag is published and enforced, and returns the listed tool. */
  async function expectTagEnforced(configureServer) {
    const run = vi.fn(createTextResult);
    const url = await serveForTest(createListener((server) => configureServer(server, run)));
    const callTool = async (header) =>
      (
        await sendRequest(
          url,
          createToolCall(version, "sql", { region: "eu" }, { "mcp-param-region": header }),
        )
      ).message;

    expect(getMismatch(await callTool("us"))).toBe("Mcp-Param-Region different");
    expect(run).not.toHaveBeenCalled();
    expect((await callTool("eu")).result).toMatchObject(createTextResult({ region: "eu" }));

    const [tool] = (await sendRequest(url, createRequest(version, "tools/list"))).message.result
      .tools;
    expect(tool.inputSchema.properties.region).toEqual({
      type: "string",
      "x-mcp-header": "Region",
    });
    return tool;
  }

  test.each([
    ["inside", (server) => withMcpHeaders(wrapMcpServerWithSentry(server))],
    ["outside", (server) => wrapMcpServerWithSentry(withMcpHeaders(server))],
  ])("with Sentry's wrapper %s, calls are checked and traced", async (_, wrap) => {
    const spans = recordSpans();
    await expectTagEnforced((server, run) => {
      const wrapped = wrap(server);
      wrapped.registerTool("sql", { inputSchema }, run);
      return wrapped;
    });
    expect(spans).toContain("tools/call sql");
  });

  test("a tool from registerAppTool is checked, and preserves its app metadata", async () => {
    const _meta = { ui: { resourceUri: "ui://sql/view.html" } };
    const tool = await expectTagEnforced((server, run) => {
      registerAppTool(withMcpHeaders(server), "sql", { inputSchema, _meta }, run);
      return server;
    });
    expect(tool._meta).toMatchObject(_meta);
  });
});
