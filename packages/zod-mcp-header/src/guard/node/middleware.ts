import type { IncomingMessage } from "node:http";
import { createOptionError, OptionError } from "../../check/option-error.ts";
import type { InboundRequest } from "../../policy/inbound-request.ts";
import { checkCalls } from "../../policy/lookup.ts";
import { createErrorResponse, INTERNAL_ERROR } from "../../wire/errors.ts";
import type { ToolsOption } from "../../zod/tool-table.ts";
import { RequestChecker } from "../check-request.ts";
import {
  type GuardOptions,
  type GuardSettings,
  resolveGuardSettings,
  type TableOption,
} from "../options.ts";
import {
  addHeader,
  createNodeHeaderReader,
  hasDisconnected,
  isStream,
  type NodeRequest,
  type NodeResponse,
  sendResponse,
  setBody,
  unwrapStream,
} from "./host.ts";
import { mayHaveMessage, readBody } from "./read-body.ts";

/**
 * The return type of `guardMiddleware`: `node:http` or Express middleware, or a Fastify hook.
 *
 * @example
 * const middleware: GuardMiddleware = guardMiddleware({ tools });
 * createServer((req, res) => middleware(req, res, () => handleMcp(req, res)));
 */
export type GuardMiddleware = (
  request: NodeRequest,
  response: NodeResponse,
  next: () => void,
) => void;

const TOOLS_REQUIRED =
  'guardMiddleware requires the "tools" option. If the server is wrapped in withMcpHeaders, it validates its own calls: move the options there, and delete this middleware. Otherwise pass an object of input schemas by tool name, as in guardMiddleware({ tools: toolsOf(createServer) }).';

const TAGS_EXPECTED =
  "no value, since guardMiddleware does not see responses and so cannot add tags to a list (use guard from zod-mcp-header/server)";

const MOUNTING_HINT =
  "Mount guardMiddleware before the MCP route, where it is called with (req, res, next). In Fastify, make it an onRequest, preValidation or preHandler hook. In Koa, pass ctx.req, ctx.res and a callback.";

const REQUEST_FAILED_ERROR = {
  code: INTERNAL_ERROR,
  message: "Internal error: the request could not be handled; the server's log has the cause",
};

/**
 * Creates a guard with the signature `(req, res, next)`, for use as `node:http` or Express
 * middleware, or as a Fastify hook. Use it for a server that `withMcpHeaders` cannot wrap.
 *
 * @param options `tools` is required, and is the only source of tags. `tags` is not supported.
 * @returns Middleware that sets `req.body` to the parsed body. It calls `next` only for an accepted
 *   request, and never with an error.
 * @throws McpHeaderSchemaError for an invalid tag in `options.tools`.
 * @throws TypeError for an invalid or missing option.
 * @example
 * app.use("/mcp", guardMiddleware({ tools: { execute_sql: inputSchema } }));
 */
export function guardMiddleware<Request extends NodeRequest = IncomingMessage>(
  options: Omit<GuardOptions<[request: Request]>, "tags"> & {
    readonly tools: ToolsOption<[request: Request]>;
  },
): GuardMiddleware {
  const { tags } = (options ?? {}) as GuardOptions;
  if (tags !== undefined) throw createOptionError("tags", TAGS_EXPECTED, tags);
  const settings = resolveGuardSettings(options);
  if (!settings.table) throw new OptionError(TOOLS_REQUIRED);
  const checkRequest = createRequestCheck(settings.table, settings);

  async function handleRequest(
    request: NodeRequest,
    response: NodeResponse,
    next: () => void,
  ): Promise<void> {
    try {
      if (!mayHaveMessage(unwrapStream(request)) || (await checkRequest(request, response)))
        await next();
    } catch (cause) {
      settings.errorReporter.reportFailure(
        "A request failed in the guard or in a downstream handler.",
        cause,
      );
      sendInternalError(request, response);
    }
  }

  // Not async: Fastify would continue to the route as soon as the promise settled.
  return (request, response, next) => {
    if (
      typeof next === "function" &&
      isStream(unwrapStream(request)) &&
      isStream(unwrapStream(response))
    ) {
      handleRequest(request, response, next);
      return;
    }
    settings.errorReporter.reportOnce(`The guard is mounted incorrectly. ${MOUNTING_HINT}`);
    // A framework sends a response if a hook throws. In a plain `node:http` listener, throwing
    // would terminate the process.
    if (!isStream(response)) throw new TypeError(MOUNTING_HINT);
    sendInternalError(request, response);
  };
}

/**
 * Returns a function that resolves to `true` if a request may be passed to `next`. On `false`, it
 * has sent a response or the client has disconnected.
 */
function createRequestCheck(
  table: TableOption,
  settings: GuardSettings,
): (request: NodeRequest, response: NodeResponse) => Promise<boolean> {
  const checker = new RequestChecker(settings);
  const { maxBodyBytes, errorReporter } = settings;

  return async (request, response) => {
    const req = unwrapStream(request);
    const res = unwrapStream(response);
    if (res.writableEnded) {
      errorReporter.reportOnce(
        `The guard received a request whose response was already sent. ${MOUNTING_HINT}`,
      );
    }
    // Drain the unread body. Closing the socket instead could discard the response before the
    // client reads it.
    res.once("finish", () => req.resume());

    const headers = createNodeHeaderReader(req);
    const body = await readBody(request, headers, maxBodyBytes);
    if (!body) return true;
    if (body.value !== undefined) setBody(request, body.value);

    const getHeaderNames = () => Object.keys(req.headers);
    const inboundRequest: InboundRequest = { headers, getHeaderNames, context: [request] };
    const decision = await checker.check(body, inboundRequest, (messages) =>
      checkCalls(
        messages,
        { readTable: () => table.read(inboundRequest.context) },
        inboundRequest,
        settings,
      ),
    );
    if ("response" in decision) {
      sendResponse(response, decision.response);
      return false;
    }
    // A handler may listen only for a future `close` event, and would run the call for a
    // disconnected client.
    if (hasDisconnected(res)) return false;

    for (const [name, value] of decision.addedHeaders) addHeader(req, name, value);
    return true;
  };
}

function sendInternalError(request: NodeRequest, response: NodeResponse): void {
  const res = unwrapStream(response);
  try {
    if (!res.headersSent)
      sendResponse(
        response,
        createErrorResponse(500, Reflect.get(request, "body"), REQUEST_FAILED_ERROR),
      );
    else if (!res.writableEnded) res.destroy();
  } catch {
    res.destroy?.();
  }
}
