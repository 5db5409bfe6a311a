import type { ToolDeclaration } from "../check/tool-set.ts";
import { McpHeaderSchemaError } from "../schema/issues.ts";
import type { HeaderParam } from "../schema/tags.ts";
import { type Awaitable, chainAwaitable } from "../wire/async.ts";
import type { JsonObject } from "../wire/json.ts";
import { getMcpName } from "../wire/message.ts";
import { type ListKind, TOOLS } from "../wire/methods.ts";
import type { InboundRequest } from "./inbound-request.ts";
import { toToolErrorIfInvalid } from "./invalid-argument.ts";
import { checkParamHeaders } from "./param-headers.ts";
import { createInvalidToolRefusal, type Refusal } from "./refusals.ts";
import { checkRequires } from "./requires.ts";
import { checkServes, type PreviousValues } from "./serves.ts";
import type { Settings } from "./settings.ts";

/** A call to a tool or an event type, with the tags that it is validated against. */
export interface TaggedCall {
  readonly request: JsonObject;
  readonly kind: ListKind;
  readonly tags: ToolDeclaration;
}

/** A call that has passed validation. */
export interface AcceptedCall {
  readonly request: JsonObject;
  readonly params: readonly HeaderParam[];
  /** The refusal from which an option exempted the call, if any. */
  readonly exemptedRefusal: Refusal | undefined;
}

/** The accepted calls of a request, or the first refusal. */
export type CheckedCalls = readonly AcceptedCall[] | Refusal;

/**
 * Validates `calls` against their tags, in order. Returns the first `Refusal`, or all calls if
 * there is none. Returns a promise only if a `serves` callback does.
 */
export function validateCalls(
  calls: readonly TaggedCall[],
  inboundRequest: InboundRequest,
  settings: Settings,
): Awaitable<CheckedCalls> {
  const previousValues: PreviousValues = new Map();
  const acceptedCalls: AcceptedCall[] = [];

  function validateCall(call: TaggedCall): Awaitable<Refusal | undefined> {
    return chainAwaitable(checkCall(call, inboundRequest, settings, previousValues), (result) => {
      if ("error" in result) {
        const { request, kind, tags } = call;
        return addCallToRefusal(
          kind === TOOLS ? toToolErrorIfInvalid(result, request, tags) : result,
          call,
        );
      }
      acceptedCalls.push(result);
      return undefined;
    });
  }

  let refusal: Awaitable<Refusal | undefined>;
  for (const call of calls)
    refusal = chainAwaitable(refusal, (firstRefusal) => firstRefusal ?? validateCall(call));
  return chainAwaitable(refusal, (firstRefusal) => firstRefusal ?? acceptedCalls);
}

/**
 * Validates `call` against the `requires` option, its headers and the `serves` option, in order.
 */
function checkCall(
  call: TaggedCall,
  inboundRequest: InboundRequest,
  settings: Settings,
  previousValues: PreviousValues,
): Awaitable<AcceptedCall | Refusal> {
  const { request, kind } = call;
  const { params, issues } = call.tags;
  if (issues.length > 0) {
    settings.errorReporter.reportOnce(
      new McpHeaderSchemaError(issues, String(getMcpName(request)), kind.noun),
    );
    return createInvalidToolRefusal(kind);
  }

  const requiresRefusal = checkRequires(request, params, kind, settings);
  if (requiresRefusal) return requiresRefusal;
  const { refusal, exemptibleRefusal, isExempt } = checkParamHeaders(
    request,
    params,
    inboundRequest,
    settings,
  );
  if (refusal) return refusal;
  return chainAwaitable(
    checkServes(request, params, inboundRequest, settings, previousValues),
    (servesRefusal) => {
      // `serves` takes precedence, so that a report shows the calls that no exemption would allow.
      const refusal = servesRefusal ?? (isExempt ? undefined : exemptibleRefusal);
      if (refusal) return refusal;
      return {
        request,
        params,
        exemptedRefusal: exemptibleRefusal && addCallToRefusal(exemptibleRefusal, call),
      };
    },
  );
}

/** Returns a copy of `refusal` with the request and the tool name of the refused call. */
export function addCallToRefusal(refusal: Refusal, { request }: TaggedCall): Refusal {
  return { ...refusal, request, tool: String(getMcpName(request)) };
}
