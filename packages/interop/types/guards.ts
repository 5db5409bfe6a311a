import { createServer } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { createMcpHandler, McpServer, type McpServerFactory } from "@modelcontextprotocol/server";
import express from "express";
import Fastify, { type FastifyRequest } from "fastify";
import { Hono } from "hono";
import { compileHeaders } from "zod-mcp-header";
import { mirroringFetch } from "zod-mcp-header/client";
import { guardMiddleware } from "zod-mcp-header/node";
import { guard, toolsOf } from "zod-mcp-header/server";
import { assertType } from "./assert-type.js";

const serverInfo = { name: "test", version: "1.0.0" };
const factory: McpServerFactory = () => new McpServer(serverInfo);
export const tools = await toolsOf(factory);
await toolsOf(() => new McpServerV1(serverInfo));

export const handler = guard(createMcpHandler(factory), {
  tools: (request, options) => {
    assertType<Request>()(request, true);
    assertType<string | undefined>()(options?.authInfo?.clientId, true);
    return tools;
  },
});
assertType<() => Promise<void>>()(handler.close, true);
toNodeHandler(handler);

const guardedFunction = guard((request) => new Response(request.url), { tools });
assertType<Promise<Response>>()(guardedFunction(new Request("http://localhost/")), true);
guard((_: Request, env: { region: string }) => new Response(env.region), {
  tools: (_, env) => (env.region ? tools : {}),
});

export const middleware = guardMiddleware({ tools });
createServer((req, res) => middleware(req, res, () => compileHeaders(null).check({}, req.headers)));
guardMiddleware({ tools: (req) => (req.headers.authorization ? tools : {}) });
express().use("/mcp", middleware, guardMiddleware({ tools }));
express().post("/mcp", guardMiddleware({ tools }), (req, res) => void res.json(req.body.id));
express().use(guardMiddleware({ tools: (req: express.Request) => (req.ip ? tools : {}) }));
Fastify().addHook("preHandler", middleware);
Fastify().addHook(
  "preHandler",
  guardMiddleware({ tools: (request: FastifyRequest) => (request.ip ? tools : {}) }),
);

export const wrappedFetch: typeof fetch = mirroringFetch({ fetch });

guard(createMcpHandler(factory), { tools: toolsOf(factory) });
toNodeHandler(guard(createMcpHandler(factory)));
Fastify().addHook("onRequest", guardMiddleware({ tools: toolsOf(factory) }));
// @ts-expect-error
guardMiddleware();
// @ts-expect-error
guardMiddleware({ mode: "report" });

guard(createMcpHandler(factory), {
  mode: "report",
  serves: {
    Region: "eu",
    Shard: [1, 2],
    Tenant: async (tenant, _request, options) => tenant === options?.authInfo?.clientId,
  },
  onMismatch: ({ outcome, header }, request) => {
    assertType<"refused" | "reported" | "excused">()(outcome, true);
    assertType<string>()(header, true);
    assertType<Request>()(request, true);
  },
  onError: (error) => assertType<Error>()(error, true),
});

const nullableHandler = guard((request) => (request.url ? new Response() : null));
assertType<Promise<Response | null>>()(nullableHandler(new Request("http://localhost/")), true);

const app = guard(new Hono());
app.fetch(new Request("http://localhost/"));
// @ts-expect-error
app.request;
// @ts-expect-error
guardMiddleware({ tools, olderClient: "allow" });

// A `serves` callback needs no cast, regardless of its tag's type.
const tenants = new Set(["acme"]);
guard(createMcpHandler(factory), {
  serves: {
    Tenant: (tenant) => tenants.has(tenant),
    Shard: (shard: number | undefined) => shard === 1,
  },
  requires: { Tenant: true, Shard: { except: ["ping"] } },
  optionalHeaders: ["Tenant"],
  tools: [{ name: "ping", inputSchema: { type: "object" } }],
});
guard(createMcpHandler(factory), { tags: { tenant: "Tenant" } });
// @ts-expect-error `guardMiddleware` sees no responses, so it cannot add tags to a list.
guardMiddleware({ tools, tags: { tenant: "Tenant" } });
