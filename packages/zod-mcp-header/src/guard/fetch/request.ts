import {
  BODY_ALREADY_READ,
  BODY_TRUNCATED,
  createBodyTooLargeRefusal,
} from "../../policy/refusals.ts";
import { readBoundedBytes } from "../../wire/bytes.ts";
import {
  checkNestingDepth,
  declaresBody,
  isBodyOptional,
  type ParsedBody,
  parseBody,
  readMessageBody,
} from "../body.ts";
import type { Header } from "../fill-headers.ts";

/**
 * Reads a copy of the body, so that `request` stays readable, unless `parsedBody` is defined.
 * Resolves to `undefined` if the request has no message to check.
 */
export async function readBody(
  request: Request,
  parsedBody: unknown,
  maxBodyBytes: number,
): Promise<ParsedBody | undefined> {
  const { method, headers } = request;
  const isDecoded = parsedBody !== undefined;
  if (isBodyOptional(method) && !isDecoded) {
    const hasBody = request.bodyUsed ? declaresBody(headers) : request.body !== null;
    if (!hasBody) return undefined;
  }
  return readMessageBody({ method, headers, isDecoded }, maxBodyBytes, () =>
    isDecoded ? checkNestingDepth(parsedBody) : parseClonedBody(request, maxBodyBytes),
  );
}

async function parseClonedBody(request: Request, maxBodyBytes: number): Promise<ParsedBody> {
  if (request.bodyUsed) return { refusal: BODY_ALREADY_READ };
  try {
    const bytes = await readClonedBody(request, maxBodyBytes);
    return bytes ? parseBody(bytes) : { refusal: createBodyTooLargeRefusal(maxBodyBytes) };
  } catch {
    return { refusal: BODY_TRUNCATED };
  }
}

async function readClonedBody(request: Request, maxBytes: number): Promise<Uint8Array | undefined> {
  const { body } = request.clone();
  if (!body) return new Uint8Array();
  const bytes = await readBoundedBytes(body.values({ preventCancel: true }), maxBytes);
  // Not awaited: cancelling a cloned body settles only when the original has ended too.
  if (!bytes) body.cancel().catch(() => {});
  return bytes;
}

/**
 * Returns a request with `addedHeaders`. Mutates and returns `request` itself if possible, because
 * Bun looks up the client address by object identity.
 */
export function withHeaders(request: Request, addedHeaders: readonly Header[]): Request {
  if (addedHeaders.length === 0 || setHeadersInPlace(request, addedHeaders)) return request;
  const headers = new Headers(request.headers);
  for (const [name, value] of addedHeaders) headers.set(name, value);
  const body = request.bodyUsed ? null : request.body;
  return copyRequest(request, { method: request.method, headers, body, duplex: "half" });
}

/** Reverts the header `name` to `value`, if `withHeaders` has changed it in place. */
export function restoreHeader({ headers }: Request, name: string, value: string | null): void {
  if (headers.get(name) === value) return;
  if (value === null) headers.delete(name);
  else headers.set(name, value);
}

function setHeadersInPlace(request: Request, addedHeaders: readonly Header[]): boolean {
  try {
    for (const [name, value] of addedHeaders) request.headers.set(name, value);
  } catch {
    // On Workers and Deno, the headers of an incoming request cannot be changed.
    return false;
  }
  if (request.bodyUsed) return true;
  // Hono's Node adapter clones from a second, internal request, which retains the old headers.
  const { headers, body } = request.clone();
  body?.cancel().catch(() => {});
  return addedHeaders.every(([name, value]) => headers.get(name) === value);
}

/**
 * Creates a request from `init`, with the URL, signal and extra members, such as `auth`, of
 * `original`.
 */
export function copyRequest(
  original: Request & { readonly cf?: unknown },
  init: RequestInit & { duplex?: "half" },
): Request {
  const { url, signal, cf } = original;
  // Next.js handlers rely on their subclass. Other adapters' subclasses cannot be constructed from
  // a URL.
  const RequestClass = "nextUrl" in original ? (original.constructor as typeof Request) : Request;
  const copy = new RequestClass(url, { signal, ...init, cf } as RequestInit);
  const extraMembers = Object.entries(original).filter(([key]) => !(key in copy));
  return Object.assign(copy, Object.fromEntries(extraMembers));
}
