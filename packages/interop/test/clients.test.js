import { randomUUID } from "node:crypto";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import express from "express";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { mcpHeader, toolInput } from "zod-mcp-header";
import { mirroringFetch } from "zod-mcp-header/client";
import { guardMiddleware } from "zod-mcp-header/node";
import { guard, withMcpHeaders } from "zod-mcp-header/server";
import { CLIENTS, SSE_CLIENTS } from "../support/clients.js";
import { startHttpServer } from "../support/http.js";
import { createTextResult, INFO, input } from "../support/warehouse.js";

const createRegionSchema = (name) => z.object({ region: mcpHeader(z.string(), name) });

/** The tool `sql`, whose schema a test can change while its servers run. */
class SqlTool {
  schema = input;
  run = vi.fn();
  onMismatch = vi.fn();
  #registered = [];

  server(Server, { isWrapped = true } = {}) {
    const server = new Server(INFO);
    if (isWrapped) withMcpHeaders(server, { onMismatch: this.onMismatch });
    const inputSchema = isWrapped ? this.schema : toolInput(this.schema);
    const tool = server.registerTool("sql", { inputSchema }, async (args, context) => {
      await this.run(context);
      return createTextResult(args);
    });
    this.#registered.push((schema) => {
      if (isWrapped) tool.update({ paramsSchema: schema });
      else tool.inputSchema = toolInput(schema);
    });
    return server;
  }

  setSchema(schema) {
    this.schema = schema;
    for (const update of this.#registered) update(schema);
  }

  get guardOptions() {
    return { tools: () => ({ sql: this.schema }), onMismatch: this.onMismatch };
  }
}

const withSession = (enableJsonResponse) => async (sql) => {
  const options = { sessionIdGenerator: randomUUID, enableJsonResponse };
  const transport = new StreamableHTTPServerTransport(options);
  await sql.server(McpServerV1).connect(transport);
  return (req, res) => transport.handleRequest(req, res);
};

function createSseApp(server, ...guards) {
  let transport;
  return express()
    .get("/mcp", (_, res) => {
      transport = new SSEServerTransport("/messages", res);
      return server.connect(transport);
    })
    .post("/messages", express.json(), ...guards, (req, res) =>
      transport.handlePostMessage(req, res, req.body),
    );
}

const SERVERS = {
  "SDK v2": (sql) => toNodeHandler(createMcpHandler(() => sql.server(McpServer))),
  "SDK v1": withSession(false),
  "SDK v1, in JSON": withSession(true),
  "a guard": (sql) => {
    const handler = createMcpHandler(() => sql.server(McpServer, { isWrapped: false }));
    return toNodeHandler(guard(handler, sql.guardOptions));
  },
};

const SSE_SERVERS = {
  "SDK v1": (sql) => createSseApp(sql.server(McpServerV1)),
  "a guard": (sql) =>
    createSseApp(sql.server(McpServerV1, { isWrapped: false }), guardMiddleware(sql.guardOptions)),
};

const createPairs = (clients, servers) =>
  Object.entries(clients).flatMap(([client, connect]) =>
    Object.entries(servers).map(([server, build]) => ({ client, connect, server, build })),
  );

async function connectPair({ connect, build }, fetch) {
  const sql = new SqlTool();
  const server = await startHttpServer(await build(sql));
  const client = await connect(server.url, fetch);
  onTestFinished(() => client.close().then(server.close));
  const callSql = async (args) =>
    JSON.parse((await client.callTool({ name: "sql", arguments: args })).content[0].text);
  return { sql, client, callSql };
}

async function expectRecovery({ sql, client, callSql }) {
  sql.setSchema(createRegionSchema("Region"));
  await client.listTools();
  sql.setSchema(createRegionSchema("Area"));
  expect(await callSql({ region: "us" })).toEqual({ region: "us" });
  expect(sql.onMismatch.mock.calls.map(([report]) => report)).toMatchObject([
    { tool: "sql", header: "Mcp-Param-Area", reason: "missing" },
  ]);
  expect(sql.run).toHaveBeenCalledOnce();
}

describe.each([...createPairs(CLIENTS, SERVERS), ...createPairs(SSE_CLIENTS, SSE_SERVERS)])(
  "the client $client with mirroringFetch, against $server,",
  (pair) => {
    test("calls without listing first, and receives no unsolicited message", async () => {
      const { sql, client, callSql } = await connectPair(pair, mirroringFetch());
      client.onerror = vi.fn();
      const args = { region: " Zürich\n", shard: -7, dryRun: false, target: { zone: "" } };
      expect(await callSql(args)).toEqual(args);
      expect((await client.listTools()).tools).toHaveLength(1);
      expect(await callSql({})).toEqual({ region: "eu" });
      expect(client.onerror).not.toHaveBeenCalled();
      expect(sql.onMismatch).not.toHaveBeenCalled();
      await expect(callSql({ shard: 1.5 })).rejects.toThrow(/shard cannot be sent/);
    });

    test("recovers when a header is renamed", async () => {
      await expectRecovery(await connectPair(pair, mirroringFetch()));
    });

    test("receives the error for a mismatch that persists after a new listing", async () => {
      const fetchWithoutHeader = (url, init) => {
        const headers = new Headers(init?.headers);
        headers.delete("mcp-param-region");
        return fetch(url, { ...init, headers });
      };
      const { sql, client, callSql } = await connectPair(
        pair,
        mirroringFetch({ fetch: fetchWithoutHeader }),
      );
      await expect(callSql({ region: "us" })).rejects.toThrow(/Mcp-Param-Region.*missing/);
      expect(sql.run).not.toHaveBeenCalled();
      // In 2026-07-28 the official client also retries once.
      const attempts = client.getProtocolEra?.() === "modern" ? 2 : 1;
      expect(sql.onMismatch).toHaveBeenCalledTimes(attempts);
    });
  },
);

test.each([
  ["Streamable HTTP", { connect: CLIENTS.v1, build: SERVERS["SDK v1"] }],
  ["HTTP+SSE", { connect: SSE_CLIENTS["v1, on HTTP+SSE"], build: SSE_SERVERS["SDK v1"] }],
])("on %s, progress arrives while the tool runs, at either attempt", async (_, pair) => {
  const { sql, client } = await connectPair(pair, mirroringFetch());
  const onprogress = vi.fn();
  sql.run.mockImplementation(async ({ _meta: { progressToken }, sendNotification }) => {
    const params = { progressToken, progress: 1 };
    await sendNotification({ method: "notifications/progress", params });
    await vi.waitFor(
      () => expect(onprogress).toHaveBeenCalledTimes(sql.run.mock.calls.length),
      10_000,
    );
  });
  for (const name of ["Region", "Area"]) {
    sql.setSchema(createRegionSchema(name));
    const request = { name: "sql", arguments: { region: "us" } };
    expect(await client.callTool(request, undefined, { onprogress })).toEqual(
      createTextResult({ region: "us" }),
    );
  }
  expect([sql.run.mock.calls.length, sql.onMismatch.mock.calls.length]).toEqual([2, 1]);
});

test.each([
  ...createPairs({ v1: CLIENTS.v1, v2: CLIENTS.v2 }, { "SDK v2": SERVERS["SDK v2"] }),
  ...createPairs(SSE_CLIENTS, SSE_SERVERS),
])(
  "the unwrapped client $client receives the fix from $server, and its session continues",
  async (pair) => {
    const { callSql } = await connectPair(pair);
    await expect(callSql({ region: "eu" })).rejects.toThrow(
      /Mcp-Param-Region.*missing.*mirroringFetch/,
    );
    expect(await callSql({})).toEqual({ region: "eu" });
  },
);

test.each(["SDK v2", "a guard"])(
  "the negotiating client recovers by itself when a header is renamed, against %s",
  async (name) => {
    await expectRecovery(
      await connectPair({ connect: CLIENTS["v2, negotiating"], build: SERVERS[name] }),
    );
  },
);
