import { createOptionError, formatValue, type OptionValidators } from "../check/option-error.ts";
import { ErrorReporter } from "../policy/error-reporter.ts";
import type { PolicyOptions } from "../policy/options.ts";
import { POLICY_VALIDATORS, resolveSettings } from "../policy/settings.ts";
import { isObject } from "../wire/json.ts";
import { TOOLS_VALIDATOR, type ToolsOption } from "../zod/tool-table.ts";
import { interceptTransports } from "./checked-transport.ts";
import { detectSdk, Registry } from "./internals.ts";
import { installRegistrationValidation, validateExistingTools } from "./registration.ts";
import type { RequestContext } from "./request-context.ts";
import type { ServerState } from "./state.ts";
import { isMcpServer, type LowLevelServer } from "./types.ts";

/**
 * The options of `withMcpHeaders`. Their callbacks receive a `RequestContext` for the request.
 *
 * @example
 * const options: ServerOptions = { mode: "report", tags: { tenant: "Tenant" } };
 */
export interface ServerOptions extends PolicyOptions<[request: RequestContext]> {
  /**
   * For a low-level `Server` only: all callable tools. Accepts an object of Zod or JSON Schemas by
   * tool name, the `tools` array of a `tools/list` result, a promise of either, or a function that
   * returns one. By default, each call runs the server's own `tools/list` handler.
   */
  readonly tools?: ToolsOption<[request: RequestContext]> | undefined;
  /**
   * Set to `false` if the transport exposes no headers and none need validation: it has none, as on
   * a WebSocket, or a guard has validated them. Stdio and the in-memory transport are detected
   * automatically. Defaults to `true`.
   */
  readonly expectHeaders?: boolean | undefined;
}

/** The public interface that `McpServer` and `Server` share, in SDK v2 and v1. */
type OfficialServer = { connect(transport: never): Promise<void> } & (
  | { registerTool: unknown }
  | { setRequestHandler: unknown }
);

const STATE = Symbol("zod-mcp-header.state");

interface WrappedServer extends LowLevelServer {
  [STATE]?: ServerState;
}

const OPTION_VALIDATORS: OptionValidators = {
  ...POLICY_VALIDATORS,
  tools: TOOLS_VALIDATOR,
  expectHeaders: { isValid: (value) => typeof value === "boolean", expected: "true or false" },
};

/**
 * Patches an official SDK server, v2 or v1, to refuse every call whose headers do not match its raw
 * arguments. An `McpServer` also publishes the tags of its tools, regardless of how and when they
 * are registered.
 *
 * Errors are also reported to `onError`, because the SDK swallows a factory's errors.
 *
 * @param server An `McpServer` or a low-level `Server`.
 * @param options If `server` is already wrapped, these are merged with its previous options.
 * @returns The same `server`.
 * @throws TypeError if `server` is not an official SDK server, or an option is invalid.
 * @throws McpHeaderSchemaError if a registered tool has a tag that cannot be published. A later
 *   registration or update of such a tool throws it too.
 * @example
 * const server = withMcpHeaders(new McpServer({ name: "warehouse", version: "1.0.0" }));
 * server.registerTool("execute_sql", { inputSchema: { region, query: z.string() } }, run);
 */
export function withMcpHeaders<Server extends OfficialServer>(
  server: Server,
  options?: ServerOptions,
): Server {
  try {
    wrapServer(server, options);
    return server;
  } catch (error) {
    getErrorReporter(options, getServerState(server)).reportOnce(error as Error);
    throw error;
  }
}

/** Returns the state of `server`, or `undefined` if it is not wrapped. */
export function getServerState(server: unknown): ServerState | undefined {
  return getLowLevelServer(server)?.[STATE];
}

/** Wraps `server`, or merges `options` into its state. All validation precedes any mutation. */
function wrapServer(server: object, options: ServerOptions = {}): void {
  const lowLevelServer = getLowLevelServer(server);
  if (!lowLevelServer) {
    throw new TypeError(
      `Expected an McpServer or Server of the official SDK, received ${formatValue(server)}. With any other server, use toolInput(schema) or toInputSchema(schema) as each tool's input schema, and put a guard in front.`,
    );
  }
  const previousState = lowLevelServer[STATE];
  const errorReporter = getErrorReporter(options, previousState);
  const isNewMcpServer = isMcpServer(server) && !previousState?.registry;
  const nextState: ServerState = {
    server: lowLevelServer,
    settings: resolveSettings(options, OPTION_VALIDATORS, errorReporter, previousState?.settings),
    sdk: isNewMcpServer ? detectSdk(server) : (previousState?.sdk ?? "v2"),
    expectsHeaders: options.expectHeaders ?? previousState?.expectsHeaders ?? true,
    table: options.tools ?? previousState?.table,
    registry: isNewMcpServer ? new Registry(server) : previousState?.registry,
  };
  const { registry } = nextState;
  if (registry && nextState.table) {
    throw createOptionError(
      "tools",
      "no value, since an McpServer uses its registered tools",
      nextState.table,
    );
  }
  const affectsTools = isNewMcpServer || options.tags || options.requires;
  const existingTools = affectsTools ? (registry?.getTools() ?? []) : [];
  validateExistingTools(existingTools, nextState);

  const state = previousState ? Object.assign(previousState, nextState) : nextState;
  if (!previousState) interceptTransports(lowLevelServer, state);
  lowLevelServer[STATE] = state;
  if (isNewMcpServer && registry) installRegistrationValidation(registry, state);
  if (existingTools.length > 0) registry?.owner.sendToolListChanged();
}

function getErrorReporter(
  options: ServerOptions | undefined,
  previousState: ServerState | undefined,
): ErrorReporter {
  const onError = options?.onError;
  return previousState && !onError
    ? previousState.settings.errorReporter
    : ErrorReporter.getOrCreate(onError);
}

function getLowLevelServer(server: unknown): WrappedServer | undefined {
  const lowLevelServer = isMcpServer(server) ? server.server : server;
  const isServer =
    isObject(lowLevelServer) &&
    "setRequestHandler" in lowLevelServer &&
    typeof lowLevelServer.connect === "function";
  return isServer ? (lowLevelServer as unknown as WrappedServer) : undefined;
}
