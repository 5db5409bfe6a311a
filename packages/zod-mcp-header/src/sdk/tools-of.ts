import { formatValue, OptionError } from "../check/option-error.ts";
import { listIfSupported, type SendRequest, unwrapResult } from "../listing/list.ts";
import { createEnvelope, LEGACY_REVISIONS, performHandshake } from "../listing/sender.ts";
import { McpHeaderSchemaError } from "../schema/issues.ts";
import { LISTING_TIMEOUT_SECONDS, withTimeout } from "../wire/async.ts";
import type { JsonObject } from "../wire/json.ts";
import { type ListKind, TOOLS } from "../wire/methods.ts";
import { quoteText } from "../wire/text.ts";
import { compileTools, type ToolTable, toToolTable } from "../zod/tool-table.ts";
import { assertNoLostTags, assertValidConfiguration } from "./audit.ts";
import { useModernRevision } from "./internals.ts";
import { isMcpServer, type LowLevelServer } from "./types.ts";
import { getServerState } from "./with-mcp-headers.ts";

const CLIENT_INFO = { name: "zod-mcp-header", version: "0" };

const TOOL_TABLE_HINT = "pass `tools` as an object of input schemas by tool name";
const NO_FACTORY_HINT = `wrap the server in withMcpHeaders, which needs no \`tools\`, or ${TOOL_TABLE_HINT}`;

/** The public interface that `McpServer` and `Server` share, in SDK v2 and v1. */
interface ConnectableServer {
  connect(transport: never): Promise<void>;
  close(): Promise<void>;
}

type ServerFactory = (context: { era: "modern" }) => ConnectableServer | Promise<ConnectableServer>;

/**
 * Creates an official SDK server and lists its tools over an in-memory transport, as a 2026-07-28
 * client. Await it at startup to detect invalid tags and options before the first call.
 *
 * @param createServer The factory that you pass to `createMcpHandler`. Its server is closed
 *   afterwards.
 * @returns The input JSON Schema of each tool, by tool name.
 * @throws McpHeaderSchemaError, with the tool's name, for a tag that is invalid or that the SDK
 *   drops.
 * @throws TypeError if `createServer` is not a function that returns an official SDK server.
 * @throws Error if the options of `withMcpHeaders` do not match the tools, if the factory or the
 *   listing fails, or after a 10-second timeout.
 * @throws AggregateError if there are several configuration errors.
 * @example
 * const tools = await toolsOf(createServer);
 */
export async function toolsOf(createServer: ServerFactory): Promise<ToolTable> {
  if (typeof createServer !== "function") {
    throw new TypeError(
      `Expected a function that returns a new server, received ${formatValue(createServer)}. Without one, ${NO_FACTORY_HINT}.`,
    );
  }
  const transport = new MemoryTransport();
  const runListing = (): Promise<ToolTable> => readTools(createServer, transport);
  try {
    return await (canSetTimer() ? withTimeout(LISTING_TIMEOUT_SECONDS, runListing) : runListing());
  } finally {
    // Aborts a listing that has timed out, which then closes its server.
    await transport.close();
  }
}

async function readTools(
  createServer: ServerFactory,
  transport: MemoryTransport,
): Promise<ToolTable> {
  const server = await callServerFactory(createServer);
  await server.connect(transport as never);
  try {
    await initializeSession(transport);
    useModernRevision(isMcpServer(server) ? server.server : (server as LowLevelServer));
    const requestList = (kind: ListKind): Promise<unknown[]> => listEntries(kind, transport);
    const listTools = async (): Promise<ToolTable> => toToolTable(await requestList(TOOLS));
    const state = getServerState(server);
    if (state) await assertValidConfiguration(state, requestList);
    if (isMcpServer(server)) await assertNoLostTags(server, listTools);
    const table = await listTools();
    compileTools(table);
    return table;
  } finally {
    await server.close();
  }
}

async function callServerFactory(createServer: ServerFactory): Promise<ConnectableServer> {
  let server: Partial<ConnectableServer> | undefined;
  try {
    server = await createServer({ era: "modern" });
  } catch (cause) {
    if (cause instanceof McpHeaderSchemaError || cause instanceof OptionError) throw cause;
    const reason = quoteText(cause instanceof Error ? cause.message : String(cause));
    const message = `The factory failed with ${reason}. toolsOf calls it without a request. If it needs one, ${NO_FACTORY_HINT}.`;
    throw new Error(message, { cause });
  }
  if (typeof server?.connect !== "function" || typeof server.close !== "function") {
    throw new TypeError(
      `Expected the factory to return an McpServer or Server of the official SDK, received ${formatValue(server)}. With any other server, ${TOOL_TABLE_HINT}.`,
    );
  }
  return server as ConnectableServer;
}

/** Performs the legacy handshake, since a stateful server may register some tools only after it. */
async function initializeSession(transport: MemoryTransport): Promise<void> {
  const sendRequest: SendRequest = (method, params) => transport.sendRequest(method, params);
  const sendNotification = (notification: JsonObject): void => transport.onmessage?.(notification);
  // A server that supports only 2026-07-28 rejects the handshake, but still lists its tools.
  await performHandshake(CLIENT_INFO, LEGACY_REVISIONS[0], sendRequest, sendNotification).catch(
    () => {},
  );
}

async function listEntries(kind: ListKind, transport: MemoryTransport): Promise<unknown[]> {
  const listing = await listIfSupported(kind, (method, params) =>
    transport.sendRequest(method, { ...params, _meta: createEnvelope(CLIENT_INFO) }),
  );
  return listing?.entries ?? [];
}

/**
 * Whether timers are available. Workers forbid them during module load, and enforce their own
 * timeout.
 */
function canSetTimer(): boolean {
  try {
    clearTimeout(setTimeout(() => {}));
    return true;
  } catch {
    return false;
  }
}

const CLOSED_REPLY = { error: { message: "the server closed" } };

/** An in-memory implementation of the SDKs' `Transport`, with `sendRequest` as its client side. */
class MemoryTransport {
  onmessage?: (message: JsonObject) => void;
  onclose?: () => void;
  #lastRequestId = 0;
  #isClosed = false;
  #resolveReply?: (reply: JsonObject) => void;

  async sendRequest(method: string, params: JsonObject): Promise<unknown> {
    const reply = await new Promise((resolve) => {
      this.#resolveReply = resolve;
      if (this.#isClosed) resolve(CLOSED_REPLY);
      else this.onmessage?.({ jsonrpc: "2.0", id: ++this.#lastRequestId, method, params });
    });
    // Round-trip through JSON, so that the result is exactly what a client would receive.
    return unwrapResult(JSON.parse(JSON.stringify(reply)), method);
  }

  async start(): Promise<void> {}

  async send(message: JsonObject): Promise<void> {
    if (message.method === undefined && message.id === this.#lastRequestId)
      this.#resolveReply?.(message);
  }

  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#resolveReply?.(CLOSED_REPLY);
    this.onclose?.();
  }
}
