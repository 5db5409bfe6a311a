import { getArgumentValue } from "../check/params.ts";
import type { HeaderParam } from "../schema/tags.ts";
import { type Awaitable, catchAwaitable, chainAwaitable } from "../wire/async.ts";
import { isHeaderValue } from "../wire/codec.ts";
import type { JsonObject } from "../wire/json.ts";
import { getRpcParam } from "../wire/message.ts";
import { reportServesTypeMismatch } from "./configuration-errors.ts";
import { createMisdirectedRefusal } from "./header-refusals.ts";
import type { InboundRequest } from "./inbound-request.ts";
import { createServesFailedRefusal, INVALID_SERVES, type Refusal } from "./refusals.ts";
import type { ServesRule, Settings } from "./settings.ts";

/** The first argument value for each `serves` rule among the calls of one request. */
export type PreviousValues = Map<ServesRule, unknown>;

/** Returns the refusal for the first argument of `call` that `serves` rejects. Reads no headers. */
export function checkServes(
  call: JsonObject,
  params: readonly HeaderParam[],
  { context }: InboundRequest,
  settings: Settings,
  previousValues: PreviousValues,
): Awaitable<Refusal | undefined> {
  function checkParam(param: HeaderParam): Awaitable<Refusal | undefined> {
    const rule = settings.serves.get(param.name.toLowerCase());
    if (!rule) return undefined;
    const value = getArgumentValue(param, getRpcParam(call, "arguments"));
    // A batch is routed to one server, so its calls must have equal values even if they are exempt
    // from headers.
    if (previousValues.has(rule)) {
      return previousValues.get(rule) === value
        ? undefined
        : createMisdirectedRefusal(param, "mixed");
    }
    previousValues.set(rule, value);

    // The type of a value that was sent without its header has not been validated.
    if (value !== undefined && !isHeaderValue(value))
      return createMisdirectedRefusal(param, "other");
    function toRefusal(callbackResult: unknown): Refusal | undefined {
      if (callbackResult === true) return undefined;
      if (reportServesTypeMismatch(param, settings)) return INVALID_SERVES;
      return createMisdirectedRefusal(param, value === undefined ? "absent" : "other");
    }
    return catchAwaitable(
      () => chainAwaitable(rule.accepts(value, ...context), toRefusal),
      (cause) => {
        settings.errorReporter.reportFailure(
          `The "serves" callback for ${rule.name} failed.`,
          cause,
        );
        return createServesFailedRefusal(param.header);
      },
    );
  }

  let result: Awaitable<Refusal | undefined>;
  for (const param of params)
    result = chainAwaitable(result, (refusal) => refusal ?? checkParam(param));
  return result;
}
