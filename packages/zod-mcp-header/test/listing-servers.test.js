import { execFile } from "node:child_process";
import http from "node:http";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import {
  Client as ClientV2,
  StreamableHTTPClientTransport as TransportV2,
} from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as TransportV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { mirroringFetch } from "../src/client/index.ts";
import { listen } from "./support/listen.js";
import { createObjectSchema, createTaggedSchema } from "./support/schemas.js";

const BIN = fileURLToPath(new URL("../dist/cli/bin.js", import.meta.url));
const INFO = { name: "test", version: "1.0.0" };
const sqlTool = {
  name: "sql",
  inputSchema: createObjectSchema({ region: createTaggedSchema("string", "Region") }),
};
const invalidTool = {
  name: "invalid",
  inputSchema: createObjectSchema({ ratio: createTaggedSchema("number", "Ratio") }),
};

function createEventStore() {
  const events = [];
  return {
    storeEvent: async (streamId, message) => String(events.push({ streamId, message }) - 1),
    async replayEventsAfter(lastEventId, { send }) {
      const { streamId } = events[lastEventId];
      for (const [index, event] of events.entries()) {
        const isMissed = index > Number(lastEventId) && event.streamId === streamId;
        if (isMissed) await send(String(index), event.message);
      }
      return streamId;
    },
  };
}

/**
 * Starts an SDK v1 server with sessions, whose tool returns its `Mcp-Param-Region` header.
 * `intercept(body, res)` acts as a proxy: it may edit the body, or respond.
 */
async function startServer({ listTools = () => ({ tools: [sqlTool] }), intercept } = {}) {
  const transports = new Map();
  const onList = vi.fn(listTools);

  async function createTransport() {
    const server = new Server(INFO, { capabilities: { tools: {} } });
    server.setRequestHandler(ListToolsRequestSchema, onList);
    server.setRequestHandler(CallToolRequestSchema, (_, { requestInfo }) => ({
      content: [{ type: "text", text: `${requestInfo.headers["mcp-param-region"]}` }],
    }));
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      onsessioninitialized: (id) => transports.set(id, transport),
      eventStore: createEventStore(),
      retryInterval: 1,
    });
    await server.connect(transport);
    onTestFinished(() => server.close());
    return transport;
  }

  const httpServer = http.createServer(async (req, res) => {
    const body = req.method === "POST" ? await json(req) : undefined;
    if (body) intercept?.(body, res);
    if (res.headersSent) return;
    const transport = transports.get(req.headers["mcp-session-id"]) ?? (await createTransport());
    await transport.handleRequest(req, res, body);
  });
  return { url: await listen(httpServer), onList };
}

const listAfterClosingStream =
  (tools) =>
  (_, { closeSSEStream }) => {
    closeSSEStream();
    return { tools };
  };

function acceptOnlyInt32Ids({ id = 0 }, res) {
  if (id !== (id | 0)) res.writeHead(500).end();
}

describe.each([
  ["v1", ClientV1, TransportV1],
  ["v2", ClientV2, TransportV2],
])("mirroringFetch in the %s client", (_, Client, Transport) => {
  async function connectClient(url) {
    const client = new Client(INFO);
    await client.connect(new Transport(new URL(url), { fetch: mirroringFetch() }));
    onTestFinished(() => client.close());
    return client;
  }

  async function getMirroredRegion(client) {
    const { content } = await client.callTool({ name: "sql", arguments: { region: "eu" } });
    return content[0].text;
  }

  test("lists a server that accepts only 32-bit integer ids", async () => {
    const { url } = await startServer({ intercept: acceptOnlyInt32Ids });
    expect(await getMirroredRegion(await connectClient(url))).toBe("eu");
  });

  test("uses a list that the client resumes, and removes its invalid tools", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    const { url, onList } = await startServer({
      listTools: listAfterClosingStream([sqlTool, invalidTool]),
    });
    const client = await connectClient(url);
    expect((await client.listTools()).tools).toEqual([sqlTool]);
    expect(await getMirroredRegion(client)).toBe("eu");
    expect(onList).toHaveBeenCalledOnce();
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('"invalid"'));
  });

  test("resumes its own listing", async () => {
    const { url } = await startServer({ listTools: listAfterClosingStream([sqlTool]) });
    expect(await getMirroredRegion(await connectClient(url))).toBe("eu");
  });
});

describe("lint", () => {
  async function lintServer(options) {
    const { url } = await startServer(options);
    const { promise, resolve } = Promise.withResolvers();
    execFile(process.execPath, [BIN, "lint", url, "--json"], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, report: stdout && JSON.parse(stdout), stderr }),
    );
    return promise;
  }

  test.each([
    ["accepts only 32-bit integer ids", { intercept: acceptOnlyInt32Ids }],
    ["closes the stream after a priming event", { listTools: listAfterClosingStream([sqlTool]) }],
    [
      "ends its list with an empty cursor",
      { listTools: () => ({ tools: [sqlTool], nextCursor: "" }) },
    ],
  ])("lists a server that %s", async (_, options) => {
    expect((await lintServer(options)).report).toMatchObject({
      tools: [{ name: "sql", params: [{ header: "Mcp-Param-Region" }] }],
      server: { mismatch: "answered", issues: [{ code: "unguarded" }], warnings: [] },
    });
  });

  test("reports the cursor that a proxy removes", async () => {
    const firstPage = {
      tools: [{ name: "ping", inputSchema: createObjectSchema({}) }],
      nextCursor: "page-2",
    };
    const { status, report } = await lintServer({
      listTools: ({ params }) => (params.cursor ? { tools: [invalidTool] } : firstPage),
      intercept: ({ params }) => delete params?.cursor,
    });
    expect(status).toBe(1);
    expect(report.server.issues).toEqual([
      { code: "repeated-cursor", message: expect.stringContaining('the cursor "page-2"') },
    ]);
  });

  test.each([
    ["5", "HTTP 503 (Retry-After: 5)."],
    ["Sun, 10 Jan 2027 01:00:00 GMT", "HTTP 503 (Retry-After: Sun, 10 Jan 2027 01:00:00 GMT)."],
    ["Bearer secret", "HTTP 503."],
  ])("reports a 503 with Retry-After: %s", async (retryAfter, expected) => {
    const intercept = (_, res) => res.writeHead(503, { "retry-after": retryAfter }).end();
    expect(await lintServer({ intercept })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(expected),
    });
  });
});
