import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { mcpHeader, toolInput } from "zod-mcp-header";
import { guardMiddleware } from "zod-mcp-header/node";
import { guard, withMcpHeaders } from "zod-mcp-header/server";
import { createToolCall, LEGACY, MODERN, startHttpServer } from "./http.js";
import { createTextResult, INFO } from "./warehouse.js";

const inputSchema = z.object({
  // Accepts any string, so that only header validation can refuse a call.
  region: mcpHeader(z.string(), "Region", { routing: true }),
  shard: mcpHeader(z.int(), "Shard").optional(),
});

export const encodeBase64Header = (text) => `=?base64?${btoa(text)}?=`;

export const createSqlCall = (version, region, headers) =>
  createToolCall(version, "execute_sql", { region }, headers);

const tools = { execute_sql: inputSchema, status: null };

/**
 * The validation layers. Each accepts a server factory, options and a request body callback, and
 * returns a listener.
 */
export const VALIDATION_LAYERS = {
  withMcpHeaders: (createServer, options, onBody) =>
    withBodySpy(
      createMcpHandler(() => withMcpHeaders(createServer(), options)),
      onBody,
    ),
  guard: (createServer, options, onBody) =>
    withBodySpy(guard(createMcpHandler(createServer), options), onBody),
  guardMiddleware(createServer, options) {
    const middleware = guardMiddleware({ tools, ...options });
    const listener = toNodeHandler(createMcpHandler(createServer));
    return (req, res) => middleware(req, res, () => listener(req, res, req.body));
  },
};

const withBodySpy = (handler, onBody) =>
  toNodeHandler({
    async fetch(request, ...rest) {
      onBody(await request.clone().text());
      return handler.fetch(request, ...rest);
    },
  });

/**
 * Starts a server in "eu" and one in "us". Each tool call appends an entry such as "us in eu" to
 * `runs`. Except with `guardMiddleware`, each received call appends one to `receivedCalls`.
 */
export async function startRegions(layer, getOptions) {
  const runs = [];
  const receivedCalls = [];

  function startRegion(localRegion) {
    function createServer() {
      const server = new McpServer(INFO);
      const recordRun = (label) => createTextResult(runs.push(`${label} in ${localRegion}`));
      server.registerTool("execute_sql", { inputSchema: toolInput(inputSchema) }, ({ region }) =>
        recordRun(region),
      );
      server.registerTool("status", {}, () => recordRun("status"));
      return server;
    }
    function onBody(body) {
      for (const [, region] of body.matchAll(/"region":"(.*?)"/g)) {
        receivedCalls.push(`${region} in ${localRegion}`);
      }
    }
    return startHttpServer(VALIDATION_LAYERS[layer](createServer, getOptions(localRegion), onBody));
  }

  const eu = await startRegion("eu");
  const us = await startRegion("us");
  return {
    ports: { eu: eu.port, us: us.port },
    runs,
    receivedCalls,
    clearRecords() {
      runs.length = 0;
      receivedCalls.length = 0;
    },
    close() {
      eu.close();
      us.close();
    },
  };
}

/**
 * Yields each combination of argument and region header, in each form that a proxy might misparse.
 */
export function* generateAmbiguousCalls() {
  const regions = ["eu", "us", "US", "mars", "eu, us", "", "=?base64?*?="];
  const lines = [
    undefined,
    "",
    "eu",
    "us",
    "US",
    "mars",
    "eu, us",
    encodeBase64Header("us"),
    encodeBase64Header("us").toLowerCase(),
    encodeBase64Header("*"),
    ["eu", "us"],
    ["us", "eu"],
    ["", "us"],
  ];
  const extras = [
    { "mcp-name": "execute_sql" },
    { "mcp-name": undefined },
    { "mcp-name": encodeBase64Header("execute_sql") },
    { "mcp-name": "execute_sql", Mcp_Param_Region: "eu" },
    { "mcp-name": "execute_sql", Mcp_Param_Region: "us" },
    { "mcp-name": "execute_sql", "mcp-protocol-version": [MODERN, LEGACY] },
  ];
  for (const version of [MODERN, LEGACY, undefined]) {
    for (const region of regions) {
      for (const line of lines) {
        for (const extra of extras) {
          const request = createSqlCall(version, region, { ...extra, "Mcp-Param-Region": line });
          yield { region, line, request };
        }
      }
    }
  }
}
