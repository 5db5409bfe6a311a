import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { describe, expect, test, vi } from "vitest";
import { withMcpHeaders } from "../../src/server/index.ts";
import { createPatchedPackage } from "../support/patched-sdk.js";
import { buildLegacyRequest, buildSqlCall, toRequest } from "../support/requests.js";
import { createObjectSchema, createTaggedSchema } from "../support/schemas.js";
import { echoArguments, INFO } from "../support/sdk.js";
import { buildEnvelopeRequest } from "../support/transports.js";
import { SQL } from "../support/wrapped-server.js";

// Each test patches a copy of the SDK to break one assumption about its internals. A mismatched
// call must still not run, and the response or `onError` must name a cause.

const MISMATCH_ERROR = /Mcp-Param-Region differs/;
const NO_HEADERS_ERROR = /does not expose Mcp-Param-Region.*expectHeaders/s;
const NOT_VALIDATED_ERROR =
  /cannot validate this request.*bypassed the transport that withMcpHeaders wraps/s;

const createRenameCase = (name, cause) => [
  `renames ${name}`,
  new RegExp(`\\b${name}\\b`, "g"),
  "moved",
  cause,
];

/** `getOutput(reply)` returns `reply` joined with every message that `onError` received. */
function createFixture() {
  const errors = [];
  return {
    run: vi.fn(echoArguments),
    wrap: (server) => withMcpHeaders(server, { onError: ({ message }) => errors.push(message) }),
    getOutput: (reply) => [reply, ...errors].join("\n"),
  };
}

const COMMON_CASES = [
  [
    "never starts a transport",
    "await this._transport.start();",
    "this._transport._started = true;",
    NOT_VALIDATED_ERROR,
  ],
  [
    "listens to a transport only once it has started",
    /this\._transport = transport;/g,
    "$& await transport.start(); transport.start = async () => {};",
    NOT_VALIDATED_ERROR,
  ],
  [
    "connects through the prototype's method",
    "this.server.connect(",
    "Server.prototype.connect.call(this.server, ",
    NOT_VALIDATED_ERROR,
  ],
  createRenameCase("_registeredTools", /is missing _registeredTools/),
  createRenameCase("_createRegisteredTool", /is missing _createRegisteredTool/),
  createRenameCase("_onrequest", /is missing _onrequest/),
  createRenameCase("_requestHandlers", MISMATCH_ERROR),
  [
    "reorders the parameters of _createRegisteredTool",
    /(_createRegisteredTool\(name, \w+, description), ([\w()]+), ([\w()]+)/g,
    "$1, $3, $2",
    MISMATCH_ERROR,
  ],
];

describe("a release of SDK v2 that", () => {
  const loadPatchedSdk = (...patch) =>
    createPatchedPackage("@modelcontextprotocol/server", "dist", ...patch);

  test.each([
    ...COMMON_CASES,
    [
      "renames extra.request",
      /request: extra\.request|(?<=options\?\.authInfo,\s+)request\b/g,
      "moved: true",
      NO_HEADERS_ERROR,
    ],
    createRenameCase("toolInputSchemaJson", /-32020/),
    createRenameCase("_classification", MISMATCH_ERROR),
    createRenameCase("handleMessage", MISMATCH_ERROR),
  ])("%s", async (_, pattern, replacement, cause) => {
    const sdk = loadPatchedSdk(pattern, replacement)("index.mjs");
    for (const buildRequest of [buildEnvelopeRequest, buildLegacyRequest]) {
      const { run, wrap, getOutput } = createFixture();
      const handler = sdk.createMcpHandler(() => {
        const server = wrap(new sdk.McpServer(INFO));
        server.registerTool("sql", { inputSchema: SQL }, run);
        return server;
      });
      const response = await handler.fetch(toRequest(buildSqlCall(buildRequest, "us")));
      expect(getOutput(await response.text())).toMatch(cause);
      expect(run).not.toHaveBeenCalled();
    }
  });

  test.each(["_resolveRequestHandler", "_requestMiddleware"].map((name) => createRenameCase(name)))(
    "%s lists no tag that it would not enforce",
    async (_, pattern, replacement) => {
      const sdk = loadPatchedSdk(pattern, replacement)("index.mjs");
      const { run, wrap, getOutput } = createFixture();
      const handler = sdk.createMcpHandler(() => {
        const server = wrap(new sdk.McpServer(INFO));
        server.registerTool("sql", {}, run);
        const tools = [
          {
            name: "sql",
            inputSchema: createObjectSchema({ region: createTaggedSchema("string", "Region") }),
          },
        ];
        server.server.use("tools/list", () => ({ tools }));
        return server;
      });
      const response = await handler.fetch(toRequest(buildEnvelopeRequest("tools/list")));
      expect((await response.json()).result.tools).toEqual([]);
      expect(getOutput()).toMatch(/"sql".*omitted from the list/s);
    },
  );

  test.each(["_stdin", "_wire"].map((name) => createRenameCase(name)))(
    "%s has its stdio treated as an unknown transport",
    async (_, pattern, replacement) => {
      const loadModule = loadPatchedSdk(pattern, replacement);
      const { serveStdio, StdioServerTransport } = loadModule("stdio.mjs");
      const { run, wrap, getOutput } = createFixture();
      const server = wrap(new (loadModule("index.mjs").McpServer)(INFO));
      server.registerTool("sql", { inputSchema: SQL }, run);
      const [input, output] = [new PassThrough(), new PassThrough()];
      serveStdio(() => server, { transport: new StdioServerTransport(input, output) });
      input.write(`${JSON.stringify(buildSqlCall(buildEnvelopeRequest).body)}\n`);
      output.once("readable", () => output.end());
      expect(getOutput(await text(output))).toMatch(NO_HEADERS_ERROR);
    },
  );
});

test.each([...COMMON_CASES, createRenameCase("requestInfo", NO_HEADERS_ERROR)])(
  "a release of SDK v1 that %s",
  async (_, pattern, replacement, cause) => {
    const loadModule = createPatchedPackage(
      "@modelcontextprotocol/sdk",
      "dist/esm",
      pattern,
      replacement,
    );
    const { WebStandardStreamableHTTPServerTransport } = loadModule(
      "server/webStandardStreamableHttp.js",
    );
    const { run, wrap, getOutput } = createFixture();
    async function getResponseText() {
      const server = wrap(new (loadModule("server/mcp.js").McpServer)(INFO));
      server.registerTool("sql", { inputSchema: SQL }, run);
      const transport = new WebStandardStreamableHTTPServerTransport({});
      await server.connect(transport);
      return (
        await transport.handleRequest(toRequest(buildSqlCall(buildLegacyRequest, "us")))
      ).text();
    }
    expect(getOutput(await getResponseText().catch(String))).toMatch(cause);
    expect(run).not.toHaveBeenCalled();
  },
);
