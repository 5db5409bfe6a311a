export const PARAM_PREFIX = "Mcp-Param-";
export const METHOD_HEADER = "Mcp-Method";
export const NAME_HEADER = "Mcp-Name";
export const VERSION_HEADER = "MCP-Protocol-Version";
export const SESSION_HEADER = "Mcp-Session-Id";
export const LAST_EVENT_ID_HEADER = "Last-Event-ID";
/** A DPoP proof is valid for only one request (RFC 9449). */
export const DPOP_HEADER = "DPoP";

export function isParamHeader(name: string): boolean {
  return /^mcp-param-./i.test(name);
}

/** Whether the header `name` mirrors part of one message, and so cannot be reused for another. */
export function isMirroredHeader(name: string): boolean {
  return /^mcp-(method$|name$|param-.)/i.test(name);
}

/** Whether `name` is a token, as defined in RFC 9110, section 5.6.2. */
export function isToken(name: unknown): name is string {
  return typeof name === "string" && /^[\w!#$%&'*+.^`|~-]+$/.test(name);
}

/** Whether `name` has only letters, digits and hyphens. nginx drops any other header. */
export function isProxySafeName(name: string): boolean {
  return /^[a-z\d-]+$/i.test(name);
}

/** The field lines of a received header: none, one string, or an array. */
export type HeaderLines = string | readonly string[] | null | undefined;

/** Case-insensitive header lookup, as in the Fetch `Headers` class. */
export interface HeaderReader {
  get(name: string): HeaderLines;
}

/** The headers of a request, with lower-case names. Fetch `Headers` implements this type. */
export type HeaderEntries = Iterable<readonly [name: string, value: string]>;

type HeaderRecord = Readonly<Record<string, HeaderLines>>;

/**
 * The headers of a request: Fetch `Headers`, or a record of strings or string arrays. Names are
 * case-insensitive.
 *
 * @example
 * const fetchHeaders: HeaderSource = new Headers({ "Mcp-Param-Region": "eu" });
 * const nodeHeaders: HeaderSource = { "mcp-param-region": ["eu"] };
 */
export type HeaderSource = Pick<Headers, "get"> | HeaderRecord;

export function toHeaderReader(source: HeaderSource | undefined): HeaderReader {
  if (typeof source?.get === "function") return source as HeaderReader;
  const record = (source ?? {}) as HeaderRecord;
  return { get: (name) => getHeaderLines(record, name) };
}

/** Whether `lines` has at least one field line, which may be empty. */
export function isPresent(lines: HeaderLines): lines is NonNullable<HeaderLines> {
  return Array.isArray(lines) ? lines.length > 0 : lines !== null && lines !== undefined;
}

export function isRepeated(lines: HeaderLines): boolean {
  return Array.isArray(lines) && lines.length > 1;
}

/** Returns the field lines of all keys of `record` that equal `name`, ignoring case. */
function getHeaderLines(record: HeaderRecord, name: string): HeaderLines {
  const lowerCaseName = name.toLowerCase();
  let lines: HeaderLines;
  for (const key in record) {
    if (
      key.length !== lowerCaseName.length ||
      (key !== lowerCaseName && key.toLowerCase() !== lowerCaseName)
    )
      continue;
    lines = isPresent(lines) ? [lines, record[key] ?? []].flat() : record[key];
  }
  return lines;
}

export function isJson(contentType: HeaderLines): boolean {
  return /^application\/json\s*(;|$)/i.test(`${contentType}`);
}

export function isEventStream(contentType: HeaderLines): boolean {
  return /^text\/event-stream/i.test(`${contentType}`);
}

export function isOkEventStream({ ok, headers }: Response): boolean {
  return ok && isEventStream(headers.get("content-type"));
}

/** Returns `Retry-After` if it is a number of seconds or an HTTP date, and so is safe to print. */
export function getRetryAfter({ headers }: Response): string | undefined {
  return headers.get("retry-after")?.match(/^(\d{1,10}|\w{3}, [\w :]{20} GMT)$/)?.[0];
}

/** Returns text such as `HTTP 503 (Retry-After: 5)`. */
export function describeStatus(status: number, retryAfter: string | undefined): string {
  return retryAfter ? `HTTP ${status} (Retry-After: ${retryAfter})` : `HTTP ${status}`;
}

/** Matches the headers that describe the bytes of a body, or their transfer. */
const BODY_HEADER =
  /^(content-(digest|encoding|length|md5)|(repr-)?digest|etag|transfer-encoding|connection)$/;

/** Returns a copy of `original` without the headers that become invalid if the body is replaced. */
export function omitBodyHeaders(original: Headers): Headers {
  return new Headers([...original].filter(([name]) => !BODY_HEADER.test(name)));
}
