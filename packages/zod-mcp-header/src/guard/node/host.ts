import type { IncomingMessage, ServerResponse } from "node:http";
import type { Http2ServerResponse } from "node:http2";
import type { ResponseData } from "../../wire/errors.ts";
import type { HeaderLines, HeaderReader } from "../../wire/headers.ts";

/** Node's request, or Fastify's wrapper around it. */
export type NodeRequest = IncomingMessage | { readonly raw: IncomingMessage };

/** Node's response, or Fastify's wrapper around it. */
export type NodeResponse = ServerResponse | FastifyReply;

interface FastifyReply {
  readonly raw: ServerResponse;
  code(status: number): unknown;
  header(name: string, value: string): unknown;
  send(body: never): unknown;
}

/**
 * Returns the Node request or response in `value`. Tests for a stream first, since middleware may
 * set `raw` on a Node object to any value.
 */
export function unwrapStream<Stream extends object>(
  value: Stream | { readonly raw: Stream },
): Stream {
  return isStream(value) ? (value as Stream) : (value as { raw: Stream })?.raw;
}

export function isStream(value: unknown): boolean {
  return typeof (value as { once?: unknown } | undefined)?.once === "function";
}

/** Sets `request.body` to `value`, even if the host defines it with only a getter. */
export function setBody(request: NodeRequest, value: unknown): void {
  if (Reflect.set(request, "body", value)) return;
  Reflect.defineProperty(request, "body", { value, configurable: true, writable: true });
}

/** Whether the client has disconnected. On HTTP/2, only `res.stream` indicates that. */
export function hasDisconnected(res: ServerResponse | Http2ServerResponse): boolean {
  return ("stream" in res && res.stream?.closed === true) || res.destroyed === true;
}

/** Writes the status, headers and body to `response`, unless its headers are already sent. */
export function sendResponse(
  response: NodeResponse,
  { status, headers, body }: ResponseData,
): void {
  const raw = unwrapStream(response);
  if (raw.headersSent) return;
  if (raw === response) {
    for (const [name, value] of headers) raw.setHeader(name, value);
    raw.statusCode = status;
    raw.end(body);
    return;
  }
  // Send through Fastify, so that its hooks can add headers, such as those for CORS.
  const reply = response as FastifyReply;
  for (const [name, value] of headers) reply.header(name, value);
  reply.code(status);
  reply.send(body as never);
}

/**
 * Returns a reader of the headers as modified by upstream middleware. Repeated lines stay separate.
 */
export function createNodeHeaderReader({ headers, rawHeaders }: IncomingMessage): HeaderReader {
  // Cached, because a header is read once for each message of a batch.
  const linesByName = new Map<string, HeaderLines>();

  function readHeaderLines(key: string): HeaderLines {
    const value = headers[key];
    if (value === undefined || Array.isArray(value)) return value;
    // An adapter that synthesizes the request, as for AWS Lambda, may set a numeric value.
    const line = String(value);
    // Node joins lines with a comma. HTTP/2 requests have `rawHeaders` but no `headersDistinct`.
    if (!line.includes(",")) return line;
    const lines = rawHeaders.filter(
      (_, index) => index % 2 === 1 && rawHeaders[index - 1]?.toLowerCase() === key,
    );
    return lines.length > 1 ? lines : line;
  }

  return {
    get(name) {
      if (!linesByName.has(name)) linesByName.set(name, readHeaderLines(name.toLowerCase()));
      return linesByName.get(name);
    },
  };
}

/**
 * Adds a header to `headers`, `headersDistinct` and `rawHeaders`, since adapters differ in which
 * they read.
 */
export function addHeader(request: IncomingMessage, name: string, value: string): void {
  request.headers[name] = value;
  if (request.headersDistinct) request.headersDistinct[name] = [value];
  request.rawHeaders.push(name, value);
}
