import type { IncomingMessage } from "node:http";
import type { Http2ServerRequest } from "node:http2";
import { finished } from "node:stream";
import {
  BODY_ALREADY_READ,
  BODY_TRUNCATED,
  createBodyTooLargeRefusal,
  INVALID_JSON,
} from "../../policy/refusals.ts";
import type { Awaitable } from "../../wire/async.ts";
import { BoundedBytes } from "../../wire/bytes.ts";
import { type HeaderReader, toHeaderReader } from "../../wire/headers.ts";
import {
  checkNestingDepth,
  declaresBody,
  isBodyOptional,
  type ParsedBody,
  parseBody,
  readMessageBody,
} from "../body.ts";
import { type NodeRequest, unwrapStream } from "./host.ts";

/** Whether `req` may contain a message. The stream of any other request is left untouched. */
export function mayHaveMessage(req: IncomingMessage | Http2ServerRequest): boolean {
  if (!isBodyOptional(req.method) || declaresBody(toHeaderReader(req.headers))) return true;
  // HTTP/2 needs no header to declare a body.
  return "stream" in req && req.stream?.endAfterHeaders === false;
}

/** Resolves to `undefined` if the request has no message to check. */
export function readBody(
  request: NodeRequest,
  headers: HeaderReader,
  maxBodyBytes: number,
): Promise<ParsedBody | undefined> {
  const req = unwrapStream(request);
  // Only the stream state indicates whether a parser ran: Express 4 sets `body` either way.
  const isDecoded = req.readableEnded;
  return readMessageBody({ method: req.method, headers, isDecoded }, maxBodyBytes, () =>
    isDecoded ? getPreparsedBody(request) : peekBody(req, maxBodyBytes),
  );
}

/** Returns the body that an upstream parser stored in `request.body`. */
function getPreparsedBody(request: NodeRequest): ParsedBody {
  let body: unknown;
  try {
    body = Reflect.get(request, "body");
  } catch {
    // Some hosts parse in a getter.
    return { refusal: INVALID_JSON };
  }
  if (body === undefined) {
    // With `optimizeEmptyRequests`, Node ends a request without a body before any listener runs.
    const isEmpty = unwrapStream(request).readableDidRead === false;
    return isEmpty ? parseBody(new Uint8Array()) : { refusal: BODY_ALREADY_READ };
  }
  if (typeof body === "string") return parseBody(Buffer.from(body));
  return body instanceof Uint8Array ? parseBody(body) : checkNestingDepth(body);
}

/**
 * Parses the body and unshifts its bytes, so that downstream handlers can read it too. Never reads
 * a stream that has ended with an empty buffer, which would emit `end` before the handler listens.
 */
function peekBody(request: IncomingMessage, maxBodyBytes: number): Awaitable<ParsedBody> {
  if (hasEndedEmpty(request)) return parseBody(new Uint8Array());
  return new Promise((resolve) => {
    const bytes = new BoundedBytes(maxBodyBytes);
    const removeEndListeners = finished(request, (error) =>
      finishReading(error ? { refusal: BODY_TRUNCATED } : parseBody(bytes.join())),
    );
    // Otherwise the listener schedules this read for the next tick, when the stream may have ended.
    request.read(0);
    request.on("readable", readChunks);

    function readChunks(): void {
      let isWithinLimit = true;
      while (isWithinLimit && request.readableLength > 0) {
        const chunk: Buffer | string | null = request.read();
        if (chunk === null) break;
        isWithinLimit = bytes.add(typeof chunk === "string" ? Buffer.from(chunk) : chunk);
      }
      if (isWithinLimit && !isBodyComplete(request, bytes.size)) return;
      // The stream would end on the next tick, unless it has data again by then.
      const body = bytes.join();
      request.unshift(body);
      finishReading(
        isWithinLimit ? parseBody(body) : { refusal: createBodyTooLargeRefusal(maxBodyBytes) },
      );
    }

    function finishReading(parsed: ParsedBody): void {
      request.off("readable", readChunks);
      removeEndListeners();
      resolve(parsed);
    }
  });
}

/**
 * Whether the stream has ended with an empty buffer. No public member indicates this: an adapter
 * may set `complete`, and push its body on the first read.
 */
function hasEndedEmpty(request: IncomingMessage): boolean {
  const { _readableState } = request as { _readableState?: { ended?: boolean } };
  return _readableState?.ended === true && request.readableLength === 0;
}

/**
 * Whether the `size` bytes read are the entire body. This must be known before `end` is emitted.
 */
function isBodyComplete(request: IncomingMessage | Http2ServerRequest, size: number): boolean {
  if ("stream" in request) return request.stream.readableEnded && !request.aborted;
  // For a request injected by a test framework, only Content-Length indicates completion.
  return request.complete || size === Number(request.headers["content-length"]);
}
