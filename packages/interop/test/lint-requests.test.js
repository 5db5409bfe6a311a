import { json } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { findFreePort } from "../support/http.js";
import { runLint } from "../support/lint.js";
import { serveForTest } from "../support/serve.js";

// Tests `lint` against mock servers with behavior that no SDK has.

const SECRET = "sk-Zq81+vTr/93kLm0w";
const NO_TOOLS = { result: { tools: [] } };
const createErrorResponse = (status, code, message = "No") => ({
  status,
  error: { code, message },
});

/** Returns a listener that responds to each message with the result of `respond(message, req)`. */
const createListener = (respond) => async (req, res) => {
  const message = await json(req);
  const { status = 200, ...reply } = respond(message, req);
  res.writeHead(status, { "content-type": "application/json" });
  res.end(JSON.stringify({ jsonrpc: "2.0", id: message.id, ...reply }));
};

const createExpectedFailure = (cause) => ({
  status: 2,
  stdout: "",
  stderr: expect.stringMatching(cause),
});

describe("a server that cannot be listed", () => {
  test.each([401, 403, 429, 500, 503])(
    "receives one request, if it responds with %i",
    async (status) => {
      let requestCount = 0;
      const url = await serveForTest((_, res) => {
        requestCount++;
        res.writeHead(status).end("<html>");
      });
      expect(await runLint(url)).toEqual(createExpectedFailure(`responded with HTTP ${status}\\.`));
      expect(requestCount).toBe(1);
    },
  );

  test("is reported with both of its refusals", async () => {
    const url = await serveForTest(
      createListener(({ method }) =>
        method === "initialize" ? createErrorResponse(403, 2) : createErrorResponse(400, 1),
      ),
    );
    expect(await runLint(url)).toEqual(
      createExpectedFailure(/HTTP 400, error 1\..*legacy client.*HTTP 403, error 2/),
    );
  });

  test.each([
    ["a web page", (_, res) => res.end("<html>"), /not a JSON-RPC response to the request/],
    [
      "no endpoint",
      (_, res) => res.writeHead(404).end(),
      /: The server responded with HTTP 404.\n/,
    ],
    ["a dropped connection", (req) => req.socket.destroy(), /connection failed/],
    [
      "a nameless tool",
      createListener(() => ({ result: { tools: [{}] } })),
      /number 1 has no name/,
    ],
  ])("is reported with the cause: %s", async (_, listener, cause) => {
    expect(await runLint(await serveForTest(listener))).toEqual(createExpectedFailure(cause));
  });

  test("is reported if it refuses the connection", async () => {
    expect(await runLint(`http://127.0.0.1:${await findFreePort()}/`)).toEqual(
      createExpectedFailure(/ECONNREFUSED/),
    );
  });

  test.each([
    ["its headers", () => {}],
    [
      "its body",
      (_, res) => res.writeHead(200, { "content-type": "text/event-stream" }).write(":"),
    ],
  ])("times out if it never finishes %s", async (_, listener) => {
    const url = await serveForTest(listener);
    expect(await runLint(url, "--timeout", "0.5")).toEqual(
      createExpectedFailure(/within 0.5 seconds/),
    );
  });
});

describe("a redirect", () => {
  test.each([301, 302, 303, 307, 308])("to another origin is not followed: %i", async (status) => {
    let requestCount = 0;
    const otherUrl = await serveForTest((_, res) => res.end(`${++requestCount}`));
    const url = await serveForTest((_, res) => res.writeHead(status, { location: otherUrl }).end());
    expect(await runLint(url)).toEqual(
      createExpectedFailure(`HTTP ${status}.*origin, ${new URL(otherUrl).origin}`),
    );
    expect(requestCount).toBe(0);
  });

  test("within the origin is followed, with the headers", async () => {
    const listener = createListener((_, req) =>
      req.headers["x-key"] ? NO_TOOLS : createErrorResponse(401, 1),
    );
    const url = await serveForTest((req, res) =>
      req.url === "/mcp/" ? listener(req, res) : res.writeHead(307, { location: "/mcp/" }).end(),
    );
    expect(await runLint(url, "--header", "X-Key: 1234")).toMatchObject({ status: 0 });
  });

  test.each([
    [307, /redirected more than 5 times/],
    [302, /HTTP 302, a redirect that a POST cannot follow/],
  ])("with status %i to the same URL fails", async (status, cause) => {
    const url = await serveForTest((_, res) => res.writeHead(status, { location: "/mcp" }).end());
    expect(await runLint(url)).toEqual(createExpectedFailure(cause));
  });
});

test.each([
  [
    "no handshake, and no check",
    createErrorResponse(404, -32601),
    NO_TOOLS,
    "answered",
    ["unguarded"],
  ],
  [
    "no legacy revision",
    createErrorResponse(400, -32020),
    createErrorResponse(400, -32020),
    "no-older-clients",
    [],
  ],
  [
    "a lost session",
    { result: {} },
    createErrorResponse(400, -32000),
    "unknown",
    ["guard-unknown"],
  ],
  [
    "a rate limit",
    createErrorResponse(429, 1),
    createErrorResponse(429, 1),
    "unknown",
    ["guard-unknown"],
  ],
  [
    "an internal error",
    createErrorResponse(404, -32601),
    createErrorResponse(500, -32603),
    "unknown",
    ["guard-unknown"],
  ],
])(
  "tests the headers of a server with %s",
  async (_, handshakeResponse, mismatchResponse, mismatch, codes) => {
    const url = await serveForTest(
      createListener(({ method }, { headers }) => {
        if (headers["mcp-method"] !== method) return mismatchResponse;
        return method === "tools/list" ? NO_TOOLS : handshakeResponse;
      }),
    );
    const { status, stdout } = await runLint(url, "--json");
    expect(status).toBe(0);
    expect(JSON.parse(stdout).server).toMatchObject({
      mismatch,
      warnings: codes.map((code) => ({ code })),
    });
  },
);

test.each([
  ["refuses the test", { result: {} }, /refused a legacy client's request/],
  [
    "does not accept legacy clients",
    createErrorResponse(400, -32020),
    /does not accept legacy clients/,
  ],
  ["fails in another way", createErrorResponse(429, 1), /guard-unknown/],
])(
  "reports that Mcp-Param-* is untested, for a server that %s",
  async (_, handshakeResponse, outcome) => {
    const url = await serveForTest(
      createListener(({ method }, { headers }) => {
        if (headers["mcp-method"] !== method) return createErrorResponse(400, -32020);
        return method === "tools/list" ? NO_TOOLS : handshakeResponse;
      }),
    );
    const { status, stdout } = await runLint(url);
    expect([status, stdout]).toEqual([0, expect.stringMatching(outcome)]);
    expect(stdout).toMatch(/not determine whether the server validates .*Mcp-Param-\*/);
  },
);

test("lists a server whose last page has an empty cursor", async () => {
  const tools = [{ name: "a", inputSchema: { type: "object" } }];
  const url = await serveForTest(createListener(() => ({ result: { tools, nextCursor: "" } })));
  expect(await runLint(url)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 tool,"),
  });
});

describe("a credential is not printed", () => {
  function expectNoSecret({ stdout, stderr }) {
    expect(stdout + stderr).not.toMatch(/Zq81|93kLm0w/i);
  }

  test.each([
    [["URL", "--header", SECRET], /number 1\): expected the format/],
    [
      ["URL", "--header", "A: b", "--header", `Bearer ${SECRET}: x`],
      /number 2\): expected the format/,
    ],
    [["URL", "--header", `X-Key: ${SECRET}\nB: c`], /line break/],
    [["URL", "--header", `X-Key: “${SECRET}”`], /printable ASCII/],
    [["URL", "--header", `DPoP: ${SECRET}`], /only one request/],
    [["URL", "--header", `Mcp-Session-Id: ${SECRET}`], /sets this header itself/],
    [["URL", "--header", "X-Key:", SECRET], /Usage/],
    [["URL", `--header X-Key: ${SECRET}`], /Unknown option/],
    [["URL", "--require", `X-Key: ${SECRET}`], /expected one tag name/],
    [["--header", "X-Key:", SECRET], /require a URL/],
    [["http://me:Zq81@127.0.0.1:1/mcp"], /username or password/],
    [["me:Zq81@127.0.0.1/mcp"], /starts with http/],
    [[`127.0.0.1/mcp?key=${SECRET}`], /starts with http/],
    [[`ws://127.0.0.1/${SECRET}`], /starts with http/],
    [[`http://127.0.0.1:port/${SECRET}`], /well-formed/],
  ])("from the arguments %j", async (args, cause) => {
    const url = await serveForTest(createListener(() => NO_TOOLS));
    const result = await runLint(...args.map((arg) => (arg === "URL" ? url : arg)));
    expect(result).toEqual(createExpectedFailure(cause));
    expectNoSecret(result);
  });

  test.each([
    ["a bearer token", (url) => [url, "--header", `Authorization: Bearer ${SECRET}`]],
    ["a query", (url) => [`${url}?key=${encodeURIComponent(SECRET)}`]],
    ["a path", (url) => [`${url}/${encodeURIComponent(SECRET)}`]],
  ])("when the server echoes %s in an error", async (_, buildArgs) => {
    const lintMockServer = async (respond) => {
      const result = await runLint(...buildArgs(await serveForTest(createListener(respond))));
      expectNoSecret(result);
      return result;
    };
    const refusal = createErrorResponse(401, -32001, "Bad key, ending in 93kLm0w");
    expect(await lintMockServer(() => refusal)).toEqual(
      createExpectedFailure(/HTTP 401, error -32001.*--header/),
    );
    const { stdout } = await lintMockServer(({ params }) => (params._meta ? NO_TOOLS : refusal));
    expect(stdout).toMatch(/guard-unknown.*HTTP 401/);
  });
});
