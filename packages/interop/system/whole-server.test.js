import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { createMCPClient } from "../frameworks/index.js";
import { CLIENTS } from "../support/clients.js";
import { readPage } from "../support/docs.js";
import { findExample, serveExample, writeExamples } from "../support/examples.js";
import { createRequest, createToolCall, LEGACY, MODERN, sendRequest } from "../support/http.js";
import { startProxy } from "../support/proxies.js";
import { createTempDirectory, resolveFromRoot, runCommand } from "../support/run.js";
import { serveForTest } from "../support/serve.js";
import { Catalog } from "../support/warehouse.js";

// The recipes of docs/whole-server.md.

const OUTPUT_DIRECTORY = resolveFromRoot("packages/interop/.cache/whole-server");

beforeAll(async () => {
  await writeExamples(
    ["tenants", "deploy", "unit-test", "aggregate"].map(findExample),
    OUTPUT_DIRECTORY,
  );
});

async function startExample(name, env) {
  const { url, stop } = await serveExample(findExample(name), OUTPUT_DIRECTORY, { env });
  onTestFinished(stop);
  return url;
}

const getOutcome = ({ status, message }) =>
  message ? (message.error?.data?.reason ?? message.result.content[0].text) : status;

describe.each([MODERN, LEGACY])("a tenant service behind nginx, in %s", (version) => {
  async function startStack() {
    const TOKENS = JSON.stringify({
      ann: ["tenant:acme", "tenant:initech"],
      bob: ["tenant:globex"],
    });
    const { port } = new URL(await startExample("tenants", { TOKENS }));
    const { directory, remove } = createTempDirectory();
    onTestFinished(remove);
    writeFileSync(join(directory, "nginx.conf"), readPage("docs/proxy/nginx-tenants.conf"));
    const { url, close } = await startProxy("nginx", directory, { edge: port });
    onTestFinished(close);
    return async (token, tenant, header, name = "invoices") => {
      const headers = { authorization: `Bearer ${token}`, "mcp-param-tenant": header };
      return getOutcome(await sendRequest(url, createToolCall(version, name, { tenant }, headers)));
    };
  }

  test("a tenant cannot bypass its rate limit, which does not affect other tenants", async () => {
    const callTool = await startStack();
    const outcomes = [];
    for (let count = 0; count < 7; count++) outcomes.push(await callTool("ann", "acme", "acme"));
    expect(outcomes).toEqual([...Array(5).fill("Invoices of acme"), 429, 429]);

    expect(await callTool("ann", "acme", "=?base64?YWNtZQ==?=")).toBe("malformed");
    expect(await callTool("ann", "acme", undefined)).toBe("missing");
    expect(await callTool("ann", "acme", "initech")).toBe("different");
    expect(await callTool("ann", "acme", ["initech", "acme"])).toMatch(/different|missing/);
    expect(await callTool("ann", undefined, undefined)).toBe(
      "Invalid arguments: the argument tenant is required.",
    );
    // Newer nginx versions strip the tab, and count the call.
    expect(["missing", 429]).toContain(await callTool("ann", "acme", "acme\t"));
    expect(await callTool("bob", "globex", "globex")).toBe("Invoices of globex");
  });

  test("a token is valid only for its own tenants", async () => {
    const callTool = await startStack();
    expect(await callTool("bob", "acme", "acme")).toBe("misdirected");
    expect(await callTool("eve", "acme", "acme")).toBe(401);
    expect(await callTool("bob", undefined, undefined, "ping")).toBe("pong");
  });
});

describe("adding a tag and renaming it, on two replicas", () => {
  const CALL = { name: "invoices", arguments: { tenant: "acme" } };
  const CONNECTORS = [
    CLIENTS["v2, negotiating"],
    (url) => createMCPClient({ transport: { type: "http", url } }),
  ];

  async function startStack() {
    const { steps, createReplica } = await import(join(OUTPUT_DIRECTORY, "deploy.ts"));
    const reports = [];
    let [replicas, nextIndex] = [[], 0];
    const url = await serveForTest(
      toNodeHandler({ fetch: (request) => replicas[nextIndex++ % 2].fetch(request) }),
    );
    const onMismatch = ({ outcome }) => reports.push(outcome);
    function deployReplicas(...names) {
      replicas = names.map((name) => createReplica({ ...steps[name], onMismatch }));
    }

    /**
     * Connects one client of each kind per replica. Each client caches that replica's tool list.
     */
    async function connectClients() {
      const clients = [];
      for (const connect of CONNECTORS) {
        for (const replicaIndex of [0, 1]) {
          const client = await connect(url);
          onTestFinished(() => client.close());
          nextIndex = replicaIndex;
          await client.listTools();
          clients.push(client);
        }
      }
      return clients;
    }
    return { url, reports, deployReplicas, connectClients };
  }

  test("no matching call fails, or is refused and retried", async () => {
    const { reports, deployReplicas, connectClients, url } = await startStack();
    let clients = [];
    for (const replicas of [
      ["untagged", "untagged"],
      ["untagged", "adding"],
      ["adding", "adding"],
      ["adding", "added"],
      ["added", "beforeRenaming"],
      ["beforeRenaming", "renaming"],
      ["renaming", "renaming"],
      ["renaming", "renamed"],
    ]) {
      // The recipe waits before these steps, until the clients with stale lists have listed again.
      if (["added", "renamed"].includes(replicas[1]))
        for (const client of clients) await client.listTools();
      deployReplicas(...replicas);
      clients = [...clients, ...(await connectClients())];
      for (const client of clients.flatMap((client) => [client, client])) {
        expect((await client.callTool(CALL)).content[0].text, replicas.join()).toBe(
          "Invoices of acme",
        );
      }
    }
    expect(new Set(reports)).toEqual(new Set(["excused"]));

    const mismatchedCall = createToolCall(MODERN, CALL.name, CALL.arguments, {
      "mcp-param-org": "globex",
    });
    for (const _ of [1, 2])
      expect(getOutcome(await sendRequest(url, mismatchedCall))).toBe("different");
  });

  test("without optionalHeaders, a call of @ai-sdk/mcp does fail", async () => {
    const { deployReplicas, connectClients } = await startStack();
    deployReplicas("untagged", "untagged");
    const client = (await connectClients()).at(-1);
    deployReplicas("added", "added");
    await expect(client.callTool(CALL)).rejects.toThrow(/Mcp-Param-Tenant is missing/);
  });
});

test("a user's unit test passes, and opens no socket", async () => {
  const noSocket =
    'data:text/javascript,import net from "node:net"; net.Socket.prototype.connect = net.Server.prototype.listen = null;';
  const args = [
    "--import",
    noSocket,
    "--test-reporter=tap",
    join(OUTPUT_DIRECTORY, "unit-test.ts"),
  ];
  expect(await runCommand(process.execPath, args)).toMatch(/# pass 2\n# fail 0/);
});

test("a server that aggregates two others mirrors the headers upstream, and lists each once", async () => {
  const upstreamRequests = { sales: [], stock: [] };
  const run = vi.fn();
  const serveUpstream = (name) => {
    const { fetch } = createMcpHandler(() => new Catalog(run, {}).createServer());
    return serveForTest(
      toNodeHandler({
        fetch(request) {
          const [method, region] = ["mcp-method", "mcp-param-region"].map((header) =>
            request.headers.get(header),
          );
          if (method?.startsWith("tools/")) upstreamRequests[name].push(region ?? method);
          return fetch(request);
        },
      }),
    );
  };
  const url = await startExample("aggregate", {
    SALES_URL: await serveUpstream("sales"),
    STOCK_URL: await serveUpstream("stock"),
  });

  const { tools } = (await sendRequest(url, createRequest(MODERN, "tools/list"))).message.result;
  expect(
    tools.map(({ name, inputSchema }) => [name, inputSchema.properties.region["x-mcp-header"]]),
  ).toEqual([
    ["sales_sql", "Region"],
    ["stock_sql", "Region"],
  ]);
  const callTool = async (name, region, header = region) =>
    getOutcome(
      await sendRequest(
        url,
        createToolCall(MODERN, name, { region }, { "mcp-param-region": header }),
      ),
    );
  expect(await callTool("sales_sql", "eu")).toBe('{"region":"eu"}');
  expect(await callTool("sales_sql", "us")).toBe('{"region":"us"}');
  expect(await callTool("stock_sql", "ap")).toBe('{"region":"ap"}');
  expect(await callTool("stock_sql", "ap", "eu")).toBe("different");
  expect(upstreamRequests).toEqual({
    sales: ["tools/list", "eu", "us"],
    stock: ["tools/list", "ap"],
  });
  expect(run).toHaveBeenCalledTimes(3);
});
