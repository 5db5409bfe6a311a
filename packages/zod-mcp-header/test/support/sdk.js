import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { McpServer as OldestV1 } from "sdk-1.23.0/server/mcp.js";
import { McpServer as OldestV2 } from "server-2.0.0";
import { onTestFinished } from "vitest";

export const INFO = { name: "test", version: "1.0.0" };

/** The newest and the oldest supported release of each major version. */
export const SDKS = [
  { name: "SDK 2.6", major: 2, Server: McpServer },
  { name: "SDK 2.0", major: 2, Server: OldestV2 },
  { name: "SDK 1.32", major: 1, Server: McpServerV1 },
  { name: "SDK 1.23", major: 1, Server: OldestV1 },
];

export const echoArguments = (args) => ({
  content: [{ type: "text", text: JSON.stringify(args) }],
});

/**
 * Returns a `Server` with one tool per entry of `inputSchemas`. Each tool returns its arguments.
 */
export function createEchoServer(Server, inputSchemas, wrapServer = (server) => server) {
  const server = wrapServer(new Server(INFO));
  for (const [name, inputSchema] of Object.entries(inputSchemas)) {
    server.registerTool(name, { inputSchema }, echoArguments);
  }
  return server;
}

/**
 * Returns an official v2 client connected to a v2 echo server for `inputSchemas`. This client omits
 * a tool with an invalid annotation from the list.
 */
export async function connectV2(inputSchemas) {
  const handler = createMcpHandler(() => createEchoServer(McpServer, inputSchemas));
  const fetch = (url, init) => handler.fetch(new Request(url, init));
  const client = new Client(INFO, { versionNegotiation: { mode: "auto" } });
  await client.connect(new StreamableHTTPClientTransport(new URL("http://localhost/"), { fetch }));
  onTestFinished(() => client.close());
  return client;
}

export const connectV1 = (inputSchemas) =>
  connectClient(createEchoServer(McpServerV1, inputSchemas));

/** Returns a v1 client connected to `server` over an in-memory transport. */
export async function connectClient(server) {
  const [clientTransport, serverTransport] = InMemoryTransport.createLinkedPair();
  const client = new ClientV1(INFO);
  await server.connect(serverTransport);
  await client.connect(clientTransport);
  onTestFinished(() => client.close());
  return client;
}

/** Returns the input schemas that `server` lists, after a JSON round trip. */
export async function listInputSchemas(server) {
  const client = await connectClient(server);
  try {
    const { tools } = await client.listTools();
    return JSON.parse(JSON.stringify(tools.map(({ inputSchema }) => inputSchema)));
  } finally {
    await client.close();
  }
}

/** Returns a 2026-07-28 `Request` that calls the tool `name` with `args` and `paramHeaders`. */
export function createModernCallRequest(name, args, paramHeaders) {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  return new Request("http://localhost/", {
    method: "POST",
    headers: {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      "mcp-protocol-version": "2026-07-28",
      "mcp-method": "tools/call",
      "mcp-name": name,
      ...paramHeaders,
    },
    body: JSON.stringify({
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name, arguments: args, _meta },
    }),
  });
}
