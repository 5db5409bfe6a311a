import {
  fromJsonSchema,
  McpServer,
  Server,
  type StandardSchemaWithJSON,
  type Tool,
} from "@modelcontextprotocol/server";
import { z } from "zod";
import { mcpHeader, toInputSchema, toolInput } from "zod-mcp-header";
import { type ToolTable, withMcpHeaders } from "zod-mcp-header/server";
import { createToolResult, omitTag, tagWithMeta } from "../tools.ts";
import { createTools, isUntagged, SERVER_INFO, type Setup, TAGS } from "./setup.ts";

interface DeclaredTool {
  readonly name: string;
  readonly description: string;
  readonly schema: z.ZodObject;
}

const EXTENSION_SHAPE = { fields: z.string().optional().describe("The fields to return") };

function declareTools(setup: Setup, tools = createTools(setup)): DeclaredTool[] {
  const applySchemaTag = setup.checkedBy ? mcpHeader : tagWithMeta;
  const applyTag = setup.hasTagsOption ? omitTag : applySchemaTag;
  return tools.map(({ name, description, createShape }) => {
    return { name, description, schema: z.object(createShape(z, applyTag)) };
  });
}

export function createToolTable(setup: Setup): ToolTable {
  return Object.fromEntries(declareTools(setup).map(({ name, schema }) => [name, schema]));
}

/** Returns the server factory for `setup`, which SDK v2 calls for each request. */
export function createServerFactory(setup: Setup): () => McpServer | Server {
  if (setup.isLowLevel) return createLowLevelFactory(setup);
  const { checkedBy, olderClients, schemas, middleware } = setup;
  const tags = setup.hasTagsOption ? TAGS : undefined;
  const tools = createTools(setup);
  const sharedTools = declareTools(setup).map((tool, index) => ({
    ...tool,
    input: createToolInput(tool.schema, setup, index),
  }));

  function getToolsForRequest(): typeof sharedTools {
    if (schemas === "declared")
      return declareTools(setup, tools).map((tool) => ({ ...tool, input: tool.schema }));
    if (schemas === "extended")
      return sharedTools.map((tool) => ({ ...tool, input: tool.schema.extend(EXTENSION_SHAPE) }));
    return sharedTools;
  }

  return () => {
    const server = new McpServer(SERVER_INFO);
    if (checkedBy === "withMcpHeaders") withMcpHeaders(server, { olderClients, tags });
    if (middleware)
      server.server.use(middleware, (request, context, next) => next(request, context));
    for (const { name, description, input: inputSchema } of getToolsForRequest()) {
      server.registerTool(name, { description, inputSchema }, () => createToolResult(name));
    }
    return server;
  };
}

function createToolInput(
  schema: z.ZodObject,
  setup: Setup,
  toolIndex: number,
): StandardSchemaWithJSON {
  const { schemas, checkedBy, hasToolInputIfUntagged } = setup;
  if (hasToolInputIfUntagged && isUntagged(setup, toolIndex)) return toolInput(schema);
  if (schemas === "json") return fromJsonSchema(z.toJSONSchema(schema, { io: "input" }) as never);
  // Behind a guard the server is not wrapped, as with a framework that does not expose it.
  return checkedBy && checkedBy !== "withMcpHeaders" ? toolInput(schema) : schema;
}

function createLowLevelFactory(setup: Setup): () => Server {
  const declaredTools = declareTools(setup);
  const schemas = new Map(declaredTools.map(({ name, schema }) => [name, schema]));
  const listTools = (): Tool[] =>
    declaredTools.map(({ name, description, schema }) => {
      return { name, description, inputSchema: toInputSchema(schema) };
    });
  const tools = setup.hasToolsOption ? Object.fromEntries(schemas) : undefined;

  return () => {
    const server = new Server(SERVER_INFO, { capabilities: { tools: {} } });
    if (setup.checkedBy) withMcpHeaders(server, { tools });
    server.setRequestHandler("tools/list", () => ({ tools: listTools() }));
    server.setRequestHandler("tools/call", ({ params }) => {
      schemas.get(params.name)?.parse(params.arguments);
      return createToolResult(params.name);
    });
    return server;
  };
}
