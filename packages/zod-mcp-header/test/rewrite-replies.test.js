import { describe, expect, test, vi } from "vitest";
import { rewriteReplies } from "../src/listing/rewrite-replies.ts";

const reply = { jsonrpc: "2.0", id: 1, result: {} };
const errorReply = { jsonrpc: "2.0", id: 2, error: { code: -1 } };
const request = { jsonrpc: "2.0", id: 1, method: "roots/list" };
const markReply = (message) => ({ ...message, marked: true });
const formatEvent = (message) => `data: ${JSON.stringify(message)}\n\n`;

function createResponse(contentType, body, { status, headers } = {}) {
  return new Response(body, { status, headers: { "content-type": contentType, ...headers } });
}

/** Returns a response with an open body, and the functions that write to it and observe it. */
function createOpenResponse(contentType = "text/event-stream") {
  const cancel = vi.fn();
  let controller;
  const body = new ReadableStream({ start: (value) => (controller = value), cancel });
  const write = (text) => controller.enqueue(new TextEncoder().encode(text));
  return { response: createResponse(contentType, body), write, cancel };
}

describe.each([
  ["application/json", JSON.stringify],
  ["text/event-stream", formatEvent],
])("%s", (contentType, formatMessage) => {
  test.each([
    ["a result", reply, markReply(reply)],
    ["an error", errorReply, markReply(errorReply)],
    ["a batch", [reply, request, errorReply], [markReply(reply), request, markReply(errorReply)]],
    ["a batch of one", [reply], [markReply(reply)]],
    ["a request as itself", request, request],
  ])("rewrites %s", async (_, message, expected) => {
    const response = createResponse(contentType, formatMessage(message));
    const rewritten = await rewriteReplies(response, async (original) => markReply(original));
    expect(await rewritten.text()).toBe(formatMessage(expected));
  });

  test("preserves the text of an unchanged reply", async () => {
    const body = formatMessage(reply).replace("{}", '{ "n": 9007199254740993 }');
    const rewritten = await rewriteReplies(
      createResponse(contentType, body),
      (original) => original,
    );
    expect(await rewritten.text()).toBe(body);
  });

  test("preserves the status and the headers, except those that describe the original body", async () => {
    const preservedHeaders = [
      ["content-type", contentType],
      ["mcp-session-id", "s"],
      ["set-cookie", "a=1"],
      ["set-cookie", "b=2"],
    ];
    const headers = [...preservedHeaders, ["content-length", "9"], ["etag", '"1"']];
    const response = new Response(formatMessage(reply), { status: 400, headers });
    const rewritten = await rewriteReplies(response, markReply);
    expect([rewritten.status, [...rewritten.headers]]).toEqual([400, preservedHeaders]);
  });

  test.each([
    ["in one chunk", 1, 65],
    ["in many chunks", 65, 1],
  ])("rejects more than 64 MiB %s, and cancels the source", async (_, chunkCount, mebibytes) => {
    const { response, write, cancel } = createOpenResponse(contentType);
    const chunk = "x".repeat(mebibytes * 2 ** 20);
    write(chunkCount === 1 ? `data: ${chunk}\n\n` : "data: ");
    if (chunkCount > 1) for (let index = 0; index < chunkCount; index++) write(chunk);
    const text = rewriteReplies(response, markReply).then((rewritten) => rewritten.text());
    await expect(text).rejects.toThrow(/larger than 64 MiB/);
    expect(cancel).toHaveBeenCalled();
  });

  test("fails if `rewrite` throws", async () => {
    const response = createResponse(contentType, formatMessage(reply));
    const rewritten = rewriteReplies(response, () => Promise.reject(new Error("Failed")));
    await expect(rewritten.then((result) => result.text())).rejects.toThrow("Failed");
  });
});

test("returns a response of another content type unchanged", async () => {
  const response = createResponse("text/plain", JSON.stringify(reply));
  expect(await rewriteReplies(response, markReply)).toBe(response);
});

test("forwards every other part of an event stream before the next one arrives", async () => {
  const { response, write } = createOpenResponse();
  const { body } = await rewriteReplies(response, markReply);
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  const parts = [": ping\n", "retry: 5\n", "id: 1\n\n", "id: 2\ndata: \n\n", formatEvent(request)];
  for (const part of parts) {
    for (const character of part) write(character);
    expect((await reader.read()).value).toBe(part);
  }
  write(`id: 3\nevent: message\n${formatEvent(reply)}`);
  expect((await reader.read()).value).toBe(
    `id: 3\nevent: message\n${formatEvent(markReply(reply))}`,
  );
});

test("cancels the source while `rewrite` is pending", async () => {
  const { response, write, cancel } = createOpenResponse();
  const rewrite = vi.fn(() => new Promise(() => {}));
  write(formatEvent(reply));
  const { body } = await rewriteReplies(response, rewrite);
  await vi.waitFor(() => expect(rewrite).toHaveBeenCalled());
  await body.cancel("reason");
  expect(cancel).toHaveBeenCalledExactlyOnceWith("reason");
});
