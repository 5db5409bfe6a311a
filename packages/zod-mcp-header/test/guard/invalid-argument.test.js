import { createServer } from "node:http";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod/v4";
import { mcpHeader } from "../../src/index.ts";
import { guardMiddleware } from "../../src/node/index.ts";
import { listen } from "../support/listen.js";
import { buildModernRequest, toRequestInit } from "../support/requests.js";
import { createObjectSchema, createTaggedSchema } from "../support/schemas.js";
import { INFO } from "../support/sdk.js";
import { MODERN_SETUP, readMessages, SETUPS, startGuardedServer } from "./support/sdk-handlers.js";

const REGIONS = ["eu", "us"];
const JSON_TOOLS = {
  sql: createObjectSchema(
    { region: createTaggedSchema("string", "Region", { enum: REGIONS }) },
    { required: ["region"] },
  ),
};
const ZOD_TOOLS = { sql: z.object({ region: mcpHeader(z.enum(REGIONS), "Region") }) };
const serves = { Region: "eu" };

const createToolError = (problem) => ({
  isError: true,
  content: [
    {
      type: "text",
      text: `Invalid arguments: the argument region ${problem}. Expected one of "eu", "us".`,
    },
  ],
});

async function startServer(setup, options) {
  return Object.assign(await startGuardedServer(setup, options), { tools: JSON_TOOLS });
}

describe.each([
  ["the list", undefined],
  ["JSON Schemas in the tools option", JSON_TOOLS],
  ["Zod schemas in the tools option", ZOD_TOOLS],
])("with tags from %s", (_, tools) => {
  test.each(SETUPS)("an invalid argument is a tool error: $name", async (setup) => {
    const server = await startServer(setup, { tools, serves });
    for (const [region, problem] of [
      ["EU", "has an invalid value"],
      [undefined, "is required"],
    ]) {
      const params = { name: "sql", arguments: { region } };
      const request = setup.createRequest("tools/call", params, { "mcp-param-region": region });
      const response = await server.send(request);
      expect(response.status).toBe(200);
      expect(await readMessages(response)).toMatchObject([
        { id: 1, result: createToolError(problem) },
      ]);
    }
    expect(server.getReports()).toEqual(Array(2).fill("refused invalid-argument"));
    expect(server.runTool).not.toHaveBeenCalled();
  });

  test("a valid unserved value is misdirected, and a mismatched header is a mismatch", async () => {
    const server = await startServer(MODERN_SETUP, { tools, serves });
    expect(await server.callTool("sql", { region: "us" }, "us")).toBe("misdirected");
    expect(await server.callTool("sql", { region: "EU" }, "eu")).toBe("different");
    expect(await server.callTool("sql", { region: "eu" }, "eu")).toBe("ran");
  });

  test("requires refuses a missing required argument in the same way", async () => {
    const server = await startServer(MODERN_SETUP, { tools, requires: { Region: true } });
    expect(await server.callTool("sql", {})).toBe("invalid-argument");
  });
});

test.each(["auto", "legacy"])("the official client reads the tool error, mode %s", async (mode) => {
  const server = await startServer(MODERN_SETUP, { serves, olderClients: "allow" });
  const fetch = (url, init) => server.guarded(new Request(url, init));
  const client = new Client(INFO, { versionNegotiation: { mode } });
  await client.connect(new StreamableHTTPClientTransport(new URL("http://localhost/"), { fetch }));
  onTestFinished(() => client.close());
  await client.listTools();
  expect(await client.callTool({ name: "sql", arguments: { region: "EU" } })).toMatchObject(
    createToolError("has an invalid value"),
  );
});

test("guardMiddleware responds with the tool error too", async () => {
  const middleware = guardMiddleware({ tools: ZOD_TOOLS, serves });
  const next = vi.fn((res) => res.end("{}"));
  const url = await listen(createServer((req, res) => middleware(req, res, () => next(res))));
  const response = await fetch(
    url,
    toRequestInit(buildModernRequest("tools/call", { name: "sql", arguments: {} })),
  );
  expect(await response.json()).toMatchObject({ id: 1, result: createToolError("is required") });
  expect(next).not.toHaveBeenCalled();
});
