import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import wire from "../../zod-mcp-header/test/cases/wire.json" with { type: "json" };
import { CALLS, getMismatch, withArgumentText } from "../support/calls.js";
import { createToolCall, LEGACY, MODERN, sendRequest } from "../support/http.js";
import { resolveFromRoot } from "../support/run.js";
import { serveCommand, serveWorker } from "../support/runtime/serve.js";

const [APP, NODE_HOST, MIDDLEWARE] = ["app.js", "node.js", "middleware.js"].map((name) =>
  resolveFromRoot("packages/interop/support/runtime", name),
);
const resolveBinary = (name) =>
  resolveFromRoot("packages/interop/runtimes/node_modules/.bin", name);
const DENO_FLAGS = ["--quiet", "--no-lock", "--allow-env"];

const serveOnNode = () => serveCommand(() => [process.execPath, "--no-warnings", NODE_HOST, APP]);
const serveOnBun = () => serveCommand(() => [resolveBinary("bun"), APP]);
const serveOnDeno = () =>
  serveCommand((port) => [
    resolveBinary("deno"),
    "serve",
    ...DENO_FLAGS,
    "--host=127.0.0.1",
    `--port=${port}`,
    APP,
  ]);

const createCall = (region, headers, version = MODERN) =>
  createToolCall(version, "sql", { region: "eu" }, { "mcp-param-region": region, ...headers });
const getResult = ({ message }) => message.error ?? JSON.parse(message.result.content[0].text);
const EXPECTED_RESULT = { region: "eu" };
const REFUSED = { code: -32020, data: { header: "Mcp-Param-Region", reason: "different" } };

describe.each([
  ["Node", serveOnNode],
  ["Bun", serveOnBun],
  ["Deno", serveOnDeno],
  ["workerd", () => serveWorker(APP)],
])("%s", (runtime, startRuntime) => {
  let url;
  let stop;

  beforeAll(async () => {
    ({ origin: url, stop } = await startRuntime());
  });
  afterAll(() => stop?.());

  test("the library returns the expected results", async () => {
    expect(await (await fetch(`${url}/results`)).json()).toEqual({
      encode: wire.encode.map(({ header }) => header),
      decode: wire.decode.map(({ value }) => value),
      checks: wire.checks.map(({ reason }) => reason),
      headers: Array(3).fill({ "Mcp-Param-A": "=?base64?w6k=?=" }),
      client: expect.stringMatching(/"result".*Zürich/),
    });
  });

  test.each(CALLS)("the guard checks: %s", async (_, args, headers, mismatch) => {
    for (const version of [MODERN, LEGACY]) {
      const { status, message } = await sendRequest(
        `${url}/mcp`,
        withArgumentText(createToolCall(version, "sql", {}, headers), args),
      );
      // A legacy client without mirrored headers is refused with 200, so that it reads the error.
      const mirrors =
        version === MODERN || Object.keys(headers).some((name) => /^mcp-/i.test(name));
      expect(status).toBe(mismatch && mirrors ? 400 : 200);
      if (mismatch) expect(getMismatch(message)).toBe(mismatch.replace("repeated", "different"));
      else expect(JSON.parse(message.result.content[0].text)).toMatchObject(JSON.parse(args));
    }
  });

  test("the guard reads a large body, and refuses a malformed body", async () => {
    const { body, headers } = createToolCall(MODERN, "sql", {});
    expect(
      (await sendRequest(`${url}/mcp`, { headers, body: JSON.stringify(body).padEnd(2 ** 21) }))
        .status,
    ).toBe(200);
    expect(
      (await sendRequest(`${url}/mcp`, { headers, body: Buffer.from([0x22, 0xff, 0x22]) })).message
        .error.code,
    ).toBe(-32700);
  });

  test("the guard accepts tools that were listed at module load", async () => {
    expect(
      getResult(await sendRequest(`${url}/table`, createCall("us", {}, LEGACY))),
    ).toMatchObject(REFUSED);
    expect(getResult(await sendRequest(`${url}/table`, createCall("eu", {}, LEGACY)))).toEqual(
      EXPECTED_RESULT,
    );
  });

  test("the guard adds the missing headers to an exempt legacy call", async () => {
    const response = await sendRequest(
      `${url}/echo`,
      createToolCall(LEGACY, "sql", { region: "Zürich", shard: 7 }),
    );
    expect(getResult(response)).toMatchObject({
      "mcp-param-region": "=?base64?WsO8cmljaA==?=",
      "mcp-param-shard": "7",
    });
  });

  test.each([MODERN, LEGACY])(
    "the handler's own body size limit applies, in %s",
    async (version) => {
      const { body, headers } = createCall("eu", {}, version);
      const statuses = [];
      for (const size of [2 ** 17, 2 ** 15, 2 ** 17, 2 ** 15]) {
        const padded = { headers, body: JSON.stringify(body).padEnd(size) };
        // The limit must also apply to a body without Content-Length.
        if (statuses.length > 1) padded.headers = { ...headers, "transfer-encoding": "chunked" };
        statuses.push((await sendRequest(`${url}/small`, padded)).status);
      }
      expect(statuses).toEqual([413, 200, 413, 200]);
    },
  );

  describe("the runtime's sender metadata", () => {
    const sender = runtime === "workerd" ? "ZRH" : "127.0.0.1";
    const getSenderMetadata = async (path, region, version) =>
      getResult(
        await sendRequest(url + path, createCall(region, { "cf-blob": '{"colo":"ZRH"}' }, version)),
      );

    test("reaches a handler, on the runtime's own request", async () => {
      expect(await getSenderMetadata("/sender", "eu")).toEqual({ isOwn: true, sender });
    });

    test("reaches a handler when the guard has added headers", async () => {
      expect(await getSenderMetadata("/lenient-sender", undefined, LEGACY)).toMatchObject({
        sender,
      });
    });

    // The SDK passes a tool a clone of a legacy request, for which Bun has no metadata.
    test("reaches the SDK's tools as it does without the guard", async () => {
      const unguarded = await getSenderMetadata("/sdk-sender-unguarded", "eu", LEGACY);
      expect(await getSenderMetadata("/sdk-sender", "eu", LEGACY)).toMatchObject(unguarded);
      expect(await getSenderMetadata("/sdk-sender", "eu", MODERN)).toEqual({ isOwn: true, sender });
    });
  });

  test("a handler that ignores its argument cannot run the call in place of the listing", async () => {
    const { status, message } = await sendRequest(`${url}/closure`, createCall("us", {}, LEGACY));
    expect([status, message.error.code]).toEqual([500, -32603]);
    expect(await (await fetch(`${url}/closure-runs`)).json()).toBe(0);
  });

  test("a handler can copy its request after a listing", async () => {
    expect(getResult(await sendRequest(`${url}/copy`, createCall("eu")))).toEqual(EXPECTED_RESULT);
  });

  test("a guard in report mode does not disable validation in the server behind it", async () => {
    const { message } = await sendRequest(`${url}/report`, createCall("us", {}, LEGACY));
    expect(message.error.data.reason).toBe("different");
  });

  test("a body over the guard's limit is refused, even without Content-Length", async () => {
    const { body, headers } = createCall("eu", { "transfer-encoding": "chunked" });
    const padded = { headers, body: JSON.stringify(body).padEnd(2001) };
    expect((await sendRequest(`${url}/limited`, padded)).status).toBe(413);
  });
});

test.each([
  ["Node", [process.execPath]],
  ["Bun", [resolveBinary("bun")]],
  ["Deno", [resolveBinary("deno"), "run", ...DENO_FLAGS, "--allow-net=127.0.0.1"]],
])("on the node:http of %s, guardMiddleware checks calls", async (_, command) => {
  const { origin, stop } = await serveCommand(() => [...command, MIDDLEWARE]);
  onTestFinished(stop);
  for (const version of [MODERN, LEGACY]) {
    expect(getResult(await sendRequest(origin, createCall("us", {}, version)))).toMatchObject(
      REFUSED,
    );
    expect(getResult(await sendRequest(origin, createCall("eu", {}, version)))).toEqual(
      EXPECTED_RESULT,
    );
  }
});
