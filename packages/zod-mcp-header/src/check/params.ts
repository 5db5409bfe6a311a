import { formatPath } from "../schema/issues.ts";
import type { HeaderParam } from "../schema/tags.ts";
import { encodeHeaderValue, type HeaderValue } from "../wire/codec.ts";
import { createMismatchError, type HeaderMismatch } from "../wire/errors.ts";
import type { HeaderReader } from "../wire/headers.ts";
import { getOwnProperty } from "../wire/json.ts";
import { compareHeader, type Spelling } from "./compare.ts";

/** Returns the raw value at `path` in `args`. Null counts as absent, as in the specification. */
export function getArgumentValue({ path }: HeaderParam, args: unknown): unknown {
  let value = args;
  for (const key of path) value = getOwnProperty(value, key);
  return value ?? undefined;
}

/** Returns the mismatch for the first of `params` whose header does not match the raw `args`. */
export function checkParams(
  params: readonly HeaderParam[],
  args: unknown,
  headers: HeaderReader,
  spelling: Spelling,
): HeaderMismatch | undefined {
  for (const param of params) {
    const reason = compareHeader(
      getArgumentValue(param, args),
      headers.get(param.header),
      spelling,
    );
    if (reason) return createMismatchError(param.header, reason);
  }
  return undefined;
}

/**
 * Returns the `Mcp-Param-*` headers that a client must send with `args`.
 *
 * @throws TypeError if a tagged argument cannot be encoded in a header.
 */
export function mirrorParams(
  params: readonly HeaderParam[],
  args: unknown,
): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const param of params) {
    const value = getArgumentValue(param, args);
    if (value === undefined) continue;
    try {
      headers[param.header] = encodeHeaderValue(value as HeaderValue);
    } catch (cause) {
      const subject = `${formatPath(param.path)} cannot be sent as ${param.header}`;
      throw new TypeError(`The argument ${subject}. ${(cause as Error).message}`);
    }
  }
  return headers;
}
