const PREFIX = "=?base64?";
const SUFFIX = "?=";

/** Visible ASCII, with no leading or trailing space and no Base64 prefix. */
const PLAIN_TEXT = /^(?!=\?base64\?)[!-~](?:[ -~]*[!-~])?$/;
const INVALID_FIELD_CHARACTER = /[^\t -~]/;

const encoder = /* @__PURE__ */ new TextEncoder();
// Despite its name, `ignoreBOM: true` preserves a leading U+FEFF in the value.
const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** A value that can be encoded in a header. */
export type HeaderValue = string | number | boolean;

export function isHeaderValue(value: unknown): value is HeaderValue {
  if (typeof value === "string") return value.isWellFormed();
  return typeof value === "boolean" || Number.isSafeInteger(value);
}

/** Whether every client sends `text` without Base64 encoding. */
export function isPlainText(text: string): boolean {
  return PLAIN_TEXT.test(text);
}

/**
 * Encodes a value for an `Mcp-Param-*` or `Mcp-Name` header.
 *
 * @param value A string, a safe integer or a boolean.
 * @returns The header value: plain text where that is safe, and otherwise `=?base64?…?=`.
 * @throws TypeError if `value` is a fraction, an unsafe integer, a string with a lone surrogate, or
 * of any other type.
 * @example
 * encodeHeaderValue("eu"); // "eu"
 * encodeHeaderValue("Zürich"); // "=?base64?WsO8cmljaA==?="
 */
export function encodeHeaderValue(value: HeaderValue): string {
  if (!isHeaderValue(value)) {
    throw new TypeError(
      "A header value must be a well-formed string, a safe integer or a boolean.",
    );
  }
  const text = String(value);
  if (isPlainText(text)) return text;
  return PREFIX + encoder.encode(text).toBase64() + SUFFIX;
}

/**
 * Decodes the value of an `Mcp-Param-*` or `Mcp-Name` header.
 *
 * @param text The header value as received. Leading and trailing spaces and tabs are ignored.
 * @returns The decoded string, or `undefined` if `text` is malformed.
 * @example
 * decodeHeaderValue("=?base64?WsO8cmljaA==?="); // "Zürich"
 */
export function decodeHeaderValue(text: string): string | undefined {
  const field = trimField(text);
  const isBase64 =
    field.length >= PREFIX.length + SUFFIX.length &&
    field.startsWith(PREFIX) &&
    field.endsWith(SUFFIX);
  if (isBase64) return decodeBase64(field.slice(PREFIX.length, -SUFFIX.length));
  return INVALID_FIELD_CHARACTER.test(field) ? undefined : field;
}

/**
 * Strips leading and trailing spaces and tabs. `trim` would strip more characters than HTTP does.
 */
export function trimField(text: string): string {
  let start = 0;
  let end = text.length;
  while (isSpaceOrTab(text, start)) start++;
  while (isSpaceOrTab(text, end - 1)) end--;
  return text.slice(start, end);
}

function isSpaceOrTab(text: string, index: number): boolean {
  return text[index] === " " || text[index] === "\t";
}

function decodeBase64(base64: string): string | undefined {
  try {
    const bytes = Uint8Array.fromBase64(base64);
    // `fromBase64` accepts whitespace even in strict mode. Re-encoding rejects non-canonical input.
    return bytes.toBase64() === base64 ? decoder.decode(bytes) : undefined;
  } catch {
    return undefined;
  }
}
