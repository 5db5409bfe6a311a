import { randomUUID } from "node:crypto";
import { InMemoryTaskStore } from "@modelcontextprotocol/sdk/experimental/tasks";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CreateTaskResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { mcpHeader, toolInput } from "zod-mcp-header";
import { guardMiddleware } from "zod-mcp-header/node";
import { CLIENTS } from "../support/clients.js";
import { startHttpServer } from "../support/http.js";
import { withPorts } from "../support/proxies.js";
import { RECIPES, serveRecipe } from "../support/recipes.js";
import { createTextResult, INFO } from "../support/warehouse.js";

// Tests the statements in docs/proxies.md about tasks and sessions, with SDK v1, which has both.

const inputSchema = toolInput(z.object({ region: mcpHeader(z.string(), "Region") }));
const tools = { export: inputSchema, execute_sql: inputSchema };

/**
 * Connects a client through the edge guard to two regions, whose handlers `createHandler` returns.
 */
async function connectClient(createHandler) {
  const ports = {};
  for (const localRegion of ["eu", "us"]) {
    const handler = await createHandler(localRegion);
    const middleware = guardMiddleware({ tools, serves: { Region: localRegion } });
    const { port, close } = await startHttpServer((req, res) =>
      middleware(req, res, () => handler(req, res)),
    );
    onTestFinished(close);
    ports[localRegion] = port;
  }
  const edge = await serveRecipe(withPorts(RECIPES.edge, ports), "Node");
  onTestFinished(edge.close);
  const client = await CLIENTS.v1(edge.url);
  onTestFinished(() => client.close());
  return client;
}

function withTasks(localRegion, taskStore) {
  const capabilities = { tasks: { list: {}, requests: { tools: { call: {} } } } };
  return async (req, res) => {
    const server = new McpServer(INFO, { capabilities, taskStore });
    server.experimental.tasks.registerToolTask(
      "export",
      { inputSchema },
      {
        async createTask(_, extra) {
          const task = await extra.taskStore.createTask({});
          await extra.taskStore.storeTaskResult(
            task.taskId,
            "completed",
            createTextResult(localRegion),
          );
          return { task };
        },
      },
    );
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await server.connect(transport);
    await transport.handleRequest(req, res, req.body);
  };
}

async function startTask(client, region) {
  const params = { name: "export", arguments: { region }, task: {} };
  const { task } = await client.request({ method: "tools/call", params }, CreateTaskResultSchema);
  return task.taskId;
}

test("a task is found if its ID starts with its region, but only the default region lists", async () => {
  const client = await connectClient((localRegion) => {
    const generateTaskId = () => `${localRegion}:${randomUUID()}`;
    return withTasks(localRegion, Object.assign(new InMemoryTaskStore(), { generateTaskId }));
  });
  const ids = [await startTask(client, "eu"), await startTask(client, "us")];
  for (const id of ids) {
    expect((await client.experimental.tasks.getTask(id)).status).toBe("completed");
  }
  const { tasks } = await client.experimental.tasks.listTasks();
  expect(tasks.map(({ taskId }) => taskId)).toEqual([ids[0]]);
});

test("a task with another ID is looked up in the default region", async () => {
  const client = await connectClient((localRegion) =>
    withTasks(localRegion, new InMemoryTaskStore()),
  );
  const { tasks } = client.experimental;
  expect((await tasks.getTask(await startTask(client, "eu"))).status).toBe("completed");
  await expect(tasks.getTask(await startTask(client, "us"))).rejects.toThrow("Task not found");
});

test("any task is found if the regions share their store", async () => {
  const store = new InMemoryTaskStore();
  const client = await connectClient((localRegion) => withTasks(localRegion, store));
  const id = await startTask(client, "us");
  expect((await client.experimental.tasks.getTask(id)).status).toBe("completed");
});

test("a session starts in the default region, and does not exist in other regions", async () => {
  const client = await connectClient(async (localRegion) => {
    const server = new McpServer(INFO);
    server.registerTool("execute_sql", { inputSchema }, () => createTextResult(localRegion));
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
    await server.connect(transport);
    return (req, res) => transport.handleRequest(req, res, req.body);
  });
  const call = (region) => client.callTool({ name: "execute_sql", arguments: { region } });
  expect(await call("eu")).toEqual(createTextResult("eu"));
  await expect(call("us")).rejects.toThrow("Server not initialized");
});
