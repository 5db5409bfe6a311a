import { MCPServer } from "mcp-use";
import { toolInput } from "zod-mcp-header";
import { guard } from "zod-mcp-header/server";
import { executeSql, info, input } from "./tool.ts";

const server = new MCPServer(info);
server.tool({ name: "execute_sql", inputSchema: toolInput(input) }, executeSql);

// Serve this export. server.listen() would serve the endpoint without the guard.
// If other routes accept a body, such as the OAuth routes, send only /mcp through the guard.
export default { fetch: guard(server.fetch) };
