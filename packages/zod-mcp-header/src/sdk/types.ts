import { isObject, type JsonObject } from "../wire/json.ts";

// The public SDK interfaces that this library uses. It imports neither SDK.

/** A transport's metadata about the HTTP request that contained a message. */
export interface MessageExtra {
  /** SDK v2. */
  readonly request?: Request;
  /** SDK v1. */
  readonly requestInfo?: { readonly headers?: Record<string, string | string[] | undefined> };
  readonly authInfo?: unknown;
}

export type Deliver = (message: JsonObject, extra?: MessageExtra) => void;

export interface Transport {
  onmessage?: Deliver | undefined;
  onclose?: (() => void) | undefined;
  onerror?: ((error: Error) => void) | undefined;
  start(): Promise<void>;
  send(message: JsonObject, options?: { relatedRequestId?: unknown }): Promise<void>;
  close(): Promise<void>;
}

/** The low-level `Server`, which an `McpServer` has as its `server`. */
export interface LowLevelServer {
  readonly transport?: Transport | undefined;
  connect(transport: Transport, ...rest: unknown[]): Promise<void>;
}

export interface McpServer {
  readonly server: LowLevelServer;
  registerTool(name: string, config: { inputSchema?: unknown }, ...rest: unknown[]): unknown;
  sendToolListChanged(): void;
}

export interface RegisteredTool {
  inputSchema?: unknown;
  annotations?: unknown;
  enabled: boolean;
  update(changes: { name?: string | null; paramsSchema?: unknown }): void;
}

export type Sdk = "v1" | "v2";

export function isMcpServer(server: unknown): server is McpServer {
  return isObject(server) && typeof server.registerTool === "function" && isObject(server.server);
}
