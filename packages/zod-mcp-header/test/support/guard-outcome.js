import { expect, vi } from "vitest";
import { guard } from "../../src/server/index.ts";
import { TOOLS, toRequest } from "./requests.js";

const readMessage = (request) =>
  request
    .clone()
    .json()
    .catch(() => {});

/** Returns `true` if `message` has an id in the range that the guard uses for its list requests. */
export const isOwnListing = (message) => message?.id >= 2 ** 30;

/**
 * Sends `requestSpec` through a guard created with `options`. Returns the HTTP status, id and error
 * fields of the refusal, or `undefined` if the request reached the handler.
 */
export async function getGuardRefusal(requestSpec, options, ...rest) {
  const handler = vi.fn(() => new Response("ran"));
  // List requests fail with "method not found", so calls are validated only against `tools`.
  async function handleRequest(request) {
    const message = await readMessage(request);
    if (!isOwnListing(message)) return handler(request);
    return Response.json({ id: message.id, error: { code: -32601 } }, { status: 404 });
  }
  const response = await guard(handleRequest, { tools: TOOLS, ...options })(
    requestSpec instanceof Request ? requestSpec : toRequest(requestSpec),
    ...rest,
  );
  if (handler.mock.calls.length > 0) {
    expect(await response.text()).toBe("ran");
    return undefined;
  }
  expect(response.headers.get("content-type")).toBe("application/json");
  const { jsonrpc, id, error } = await response.json();
  expect(jsonrpc).toBe("2.0");
  return { status: response.status, id, ...error };
}

/**
 * Returns the result of `getGuardRefusal` as a string: "ran", "400 -32600" or "Mcp-Name missing".
 */
export async function getGuardOutcome(...args) {
  const refusal = await getGuardRefusal(...args);
  if (!refusal) return "ran";
  const { status, code, data } = refusal;
  const statusSuffix = status === 400 ? "" : `, under ${status}`;
  return code === -32020 ? `${data.header} ${data.reason}${statusSuffix}` : `${status} ${code}`;
}
