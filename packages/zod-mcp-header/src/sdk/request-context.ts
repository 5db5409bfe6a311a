import type { InboundRequest } from "../policy/inbound-request.ts";
import { toHeaderReader } from "../wire/headers.ts";
import { isLocalTransport } from "./internals.ts";
import type { MessageExtra, Transport } from "./types.ts";

/**
 * The HTTP request that contained a message, as passed to the callbacks in `ServerOptions`.
 *
 * @example
 * withMcpHeaders(new Server(info, { capabilities: { tools: {} } }), {
 *   tools: ({ authInfo }: RequestContext) => loadTools(authInfo?.clientId),
 * });
 */
export interface RequestContext {
  /** The request headers. Empty on a transport without headers, such as stdio. */
  readonly headers: Headers;
  /** The authentication info that was passed to the SDK for this request. */
  readonly authInfo: AuthInfo | undefined;
}

interface AuthInfo {
  readonly token: string;
  readonly clientId: string;
  readonly scopes: string[];
  readonly extra?: Record<string, unknown>;
}

const EMPTY_HEADERS = toHeaderReader({});

export function createInboundRequest(
  extra: MessageExtra,
  transport: Transport,
  expectsHeaders: boolean,
): InboundRequest {
  const { request, requestInfo } = extra;
  const headers = request?.headers ?? requestInfo?.headers;
  const context = [new Context(extra)];
  if (headers) {
    const getHeaderNames = () => (request ? request.headers.keys() : Object.keys(headers));
    return { headers: toHeaderReader(headers), getHeaderNames, context };
  }
  const missingHeaders =
    expectsHeaders && !isLocalTransport(transport) ? "unexpectedly" : "by-design";
  return { headers: EMPTY_HEADERS, getHeaderNames: () => [], context, missingHeaders };
}

/** Exposes only getters, so that logging an instance prints no header or token. */
class Context implements RequestContext {
  readonly #extra: MessageExtra;

  constructor(extra: MessageExtra) {
    this.#extra = extra;
  }

  get headers(): Headers {
    const { request, requestInfo } = this.#extra;
    if (request) return request.headers;
    const headers = new Headers();
    for (const [name, lines = []] of Object.entries(requestInfo?.headers ?? {})) {
      // `Headers` rejects HTTP/2 pseudo-headers, such as `:path`.
      if (!name.startsWith(":")) for (const line of [lines].flat()) headers.append(name, line);
    }
    return headers;
  }

  get authInfo(): AuthInfo | undefined {
    return this.#extra.authInfo as AuthInfo | undefined;
  }
}
