import {
  createBodyTooDeepRefusal,
  createBodyTooLargeRefusal,
  DUPLICATE_KEY,
  INVALID_JSON,
  type Refusal,
  UNSUPPORTED_CONTENT_ENCODING,
  UNSUPPORTED_CONTENT_TYPE,
} from "../policy/refusals.ts";
import type { Awaitable } from "../wire/async.ts";
import { type HeaderReader, isJson, isPresent } from "../wire/headers.ts";
import { isDeeperThan, isObject } from "../wire/json.ts";
import { hasDuplicateKey } from "./ambiguous-keys.ts";

/**
 * Servers serialize a parsed body again, and `JSON.stringify` fails at a depth of a few thousand.
 */
const MAX_NESTING_DEPTH = 1000;

const BODILESS_METHODS = new Set<unknown>(["GET", "HEAD", "DELETE", "OPTIONS"]);
const NON_UTF8_CHARSET = /charset\s*=(?!\s*"?utf-?8\b)/i;

const decoder = new TextDecoder("utf-8", { fatal: true });

/** The JSON `value` of a request body if it was parsed, and a `refusal` if the body is invalid. */
export interface ParsedBody {
  readonly value?: unknown;
  readonly refusal?: Refusal;
}

const EMPTY_BODY: ParsedBody = { refusal: INVALID_JSON };

interface RequestHead {
  readonly method: string | undefined;
  readonly headers: HeaderReader;
  /** Whether other code has already decoded and parsed the body. */
  readonly isDecoded: boolean;
}

/** Whether a request with this `method` normally has no body. */
export function isBodyOptional(method: string | undefined): boolean {
  return BODILESS_METHODS.has(method);
}

/** Whether the `headers` of an HTTP/1.1 request declare a body. */
export function declaresBody(headers: HeaderReader): boolean {
  return Number(headers.get("content-length")) > 0 || isPresent(headers.get("transfer-encoding"));
}

/**
 * Validates the headers that describe a body, and reads it with `readBody`. A handler may ignore the
 * HTTP method, so a message is checked under any method.
 *
 * @returns `undefined` if the method needs no body, and the body is certain to contain no request.
 */
export async function readMessageBody(
  { method, headers, isDecoded }: RequestHead,
  maxBodyBytes: number,
  readBody: () => Awaitable<ParsedBody>,
): Promise<ParsedBody | undefined> {
  const refusal = checkBodyHeaders(headers, maxBodyBytes, isDecoded);
  if (!isBodyOptional(method)) return refusal ? { refusal } : readBody();

  const body = await readBody();
  if (body === EMPTY_BODY) return undefined;
  const isUnambiguous =
    !body.refusal && (isDecoded || !NON_UTF8_CHARSET.test(String(headers.get("content-type"))));
  if (isUnambiguous && ![body.value].flat().some(hasMethodKey)) return undefined;
  return refusal ? { refusal } : body;
}

/** Some parsers match keys in any case. */
function hasMethodKey(value: unknown): boolean {
  return isObject(value) && Object.keys(value).some((key) => /^(method|__proto__)$/i.test(key));
}

/** Returns a refusal if `headers` declare an unsupported type or encoding, or too large a body. */
function checkBodyHeaders(
  headers: HeaderReader,
  maxBodyBytes: number,
  isDecoded: boolean,
): Refusal | undefined {
  const type = String(headers.get("content-type"));
  if (!isJson(type) || NON_UTF8_CHARSET.test(type)) return UNSUPPORTED_CONTENT_TYPE;
  if (Number(headers.get("content-length")) > maxBodyBytes)
    return createBodyTooLargeRefusal(maxBodyBytes);
  const encoding = String(headers.get("content-encoding") ?? "identity");
  return isDecoded || encoding.toLowerCase() === "identity"
    ? undefined
    : UNSUPPORTED_CONTENT_ENCODING;
}

export function parseBody(bytes: Uint8Array): ParsedBody {
  if (bytes.length === 0) return EMPTY_BODY;
  let text: string;
  let value: unknown;
  try {
    text = decoder.decode(bytes);
    value = JSON.parse(text);
  } catch {
    return { refusal: INVALID_JSON };
  }
  const parsed = checkNestingDepth(value);
  return !parsed.refusal && hasDuplicateKey(text, value)
    ? { value, refusal: DUPLICATE_KEY }
    : parsed;
}

export function checkNestingDepth(value: unknown): ParsedBody {
  return isDeeperThan(MAX_NESTING_DEPTH, value)
    ? { refusal: createBodyTooDeepRefusal(MAX_NESTING_DEPTH) }
    : { value };
}
