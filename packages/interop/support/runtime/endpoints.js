import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { guard, toolsOf, withMcpHeaders } from "zod-mcp-header/server";
import { createTextResult, createWarehouseFactory, INFO, input } from "../warehouse.js";

const ALLOW_LEGACY = { olderClients: "allow" };

/** Returns a handler whose only tool, `sql`, responds with `describe(httpRequest)`. */
function createInspectingHandler(inspectRequest) {
  return createMcpHandler(() => {
    const server = withMcpHeaders(new McpServer(INFO));
    server.registerTool("sql", { inputSchema: input }, (_, { http }) =>
      createTextResult(inspectRequest(http.req)),
    );
    return server;
  });
}

/**
 * Returns an endpoint that reports the runtime's sender metadata for the request that
 * `createHandler` inspects.
 */
function createSenderEndpoint(createHandler) {
  let incoming;
  let host;
  const handler = createHandler((request) => ({
    isOwn: request === incoming,
    sender:
      request.cf?.colo ??
      host.requestIP?.(request)?.address ??
      host.remoteAddr?.hostname ??
      host.incoming?.socket.remoteAddress,
  }));
  return (...args) => {
    [incoming, host] = args;
    return handler(...args);
  };
}

let closureRuns = 0;
const countingHandler = createMcpHandler(createWarehouseFactory(() => closureRuns++));
const unguardedHandler = createMcpHandler(createWarehouseFactory());

const createPerRequestHandler = (inspectRequest) => (request) =>
  createInspectingHandler(() => inspectRequest(request)).fetch(request);

export const ENDPOINTS = {
  "/mcp": guard(createMcpHandler(createWarehouseFactory())).fetch,
  "/table": guard(createMcpHandler(createWarehouseFactory()), {
    tools: await toolsOf(createWarehouseFactory()),
  }).fetch,
  "/small": guard(createMcpHandler(createWarehouseFactory(), { maxRequestBodySize: 2 ** 16 }))
    .fetch,
  "/echo": guard(
    createInspectingHandler(({ headers }) => Object.fromEntries(headers)),
    ALLOW_LEGACY,
  ).fetch,
  "/sender": createSenderEndpoint((inspectRequest) =>
    guard(createPerRequestHandler(inspectRequest)),
  ),
  "/lenient-sender": createSenderEndpoint((inspectRequest) =>
    guard(createPerRequestHandler(inspectRequest), ALLOW_LEGACY),
  ),
  "/sdk-sender": createSenderEndpoint(
    (inspectRequest) => guard(createInspectingHandler(inspectRequest)).fetch,
  ),
  "/sdk-sender-unguarded": createSenderEndpoint(
    (inspectRequest) => createInspectingHandler(inspectRequest).fetch,
  ),
  "/closure": (request) => guard(() => countingHandler.fetch(request), { onError() {} })(request),
  "/closure-runs": () => Response.json(closureRuns),
  "/copy": guard((request) => unguardedHandler.fetch(new Request(request, { redirect: "manual" }))),
  "/report": guard(
    createInspectingHandler(() => ({ region: "eu" })),
    { mode: "report" },
  ).fetch,
  "/limited": guard(unguardedHandler, { maxBodyBytes: 2000 }).fetch,
};
