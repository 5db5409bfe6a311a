import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as StdioTransportV1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as HttpTransportV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { mirroringFetch } from "zod-mcp-header/client";
import { findExample, serveExample, writeExamples } from "../support/examples.js";
import { createInitializeRequest, createToolCall, LEGACY, sendRequest } from "../support/http.js";
import { startProxy } from "../support/proxies.js";
import { createTempDirectory, resolveFromRoot } from "../support/run.js";
import { INFO } from "../support/warehouse.js";

// The manual's stdio recipe, behind nginx, compared with a direct connection to the reference server.

const FRAMEWORKS = resolveFromRoot("packages/interop/frameworks");
const PROGRAM = join(
  FRAMEWORKS,
  "node_modules/@modelcontextprotocol/server-everything/dist/index.js",
);
const OUTPUT_DIRECTORY = join(FRAMEWORKS, ".cache/stdio-everything");
const WAIT_OPTIONS = { timeout: 30_000, interval: 100 };

const { directory, remove } = createTempDirectory();
const PID_FILE = join(directory, "pids");
const recipe = findExample("stdio");

const RECIPE_EDITS = [
  ['"mcp-server-kubernetes"', JSON.stringify(join(directory, "program"))],
  ['{ namespace: "Namespace" }', '{ location: "Location" }'],
  ['{ Namespace: ["default", null] }', '{ Location: "Chicago" }'],
];

beforeAll(async () => {
  const script = `#!/bin/sh\necho $$ >> "${PID_FILE}"\nexec "${process.execPath}" "${PROGRAM}"\n`;
  writeFileSync(join(directory, "program"), script, { mode: 0o755 });
  writeFileSync(PID_FILE, "");
  let { code } = recipe;
  for (const [original, replacement] of RECIPE_EDITS) {
    expect(code).toContain(original);
    code = code.replace(original, replacement);
  }
  await writeExamples([{ ...recipe, code }], OUTPUT_DIRECTORY);
});
afterAll(remove);

const readPids = () => readFileSync(PID_FILE, "utf8").split("\n").filter(Boolean).map(Number);

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Starts the recipe, and nginx in front of it with the configuration in `proxyDirectory`. */
async function startStack(proxyDirectory = resolveFromRoot("docs/proxy"), env = {}) {
  const server = await serveExample(recipe, OUTPUT_DIRECTORY, { env });
  const { port } = new URL(server.url);
  const proxy = await startProxy("nginx", proxyDirectory, { edge: port, eu: port, us: port });
  async function close() {
    await server.stop();
    await proxy.close();
  }
  return { url: proxy.url, stopServer: server.stop, close };
}

const V1 = {
  Client: ClientV1,
  HttpTransport: HttpTransportV1,
  StdioTransport: StdioTransportV1,
  callTool: (client, params, options) => client.callTool(params, undefined, options),
};
const V2 = {
  Client,
  HttpTransport: StreamableHTTPClientTransport,
  StdioTransport: StdioClientTransport,
  callTool: (client, params, options) => client.callTool(params, options),
};
const SDKS = {
  v1: V1,
  v2: V2,
  "v2, negotiating": { ...V2, options: { versionNegotiation: { mode: "auto" } } },
};

const CLIENT_RESULTS = {
  "elicitation/create": { action: "accept", content: { name: "Ada" } },
  "sampling/createMessage": {
    role: "assistant",
    model: "m",
    content: { type: "text", text: "hi" },
  },
};

/** Connects a client that records the server's notifications and requests in `received`. */
async function connectClient(sdk, transport, capabilities = { elicitation: {}, sampling: {} }) {
  const client = new sdk.Client(INFO, { capabilities, ...sdk.options });
  const received = [];
  client.fallbackNotificationHandler = async ({ method, params }) => {
    received.push({ method, params });
  };
  client.fallbackRequestHandler = async ({ method, params }) => {
    received.push({ method, params });
    return CLIENT_RESULTS[method];
  };
  await client.connect(transport);
  onTestFinished(async () => {
    await transport.terminateSession?.().catch(() => {});
    await client.close();
  });
  const callTool = (name, args = {}, options = undefined) =>
    sdk.callTool(client, { name, arguments: args }, options);
  return { client, transport, received, callTool };
}

const connectOverHttp = (sdk, url, { fetch, capabilities } = {}) =>
  connectClient(sdk, new sdk.HttpTransport(new URL(url), { fetch }), capabilities);

/** Uses each feature of the reference server, and returns what the client observed. */
async function observeFeatures({ client, received, callTool }) {
  const waitForMessage = (method) =>
    vi.waitUntil(() => received.find((message) => message.method === method), WAIT_OPTIONS);
  const observed = { server: client.getServerVersion(), instructions: client.getInstructions() };

  ({ tools: observed.tools } = await client.listTools());
  observed.capabilities = client.getServerCapabilities();
  observed.resources = await client.listResources();
  observed.resource = await client.readResource({ uri: observed.resources.resources[0].uri });
  observed.prompts = await client.listPrompts();
  observed.prompt = await client.getPrompt({ name: "simple-prompt" });
  observed.taggedCall = await callTool("get-structured-content", { location: "Chicago" });

  const progress = [];
  const onprogress = (update) => progress.push(update);
  await callTool("trigger-long-running-operation", { duration: 0.9, steps: 3 }, { onprogress });
  // The SDKs drop a progress notification that they read together with the result.
  observed.progress = progress.slice(0, 2);

  observed.elicitation = await callTool("trigger-elicitation-request");
  observed.elicitationRequest = await waitForMessage("elicitation/create");
  observed.sampling = await callTool("trigger-sampling-request", { prompt: "hello" });
  observed.samplingRequest = await waitForMessage("sampling/createMessage");

  // The server logs each subscription.
  await client.subscribeResource({ uri: observed.resources.resources[0].uri });
  observed.logMessage = await waitForMessage("notifications/message");

  // This tool registers a resource. Its default input is a download.
  await callTool("gzip-file-as-resource", { name: "new.gz", data: "data:text/plain,hello" });
  observed.listChange = await waitForMessage("notifications/resources/list_changed");
  observed.changedResources = await client.listResources();
  return observed;
}

describe("on the manual's nginx configuration", () => {
  let stack;
  beforeAll(async () => {
    stack = await startStack();
  });
  afterAll(() => stack?.close());

  test.each(Object.entries(SDKS))(
    "the %s client observes what it does directly, and one tag",
    async (_, sdk) => {
      const program = { command: process.execPath, args: [PROGRAM], stderr: "ignore" };
      const direct = await observeFeatures(
        await connectClient(sdk, new sdk.StdioTransport(program)),
      );
      expect(direct.instructions).toBeTruthy();
      expect(direct.resources.resources).toHaveLength(7);
      expect(direct.changedResources.resources).toHaveLength(8);
      expect(direct.prompts.prompts).toHaveLength(4);
      expect(direct.progress).toHaveLength(2);
      for (const result of [direct.taggedCall, direct.elicitation, direct.sampling]) {
        expect(result).not.toHaveProperty("isError", true);
      }

      const previousCount = readPids().length;
      const bridged = await observeFeatures(await connectOverHttp(sdk, stack.url));
      const { inputSchema } = direct.tools.find(({ name }) => name === "get-structured-content");
      inputSchema.properties.location["x-mcp-header"] = "Location";
      // The listing normalizes the schema of a tool that receives a tag.
      delete inputSchema.$schema;
      expect(bridged).toEqual(direct);
      expect(readPids()).toHaveLength(previousCount + 1);
    },
  );

  test.each(Object.entries(SDKS))("the %s client is pinned to one location", async (_, sdk) => {
    for (const fetch of [undefined, mirroringFetch()]) {
      const { callTool } = await connectOverHttp(sdk, stack.url, { fetch });
      const callWithLocation = (location) => callTool("get-structured-content", { location });
      expect(await callWithLocation("Chicago")).toHaveProperty("structuredContent.temperature");
      await expect(callWithLocation("New York")).rejects.toThrow(
        /not serve this value of Mcp-Param-Location/,
      );
    }
  });

  test("a header that differs from the argument is refused", async () => {
    const { transport } = await connectOverHttp(V2, stack.url);
    const headers = { "mcp-session-id": transport.sessionId, "mcp-param-location": "New York" };
    const call = createToolCall(LEGACY, "get-structured-content", { location: "Chicago" }, headers);
    expect((await sendRequest(stack.url, call)).message.error.data.reason).toBe("different");
  });

  test("each session has its own tools, state and process", async () => {
    const first = await connectOverHttp(V2, stack.url);
    const second = await connectOverHttp(V2, stack.url, { capabilities: {} });
    const [firstPid, secondPid] = readPids().slice(-2);

    await first.callTool("gzip-file-as-resource", { data: "data:text/plain,hello" });
    expect((await first.client.listResources()).resources).toHaveLength(8);
    expect((await second.client.listResources()).resources).toHaveLength(7);
    await expect(second.callTool("trigger-elicitation-request")).rejects.toThrow(/Unknown tool/);

    await first.transport.terminateSession();
    await vi.waitUntil(() => !isRunning(firstPid), WAIT_OPTIONS);
    expect(isRunning(secondPid)).toBe(true);
    expect((await second.callTool("echo", { message: "a" })).content[0].text).toBe("Echo: a");
  });

  test("a process that exits ends only its own session", async () => {
    const first = await connectOverHttp(V2, stack.url);
    const second = await connectOverHttp(V2, stack.url);
    process.kill(readPids().at(-1));
    await vi.waitFor(() => expect(second.client.ping()).rejects.toThrow(), WAIT_OPTIONS);
    expect(await first.client.ping()).toEqual({});
  });
});

test("a signal to the server stops every process", async () => {
  const stack = await startStack();
  onTestFinished(stack.close);
  const { callTool } = await connectOverHttp(V2, stack.url);
  // With this timer running, the program outlives its stdin.
  await callTool("toggle-subscriber-updates");
  await stack.stopServer();
  expect(readPids().filter(isRunning)).toEqual([]);
});

describe("with the server's long timers 100 times as fast", () => {
  let stack;
  beforeAll(async () => {
    const proxyDirectory = join(directory, "proxy");
    mkdirSync(proxyDirectory);
    const file = join(proxyDirectory, "nginx.conf");
    cpSync(resolveFromRoot("docs/proxy/nginx.conf"), file);
    const config = readFileSync(file, "utf8");
    expect(config).toContain("proxy_read_timeout 1h");
    writeFileSync(file, config.replace("proxy_read_timeout 1h", "proxy_read_timeout 3s"));
    const NODE_OPTIONS = `--import="${resolveFromRoot("packages/interop/support/fast-timers.js")}"`;
    stack = await startStack(proxyDirectory, { NODE_OPTIONS });
  });
  afterAll(() => stack?.close());

  test("a silent call of over 10 minutes triggers no timeout, including nginx's", async () => {
    const { transport } = await connectOverHttp(V2, stack.url);
    const headers = { "mcp-session-id": transport.sessionId };
    const args = { duration: 7, steps: 1 };
    const { raw, message } = await sendRequest(
      stack.url,
      createToolCall(LEGACY, "trigger-long-running-operation", args, headers),
    );
    expect(message.result.content[0].text).toContain("completed");
    // One comment every 15 seconds. This also shows that the timers are scaled.
    expect(raw.match(/^:/gm).length).toBeGreaterThan(20);
  });

  test("the process of an abandoned session stops", async () => {
    expect((await sendRequest(stack.url, createInitializeRequest())).status).toBe(200);
    const pid = readPids().at(-1);
    expect(isRunning(pid)).toBe(true);
    await vi.waitUntil(() => !isRunning(pid), WAIT_OPTIONS);
  });
});
