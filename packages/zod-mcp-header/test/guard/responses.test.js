import { gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import { guard } from "../../src/server/index.ts";
import { createResultResponse, toToolEntries } from "../support/mock-server.js";
import {
  buildLegacyRequest,
  buildModernRequest,
  buildSqlCall,
  TOOLS,
  toRequest,
} from "../support/requests.js";
import { createObjectSchema } from "../support/schemas.js";
import { getListedTags, readMessages } from "./support/sdk-handlers.js";

const UNTAGGED_TOOLS = { sql: createObjectSchema({ region: { type: "string" } }) };
const OPTIONS = { tools: UNTAGGED_TOOLS, tags: { region: "Region" } };
const LIST = { tools: toToolEntries(UNTAGGED_TOOLS) };
const GZIP = { "accept-encoding": "gzip" };

const createListRequest = (headers) => toRequest(buildModernRequest("tools/list", {}, headers));
const createResponse = (body, type, headers) =>
  new Response(body, { headers: { "content-type": type, ...headers } });

function createCompressedList() {
  const body = gzipSync(JSON.stringify({ jsonrpc: "2.0", id: 1, result: LIST }));
  return createResponse(body, "application/json", { "content-encoding": "gzip" });
}

describe.each(["application/json", "text/event-stream"])("a response of the type %s", (type) => {
  test.each([
    ["tools/call", buildSqlCall(buildModernRequest, "eu", GZIP), OPTIONS],
    [
      "an exempt tools/call",
      buildSqlCall(buildLegacyRequest, undefined, GZIP),
      { ...OPTIONS, olderClients: "allow" },
    ],
    ["resources/list", buildModernRequest("resources/list", {}, GZIP), OPTIONS],
    ["GET", { method: "GET", headers: GZIP }, OPTIONS],
    ["DELETE", { method: "DELETE", headers: GZIP }, OPTIONS],
    ["tools/list, without tags or tools,", buildModernRequest("tools/list", {}, GZIP), {}],
  ])("to %s is returned as the same unread object", async (_, request, options) => {
    const response = createResponse(new ReadableStream(), type);
    const handler = vi.fn(({ headers }) => headers.get("accept-encoding") === "gzip" && response);
    expect(await guard(handler, options)(toRequest(request))).toBe(response);
    expect([response.bodyUsed, response.body.locked]).toEqual([false, false]);
  });
});

describe("a list response", () => {
  test("forwards a preceding event before the list exists, and propagates cancellation", async () => {
    const event = 'data: {"jsonrpc":"2.0","method":"notifications/progress"}\n\n';
    const cancel = vi.fn();
    const start = (controller) => controller.enqueue(new TextEncoder().encode(event));
    const handler = () =>
      createResponse(new ReadableStream({ start, cancel }), "text/event-stream");
    const reader = (await guard(handler, OPTIONS)(createListRequest())).body.getReader();
    expect(new TextDecoder().decode((await reader.read()).value)).toBe(event);
    await reader.cancel();
    expect(cancel).toHaveBeenCalledOnce();
  });

  test("preserves its headers, except those that describe the original body", async () => {
    const response = createResultResponse({ id: 1 }, LIST);
    for (const header of ["set-cookie a=1", "set-cookie b=2", "content-length 9", "etag 1"]) {
      response.headers.append(...header.split(" "));
    }
    expect([...(await guard(() => response, OPTIONS)(createListRequest())).headers]).toEqual([
      ["content-type", "application/json"],
      ["set-cookie", "a=1"],
      ["set-cookie", "b=2"],
    ]);
  });

  test("preserves the status, challenge and body of an error", async () => {
    const init = { status: 401, headers: { "www-authenticate": "Bearer" } };
    const handler = () => Response.json({ error: "invalid_token" }, init);
    const response = await guard(handler, OPTIONS)(createListRequest());
    expect([response.status, response.headers.get("www-authenticate")]).toEqual([401, "Bearer"]);
    expect(await response.json()).toEqual({ error: "invalid_token" });
  });

  test("preserves its text if no entry changes, even an integer beyond 2^53", async () => {
    const text = JSON.stringify({ id: 1, result: { tools: toToolEntries(TOOLS) } }).replace(
      '"integer"',
      '"integer", "maximum": 9223372036854775807',
    );
    const guarded = guard(() => createResponse(text, "application/json"), { tools: TOOLS });
    expect(await (await guarded(createListRequest())).text()).toBe(text);
  });
});

test("a resumed stream preserves the text of a result that only resembles a list", async () => {
  const result = '{"events":[{"name":"sql","data":{"id":9223372036854775807}}]}';
  const text = `id: 2\ndata: {"id":1,"result":${result}}\n\n`;
  const guarded = guard(() => createResponse(text, "text/event-stream"), OPTIONS);
  const response = await guarded(toRequest({ method: "GET", headers: { "last-event-id": "1" } }));
  expect(await response.text()).toBe(text);
});

describe("compression", () => {
  const compressIfAccepted = ({ headers }) =>
    /gzip/.test(headers.get("accept-encoding"))
      ? createCompressedList()
      : createResultResponse({ id: 1 }, LIST);

  test("in the handler is disabled for a list", async () => {
    const response = await guard(compressIfAccepted, OPTIONS)(createListRequest(GZIP));
    expect(getListedTags(await response.json())).toEqual({ sql: ["Region"] });
  });

  test("is disabled where the request's headers are immutable", async () => {
    const request = createListRequest(GZIP);
    request.headers.set = () => {
      throw new TypeError("immutable");
    };
    const response = await guard(compressIfAccepted, OPTIONS)(request);
    expect(getListedTags(await response.json())).toEqual({ sql: ["Region"] });
  });

  test.each(["gzip", undefined])(
    "around the guard still receives the client's Accept-Encoding: %s",
    async (encoding) => {
      const request = createListRequest({ "accept-encoding": encoding });
      await guard(compressIfAccepted, OPTIONS)(request);
      expect(request.headers.get("accept-encoding") ?? undefined).toBe(encoding);
    },
  );

  test("that fetch has already decoded leaves no Content-Encoding", async () => {
    const response = createResultResponse({ id: 1 }, LIST);
    response.headers.set("content-encoding", "gzip");
    const rewritten = await guard(() => response, OPTIONS)(createListRequest(GZIP));
    expect(rewritten.headers.has("content-encoding")).toBe(false);
    expect(getListedTags((await readMessages(rewritten))[0])).toEqual({ sql: ["Region"] });
  });

  test("that ignores Accept-Encoding passes in report mode", async () => {
    const [response, onError] = [createCompressedList(), vi.fn()];
    const guarded = guard(() => response, { ...OPTIONS, mode: "report", onError });
    expect(await guarded(createListRequest())).toBe(response);
    expect(await response.bytes()).toEqual(await createCompressedList().bytes());
    expect(onError).toHaveBeenCalledOnce();
  });

  test("that ignores Accept-Encoding fails the list, and onError names the cause", async () => {
    const onError = vi.fn();
    const response = await guard(createCompressedList, { ...OPTIONS, onError })(
      createListRequest(),
    );
    expect(response.status).toBe(500);
    expect(await response.json()).toMatchObject({ id: 1, error: { code: -32603 } });
    expect(onError.mock.calls).toMatchObject([
      [{ message: expect.stringMatching(/Accept-Encoding/) }],
    ]);
  });
});
