import { createArray, createTool, omitTag, type Tool } from "../tools.ts";
import { createVariableSizeTool } from "../variable-size-tools.ts";

/** The configuration of one server. The defaults describe the base reference server. */
export interface Setup {
  /** The default is `"sdk"`: `createMcpHandler` on Hono's Node server. */
  readonly stack?: "sdk" | "express-v1" | "fastify" | "proxy";
  /** Where the `"proxy"` stack forwards requests. */
  readonly upstreamUrl?: string;
  /** How many tools, from the first, have tags. The default is all. */
  readonly taggedToolCount?: number;
  /** Whether the other tools are registered with `toolInput`, which caches their JSON Schema. */
  readonly hasToolInputIfUntagged?: boolean;
  /** Whether the server has 120 tools of varying size, instead of 20 small ones. */
  readonly isLarge?: boolean;
  /**
   * The default is module-level Zod schemas. `"extended"` and `"declared"` create schemas for each
   * request, and `"json"` uses module-level JSON Schemas.
   */
  readonly schemas?: "extended" | "declared" | "json";
  /** Whether the server is a low-level `Server`, whose list handler calls `toInputSchema`. */
  readonly isLowLevel?: boolean;
  /** The method whose requests pass through middleware, which does nothing. */
  readonly middleware?: "tools/list" | "tools/call";
  /** The function that validates headers. If unset, the SDK is unwrapped and tags use `.meta()`. */
  readonly checkedBy?: "withMcpHeaders" | "guard" | "guardMiddleware";
  /** Whether the `checkedBy` function receives the `tools` option. */
  readonly hasToolsOption?: boolean;
  /** Whether tags come from the `tags` option instead of the schemas. */
  readonly hasTagsOption?: boolean;
  readonly olderClients?: "allow";
}

export const HOST = "127.0.0.1";
export const SERVER_INFO = { name: "warehouse", version: "1.0.0" };
export const TAGS = { region: "Region", tenant: "Tenant", shard: "Shard", dryRun: "Dry-Run" };

export function createTools(setup: Setup): Tool[] {
  const tools = setup.isLarge
    ? createArray(120, createVariableSizeTool)
    : createArray(20, createTool);
  return tools.map((tool, index) =>
    isUntagged(setup, index)
      ? { ...tool, createShape: (zod) => tool.createShape(zod, omitTag) }
      : tool,
  );
}

export function isUntagged({ taggedToolCount }: Setup, toolIndex: number): boolean {
  return taggedToolCount !== undefined && toolIndex >= taggedToolCount;
}
