import { randomUUID } from "node:crypto";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { WebStandardStreamableHTTPServerTransport as TransportV1 } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { McpServer, WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { z as z4 } from "zod";
import { z as z3 } from "zod/v3";
import { mcpHeader, toolInput } from "zod-mcp-header";
import { withMcpHeaders } from "zod-mcp-header/server";
import {
  instrument,
  Sentry,
  ServerRuntimeClient,
  track,
  wrapMcpServerWithSentry,
} from "../frameworks/index.js";
import { getMismatch } from "../support/calls.js";
import {
  createInitializeRequest,
  createRequest,
  createToolCall,
  LEGACY,
  sendRequest,
} from "../support/http.js";
import { createTempDirectory } from "../support/run.js";
import { serveForTest } from "../support/serve.js";
import { createTextResult, INFO } from "../support/warehouse.js";

// These packages wrap the handlers, proxy the registry, copy each tool, and read its shape. With
// them, a wrapped server must behave like an unwrapped one. None is configured to export events.

// AgentCat writes a log in the home directory.
const home = createTempDirectory();
vi.stubEnv("HOME", home.directory);
afterAll(home.remove);

/**
 * Each function instruments `server`, and calls `record` with the deterministic fields of each
 * event.
 */
const PACKAGES = {
  "@posthog/mcp"(server, record) {
    const capture = ({ event, properties }) =>
      record({
        event,
        tool: properties.$mcp_tool_name,
        tools: properties.$mcp_listed_tool_names,
        keys: properties.$mcp_input_keys,
        intent: properties.$mcp_intent,
        parameters: properties.$mcp_parameters,
        isError: properties.$mcp_is_error,
      });
    instrument(server, { capture });
  },
  "@sentry/core"(server, record) {
    const client = new ServerRuntimeClient({
      tracesSampleRate: 1,
      integrations: [],
      stackParser: () => [],
    });
    client.on("spanEnd", (span) => record(Sentry.spanToJSON(span).name));
    Sentry.setCurrentClient(client);
    wrapMcpServerWithSentry(server);
  },
  agentcat(server, record) {
    function redactEvent({ eventType, resourceName, userIntent, parameters, isError }) {
      record({ eventType, resourceName, userIntent, request: parameters?.request, isError });
      return null;
    }
    track(server, null, { disableDiagnostics: true, redactEvent });
  },
};

const SDKS = [
  { name: "v1", Server: McpServerV1, Transport: TransportV1, zods: { "Zod 4": z4, "Zod 3": z3 } },
  {
    name: "v2",
    Server: McpServer,
    Transport: WebStandardStreamableHTTPServerTransport,
    zods: { "Zod 4": z4 },
  },
];

/** Each function builds a root schema from Zod and a shape with `region`, `query` and `context`. */
const ROOTS = {
  "a shape": (_, shape) => shape,
  "an object": (z, shape) => z.object(shape),
  "a union": (z, shape) => z.union([z.object({ ...shape, n: z.number() }), z.object(shape)]),
  "a transform": (z, shape) => z.object(shape).transform((args) => ({ ...args, seen: true })),
  "a refined object": (z, shape) => z.object(shape).refine(({ query }) => query !== ""),
  "a toolInput": (z, shape, isWrapped) =>
    (isWrapped ? toolInput : (schema) => schema)(z.object(shape)),
};

const ORDERS = [
  "instrument wrap register",
  "instrument register wrap",
  "wrap instrument register",
  "wrap register instrument",
  "register instrument wrap",
  "register wrap instrument",
];

const ARGS = { region: "eu", query: "SELECT 1", context: "the tool's own" };

/** Serves one session of a server that has a tagged tool and an untagged one. */
async function startSession(
  { Server, Transport },
  order,
  addPackage,
  createInputSchema,
  isWrapped,
) {
  const [events, runs, errors] = [[], [], []];
  const server = new Server(INFO);
  const actions = {
    instrument: () => addPackage(server, (event) => events.push(event)),
    wrap: () => isWrapped && withMcpHeaders(server, { onError: (error) => errors.push(error) }),
    register() {
      for (const [name, isTagged] of Object.entries({ sql: isWrapped, plain: false })) {
        const inputSchema = createInputSchema(isTagged, isWrapped);
        server.registerTool(name, { inputSchema }, (args) =>
          createTextResult(runs.push([name, args])),
        );
      }
    },
  };
  for (const action of order.split(" ")) actions[action]();

  const transport = new Transport({ sessionIdGenerator: randomUUID, enableJsonResponse: true });
  await server.connect(transport);
  onTestFinished(() => server.close());
  const url = await serveForTest(
    toNodeHandler({ fetch: (request) => transport.handleRequest(request) }),
  );
  const session = {
    "mcp-session-id": (await sendRequest(url, createInitializeRequest())).headers["mcp-session-id"],
  };
  const callTool = async (name, args, header = "eu") => {
    const headers = { ...session, "mcp-param-region": header };
    return (await sendRequest(url, createToolCall(LEGACY, name, args, headers))).message;
  };
  const listTools = async () =>
    (await sendRequest(url, createRequest(LEGACY, "tools/list", {}, session))).message.result.tools;
  return { events, runs, errors, callTool, listTools };
}

/**
 * Calls the tools before and after a listing, since a listing changes the schema that the SDK
 * receives.
 */
async function callAroundListing({ callTool, listTools }) {
  const callAll = async () => {
    for (const name of ["sql", "plain"]) await callTool(name, ARGS);
    await callTool("sql", { ...ARGS, query: 1 });
  };
  await callAll();
  const tools = await listTools();
  await callAll();
  return tools;
}

describe.each(Object.entries(PACKAGES))("with %s", (name, addPackage) => {
  describe.each(SDKS)("on SDK $name", (sdk) => {
    describe.each(Object.entries(sdk.zods))("and %s", (_, z) => {
      describe.each(ORDERS)("set up as: %s", (order) => {
        test.each(Object.entries(ROOTS))(
          "%s works as on the unwrapped SDK",
          async (_, createRoot) => {
            function createInputSchema(isTagged, isWrapped) {
              const region = isTagged ? mcpHeader(z.string(), "Region") : z.string();
              return createRoot(
                z,
                { region, query: z.string(), context: z.string().optional() },
                isWrapped,
              );
            }
            const unwrapped = await startSession(sdk, order, addPackage, createInputSchema, false);
            const unwrappedTools = await callAroundListing(unwrapped);
            const wrapped = await startSession(sdk, order, addPackage, createInputSchema, true);
            const tools = await callAroundListing(wrapped);

            expect(unwrapped.runs).toHaveLength(4);
            expect(wrapped.runs).toEqual(unwrapped.runs);
            // An event is recorded some time after its request. AgentCat records none on SDK v2.
            const minEventCount = name === "agentcat" && sdk.name === "v2" ? 0 : 7;
            await vi.waitFor(() => {
              expect(unwrapped.events.length).toBeGreaterThanOrEqual(minEventCount);
              expect(wrapped.events).toEqual(unwrapped.events);
            });
            expect(tools.map(({ name }) => name)).toEqual(unwrappedTools.map(({ name }) => name));

            const { inputSchema } = tools.find(({ name }) => name === "sql");
            expect(inputSchema.properties.region["x-mcp-header"]).toBe("Region");
            expect(getMismatch(await wrapped.callTool("sql", ARGS, "us"))).toBe(
              "Mcp-Param-Region different",
            );
            expect([wrapped.runs.length, wrapped.errors]).toEqual([4, []]);
          },
        );
      });
    });
  });
});
