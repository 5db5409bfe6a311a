import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as StdioTransportV1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import {
  createMcpHandler,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { readCodeBlocks } from "../support/docs.js";
import { findExample, writeExamples } from "../support/examples.js";
import { LEGACY, MODERN } from "../support/http.js";
import { createTempDirectory, resolveFromRoot } from "../support/run.js";
import { serveForTest } from "../support/serve.js";
import { Catalog, createTextResult, INFO } from "../support/warehouse.js";

// Clients that support only stdio, with a program that relays their messages to a wrapped server.

const FRAMEWORKS = resolveFromRoot("packages/interop/frameworks");
const OUTPUT_DIRECTORY = join(FRAMEWORKS, ".cache/desktop");
const CALL = { name: "sql", arguments: { region: "zürich" } };

const SDKS = {
  v1: [ClientV1, StdioTransportV1],
  v2: [Client, StdioClientTransport],
  "v2, negotiating": [Client, StdioClientTransport, { versionNegotiation: { mode: "auto" } }],
};

async function connectClient([Client, Transport, options], program) {
  const client = new Client(INFO, options);
  await client.connect(new Transport({ ...program, stderr: "ignore" }));
  onTestFinished(() => client.close());
  return client;
}

/** Serves a wrapped server with `options`. `callHeaders` collects the headers of each call that runs. */
async function serveWarehouse(options) {
  const callHeaders = [];
  const run = (_, { http }) => callHeaders.push(Object.fromEntries(http.req.headers));
  const catalog = new Catalog(run, options);
  const url = await serveForTest(toNodeHandler(createMcpHandler(() => catalog.createServer())));
  return { url, callHeaders };
}

describe("the manual's desktop.ts, started from its JSON configuration", () => {
  beforeAll(() => writeExamples([findExample("desktop")], OUTPUT_DIRECTORY));

  function readConfiguration(url) {
    const [json] = readCodeBlocks("docs/clients.md", "json");
    const configuration = json
      .replace("/path/to", OUTPUT_DIRECTORY)
      .replace("http://127.0.0.1:3000/mcp", url);
    return JSON.parse(configuration).mcpServers.warehouse;
  }

  test.each([
    ["v1", LEGACY],
    ["v2", LEGACY],
    ["v2, negotiating", MODERN],
  ])("lets the %s client call a strict server in %s", async (name, version) => {
    const { url, callHeaders } = await serveWarehouse({});
    const client = await connectClient(SDKS[name], readConfiguration(url));
    expect(await client.callTool(CALL)).toMatchObject(createTextResult(CALL.arguments));
    expect(callHeaders).toMatchObject([
      { "mcp-protocol-version": version, "mcp-param-region": "=?base64?esO8cmljaA==?=" },
    ]);
  });

  test("relays the server's refusal", async () => {
    const { url } = await serveWarehouse({ serves: { Region: "eu" } });
    const client = await connectClient(SDKS.v1, readConfiguration(url));
    await expect(client.callTool(CALL)).rejects.toMatchObject({ data: { reason: "misdirected" } });
  });

  test("responds with an error when the HTTP request fails", async () => {
    const url = await serveForTest((_, res) => res.writeHead(401).end("Token required"));
    await expect(connectClient(SDKS.v1, readConfiguration(url))).rejects.toThrow(/Token required/);
  });

  test("relays a list change, and deletes its session when the client closes", async () => {
    const catalog = new Catalog(undefined, {});
    const onsessionclosed = vi.fn();
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: () => "session",
      onsessionclosed,
    });
    await catalog.createServer(undefined, true).connect(transport);
    const url = await serveForTest(
      toNodeHandler({ fetch: (request) => transport.handleRequest(request) }),
    );
    const client = await connectClient(SDKS.v1, readConfiguration(url));
    client.fallbackNotificationHandler = vi.fn(async () => {});

    // A notification that is sent before the GET stream opens is lost, so each attempt sends one.
    await vi.waitFor(() => {
      catalog.set("other", catalog.schemas.sql);
      expect(client.fallbackNotificationHandler).toHaveBeenCalledWith(
        expect.objectContaining({ method: "notifications/tools/list_changed" }),
      );
    }, 30_000);
    expect(await client.callTool({ ...CALL, name: "other" })).toMatchObject(
      createTextResult(CALL.arguments),
    );
    await client.close();
    expect(onsessionclosed).toHaveBeenCalledOnce();
  });
});

describe("mcp-remote --protocol auto", () => {
  const { directory, remove } = createTempDirectory();
  afterAll(remove);

  const connectThroughMcpRemote = (url) =>
    connectClient(SDKS.v1, {
      command: join(FRAMEWORKS, "node_modules/.bin/mcp-remote"),
      args: [url, "--protocol", "auto"],
      env: { MCP_REMOTE_CONFIG_DIR: directory },
    });

  test("is refused despite olderClients, with an error that names the cause", async () => {
    const { url, callHeaders } = await serveWarehouse({ olderClients: "allow" });
    const client = await connectThroughMcpRemote(url);
    await expect(client.callTool(CALL)).rejects.toThrow(
      /the client may not support Mcp-Param headers/,
    );
    expect(callHeaders).toEqual([]);
  });

  test("is accepted with optionalHeaders", async () => {
    const { url, callHeaders } = await serveWarehouse({ optionalHeaders: ["Region"] });
    const client = await connectThroughMcpRemote(url);
    expect(await client.callTool(CALL)).toMatchObject(createTextResult(CALL.arguments));
    expect(callHeaders).toMatchObject([{ "mcp-protocol-version": MODERN }]);
    expect(callHeaders[0]).not.toHaveProperty("mcp-param-region");
  });
});
