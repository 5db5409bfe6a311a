import { McpServer, StreamableHttpTransport } from "mcp-lite";
import { type ToolInput, toolInput } from "zod-mcp-header";
import { guard } from "zod-mcp-header/server";
import { executeSql, info, input } from "./tool.ts";

const server = new McpServer({
  ...info,
  schemaAdapter: (schema) =>
    (schema as ToolInput)["~standard"].jsonSchema.input({ target: "draft-2020-12" }),
});
server.tool("execute_sql", { inputSchema: toolInput(input), handler: executeSql });

const handler = new StreamableHttpTransport().bind(server);

export default { fetch: guard((request) => handler(request)) };
