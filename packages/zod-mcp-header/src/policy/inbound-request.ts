import { type HeaderReader, isPresent, VERSION_HEADER } from "../wire/headers.ts";
import { getBodyRevision, isLegacyRevision } from "../wire/message.ts";

/** The transport-independent view of an HTTP request that the policy checks use. */
export interface InboundRequest {
  readonly headers: HeaderReader;
  /** Returns the names of all request headers, in unspecified letter case. */
  getHeaderNames(): Iterable<string>;
  /**
   * Set if the transport exposes no headers: by design, as with stdio, or for an unknown reason.
   */
  readonly missingHeaders?: "by-design" | "unexpectedly";
  /** The additional arguments that are passed to the `serves` and `onMismatch` callbacks. */
  readonly context: unknown[];
}

export function getHeaderRevision(headers: HeaderReader): string | undefined {
  const lines = headers.get(VERSION_HEADER);
  return isPresent(lines) ? String(lines) : undefined;
}

/** Whether the revisions in `headers` and in `message` are each absent or before 2026-07-28. */
export function isFromLegacyClient(message: unknown, headers: HeaderReader): boolean {
  return isLegacyRevision(getHeaderRevision(headers)) && isLegacyRevision(getBodyRevision(message));
}
