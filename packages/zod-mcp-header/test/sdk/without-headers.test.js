import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { InMemoryTransport as MemoryV1 } from "@modelcontextprotocol/sdk/inMemory.js";
import { StdioServerTransport as StdioV1 } from "@modelcontextprotocol/sdk/server/stdio.js";
import { InMemoryTransport } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { InMemoryTransport as Memory123 } from "sdk-1.23.0/inMemory.js";
import { StdioServerTransport as Stdio123 } from "sdk-1.23.0/server/stdio.js";
import * as stdio20 from "server-2.0.0/stdio";
import { describe, expect, test, vi } from "vitest";
import { buildLegacyRequest } from "../support/requests.js";
import {
  buildEnvelopeRequest,
  SDK_1_23,
  SDK_1_32,
  SDK_2_0,
  SDK_2_6,
  TRANSPORTS,
} from "../support/transports.js";
import {
  createLowLevelServer,
  createMcpServer,
  getOutcome,
  startWrappedServer,
} from "../support/wrapped-server.js";

// A starter accepts a server factory, and resolves to a function that sends a request.

const createPipeStarter = (connectServer) => async (create) => {
  const [input, output] = [new PassThrough(), new PassThrough()];
  await connectServer(create, input, output);
  const lines = createInterface(output)[Symbol.asyncIterator]();
  return async ({ body }) => {
    input.write(`${JSON.stringify(body)}\n`);
    return { reply: JSON.parse((await lines.next()).value) };
  };
};

const createStdioStarter = (Transport) =>
  createPipeStarter((create, ...pipes) => create().connect(new Transport(...pipes)));

const createServeStdioStarter = (serve, Transport) =>
  createPipeStarter((create, ...pipes) => serve(create, { transport: new Transport(...pipes) }));

const createInMemoryStarter = (Transport) => async (create) => {
  const [clientTransport, serverTransport] = Transport.createLinkedPair();
  await create().connect(serverTransport);
  return ({ body }) =>
    new Promise((resolve) => {
      clientTransport.onmessage = (reply) => resolve({ reply });
      clientTransport.send(body);
    });
};

/** Returns a starter for a third-party transport that exposes no request headers. */
const createCustomStarter = (connectServer) => async (create) => {
  let resolveReply;
  const transport = {
    async start() {},
    async close() {},
    send: async (reply) => resolveReply({ reply }),
  };
  await connectServer(create, transport);
  return ({ body }) =>
    new Promise((resolve) => {
      resolveReply = resolve;
      transport.onmessage(body, { authInfo: undefined });
    });
};
const startCustomTransport = createCustomStarter((create, transport) =>
  create().connect(transport),
);

const createTransportCase = (sdk, name, start, buildRequest = buildLegacyRequest) => ({
  name: `${sdk.name}, ${name}`,
  sdk,
  start,
  buildRequest,
});

const LOCAL_TRANSPORTS = [
  createTransportCase(SDK_2_6, "stdio", createStdioStarter(StdioServerTransport)),
  createTransportCase(SDK_2_0, "stdio", createStdioStarter(stdio20.StdioServerTransport)),
  createTransportCase(SDK_1_32, "stdio", createStdioStarter(StdioV1)),
  createTransportCase(SDK_1_23, "stdio", createStdioStarter(Stdio123)),
  createTransportCase(
    SDK_2_6,
    "serveStdio",
    createServeStdioStarter(serveStdio, StdioServerTransport),
    buildEnvelopeRequest,
  ),
  createTransportCase(
    SDK_2_0,
    "serveStdio",
    createServeStdioStarter(stdio20.serveStdio, stdio20.StdioServerTransport),
  ),
  createTransportCase(SDK_2_6, "in memory", createInMemoryStarter(InMemoryTransport)),
  createTransportCase(SDK_2_0, "in memory", createInMemoryStarter(SDK_2_0.InMemoryTransport)),
  createTransportCase(SDK_1_32, "in memory", createInMemoryStarter(MemoryV1)),
  createTransportCase(SDK_1_23, "in memory", createInMemoryStarter(Memory123)),
];

const UNKNOWN_TRANSPORTS = [
  createTransportCase(SDK_2_6, "an unknown transport", startCustomTransport),
  createTransportCase(SDK_1_32, "an unknown transport", startCustomTransport),
  createTransportCase(
    SDK_2_6,
    "serveStdio on an unknown transport",
    createCustomStarter((create, transport) => serveStdio(create, { transport })),
  ),
];

describe.each([
  ["an McpServer", createMcpServer],
  ["a low-level Server", createLowLevelServer],
])("%s", (_, create) => {
  describe.each([
    ...LOCAL_TRANSPORTS,
    ...UNKNOWN_TRANSPORTS.map((transport) => ({ ...transport, options: { expectHeaders: false } })),
  ])("on $name, with $options", ({ options, ...transport }) => {
    test("runs a tagged call", async () => {
      const { call, getReports, getErrors } = await startWrappedServer(transport, create, options);
      expect([getOutcome(await call({ region: "us" })), getReports(), getErrors()]).toEqual([
        "ran",
        [],
        [],
      ]);
    });

    test("validates a call against serves", async () => {
      const Region = (value, { headers }) => value === "eu" && !headers.has("mcp-param-region");
      const { call, run } = await startWrappedServer(transport, create, {
        ...options,
        serves: { Region },
      });
      expect(getOutcome(await call({ region: "us" }))).toBe(-31421);
      expect(getOutcome(await call({ region: "eu" }))).toBe("ran");
      expect(run).toHaveBeenCalledOnce();
    });
  });

  describe.each(UNKNOWN_TRANSPORTS)("on $name", (transport) => {
    test.each([{}, { olderClients: "allow" }])(
      "with %j, runs only untagged tools",
      async (options) => {
        const { call, run, getReports } = await startWrappedServer(transport, create, options);
        for (const args of [{ region: "eu" }, {}]) {
          expect((await call(args)).reply.error).toMatchObject({
            code: -32603,
            message: expect.stringContaining("does not expose Mcp-Param-Region"),
          });
        }
        expect(run).not.toHaveBeenCalled();
        expect(getReports()).toEqual(Array(2).fill("refused headers-unavailable"));
        expect(getOutcome(await call({}, {}, "plain"))).toBe("ran");
      },
    );

    test("only reports in report mode", async () => {
      const { call, getReports } = await startWrappedServer(transport, create, { mode: "report" });
      expect(getOutcome(await call({ region: "eu" }))).toBe("ran");
      expect(getReports()).toEqual(["reported headers-unavailable"]);
    });
  });
});

test("onError receives the fix for an unknown transport once", async () => {
  const { call, getErrors } = await startWrappedServer(UNKNOWN_TRANSPORTS[0], createMcpServer);
  for (const _ of [1, 2]) await call({ region: "eu" });
  expect(getErrors()).toEqual([
    expect.stringMatching(/put a guard in front.*expectHeaders: false/),
  ]);
});

test("expectHeaders: false still compares the headers that a transport does expose", async () => {
  const { call } = await startWrappedServer(TRANSPORTS[0], createMcpServer, {
    expectHeaders: false,
  });
  const response = await call({ region: "eu" }, { "mcp-param-region": "us" });
  expect(getOutcome(response)).toBe("Mcp-Param-Region different");
});

test("a low-level Server on stdio does not list for a call that needs no validation", async () => {
  const list = vi.fn();
  const { call } = await startWrappedServer(LOCAL_TRANSPORTS[0], createLowLevelServer, {}, list);
  expect([getOutcome(await call({ region: "eu" })), list.mock.calls]).toEqual(["ran", []]);
});
