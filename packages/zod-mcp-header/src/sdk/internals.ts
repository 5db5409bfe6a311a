import { getOwnProperty, isObject, type JsonObject } from "../wire/json.ts";
import { MODERN_REVISION } from "../wire/message.ts";
import { TOOLS } from "../wire/methods.ts";
import type { LowLevelServer, McpServer, RegisteredTool, Sdk, Transport } from "./types.ts";

// This file contains every use of a private SDK member, and all version detection. It supports
// `@modelcontextprotocol/server` 2.0 to 2.6, and `@modelcontextprotocol/sdk` 1.23 to 1.32. If a
// future release renames a member, the result must be a refusal or an error, never an unvalidated
// call.

type RequestHandler = (request: JsonObject, context?: unknown) => unknown;

interface PrivateServer extends LowLevelServer {
  _transport?: Transport | undefined;
  _onrequest?: RequestHandler;
  _requestHandlers?: Map<string, RequestHandler>;
  /** Since 2.6. Returns the handler for `method`, wrapped in its middleware. */
  _resolveRequestHandler?(method: string): RequestHandler | undefined;
  _negotiatedProtocolVersion?: string;
  fallbackRequestHandler?: unknown;
}

interface PrivateMcpServer extends McpServer {
  readonly server: PrivateServer;
  _registeredTools: Record<string, RegisteredTool>;
  _createRegisteredTool(name: string, ...rest: unknown[]): RegisteredTool;
  toolInputSchemaJson?: () => undefined;
}

/**
 * The index of the input schema in `rest` of `_createRegisteredTool`, after title and description.
 */
const INPUT_SCHEMA_INDEX = 2;

/** The registered tools of an `McpServer`. Another library may have replaced each with a copy. */
export class Registry {
  readonly owner: PrivateMcpServer;
  /** The SDK's list handler, if its installation was observed. A preexisting one may be custom. */
  #sdkListHandler: RequestHandler | undefined;

  constructor(owner: McpServer) {
    this.owner = owner as PrivateMcpServer;
    if (!isObject(this.owner._registeredTools)) throw createUnsupportedSdkError("_registeredTools");
    if (!this.owner._createRegisteredTool) throw createUnsupportedSdkError("_createRegisteredTool");
  }

  getTools(): [name: string, tool: RegisteredTool][] {
    const tools = this.owner._registeredTools;
    // `Object.entries` takes several times as long on an object that has grown key by key.
    return Object.keys(tools).map((name) => [name, tools[name] as RegisteredTool]);
  }

  getTool(name: unknown): RegisteredTool | undefined {
    if (typeof name !== "string") return undefined;
    return getOwnProperty(this.owner._registeredTools, name) as RegisteredTool | undefined;
  }

  /**
   * Wraps `_createRegisteredTool`, which `registerTool`, `tool` and `registerToolTask` all call.
   */
  interceptRegistration(
    handleRegistration: (
      name: string,
      input: unknown,
      registerInput: (input: unknown) => RegisteredTool,
    ) => RegisteredTool,
  ): void {
    const owner = this.owner;
    const { server, _createRegisteredTool: createTool } = owner;
    owner._createRegisteredTool = (name, ...rest) =>
      handleRegistration(name, rest[INPUT_SCHEMA_INDEX], (input) => {
        rest[INPUT_SCHEMA_INDEX] = input;
        // The SDK installs its handlers with the first tool, through a method that other libraries
        // may patch.
        const setsHandlers =
          !hasHandler(server, "tools/call") && !Object.hasOwn(server, "setRequestHandler");
        const tool = createTool.call(owner, name, ...rest);
        if (setsHandlers) this.#sdkListHandler = server._requestHandlers?.get(TOOLS.method);
        return tool;
      });
  }

  /** Whether `tools/list` is certain to run only the SDK's own handler. */
  isListedOnlyBySdk(): boolean {
    const { server } = this.owner;
    const handler = this.#sdkListHandler;
    if (!handler) return false;
    // With any middleware, the resolved function is a wrapper and differs from `handler`.
    if (server._resolveRequestHandler)
      return server._resolveRequestHandler(TOOLS.method) === handler;
    return !("use" in server) && server._requestHandlers?.get(TOOLS.method) === handler;
  }

  /**
   * Disables the header validation that SDK v2 runs on a 2026-07-28 call before the server
   * connects. Its error echoes the values, and no option could exempt the call. The SDK skips a
   * tool for which `toolInputSchemaJson` returns `undefined`.
   */
  skipSdkCheck(): void {
    if (this.owner.toolInputSchemaJson) this.owner.toolInputSchemaJson = () => undefined;
  }
}

/**
 * Returns the major version of the SDK that created `server`.
 *
 * @throws TypeError for a release that cannot list a tag.
 */
export function detectSdk(server: McpServer): Sdk {
  // Only SDK v1 has this method.
  if (!("tool" in server)) return "v2";
  // Before 1.23 it accepts only Zod 3. This method was added in the same release.
  if ("createElicitationCompletionNotifier" in server.server) return "v1";
  throw new TypeError(
    "This SDK cannot list a tag. Upgrade @modelcontextprotocol/sdk to 1.23 or later.",
  );
}

/**
 * Whether `server` treats a schema that exposes its parts, such as a pipe, as a shape. SDK 1.23
 * does. The release that fixed it also added `experimental`.
 */
export function treatsSchemaAsShape(server: McpServer): boolean {
  return "tool" in server && !("experimental" in server);
}

/** Whether a listing failed with `error` because SDK v2 cannot convert a Zod 3 schema. */
export function isZod3ListingError({ message }: Error): boolean {
  return message.includes("from zod 3");
}

export function hasHandler(server: PrivateServer, method: string): boolean {
  return server._requestHandlers?.has(method) === true;
}

/** Whether it is certain that no handler, fallback handler or middleware receives `method`. */
export function isUnhandled(server: PrivateServer, method: string): boolean {
  if (server._requestHandlers?.has(method) !== false || server.fallbackRequestHandler) return false;
  return server._resolveRequestHandler
    ? !server._resolveRequestHandler(method)
    : !("use" in server);
}

/** Calls `shouldDispatch` for each request that reaches `server`, and drops it on `false`. */
export function interceptRequests(
  server: PrivateServer,
  shouldDispatch: (request: JsonObject) => boolean,
): void {
  const { _onrequest } = server;
  if (!_onrequest) throw createUnsupportedSdkError("_onrequest");
  server._onrequest = (request, extra) =>
    shouldDispatch(request) && _onrequest.call(server, request, extra);
}

/**
 * Calls `deliver` with `transport` temporarily restored as the transport of `server`.
 *
 * Older SDK releases allow one server to reconnect for each request, and reply on the transport
 * that is current at dispatch. The reply to a call with an asynchronous check would otherwise be
 * sent to the next caller.
 */
export function withTransport(
  server: PrivateServer,
  transport: Transport | undefined,
  deliver: () => void,
): void {
  const latestTransport = server.transport;
  if (latestTransport === transport) {
    deliver();
    return;
  }
  server._transport = transport;
  try {
    deliver();
  } finally {
    server._transport = latestTransport;
  }
}

/** Whether `transport` is stdio, in-memory, or the `serveStdio` wrapper around either. */
export function isLocalTransport(transport: object): boolean {
  if ("_wire" in transport && isObject(transport._wire)) return isLocalTransport(transport._wire);
  return "_stdin" in transport || "_otherTransport" in transport;
}

/** The transport that `createMcpHandler` creates for one 2026-07-28 request. */
interface PerRequestTransport extends Transport {
  handleMessage(message: JsonObject, extra?: unknown): Promise<Response>;
}

/**
 * Tests `_classification` too, since the HTTP+SSE transport has a `handleMessage` that returns no
 * response.
 */
export function isPerRequestTransport(transport: Transport): transport is PerRequestTransport {
  return "handleMessage" in transport && "_classification" in transport;
}

/** Sets an SDK v2 `server` to 2026-07-28, as `createMcpHandler` does. SDK v1 has no such mode. */
export function useModernRevision(server: PrivateServer): void {
  if ("_negotiatedProtocolVersion" in server) server._negotiatedProtocolVersion = MODERN_REVISION;
}

function createUnsupportedSdkError(name: string): Error {
  return new Error(
    `This server is missing ${name}, which the official SDKs have, so its calls cannot be validated. Use SDK 1.23 or later, with the latest zod-mcp-header.`,
  );
}
