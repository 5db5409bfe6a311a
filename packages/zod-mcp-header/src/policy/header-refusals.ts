import { formatPath } from "../schema/issues.ts";
import type { HeaderParam } from "../schema/tags.ts";
import {
  createMismatchError,
  INVALID_PARAMS,
  MISDIRECTED,
  type MismatchReason,
} from "../wire/errors.ts";
import { VERSION_HEADER } from "../wire/headers.ts";
import { MODERN_REVISION } from "../wire/message.ts";
import type { Refusal } from "./refusals.ts";

// Most clients display only the error message, often to a model that can only retry. So each
// message names the header, the cause and the fix. None includes a header or argument value.

const LEGACY_CLIENT_HINT = `This tool requires Mcp-Param headers. Configure the client with mirroringFetch from zod-mcp-header/client, or use protocol ${MODERN_REVISION} if the server supports it.`;

const TYPE_DESCRIPTIONS: Record<HeaderParam["type"], string> = {
  string: "a well-formed Unicode string",
  integer: "an integer with an absolute value of at most 2^53 - 1",
  boolean: "a boolean, true or false",
};

export const MALFORMED_VERSION = createMismatchRefusal(
  VERSION_HEADER,
  "malformed",
  `is not a protocol revision. Send a date, such as ${MODERN_REVISION}.`,
);

/** @param source Describes the part of the body that `header` mirrors. */
export function createStandardMismatchRefusal(
  header: string,
  reason: MismatchReason,
  source: string,
): Refusal {
  return createMismatchRefusal(header, reason, describeMismatch(reason, source, "string"));
}

export function createParamMismatchRefusal(
  param: HeaderParam,
  reason: MismatchReason,
  isLegacyClient: boolean,
): Refusal {
  const source = `the argument ${formatPath(param.path)}`;
  // A proxy may substitute a malformed value for a missing header.
  if (isLegacyClient && (reason === "missing" || reason === "malformed")) {
    const text = `is ${reason}, and must match ${source}. Retrying will not help. ${LEGACY_CLIENT_HINT}`;
    return createMismatchRefusal(param.header, reason, text, { hint: LEGACY_CLIENT_HINT });
  }
  return createMismatchRefusal(param.header, reason, describeMismatch(reason, source, param.type));
}

export function createMisdirectedRefusal(
  { header, path }: HeaderParam,
  valueKind: "absent" | "other" | "mixed",
): Refusal {
  const source = `the argument ${formatPath(path)}`;
  const text = {
    absent: `requires a value for ${header}. Retry with ${source}.`,
    other: `does not serve this value of ${header}. Check ${source}, and retry with another value, or send the call to the server that serves this value.`,
    mixed: `accepts one value of ${header} per request, and this batch has several. Send each call in a separate request.`,
  }[valueKind];
  const reason = "misdirected";
  const message = `Misdirected request: this server ${text}`;
  const error = { code: MISDIRECTED, message, data: { header, reason } };
  // Not 421: `fetch` retries on that status, and HTTP forbids a proxy to generate it.
  return { status: 400, error, header, reason };
}

/** Returns a refusal with status 200, which the official SDK uses for an invalid argument. */
export function createMissingValueRefusal({ header, path }: HeaderParam): Refusal {
  const reason = "missing-value";
  const message = `Invalid params: this server requires a value for ${header}. Retry with the argument ${formatPath(path)}.`;
  const error = { code: INVALID_PARAMS, message, data: { header, reason } };
  return { status: 200, error, header, reason };
}

function createMismatchRefusal(
  header: string,
  reason: MismatchReason,
  text: string,
  additionalData?: object,
): Refusal {
  const { code, message, data } = createMismatchError(header, reason);
  const error = {
    code,
    message: `${message}: ${header} ${text}`,
    data: { ...data, ...additionalData },
  };
  return { status: 400, error, header, reason };
}

function describeMismatch(
  reason: MismatchReason,
  source: string,
  type: HeaderParam["type"],
): string {
  switch (reason) {
    case "missing":
      return `is missing, and must match ${source}. List the tools again, and retry with the header. If that fails, the client may not support Mcp-Param headers.`;
    case "unexpected":
      return `was sent, but ${source} is absent or null. Retry with both, or with neither.`;
    case "different":
      return `differs from ${source}. List the tools again, and retry with the same value in both.`;
    case "malformed":
      return `is malformed. Retry with the header set to ${source}: printable ASCII unchanged, an integer as decimal digits, and other text as =?base64?…?=.`;
    case "repeated":
      return "was sent more than once. Retry with a single header line.";
    case "unmirrorable":
      return `cannot represent the value of ${source}. Retry with ${TYPE_DESCRIPTIONS[type]}.`;
  }
}
