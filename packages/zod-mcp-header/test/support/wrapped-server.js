import { vi } from "vitest";
import { z } from "zod/v4";
import { mcpHeader, toInputSchema } from "../../src/index.ts";
import { withMcpHeaders } from "../../src/server/index.ts";
import { echoArguments, INFO } from "./sdk.js";

export const SQL = z.object({
  region: mcpHeader(z.string(), "Region").default("eu"),
  shard: mcpHeader(z.int(), "Shard").optional(),
});

const INPUTS = { sql: SQL, plain: z.object({ text: z.string().optional() }) };

export function createMcpServer(sdk, runTool, wrapServer = (server) => server) {
  const server = wrapServer(new sdk.McpServer(INFO));
  for (const [name, inputSchema] of Object.entries(INPUTS)) {
    server.registerTool(name, { inputSchema }, (args) => runTool(args));
  }
  return server;
}

export const createListResult = (inputs) => ({
  tools: Object.entries(inputs).map(([name, input]) => ({
    name,
    inputSchema: toInputSchema(input),
  })),
});

/** Returns a low-level `Server` that calls `runTool` for any tool name, listed or not. */
export function createLowLevelServer(
  sdk,
  runTool,
  wrapServer = (server) => server,
  listTools = () => createListResult(INPUTS),
) {
  const server = wrapServer(new sdk.Server(INFO, { capabilities: { tools: {} } }));
  if (listTools) sdk.handle(server, "tools/list", listTools);
  sdk.handle(server, "tools/call", ({ params }) => runTool(params.arguments));
  return server;
}

/**
 * Returns the outcome of `reply`: "ran", a tool error's text, "<header> <reason>" or an error code.
 */
export function getOutcome({ reply: { result, error } }) {
  if (!error) return result.isError ? result.content[0].text : "ran";
  return error.code === -32020 && error.data?.reason
    ? `${error.data.header} ${error.data.reason}`
    : error.code;
}

/**
 * Serves the instances from `createServer`, wrapped by `withMcpHeaders` with `options`, on an entry
 * of `TRANSPORTS`. Returns request functions, and spies for the tool, `onMismatch` and `onError`.
 */
export async function startWrappedServer(
  { sdk, start, buildRequest },
  createServer,
  options,
  ...rest
) {
  const spies = { run: vi.fn(echoArguments), onMismatch: vi.fn(), onError: vi.fn() };
  const { run: runTool, ...callbacks } = spies;
  const wrapServer = (server) => withMcpHeaders(server, { ...callbacks, ...options });
  const send = await start(() => createServer(sdk, runTool, wrapServer, ...rest));
  return {
    ...spies,
    send,
    call: (args, headers, name = "sql") =>
      send(buildRequest("tools/call", { name, arguments: args }, headers)),
    getReports: () =>
      spies.onMismatch.mock.calls.map(([{ outcome, reason }]) => `${outcome} ${reason}`),
    getErrors: () => spies.onError.mock.calls.map(([{ message }]) => message),
  };
}

/**
 * Calls the tool `name` with `args` and `headers` over an in-memory transport, and returns the
 * outcome.
 */
export async function getInMemoryOutcome(server, name, args, headers = {}) {
  const transport = { async start() {}, close: async () => transport.onclose() };
  await server.connect(transport);
  const reply = await new Promise((resolve) => {
    transport.send = async (message) => resolve(message);
    const call = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args } };
    transport.onmessage(call, { requestInfo: { headers } });
  });
  await server.close();
  return getOutcome({ reply });
}
