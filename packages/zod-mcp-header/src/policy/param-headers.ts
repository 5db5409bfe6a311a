import type { Spelling } from "../check/compare.ts";
import { checkParams } from "../check/params.ts";
import type { HeaderParam } from "../schema/tags.ts";
import { type HeaderReader, isPresent } from "../wire/headers.ts";
import type { JsonObject } from "../wire/json.ts";
import { getRpcParam } from "../wire/message.ts";
import { createParamMismatchRefusal } from "./header-refusals.ts";
import { type InboundRequest, isFromLegacyClient } from "./inbound-request.ts";
import { createHeadersUnavailableRefusal, type Refusal } from "./refusals.ts";
import type { Settings } from "./settings.ts";

/**
 * The result of validating a call's `Mcp-Param-*` headers. It has no refusal if they match the
 * body.
 */
interface HeaderCheckResult {
  /** A refusal from which no option exempts the call. */
  readonly refusal?: Refusal | undefined;
  /** The refusal for a header omitted by a client that may be unaware of the tag. */
  readonly exemptibleRefusal?: Refusal | undefined;
  /** Whether an option exempts the call from `exemptibleRefusal`. */
  readonly isExempt?: boolean;
}

const HEADERS_UNAVAILABLE_MESSAGE =
  "The server's transport does not expose HTTP headers, so calls to tagged tools are refused. If it serves HTTP, put a guard in front of it. Then, or if it has no headers at all, as on a WebSocket, pass expectHeaders: false to withMcpHeaders.";

export function checkParamHeaders(
  call: JsonObject,
  params: readonly HeaderParam[],
  { headers, missingHeaders }: InboundRequest,
  { spelling, allowsLegacy, optionalHeaders, errorReporter }: Settings,
): HeaderCheckResult {
  const [firstParam] = params;
  if (!firstParam || missingHeaders === "by-design") return {};
  if (missingHeaders) {
    errorReporter.reportOnce(HEADERS_UNAVAILABLE_MESSAGE);
    return { refusal: createHeadersUnavailableRefusal(firstParam.header) };
  }

  const isHeaderOmitted = ({ header }: HeaderParam): boolean => !isPresent(headers.get(header));
  let optionalHeaderRefusal: Refusal | undefined;
  for (const param of params) {
    const mismatch = checkParamHeader(call, param, headers, spelling);
    if (!mismatch) continue;
    if (optionalHeaders.has(param.name.toLowerCase()) && isHeaderOmitted(param)) {
      optionalHeaderRefusal ??= mismatch;
    } else if (isFromLegacyClient(call, headers) && params.every(isHeaderOmitted)) {
      return { exemptibleRefusal: mismatch, isExempt: allowsLegacy };
    } else {
      return { refusal: mismatch };
    }
  }
  return { exemptibleRefusal: optionalHeaderRefusal, isExempt: true };
}

/**
 * Returns the refusal for a 2026-07-28 `call` whose header has a different value under every
 * `spelling`. An `McpServer` refuses only this mismatch in report mode too: no conforming client
 * sends it, and the unwrapped SDK refuses it.
 */
export function findContradictingHeader(
  call: JsonObject,
  params: readonly HeaderParam[],
  { headers }: InboundRequest,
): Refusal | undefined {
  if (isFromLegacyClient(call, headers)) return undefined;
  return params
    .map((param) => checkParamHeader(call, param, headers, "numeric"))
    .find((mismatch) => mismatch?.reason === "different");
}

function checkParamHeader(
  call: JsonObject,
  param: HeaderParam,
  headers: HeaderReader,
  spelling: Spelling,
): Refusal | undefined {
  const reason = checkParams([param], getRpcParam(call, "arguments"), headers, spelling)?.data
    .reason;
  return reason && createParamMismatchRefusal(param, reason, isFromLegacyClient(call, headers));
}
