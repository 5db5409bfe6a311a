import type { ToolSet } from "../check/tool-set.ts";
import type { InboundRequest } from "../policy/inbound-request.ts";
import type { Settings } from "../policy/settings.ts";
import type { Awaitable } from "../wire/async.ts";
import type { JsonObject } from "../wire/json.ts";
import type { ConversionOptions } from "../zod/convert.ts";
import { readToolsOption, type ToolsOption } from "../zod/tool-table.ts";
import type { Connection } from "./connection.ts";
import type { Registry } from "./internals.ts";
import type { LowLevelServer, MessageExtra, Sdk } from "./types.ts";

/** The state of a wrapped server. Wrapping the server again updates it in place. */
export interface ServerState {
  settings: Settings;
  expectsHeaders: boolean;
  sdk: Sdk;
  readonly server: LowLevelServer;
  table: ToolsOption<never> | undefined;
  /** The registered tools, or `undefined` for a low-level `Server`. */
  registry: Registry | undefined;
  /** Whether the tools have been listed. Most servers handle one call and never list them. */
  isListed?: boolean;
}

export function getConversionOptions(
  tool: unknown,
  { settings, sdk }: ServerState,
): ConversionOptions {
  return {
    byArgument: settings.tags.getTags(tool),
    target: sdk === "v1" ? "draft-7" : "draft-2020-12",
  };
}

/** Returns a function that reads the `tools` option for the request `inboundRequest`, if the option is set. */
export function createToolsOptionReader(
  { context }: InboundRequest,
  { table, settings }: ServerState,
): (() => Awaitable<ToolSet>) | undefined {
  return table && (() => readToolsOption(table, context, (tool) => settings.tags.getTags(tool)));
}

/** A message received from a transport and not yet delivered to the server. */
export interface InboundMessage {
  readonly message: JsonObject;
  readonly extra: MessageExtra;
  readonly inboundRequest: InboundRequest;
  readonly connection: Connection;
}
