import { getArgumentValue, mirrorParams } from "../check/params.ts";
import type { AcceptedCall } from "../policy/calls.ts";
import { isHeaderValue } from "../wire/codec.ts";
import { type HeaderReader, isPresent, METHOD_HEADER, NAME_HEADER } from "../wire/headers.ts";
import type { JsonObject } from "../wire/json.ts";
import { getRpcParam, getStandardHeaders } from "../wire/message.ts";

export type Header = [name: string, value: string];

/**
 * Returns the headers that an exempt client omitted from `requestHeaders`, with lower-case names. A
 * batch shares its headers, so a header is returned only if all `messages` have the same value for
 * it.
 */
export function getMissingHeaders(
  messages: readonly JsonObject[],
  calls: readonly AcceptedCall[],
  requestHeaders: HeaderReader,
): Header[] {
  // A proxy routes a task request by Mcp-Name, which a legacy client also omits.
  const hasTaskId = messages.some((message) => getRpcParam(message, "taskId") !== undefined);
  if (!hasTaskId && !calls.some(({ exemptedRefusal }) => exemptedRefusal)) return [];

  const values = new Map<string, string | undefined>();
  function mergeHeader(header: string, mirroredHeaders: Record<string, string>): void {
    const name = header.toLowerCase();
    const isConsistent = !values.has(name) || values.get(name) === mirroredHeaders[header];
    values.set(name, isConsistent ? mirroredHeaders[header] : undefined);
  }

  for (const message of messages) {
    const mirroredHeaders = getStandardHeaders(message);
    for (const header of [METHOD_HEADER, NAME_HEADER]) mergeHeader(header, mirroredHeaders);
  }
  for (const { request, params } of calls) {
    const args = getRpcParam(request, "arguments");
    const mirrorableParams = params.filter((param) => isHeaderValue(getArgumentValue(param, args)));
    const mirroredHeaders = mirrorParams(mirrorableParams, args);
    for (const { header } of params) mergeHeader(header, mirroredHeaders);
  }

  return [...values].flatMap(([name, value]) =>
    value === undefined || isPresent(requestHeaders.get(name)) ? [] : [[name, value]],
  );
}
