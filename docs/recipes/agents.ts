// A Cloudflare Worker. The agents package requires the nodejs_compat flag.
import { createMcpHandler } from "agents/mcp/server";
import { corsHeaders, toolsOf } from "zod-mcp-header/server";
import { createServer } from "./server.ts";

// For browsers only: by default, this handler's CORS allows no Mcp-Param-* header.
const origin = process.env.APP_ORIGIN ?? "https://app.example.com";
const headers = corsHeaders(await toolsOf(createServer)).join(", ");

export default { fetch: createMcpHandler(createServer, { corsOptions: { origin, headers } }) };
