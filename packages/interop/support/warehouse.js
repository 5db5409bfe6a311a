import { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { mcpHeader, toInputSchema, toolInput } from "zod-mcp-header";
import { withMcpHeaders } from "zod-mcp-header/server";

export const INFO = { name: "warehouse", version: "1.0.0" };

export const input = z.object({
  region: mcpHeader(z.string(), "Region").default("eu"),
  shard: mcpHeader(z.int(), "Shard").optional(),
  dryRun: mcpHeader(z.boolean(), "Dry-Run").nullish(),
  target: z.object({ zone: mcpHeader(z.string(), "Zone") }).optional(),
  note: z.string().nullish(),
});

export const createTextResult = (value) => ({
  content: [{ type: "text", text: JSON.stringify(value) }],
});

const createToolCallback = (run) => (args, context) => {
  run(args, context);
  return createTextResult(args);
};

/** Returns a factory for a server whose only tool, `sql`, calls `run` and returns its arguments. */
export function createWarehouseFactory(
  run = () => {},
  { Server = McpServer, schema = input } = {},
) {
  return () => {
    const server = new Server(INFO);
    server.registerTool("sql", { inputSchema: toolInput(schema) }, createToolCallback(run));
    return server;
  };
}

/** Tools that a test can change while their server runs. Each calls `run`. */
export class Catalog {
  schemas = { sql: input };
  #live = [];

  /** With `wrapOptions`, the servers validate calls. Otherwise they only publish their tags. */
  constructor(run = () => {}, wrapOptions = undefined) {
    this.run = run;
    this.wrapServer = (server) => (wrapOptions ? withMcpHeaders(server, wrapOptions) : server);
    this.toToolInput = (schema) => (wrapOptions ? schema : toolInput(schema));
  }

  /** Returns an `McpServer` with the current tools. If `isLive`, it also receives later changes. */
  createServer(Server = McpServer, isLive = false) {
    const server = this.wrapServer(new Server(INFO));
    const tools = {};
    const setTool = (name, schema) => {
      tools[name]?.remove();
      const inputSchema = this.toToolInput(schema);
      tools[name] = server.registerTool(name, { inputSchema }, createToolCallback(this.run));
    };
    for (const [name, schema] of Object.entries(this.schemas)) setTool(name, schema);
    if (isLive) this.#live.push(setTool);
    return server;
  }

  /** Returns a low-level `Server`. For SDK v1, `list` and `call` must be request schemas. */
  createLowLevelServer(Server, list = "tools/list", call = "tools/call") {
    const server = this.wrapServer(new Server(INFO, { capabilities: { tools: {} } }));
    server.setRequestHandler(list, () => ({
      tools: Object.entries(this.schemas).map(([name, schema]) => ({
        name,
        inputSchema: toInputSchema(schema),
      })),
    }));
    server.setRequestHandler(call, ({ params }) => createToolCallback(this.run)(params.arguments));
    return server;
  }

  set(name, schema) {
    this.schemas[name] = schema;
    for (const setTool of this.#live) setTool(name, schema);
  }
}
