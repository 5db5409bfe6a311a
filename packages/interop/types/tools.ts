import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { Tool as ToolV1 } from "@modelcontextprotocol/sdk/types.js";
import { McpServer, Server, type Tool } from "@modelcontextprotocol/server";
import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod/v3";
import {
  annotate,
  type CompileHeadersOptions,
  compileHeaders,
  type McpHeaderSchemaError,
  mcpHeader,
  parseArguments,
  type SchemaIssueCode,
  type ToolSchema,
  toInputSchema,
  toolInput,
} from "zod-mcp-header";
import { withMcpHeaders } from "zod-mcp-header/server";
import { assertType } from "./assert-type.js";

type Args = { region: "eu" | "us"; limit: number; note?: string | undefined };

const serverInfo = { name: "test", version: "1.0.0" };
const classicSchema = z.object({
  region: mcpHeader(z.enum(["eu", "us"]), "Region"),
  limit: z.string().transform(Number),
  note: z.string().optional(),
});
const miniSchema = mini.object({
  region: mcpHeader(mini.enum(["eu", "us"]), "Region"),
  limit: mini._default(mini.number(), 1),
  note: mini.optional(mini.string()),
});
const v3Schema = z3
  .object({
    region: mcpHeader(z3.enum(["eu", "us"]), "Region"),
    limit: z3.number().default(1),
    note: z3.string().optional(),
  })
  .refine(() => true);

const createResult = (_: unknown) => ({ content: [] });
const serverV2 = new McpServer(serverInfo);
serverV2.registerTool("a", { inputSchema: toolInput(classicSchema) }, (args) =>
  createResult(assertType<Args>()(args, true)),
);
serverV2.registerTool("b", { inputSchema: toolInput(miniSchema) }, (args) =>
  createResult(assertType<Args>()(args, true)),
);
serverV2.registerTool("c", { inputSchema: toolInput(v3Schema) }, (args) =>
  createResult(assertType<Args>()(args, true)),
);

const serverV1 = new McpServerV1(serverInfo);
serverV1.registerTool("a", { inputSchema: toolInput(classicSchema) }, (args) =>
  createResult(assertType<Args>()(args, true)),
);
serverV1.registerTool("b", { inputSchema: toolInput(miniSchema) }, (args) =>
  createResult(assertType<Args>()(args, true)),
);
serverV1.registerTool("c", { inputSchema: toolInput(v3Schema) }, (args) =>
  createResult(assertType<Args>()(args, true)),
);

// `withMcpHeaders` preserves the server's type, so tool arguments are still inferred.
assertType<McpServer>()(withMcpHeaders(serverV2), true);
assertType<McpServerV1>()(withMcpHeaders(serverV1), true);
withMcpHeaders(serverV2).registerTool("d", { inputSchema: classicSchema }, (args) =>
  createResult(assertType<Args>()(args, true)),
);
withMcpHeaders(serverV1).tool("d", { region: mcpHeader(z3.string(), "Region") }, ({ region }) =>
  createResult(assertType<string>()(region, true)),
);
assertType<Server>()(withMcpHeaders(new Server(serverInfo)), true);
// @ts-expect-error
withMcpHeaders(() => serverV2);

assertType<Promise<Args>>()(parseArguments(classicSchema, {}, new Headers()), true);
assertType<Promise<Args>>()(parseArguments(toolInput(v3Schema), {}, { a: ["b"] }), true);

export const tool: Tool = { name: "a", inputSchema: toInputSchema(classicSchema) };
export const toolV1: ToolV1 = {
  name: "a",
  inputSchema: annotate(classicSchema, z.toJSONSchema(classicSchema)),
};
compileHeaders(tool.inputSchema);

export const compileWithOptions = (schema: ToolSchema, options: CompileHeadersOptions) =>
  compileHeaders(schema, options);
export const getIssueCodes = (error: McpHeaderSchemaError): SchemaIssueCode[] =>
  error.issues.map(({ code }) => code);

// @ts-expect-error
toolInput({ region: z.string() });
// @ts-expect-error
compileHeaders(undefined);
