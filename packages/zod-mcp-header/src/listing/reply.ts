import { createErrorResponse, type ResponseData } from "../wire/errors.ts";
import {
  describeStatus,
  getRetryAfter,
  isOkEventStream,
  omitBodyHeaders,
} from "../wire/headers.ts";
import { getOwnProperty, parseJson } from "../wire/json.ts";
import { quoteText } from "../wire/text.ts";
import { readText } from "./body.ts";
import { type ReadOptions, ReplyStream } from "./reply-stream.ts";

/**
 * Reads the result of the request `id` from the JSON body or event stream of `response`.
 *
 * @throws ServerResponseError for an error response, UnexpectedReplyError for a response to another
 * request, and Error for any other failure.
 */
export async function readResult(
  response: Response,
  id: number,
  options: ReadOptions,
): Promise<unknown> {
  const text = isOkEventStream(response)
    ? await findReplyInStream(response, id, options)
    : await readText(response, options.limit, options.signal);
  const reply = parseJson(text);
  if (response.ok && hasUnexpectedReply(reply, id)) throw new UnexpectedReplyError();
  if (!response.ok || getOwnProperty(reply, "error"))
    throw new ServerResponseError(response, text, id);
  if (!hasId(reply, id))
    throw new Error("The server's response is not a JSON-RPC response to the request.");
  return getOwnProperty(reply, "result");
}

/** Some servers return an integer id as a string, which the official clients accept. */
function hasId(message: unknown, id: number): boolean {
  const receivedId = getOwnProperty(message, "id");
  return receivedId === id || receivedId === String(id);
}

/**
 * Whether `body`, or a message in it if it is a batch, is a response to a request other than `id`.
 */
function hasUnexpectedReply(body: unknown, id: number): boolean {
  return [body]
    .flat()
    .some(
      (message) =>
        (getOwnProperty(message, "id") ?? null) !== null &&
        !hasId(message, id) &&
        getOwnProperty(message, "method") === undefined,
    );
}

/** Returns the text of the reply with this `id`, or of any error. */
async function findReplyInStream(
  initialResponse: Response,
  id: number,
  options: ReadOptions,
): Promise<string> {
  const stream = new ReplyStream(options);
  for (
    let response: Response | undefined = initialResponse;
    response;
    response = await stream.resume()
  ) {
    if (!isOkEventStream(response)) throw await createResumeError(response, id, options);
    let hasReceivedUnexpectedReply = false;
    for await (const text of stream.read(response)) {
      const reply = parseJson(text);
      if (hasId(reply, id) || getOwnProperty(reply, "error")) return text;
      hasReceivedUnexpectedReply ||= hasUnexpectedReply(reply, id);
      if (
        getOwnProperty(reply, "id") !== undefined &&
        getOwnProperty(reply, "method") !== undefined
      ) {
        throw new Error("The server sent a request that only the client can handle.");
      }
    }
    if (hasReceivedUnexpectedReply) throw new UnexpectedReplyError();
  }
  throw new Error("The server's event stream ended without a response.");
}

/**
 * Returns the error for a failed resumption. A status such as 405 applies to the resuming GET, and
 * would mislead a caller that sent a POST.
 */
async function createResumeError(
  response: Response,
  id: number,
  { limit, signal }: ReadOptions,
): Promise<Error> {
  const responseError = new ServerResponseError(
    response,
    await readText(response, limit, signal),
    id,
  );
  if (responseError.retryAfter) return responseError;
  return new Error(
    `The server's event stream ended without a response, and the GET to resume it received HTTP ${response.status}.`,
  );
}

/** The server's response has the id of a different request. */
export class UnexpectedReplyError extends Error {
  constructor() {
    super("The server responded to a different request ID.");
  }
}

/** The server responded with an HTTP error, a redirect or a JSON-RPC error. */
export class ServerResponseError extends Error {
  override readonly name = "ServerRefusal";
  readonly status: number;
  /** The JSON-RPC error code, if the response is a JSON-RPC error. */
  readonly code: number | undefined;
  /** The `Retry-After` header, if there is a well-formed one. */
  readonly retryAfter: string | undefined;
  /**
   * Whether the response has the request's `id`, which shows that the server parsed the request.
   */
  readonly hasRequestId: boolean;
  // Private, so that logging the error does not expose cookies.
  readonly #headers: ResponseData["headers"];
  readonly #body: string;

  constructor(response: Response, body: string, id: number) {
    const reply = parseJson(body);
    const error = getOwnProperty(reply, "error");
    const code = getOwnProperty(error, "code");
    const isRpcError = typeof code === "number";
    const detail = isRpcError
      ? `, error ${code}: ${quoteText(String(getOwnProperty(error, "message")))}`
      : "";
    const retryAfter = getRetryAfter(response);
    super(`The server responded with ${describeStatus(response.status, retryAfter)}${detail}.`);
    this.retryAfter = retryAfter;
    this.status = response.status;
    this.code = isRpcError ? code : undefined;
    this.hasRequestId = hasId(reply, id);
    this.#headers = [...omitBodyHeaders(response.headers)];
    this.#body = body;
  }

  /** Whether the status is 3xx or 4xx, which attributes the error to the request or its sender. */
  get isCallerError(): boolean {
    return this.status >= 300 && this.status < 500;
  }

  /** Returns a copy of the response. A JSON-RPC error in it receives the `id` of `request`. */
  toResponseFor(request: unknown): ResponseData {
    const { status } = this;
    if (this.code === undefined) return { status, headers: this.#headers, body: this.#body };
    const errorResponse = createErrorResponse(
      status,
      request,
      getOwnProperty(parseJson(this.#body), "error"),
    );
    const retainedHeaders = this.#headers.filter(([name]) => name !== "content-type");
    return { ...errorResponse, headers: [...retainedHeaders, ...errorResponse.headers] };
  }
}
