import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { createMcpHandler, Server } from "@modelcontextprotocol/server";
import { mirroringFetch } from "zod-mcp-header/client";
import { withMcpHeaders } from "zod-mcp-header/server";

const info = { name: "gateway", version: "1.0.0" };
const upstreams = {
  sales: process.env.SALES_URL ?? "http://127.0.0.1:3001/mcp",
  stock: process.env.STOCK_URL ?? "http://127.0.0.1:3002/mcp",
};

async function listUpstreamTools([prefix, url]: [string, string]) {
  const client = new Client(info);
  // mirroringFetch reads the tags from the tools/list response below, and adds their headers to each call.
  await client.connect(
    new StreamableHTTPClientTransport(new URL(url), { fetch: mirroringFetch() }),
  );
  const { tools } = await client.listTools();
  return tools.map((tool) => ({
    client,
    upstreamName: tool.name,
    tool: { ...tool, name: `${prefix}_${tool.name}` },
  }));
}

const routes = (await Promise.all(Object.entries(upstreams).map(listUpstreamTools))).flat();
const tools = routes.map(({ tool }) => tool);

export default createMcpHandler(() => {
  // With the tools option, calls need no tools/list, and unknown tool names are refused.
  const server = withMcpHeaders(new Server(info, { capabilities: { tools: {} } }), { tools });
  server.setRequestHandler("tools/list", () => ({ tools }));
  server.setRequestHandler("tools/call", ({ params }) => {
    const route = routes.find(({ tool }) => tool.name === params.name);
    if (!route) throw new Error("Unknown tool");
    return route.client.callTool({ name: route.upstreamName, arguments: params.arguments });
  });
  return server;
});
