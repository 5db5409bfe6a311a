import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod/v4";
import { mcpHeader } from "../../src/index.ts";
import { guard, withMcpHeaders } from "../../src/server/index.ts";
import {
  buildLegacyRequest,
  buildModernRequest,
  buildSqlCall,
  TOOLS,
  toRequestInit,
} from "../support/requests.js";

const inputSchema = { region: mcpHeader(z.string(), "Region") };

function createHandler(runTool) {
  const createServer = () => {
    const server = withMcpHeaders(new McpServer({ name: "test", version: "1.0.0" }));
    server.registerTool("sql", { inputSchema }, async (_, context) => {
      await runTool(context);
      return { content: [] };
    });
    return server;
  };
  return createMcpHandler(createServer, { maxRequestBodySize: 65_536 });
}

function createGuardedHandler(options, runTool = vi.fn()) {
  return { run: runTool, guarded: guard(createHandler(runTool), options) };
}

function createSqlRequest(buildRequest, bodySize = 0, init = {}) {
  const { body, headers } = buildSqlCall(buildRequest, "eu");
  if (buildRequest === buildModernRequest)
    body.params._meta["io.modelcontextprotocol/clientCapabilities"] = {};
  const paddedBody = JSON.stringify(body).padEnd(bodySize);
  return new Request("http://localhost/mcp", {
    ...toRequestInit({ body: paddedBody, headers }),
    ...init,
  });
}

describe.each([{}, { tools: TOOLS }, { mode: "report" }])("with options %#", (options) => {
  test.each([buildModernRequest, buildLegacyRequest])(
    "the SDK's body size limit is enforced",
    async (buildRequest) => {
      const { guarded, run: runTool } = createGuardedHandler(options);
      const statuses = [];
      for (const bodySize of [2 ** 20, 0, 65_537, 65_537, 65_536, 65_536, 65_537]) {
        const response = await guarded.fetch(createSqlRequest(buildRequest, bodySize));
        await response.text();
        statuses.push(response.status);
      }
      expect(statuses).toEqual([413, 200, 413, 413, 200, 200, 413]);
      expect(runTool).toHaveBeenCalledTimes(3);
    },
  );

  test("a tool receives the same request object", async () => {
    const { guarded, run: runTool } = createGuardedHandler(options);
    const request = createSqlRequest(buildModernRequest);
    await guarded.fetch(request);
    expect(runTool.mock.lastCall[0].http.req).toBe(request);
  });

  test("cancellation propagates to the tool", async () => {
    const controller = new AbortController();
    const { guarded, run: runTool } = createGuardedHandler(
      options,
      vi.fn(() => new Promise(() => controller.abort())),
    );
    await guarded.fetch(createSqlRequest(buildModernRequest, 0, { signal: controller.signal }));
    expect(runTool.mock.lastCall[0].mcpReq.signal.aborted).toBe(true);
  });
});

test("an option callback can read the request body after a list request", async () => {
  const isRegionServed = async (_, request) => (await request.clone().json()).id === 1;
  const { guarded, run: runTool } = createGuardedHandler({ serves: { Region: isRegionServed } });
  await guarded.fetch(createSqlRequest(buildModernRequest));
  expect(runTool).toHaveBeenCalledOnce();
});

test("a tool receives the headers added to an exempt call, even if the SDK clones the request", async () => {
  const { guarded, run: runTool } = createGuardedHandler({ olderClients: "allow" });
  const request = createSqlRequest(buildLegacyRequest);
  request.headers.delete("mcp-param-region");
  await (await guarded.fetch(request)).text();
  expect(runTool.mock.lastCall[0].http.req.headers.get("mcp-param-region")).toBe("eu");
});

describe.each([undefined, TOOLS])("with tools %#", (tools) => {
  test.each([
    ["unwrapped", (handler) => handler],
    ["as a function", ({ fetch }) => fetch],
    ["in another object", ({ fetch }) => ({ fetch })],
    ["behind another guard", (handler) => guard(handler)],
    ["in a wrapper function", (handler) => (request, options) => handler.fetch(request, options)],
    [
      "in a wrapper function that copies the request",
      (handler) => (request) => handler.fetch(new Request(request, { redirect: "manual" })),
    ],
  ])(
    "the SDK's handler %s works from the first call, and enforces its size limit",
    async (_, wrapHandler) => {
      const runTool = vi.fn();
      const guarded = guard(wrapHandler(createHandler(runTool)), { tools });
      const statuses = [];
      for (const bodySize of [0, 65_537, 65_536, 65_537]) {
        statuses.push(
          (await (guarded.fetch ?? guarded)(createSqlRequest(buildModernRequest, bodySize))).status,
        );
      }
      expect([statuses, runTool.mock.calls.length]).toEqual([[200, 413, 200, 413], 2]);
    },
  );
});

test("maxBodyBytes applies to a body that exceeds its Content-Length", async () => {
  const request = createSqlRequest(buildModernRequest, 1001);
  request.headers.set("content-length", "1000");
  expect((await createGuardedHandler({ maxBodyBytes: 1000 }).guarded.fetch(request)).status).toBe(
    413,
  );
});
