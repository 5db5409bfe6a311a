import { randomUUID } from "node:crypto";
import { getRequestListener } from "@hono/node-server";
import { NodeStreamableHTTPServerTransport, toNodeHandler } from "@modelcontextprotocol/node";
import { Server as ServerV1 } from "@modelcontextprotocol/sdk/server/index.js";
import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport as TransportV1 } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import express from "express";
import express4 from "express-4";
import Fastify from "fastify";
import { Hono } from "hono";
import { toNodeHandler as toSrvxNodeHandler } from "srvx/node";
import { guardMiddleware } from "zod-mcp-header/node";
import { guard } from "zod-mcp-header/server";
import { startHttpServer } from "./http.js";
import { input } from "./warehouse.js";

export function createGuardedHandler(createServer, options) {
  return guard(createMcpHandler(createServer), options);
}

export function withGuardMiddleware(listener, options) {
  const middleware = guardMiddleware({ tools: { sql: input }, ...options });
  return (req, res) => middleware(req, res, () => listener(req, res, req.body));
}

// Each stack accepts a Catalog and the guard's options, and returns a listener for `node:http`. If
// the options are undefined, the stack has no guard.

const createMcpServerHandler = (catalog) => createMcpHandler(() => catalog.createServer());
const createLowLevelHandler = (catalog) =>
  createMcpHandler(() => catalog.createLowLevelServer(Server));

const withOptionalGuard = (handler, options) => (options ? guard(handler, options) : handler);

/** Returns the guard middleware. `options.tools` defaults to the current schemas of `catalog`. */
function createMiddleware(catalog, options) {
  if (!options) return (_request, _response, next) => next();
  return guardMiddleware({ ...options, tools: options.tools ?? (() => catalog.schemas) });
}

function createNodeListener(catalog, options, listener) {
  const middleware = createMiddleware(catalog, options);
  return (req, res) => middleware(req, res, () => listener(req, res, req.body));
}

const createStatelessBuilder = (Transport, createServer) => (catalog, options) =>
  createNodeListener(catalog, options, async (req, res, body) => {
    const transport = new Transport({ sessionIdGenerator: undefined });
    await createServer(catalog).connect(transport);
    await transport.handleRequest(req, res, body);
  });

async function buildStatefulStack(catalog, options) {
  const transport = new TransportV1({ sessionIdGenerator: randomUUID });
  await catalog.createServer(McpServerV1, true).connect(transport);
  return createNodeListener(catalog, options, (...args) => transport.handleRequest(...args));
}

const createExpressBuilder = (framework, order) => (catalog, options) => {
  const parts = {
    parser: framework.json({ limit: "8mb" }),
    guard: createMiddleware(catalog, options),
  };
  const handler = toNodeHandler(createMcpServerHandler(catalog));
  const app = framework().set("env", "test");
  for (const part of order) app.use("/mcp", parts[part]);
  const passesBody = order.includes("parser");
  return app.all("/mcp", (req, res) => handler(req, res, passesBody ? req.body : undefined));
};

const createFastifyBuilder = (hook) => async (catalog, options) => {
  const handler = toNodeHandler(createMcpServerHandler(catalog));
  const app = Fastify({ bodyLimit: 8 * 2 ** 20 });
  app.addHook(hook, createMiddleware(catalog, options));
  app.all("/mcp", (request, reply) => handler(request.raw, reply.hijack().raw, request.body));
  await app.ready();
  return app.routing;
};

function buildHonoStack(catalog, options) {
  const handler = withOptionalGuard(createMcpServerHandler(catalog), options);
  const app = new Hono().all("/mcp", (context) => handler.fetch(context.req.raw));
  return getRequestListener(app.fetch, { overrideGlobalObjects: false });
}

async function buildForwardingStack(catalog, options) {
  const { url, server } = await startHttpServer(toNodeHandler(createMcpServerHandler(catalog)));
  server.unref();
  return toNodeHandler({
    fetch: withOptionalGuard((request) => fetch(new Request(url, request)), options),
  });
}

/**
 * `isFetch`: the guard is `guard`, which lists tools and receives repeated header lines joined.
 * `isLegacy`: the server does not support 2026-07-28.
 * `parsesFirst`: the framework parses the body before the guard runs.
 * `limitsFirst`: the SDK's Node adapter enforces its own size limit before the guard runs.
 */
export const STACKS = [
  {
    name: "SDK v2 createMcpHandler",
    isFetch: true,
    limitsFirst: true,
    build: (catalog, options) =>
      toNodeHandler(withOptionalGuard(createMcpServerHandler(catalog), options)),
  },
  {
    name: "SDK v2 low-level Server",
    isFetch: true,
    limitsFirst: true,
    build: (catalog, options) =>
      toNodeHandler(withOptionalGuard(createLowLevelHandler(catalog), options)),
  },
  {
    name: "SDK v2 Node transport",
    isLegacy: true,
    build: createStatelessBuilder(NodeStreamableHTTPServerTransport, (catalog) =>
      catalog.createServer(),
    ),
  },
  {
    name: "SDK v1, stateless",
    isLegacy: true,
    build: createStatelessBuilder(TransportV1, (catalog) => catalog.createServer(McpServerV1)),
  },
  {
    name: "SDK v1 low-level Server",
    isLegacy: true,
    build: createStatelessBuilder(TransportV1, (catalog) =>
      catalog.createLowLevelServer(ServerV1, ListToolsRequestSchema, CallToolRequestSchema),
    ),
  },
  { name: "SDK v1, stateful", isLegacy: true, build: buildStatefulStack },
  { name: "Express, no parser", build: createExpressBuilder(express, ["guard"]) },
  {
    name: "Express, parser first",
    parsesFirst: true,
    build: createExpressBuilder(express, ["parser", "guard"]),
  },
  { name: "Express, parser last", build: createExpressBuilder(express, ["guard", "parser"]) },
  {
    name: "Express 4, parser first",
    parsesFirst: true,
    build: createExpressBuilder(express4, ["parser", "guard"]),
  },
  { name: "Express 4, parser last", build: createExpressBuilder(express4, ["guard", "parser"]) },
  { name: "Fastify, onRequest", build: createFastifyBuilder("onRequest") },
  { name: "Fastify, preHandler", parsesFirst: true, build: createFastifyBuilder("preHandler") },
  { name: "Hono", isFetch: true, build: buildHonoStack },
  {
    name: "srvx, as under h3",
    isFetch: true,
    build: (catalog, options) =>
      toSrvxNodeHandler(withOptionalGuard(createMcpServerHandler(catalog), options).fetch),
  },
  { name: "a remote server", isFetch: true, limitsFirst: true, build: buildForwardingStack },
];
