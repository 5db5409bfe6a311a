import { formatValue } from "../../check/option-error.ts";
import { isPlainObject, type JsonObject } from "../../wire/json.ts";
import { type GuardOptions, resolveGuardSettings } from "../options.ts";
import { createGuardedHandler, type HandlerResult } from "./guarded-handler.ts";

type FetchHandler<Rest extends unknown[], Result extends HandlerResult = HandlerResult> = (
  request: Request,
  ...rest: Rest
) => Result | Promise<Result>;

/**
 * The guarded handler. It retains the other members of an object literal, but not of a class
 * instance.
 */
type Guarded<Handler extends { fetch: FetchHandler<never[]> }> = {
  fetch: (
    ...args: Parameters<Handler["fetch"]>
  ) => Promise<Response | Awaited<ReturnType<Handler["fetch"]>>>;
} & (Pick<Handler, keyof Handler> extends Handler ? Omit<Handler, "fetch"> : unknown);

/**
 * Wraps a Fetch handler to refuse every request whose MCP headers do not match its body. Use it for
 * a gateway, or for a server that `withMcpHeaders` cannot wrap.
 *
 * @param handler A Fetch handler: a function, or an object with a `fetch` method.
 * @param options Without `tools`, the guard sends `handler` a `tools/list` request before each
 *   call, on behalf of the caller.
 * @returns The guarded handler: a function if `handler` is one, and otherwise an object with
 *   `fetch`.
 * @throws McpHeaderSchemaError for an invalid tag in `options.tools`.
 * @throws TypeError if `handler` is not a Fetch handler, or an option is invalid.
 * @example
 * import { proxy } from "hono/proxy";
 *
 * // Unlike a plain `fetch`, `proxy` forwards chunked requests and compressed responses correctly.
 * const forward = (request: Request) => proxy(upstream, { raw: request, redirect: "manual" });
 * export default guard({ fetch: forward }, { tags: { tenant: "Tenant" } });
 */
export function guard<Rest extends unknown[], Result extends HandlerResult = Response>(
  handler: FetchHandler<Rest, Result>,
  options?: GuardOptions<[request: Request, ...rest: NoInfer<Rest>]>,
): (request: Request, ...rest: Rest) => Promise<Response | Result>;
export function guard<Handler extends { fetch: FetchHandler<never[]> }>(
  handler: Handler,
  options?: GuardOptions<Parameters<Handler["fetch"]>>,
): Guarded<Handler>;
export function guard(
  handler: FetchHandler<unknown[]> | { fetch: FetchHandler<unknown[]> },
  options?: GuardOptions<never>,
): object {
  const settings = resolveGuardSettings(options);
  if (typeof handler === "function") return createGuardedHandler(handler, settings);
  if (typeof handler?.fetch !== "function") {
    throw new TypeError(
      `Expected a Fetch handler (a function, or an object with a fetch method), received ${formatValue(handler)}.`,
    );
  }
  const fetch = createGuardedHandler((...args) => handler.fetch(...args), settings);
  // An app instance has unguarded entry points besides `fetch`, such as Hono's `request` and
  // `routes`.
  return isPlainObject(handler) ? forwardMembers(handler, { fetch }) : { fetch };
}

/**
 * Defines accessors on `guarded` for the other members of `handler`, such as `close` or a Worker's
 * `scheduled`. Returns `guarded`.
 */
function forwardMembers(handler: JsonObject, guarded: object): object {
  for (const key of Object.keys(handler)) {
    if (key === "fetch") continue;
    Object.defineProperty(guarded, key, {
      enumerable: true,
      get: () => handler[key],
      set: (value) => {
        handler[key] = value;
      },
    });
  }
  return guarded;
}
