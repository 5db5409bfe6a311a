import { cpSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { InMemoryTaskStore } from "@modelcontextprotocol/sdk/experimental/tasks";
import { takeResult } from "@modelcontextprotocol/sdk/shared/responseMessage.js";
import {
  CreateMessageRequestSchema,
  ElicitRequestSchema,
  ListRootsRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { mirroringFetch } from "zod-mcp-header/client";
import { findFreePort } from "../support/http.js";
import { createTempDirectory, resolveFromRoot, startServerProcess } from "../support/run.js";
import { closeAfterAll } from "../support/teardown.js";
import { INFO } from "../support/warehouse.js";

// The published reference server, with its own HTTP code, and edited as a user would edit it.

const SERVER_PACKAGE_DIRECTORY = realpathSync(
  resolveFromRoot(
    "packages/interop/frameworks/node_modules/@modelcontextprotocol/server-everything",
  ),
);
const LIBRARY_DIST_DIRECTORY = resolveFromRoot("packages/zod-mcp-header/dist");

const LOOPBACK_EDITS = {
  "transports/streamableHttp.js": [/listen\(PORT/, '$&, "127.0.0.1"'],
  "transports/sse.js": [/listen\(PORT/, '$&, "127.0.0.1"'],
};
const WRAPPING_EDITS = {
  ...LOOPBACK_EDITS,
  "server/index.js": [
    /new McpServer\(.*?\}\)/s,
    "withMcpHeaders($&)",
    `import { withMcpHeaders } from "${LIBRARY_DIST_DIRECTORY}/server/index.js";`,
  ],
  "tools/echo.js": [
    /z\.string\(\)/,
    'mcpHeader($&, "Message")',
    `import { mcpHeader } from "${LIBRARY_DIST_DIRECTORY}/index.js";`,
  ],
};

/** Arguments for each of the reference server's tools. */
const ARGUMENTS = {
  echo: { message: "hello" },
  "get-annotated-message": { messageType: "success" },
  "get-env": {},
  "get-resource-links": {},
  "get-resource-reference": {},
  "get-roots-list": {},
  "get-structured-content": { location: "Chicago" },
  "get-sum": { a: 1, b: 2 },
  "get-tiny-image": {},
  // By default it would download a file.
  "gzip-file-as-resource": { data: "data:text/plain,hello" },
  "simulate-research-query": { topic: "headers" },
  "toggle-simulated-logging": {},
  "toggle-subscriber-updates": {},
  "trigger-elicitation-request": {},
  "trigger-elicitation-request-async": {},
  "trigger-long-running-operation": { duration: 0, steps: 1 },
  "trigger-sampling-request": { prompt: "hello" },
  "trigger-sampling-request-async": { prompt: "hello" },
  "trigger-url-elicitation": { url: "http://127.0.0.1/" },
};

const CAPABILITIES = {
  roots: {},
  sampling: {},
  elicitation: { form: {}, url: {} },
  tasks: { requests: { sampling: { createMessage: {} }, elicitation: { create: {} } } },
};

/** Runs a copy of the server, with `edits` made to its files. */
async function serveEditedCopy(transportName, edits) {
  const { directory, remove } = createTempDirectory();
  for (const name of ["dist", "package.json"]) {
    cpSync(join(SERVER_PACKAGE_DIRECTORY, name), join(directory, name), { recursive: true });
  }
  symlinkSync(join(SERVER_PACKAGE_DIRECTORY, "../.."), join(directory, "node_modules"));
  for (const [name, [pattern, replacement, imports = ""]] of Object.entries(edits)) {
    const file = join(directory, "dist", name);
    const code = readFileSync(file, "utf8");
    expect(code).toMatch(pattern);
    writeFileSync(file, imports + code.replace(pattern, replacement));
  }

  const port = await findFreePort();
  const args = [join(directory, "dist/index.js"), transportName];
  const stop = await startServerProcess(process.execPath, args, port, {
    env: { PORT: port },
    stdio: "ignore",
  });
  async function close() {
    await stop();
    remove();
  }
  return { origin: `http://127.0.0.1:${port}`, close };
}

async function connectClient(transport, capabilities = {}) {
  const client = new Client(INFO, { capabilities, taskStore: new InMemoryTaskStore() });
  if (capabilities === CAPABILITIES) {
    client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: [{ uri: "file:///data" }] }));
    client.setRequestHandler(ElicitRequestSchema, createRequestHandler({ action: "decline" }));
    client.setRequestHandler(
      CreateMessageRequestSchema,
      createRequestHandler({
        role: "assistant",
        model: "test",
        content: { type: "text", text: "hello" },
      }),
    );
  }
  await client.connect(transport);
  onTestFinished(() => client.close());
  return client;
}

/**
 * Returns a request handler that responds with `result`, or with a completed task if one is
 * requested.
 */
const createRequestHandler =
  (result) =>
  async ({ params }, { taskStore }) => {
    if (!params.task) return result;
    const task = await taskStore.createTask({});
    await taskStore.storeTaskResult(task.taskId, "completed", result);
    return { task };
  };

describe.each([
  ["streamableHttp", "/mcp", StreamableHTTPClientTransport],
  ["sse", "/sse", SSEClientTransport],
])("server-everything in withMcpHeaders, over %s", (transportName, path, Transport) => {
  const registerServer = closeAfterAll();
  const createTransport = ({ origin }, fetch) => new Transport(new URL(path, origin), { fetch });
  const echo = { name: "echo", arguments: ARGUMENTS.echo };
  let unwrapped;
  let wrapped;

  beforeAll(async () => {
    unwrapped = await registerServer(serveEditedCopy(transportName, LOOPBACK_EDITS));
    wrapped = await registerServer(serveEditedCopy(transportName, WRAPPING_EDITS));
  });

  test("runs all 19 tools, of which some depend on the client's capabilities", async () => {
    const client = await connectClient(createTransport(wrapped, mirroringFetch()), CAPABILITIES);
    const { tools } = await client.listTools();
    expect(tools).toHaveLength(19);
    for (const { name } of tools) {
      const call = { name, arguments: ARGUMENTS[name] };
      const result = await takeResult(client.experimental.tasks.callToolStream(call));
      expect(result, name).not.toHaveProperty("isError", true);
      expect(result.content.length, name).toBeGreaterThan(0);
    }
  });

  test("lists the tag, and every other tool as it did before", async () => {
    const listTools = async (server) =>
      (await (await connectClient(createTransport(server), CAPABILITIES)).listTools()).tools;
    const [tagged, ...others] = await listTools(wrapped);
    expect(tagged.inputSchema.properties.message["x-mcp-header"]).toBe("Message");
    expect(others).toEqual((await listTools(unwrapped)).slice(1));
  });

  test("refuses a mismatched header", async () => {
    function fetchWithMismatch(url, init) {
      const headers = new Headers(init?.headers);
      headers.set("mcp-param-message", "goodbye");
      return fetch(url, { ...init, headers });
    }
    const client = await connectClient(createTransport(wrapped, fetchWithMismatch));
    await expect(client.callTool(echo)).rejects.toThrow(/-32020.*Mcp-Param-Message differs/);
  });

  test("reports the missing header to a client that sends no Mcp-Param headers, and runs its untagged calls", async () => {
    const client = await connectClient(createTransport(wrapped));
    await expect(client.callTool(echo)).rejects.toThrow(/Mcp-Param-Message is missing/);
    const { content } = await client.callTool({ name: "get-sum", arguments: { a: 1, b: 2 } });
    expect(content[0].text).toContain("is 3");
  });
});
