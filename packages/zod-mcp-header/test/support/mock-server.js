import { onTestFinished, vi } from "vitest";
import { guard } from "../../src/server/index.ts";
import { TOOLS, toRequest } from "./requests.js";

export const toToolEntries = (inputSchemas) =>
  Object.entries(inputSchemas).map(([name, inputSchema]) => ({ name, inputSchema }));

export const createResultResponse = ({ id }, result) =>
  Response.json({ jsonrpc: "2.0", id, result });

/**
 * Returns a mock server that performs no validation, behind a guard created with `options`.
 * A test can replace `server.tools`, set `ttlMs` and `cacheScope` in `server.caching`, or set
 * `server.onList` and `server.onCall` to override the responses.
 */
export function createGuardedServer(options) {
  const server = {
    tools: TOOLS,
    events: {},
    caching: {},
    listings: [],
    calls: [],
    onError: vi.fn(),
    onMismatch: vi.fn(),
    getErrors: () => server.onError.mock.calls.map(([{ message }]) => message),
    getReports: () => server.onMismatch.mock.calls.map(([report]) => report),
    send: (requestSpec, ...rest) =>
      guarded(requestSpec instanceof Request ? requestSpec : toRequest(requestSpec), ...rest),

    /**
     * Sends a request, and returns its outcome as a string: "ran", "400 different" or "200 -32602".
     */
    async getOutcome(...args) {
      const response = await server.send(...args);
      const { error } = await response.json();
      return error ? `${response.status} ${error.data?.reason ?? error.code}` : "ran";
    },
  };

  async function handleRequest(request, ...rest) {
    const message = await request.json();
    const [listKind, verb] = String(message.method).split("/");
    server[verb === "list" ? "listings" : "calls"].push({ request, message, rest });
    if (verb !== "list")
      return server.onCall?.(message, request) ?? createResultResponse(message, {});
    const response = await server.onList?.(message, request, ...rest);
    return (
      response ??
      createResultResponse(message, {
        [listKind]: toToolEntries(server[listKind]),
        ...server.caching,
      })
    );
  }

  const { onError, onMismatch } = server;
  const guarded = guard(handleRequest, { onError, onMismatch, ...options });
  return server;
}

/**
 * Mocks the clock and timers until the test ends. Returns a function that advances them by `ms`.
 */
export function useFakeTimers() {
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  return (ms) => vi.advanceTimersByTimeAsync(ms);
}
