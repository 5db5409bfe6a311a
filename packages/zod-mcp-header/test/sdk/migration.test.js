import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod/v3";
import { mcpHeader } from "../../src/index.ts";
import { guard, withMcpHeaders } from "../../src/server/index.ts";
import { echoArguments, INFO } from "../support/sdk.js";

const TOOL_NAMES = Array.from({ length: 21 }, (_, index) => `tool${index}`);

const identity = (value) => value;
const ORIGINAL = { wrapType: identity, wrapServer: identity, wrapEndpoint: identity };
const MIGRATED = {
  wrapType: (schema) => mcpHeader(schema, "Region"),
  wrapServer: withMcpHeaders,
  wrapEndpoint: guard,
};

/** Returns an SDK v1 endpoint with Zod 3 shapes. `wrappers` has the migration's three changes. */
function createEndpoint(wrappers, run) {
  const region = wrappers.wrapType(z.enum(["eu", "us"]));

  function createServer() {
    const server = wrappers.wrapServer(new McpServer(INFO));
    const registrationMethods = [
      (name, shape) => server.tool(name, "Text", shape, run),
      (name, inputSchema) => server.registerTool(name, { inputSchema }, run),
      (name, paramsSchema) => server.tool(name, {}, run).update({ paramsSchema }),
    ];
    for (const [index, name] of TOOL_NAMES.entries()) {
      registrationMethods[index % registrationMethods.length](name, {
        region: region.describe("Where"),
        point: z.tuple([z.number(), z.number()]).optional(),
        limit: z.number().default(index),
      });
    }
    return server;
  }

  return wrappers.wrapEndpoint(async (request) => {
    if (request.method !== "POST") return new Response(null, { status: 405 });
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await createServer().connect(transport);
    return transport.handleRequest(request);
  });
}

async function connectWithHeader(endpoint, region) {
  const client = new Client(INFO);
  const fetch = (url, init) => {
    const request = new Request(url, init);
    if (init.body?.includes("tools/call")) request.headers.set("mcp-param-region", region);
    return endpoint(request);
  };
  await client.connect(new StreamableHTTPClientTransport(new URL("http://localhost/"), { fetch }));
  onTestFinished(() => client.close());
  return client;
}

test("an SDK v1 server of many Zod 3 tools migrates to the library with three edits", async () => {
  const run = vi.fn(echoArguments);
  const originalClient = await connectWithHeader(createEndpoint(ORIGINAL, echoArguments), "us");
  const endpoint = createEndpoint(MIGRATED, run);
  const matchingClient = await connectWithHeader(endpoint, "eu");
  const mismatchedClient = await connectWithHeader(endpoint, "us");

  const { tools } = await matchingClient.listTools();
  expect(tools.map(({ inputSchema }) => inputSchema.properties.region["x-mcp-header"])).toEqual(
    TOOL_NAMES.map(() => "Region"),
  );

  for (const [limit, name] of TOOL_NAMES.entries()) {
    const call = { name, arguments: { region: "eu" } };
    expect(await originalClient.callTool(call)).toEqual(echoArguments({ region: "eu", limit }));
    expect(await matchingClient.callTool(call)).toEqual(echoArguments({ region: "eu", limit }));
    await expect(mismatchedClient.callTool(call)).rejects.toThrow("-32020");
  }
  expect(run).toHaveBeenCalledTimes(TOOL_NAMES.length);
});
