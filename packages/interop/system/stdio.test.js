import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { mirroringFetch } from "zod-mcp-header/client";
import { CLIENTS } from "../support/clients.js";
import { findExample, serveExample, writeExamples } from "../support/examples.js";
import { createToolCall, findFreePort, LEGACY, MODERN, sendRequest } from "../support/http.js";
import { createTempDirectory, resolveFromRoot } from "../support/run.js";

// The manual's recipe with the published Kubernetes server. A mock kubectl logs its arguments.

const FRAMEWORKS = resolveFromRoot("packages/interop/frameworks");
const { directory, remove } = createTempDirectory();
const LOG = join(directory, "kubectl.log");
const readKubectlLog = () => readFileSync(LOG, "utf8");
let server;

beforeAll(async () => {
  const kubectl = `#!/bin/sh\necho "$@ with $KUBECONFIG" >> ${LOG}\necho '{"kind":"List","items":[]}'\n`;
  writeFileSync(join(directory, "kubectl"), kubectl, { mode: 0o755 });
  const programs = [directory, join(FRAMEWORKS, "node_modules/.bin"), dirname(process.execPath)];
  const PATH = [...programs, "/usr/bin", "/bin"].join(":");
  const env = { HOME: directory, PATH, KUBECONFIG: join(directory, "limited") };
  const config = {
    clusters: [{ name: "test", cluster: { server: `https://127.0.0.1:${await findFreePort()}` } }],
    contexts: [{ name: "test", context: { cluster: "test" } }],
    "current-context": "test",
  };
  writeFileSync(env.KUBECONFIG, JSON.stringify(config));
  const [recipe, outputDirectory] = [findExample("stdio"), join(FRAMEWORKS, ".cache/stdio")];
  await writeExamples([recipe], outputDirectory);
  server = await serveExample(recipe, outputDirectory, { env });
});
beforeEach(() => writeFileSync(LOG, ""));
afterAll(async () => {
  await server?.stop();
  remove();
});

const createPodsArguments = (namespace) => ({ resourceType: "pods", namespace });

test.each([
  ["v2, negotiating", undefined],
  ["v1", mirroringFetch()],
])(
  "the %s client sees the tag, and its calls run, also without a namespace",
  async (name, fetch) => {
    const client = await CLIENTS[name](server.url, fetch);
    const { tools } = await client.listTools();
    const namespaces = tools.flatMap(({ inputSchema }) => inputSchema.properties?.namespace ?? []);
    expect(namespaces.length).toBeGreaterThan(10);
    for (const schema of namespaces) expect(schema["x-mcp-header"]).toBe("Namespace");

    for (const namespace of ["default", undefined]) {
      await client.callTool({ name: "kubectl_get", arguments: createPodsArguments(namespace) });
    }
    await client.close();
    expect(readKubectlLog().match(/^get pods -n default .* with .*limited$/gm)).toHaveLength(2);
  },
);

test("a call for another namespace reaches no program", async () => {
  const client = await CLIENTS.v2(server.url);
  onTestFinished(() => client.close());
  const getReason = async (header) => {
    const call = createToolCall(LEGACY, "kubectl_get", createPodsArguments("other"), {
      "mcp-session-id": client.transport.sessionId,
      "mcp-param-namespace": header,
    });
    return (await sendRequest(server.url, call)).message.error.data.reason;
  };
  expect(await getReason("other")).toBe("misdirected");
  expect(await getReason(undefined)).toBe("misdirected");
  expect(await getReason("default")).toBe("different");
  expect(readKubectlLog()).toBe("");
});

test.each(["default", "other"])(
  "a 2026-07-28 call for %s reaches no program",
  async (namespace) => {
    const headers = { "mcp-param-namespace": namespace };
    const { status, raw } = await sendRequest(
      server.url,
      createToolCall(MODERN, "kubectl_get", createPodsArguments(namespace), headers),
    );
    expect([status, raw]).toEqual([400, expect.stringContaining("Use a revision with sessions.")]);
    expect(readKubectlLog()).toBe("");
  },
);
