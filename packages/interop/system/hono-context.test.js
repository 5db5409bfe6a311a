import { getRequestListener } from "@hono/node-server";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import {
  createMcpHandler,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { Hono } from "hono";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { guard, toolsOf } from "zod-mcp-header/server";
import { createMcpHonoApp, StreamableHTTPTransport } from "../frameworks/index.js";
import { getMismatch } from "../support/calls.js";
import { createToolCall, LEGACY, MODERN, sendRequest, startHttpServer } from "../support/http.js";
import { createWarehouseFactory } from "../support/warehouse.js";

// A handler that ignores its request may run the unvalidated call in response to the guard's
// listing.

const ROUTES = {
  "reads Hono's context": (c, transport, options) =>
    guard(() => transport.handleRequest(c), options)(c.req.raw),
  "reads a body that Hono has cached": async (c, transport, options) =>
    guard(() => transport.handleRequest(c), options)(c.req.raw, { parsedBody: await c.req.json() }),
};

async function serveRoute(route, options) {
  const run = vi.fn();
  const onError = vi.fn();
  const app = new Hono().post("/mcp", async (c) => {
    const transport = new StreamableHTTPTransport();
    await createWarehouseFactory(run, { Server: McpServer })().connect(transport);
    return route(c, transport, { ...options, onError });
  });
  const { url, close } = await startHttpServer(
    getRequestListener(app.fetch, { overrideGlobalObjects: false }),
  );
  onTestFinished(close);
  const sendCall = (headers) =>
    sendRequest(url, createToolCall(LEGACY, "sql", { region: "eu" }, headers));
  return { sendCall, run, onError };
}

describe("a handler that ignores its request", () => {
  test.each(["us", "eu"])("cannot read the call for the header %s", async (region) => {
    const { sendCall, run, onError } = await serveRoute(ROUTES["reads Hono's context"]);
    const { status } = await sendCall({ "mcp-param-region": region });
    expect(run).not.toHaveBeenCalled();
    expect(status).toBe(500);
    expect(onError).toHaveBeenCalledOnce();
  });

  test.each(["us", "eu"])("is not called if Hono has cached the body: %s", async (region) => {
    const { sendCall, run, onError } = await serveRoute(
      ROUTES["reads a body that Hono has cached"],
    );
    expect((await sendCall({ "mcp-param-region": region })).status).toBe(500);
    expect(run).not.toHaveBeenCalled();
    expect(onError.mock.lastCall[0].message).toMatch(/Set the guard's "tools" option/);
  });
});

const tools = toolsOf(createWarehouseFactory());
// A header that the table does not declare makes the guard list the tools.
const UNDECLARED = { "mcp-param-other": "x" };

describe.each(Object.entries(ROUTES))("a handler that ignores its request, and %s", (_, route) => {
  test.each([{}, UNDECLARED])(
    "with tools, never runs a mismatched call with %j",
    async (headers) => {
      const { sendCall, run } = await serveRoute(route, { tools });
      const { message } = await sendCall({ ...headers, "mcp-param-region": "us" });
      expect(run).not.toHaveBeenCalled();
      expect(getMismatch(message)).toBe("Mcp-Param-Region different");
    },
  );

  test("with tools, runs a matching call once", async () => {
    const { sendCall, run } = await serveRoute(route, { tools });
    const { message } = await sendCall({ "mcp-param-region": "eu" });
    expect(run).toHaveBeenCalledOnce();
    expect(message.result.content[0].text).toBe('{"region":"eu"}');
  });
});

test("such a handler fails when an undeclared header makes the guard list, and onError receives the cause", async () => {
  const { sendCall, run, onError } = await serveRoute(ROUTES["reads Hono's context"], { tools });
  await sendCall({ ...UNDECLARED, "mcp-param-region": "eu" });
  expect(run).not.toHaveBeenCalled();
  expect(onError.mock.lastCall[0].message).toMatch(/from its own arguments/);
});

describe.each([
  ["a stream", {}],
  ["JSON", { enableJsonResponse: true }],
])(
  "under createMcpHonoApp, a handler that uses the app's parsed body and responds with %s",
  (_, transportOptions) => {
    async function serveApp(options, transformRequest = (request) => request) {
      const [run, onError] = [vi.fn(), vi.fn()];
      const app = createMcpHonoApp().post("/mcp", (c) => {
        async function handler(request) {
          const transport = new WebStandardStreamableHTTPServerTransport(transportOptions);
          await createWarehouseFactory(run)().connect(transport);
          return transport.handleRequest(transformRequest(request), {
            parsedBody: c.get("parsedBody"),
          });
        }
        return guard(handler, { ...options, onError })(c.req.raw);
      });
      const { url, close } = await startHttpServer(
        getRequestListener(app.fetch, { overrideGlobalObjects: false }),
      );
      onTestFinished(close);
      const sendCall = (region, headers) =>
        sendRequest(
          url,
          createToolCall(
            LEGACY,
            "sql",
            { region: "eu" },
            { "mcp-param-region": region, ...headers },
          ),
        );
      return { sendCall, run, onError };
    }

    test.each([
      ["tools", 200, { tools }],
      ["tools, and a copy of the request", 500, { tools }, (request) => new Request(request)],
      ["tools, in report mode", 200, { tools, mode: "report" }],
      ["no tools, in report mode", 200, { mode: "report" }],
    ])(
      "with %s, runs a call once, responds %i, and reports the cause",
      async (_, status, ...setup) => {
        const { sendCall, run, onError } = await serveApp(...setup);
        expect((await sendCall("eu", UNDECLARED)).status).toBe(status);
        expect(run).toHaveBeenCalledOnce();
        expect(onError.mock.lastCall[0].message).toMatch(/from its own arguments/);
      },
    );

    test.each(["us", "eu"])("without tools, runs no call with the header %s", async (region) => {
      const { sendCall, run, onError } = await serveApp({});
      expect((await sendCall(region)).status).toBe(500);
      expect(run).not.toHaveBeenCalled();
      expect(onError.mock.lastCall[0].message).toMatch(/from its own arguments/);
    });

    test("with tools, runs a matching call, and refuses a mismatched call", async () => {
      const { sendCall, run } = await serveApp({ tools });
      expect((await sendCall("us", UNDECLARED)).status).toBe(400);
      expect((await sendCall("eu")).status).toBe(200);
      expect(run).toHaveBeenCalledOnce();
    });
  },
);

describe("under createMcpHonoApp, a createMcpHandler that is passed the app's parsed body", () => {
  test.each([LEGACY, undefined, MODERN])(
    "runs no mismatched call of revision %s",
    async (version) => {
      const [run, onError] = [vi.fn(), vi.fn()];
      const handler = createMcpHandler(createWarehouseFactory(run));
      const app = createMcpHonoApp().post("/mcp", (c) => {
        const handleRequest = (request) =>
          handler.fetch(request, { parsedBody: c.get("parsedBody") });
        return guard(handleRequest, { onError })(c.req.raw);
      });
      const { url, close } = await startHttpServer(
        getRequestListener(app.fetch, { overrideGlobalObjects: false }),
      );
      onTestFinished(close);

      const call = createToolCall(version, "sql", { region: "eu" }, { "mcp-param-region": "us" });
      expect((await sendRequest(url, call)).status).toBe(500);
      expect(run).not.toHaveBeenCalled();
      expect(onError.mock.lastCall[0].message).toMatch(/from its own arguments/);
    },
  );
});
