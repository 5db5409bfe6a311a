import { describe, expect, test, vi } from "vitest";
import { createHttpRequester, createPostHeaders } from "../src/listing/http.ts";
import { listAllPages } from "../src/listing/list.ts";
import { getListingMeta } from "../src/listing/sender.ts";
import { TOOLS } from "../src/wire/methods.ts";

const createPage = (names, nextCursor) => ({
  tools: [...names].map((name) => ({ name })),
  nextCursor,
});
const createSequentialRequester =
  (...pages) =>
  async () =>
    pages.shift();
const createCursorRequester =
  (pages) =>
  async (_, { cursor }) =>
    pages[cursor || "first"];

describe("a cursor is opaque", () => {
  test.each([
    [
      "is constant",
      createSequentialRequester(createPage("a", "x"), createPage("b", "x"), createPage("c")),
    ],
    [
      "is empty on an intermediate page",
      createSequentialRequester(createPage("a", ""), createPage("bc")),
    ],
    ["is null on the last page", createSequentialRequester(createPage("abc", null))],
    [
      "is constant across empty pages",
      createSequentialRequester(
        createPage("a", "x"),
        createPage("", "x"),
        createPage("b", "x"),
        createPage("", "x"),
        createPage("c"),
      ),
    ],
    ["is empty on the only page", createCursorRequester({ first: createPage("abc", "") })],
    [
      "is empty on the last page",
      createCursorRequester({ first: createPage("ab", "2"), 2: createPage("c", "") }),
    ],
    [
      "returns empty pages indefinitely",
      createCursorRequester({ first: createPage("abc", "2"), 2: createPage("", "2") }),
    ],
    [
      "always returns one page with computed defaults",
      async () => ({
        tools: [..."abc"].map((name) => ({ name, inputSchema: { default: crypto.randomUUID() } })),
        nextCursor: "",
      }),
    ],
  ])("so each tool is listed once if it %s", async (_, sendRequest) => {
    const { entries } = await listAllPages(TOOLS, sendRequest);
    expect(entries.map(({ name }) => name)).toEqual(["a", "b", "c"]);
  });

  test.each([
    ["a proxy removes the cursor", async () => createPage("a", "2"), "2"],
    [
      "the pages form a cycle",
      createCursorRequester({
        first: createPage("a", "2"),
        2: createPage("b", "3"),
        3: createPage("a", "2"),
      }),
      "3",
    ],
    [
      "the only page has an empty cursor",
      createCursorRequester({ first: createPage("a", "") }),
      undefined,
    ],
    [
      "the last page has an empty cursor",
      createCursorRequester({ first: createPage("a", "2"), 2: createPage("b", "") }),
      undefined,
    ],
    [
      "the pages advance with a constant cursor",
      createSequentialRequester(createPage("a", "x"), createPage("b", "x"), createPage("c")),
      undefined,
    ],
  ])("repeatedCursor, if %s", async (_, sendRequest, expected) => {
    expect((await listAllPages(TOOLS, sendRequest)).repeatedCursor).toBe(expected);
  });

  test("so an invalid-params error ends the list only for an empty cursor", async () => {
    const rejectCursor =
      (nextCursor) =>
      async (_, { cursor }) => {
        if (cursor === undefined) return createPage("a", nextCursor);
        throw Object.assign(new Error("Invalid cursor"), { code: -32602 });
      };
    expect((await listAllPages(TOOLS, rejectCursor(""))).entries).toEqual([{ name: "a" }]);
    await expect(listAllPages(TOOLS, rejectCursor("2"))).rejects.toThrow("Invalid cursor");
  });

  test("but the page count is limited", async () => {
    const createCountingRequester =
      (pageCount) =>
      async (_, { cursor = "1" }) =>
        createPage("a", Number(cursor) < pageCount ? `${Number(cursor) + 1}` : undefined);
    expect((await listAllPages(TOOLS, createCountingRequester(10_000))).entries).toHaveLength(
      10_000,
    );
    await expect(listAllPages(TOOLS, createCountingRequester(10_001))).rejects.toThrow(
      /more than 10000 pages/,
    );
  });
});

test.each([
  [{ ttlMs: 900, cacheScope: "public" }, 500, true],
  [{ ttlMs: 100, cacheScope: "private" }, 100, false],
  [{}, 0, false],
  [{ ttlMs: -1, cacheScope: "PUBLIC" }, 0, false],
  [{ ttlMs: "900", cacheScope: "public" }, 0, true],
])(
  "a list has the most restrictive cache hints of its pages: %j",
  async (cacheHints, ttlMs, isPublic) => {
    const firstPage = { ...createPage("a", "2"), ttlMs: 500, cacheScope: "public" };
    const listing = await listAllPages(
      TOOLS,
      createSequentialRequester(firstPage, { ...createPage("b"), ...cacheHints }),
    );
    expect(listing).toMatchObject({ ttlMs, isPublic });
  },
);

test("the pages of a list share one size limit", async () => {
  const description = "x".repeat(24 * 2 ** 20);
  let pageCount = 0;
  const postMessage = async ({ id }) =>
    Response.json({ id, result: { tools: [{ description }], nextCursor: `${++pageCount}` } });
  const sendRequest = createHttpRequester(postMessage, undefined, new AbortController().signal);
  await expect(listAllPages(TOOLS, sendRequest)).rejects.toThrow(/larger than 64 MiB/);
  expect(pageCount).toBe(3);
});

test.each([
  ["parses the id as an int32", (id) => id | 0],
  ["parses the id as a uint32", (id) => id >>> 0],
  ["returns the id as a string", String],
])("a server that %s is listed, with ids above the range that clients use", async (_, parseId) => {
  const postMessage = vi.fn(async ({ id }) =>
    Response.json({ id: parseId(id), result: createPage("a") }),
  );
  const sendRequest = createHttpRequester(postMessage, undefined, new AbortController().signal);
  for (const random of [0, 0.5, 1 - Number.EPSILON]) {
    vi.spyOn(Math, "random").mockReturnValue(random);
    expect((await listAllPages(TOOLS, sendRequest)).entries).toEqual([{ name: "a" }]);
  }
  expect(Math.min(...postMessage.mock.calls.map(([{ id }]) => id))).toBeGreaterThan(1e9);
});

describe("a stream that ends before its response", () => {
  const createStreamResponse = (body) =>
    new Response(body, { headers: { "content-type": "text/event-stream" } });
  const formatResponse = (id) => `data: ${JSON.stringify({ id, result: createPage("a") })}\n\n`;

  /** Lists from a server that responds to the POST with `body`, and to each GET with `respond`. */
  function listWithResume(body, respond, signal = new AbortController().signal) {
    const postMessage = vi.fn(async () => createStreamResponse(body));
    const resume = vi.fn(async (lastEventId) =>
      respond(lastEventId, postMessage.mock.calls[0][0].id),
    );
    return {
      resume,
      listing: listAllPages(TOOLS, createHttpRequester(postMessage, undefined, signal, resume)),
    };
  }

  test("is resumed from its last event id each time it ends", async () => {
    const { listing, resume } = listWithResume("id: 1\nretry: 0\ndata:\n\n", (lastEventId, id) =>
      createStreamResponse(lastEventId === "1" ? "id: 2\n\n" : formatResponse(id)),
    );
    expect((await listing).entries).toEqual([{ name: "a" }]);
    expect(resume.mock.calls.map(([lastEventId]) => lastEventId)).toEqual(["1", "2"]);
  });

  test("is resumed after a lost connection", async () => {
    async function* failAfterPriming() {
      yield new TextEncoder().encode("id: 1\nretry: 0\ndata:\n\n");
      throw new TypeError("terminated");
    }
    const { listing } = listWithResume(ReadableStream.from(failAfterPriming()), (_, id) =>
      createStreamResponse(formatResponse(id)),
    );
    expect((await listing).entries).toEqual([{ name: "a" }]);
  });

  test.each([
    ["no event id", "data:\n\n", /ended without a response/],
    ["the response to another request", `id: 1\n${formatResponse(1)}`, /a different request ID/],
  ])("is not resumed if it has %s", async (_, body, expectedMessage) => {
    const { listing, resume } = listWithResume(body);
    await expect(listing).rejects.toThrow(expectedMessage);
    expect(resume).not.toHaveBeenCalled();
  });

  test("is not resumed before the server's retry delay, which is abortable", async () => {
    const { listing, resume } = listWithResume(
      "id: 1\nretry: 9999999999\n\n",
      undefined,
      AbortSignal.timeout(50),
    );
    await expect(listing).rejects.toMatchObject({ name: "TimeoutError" });
    expect(resume).not.toHaveBeenCalled();
  });

  test.each([
    [{ status: 405 }, { name: "Error", message: expect.stringMatching(/GET.*HTTP 405/) }],
    [
      { status: 503, headers: { "retry-after": "5" } },
      { name: "ServerRefusal", status: 503, retryAfter: "5" },
    ],
  ])("fails if the GET response is %j", async (init, expected) => {
    const { listing } = listWithResume("id: 1\nretry: 0\n\n", () => new Response(null, init));
    await expect(listing).rejects.toMatchObject(expected);
  });
});

test("a listing copies a call's _meta and headers, except the request-specific ones", () => {
  const _meta = {
    "acme/tenant": "a",
    baggage: "tenant=a",
    progressToken: 1,
    "io.modelcontextprotocol/logLevel": "debug",
    "io.modelcontextprotocol/related-task": { taskId: "t" },
  };
  expect(getListingMeta({ params: { _meta } })).toEqual({
    "acme/tenant": "a",
    baggage: "tenant=a",
  });

  const copiedHeaders = { authorization: "a", cookie: "b", "x-tenant": "c", "mcp-session-id": "d" };
  const omittedNames = [
    "content-length",
    "connection",
    "dpop",
    "idempotency-key",
    "mcp-param-region",
  ];
  const callHeaders = [
    ...Object.entries(copiedHeaders),
    ...omittedNames.map((name) => [name, "1"]),
  ];
  expect(Object.fromEntries(createPostHeaders({ method: "tools/list" }, callHeaders))).toEqual({
    ...copiedHeaders,
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
    "mcp-method": "tools/list",
  });
});
