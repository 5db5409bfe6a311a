import { createMcpHandler } from "@modelcontextprotocol/server";
import { toolsOf, withMcpHeaders } from "zod-mcp-header/server";
import { createServer } from "./server.ts";

const createPinnedServer = () => withMcpHeaders(createServer(), { serves: { Region: "eu" } });

await toolsOf(createPinnedServer);
export default createMcpHandler(createPinnedServer);
