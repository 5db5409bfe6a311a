import { createHttpRequester } from "../listing/http.ts";
import { ServerResponseError } from "../listing/reply.ts";
import { LEGACY_REVISIONS } from "../listing/sender.ts";
import { HEADER_MISMATCH } from "../wire/errors.ts";
import { METHOD_HEADER, VERSION_HEADER } from "../wire/headers.ts";
import { TOOLS } from "../wire/methods.ts";
import { createPost, createResume, type Endpoint } from "./endpoint.ts";
import {
  isPossibleRevisionRejection,
  isUnsupportedVersion,
  type SessionHeaders,
  withLegacySession,
} from "./legacy-session.ts";

/** How a server handled a legacy client's request whose `Mcp-Method` contradicts its body. */
export type MismatchTestResult =
  | { readonly outcome: "answered" | "refused" | "no-older-clients" }
  | { readonly outcome: "unknown"; readonly cause: unknown };

/**
 * Sends `tools/list` with `Mcp-Method: ping` in `session`, and returns the outcome. Neither method
 * has side effects, so it is safe whether the server dispatches on the header or on the body.
 */
export async function testMismatchInSession(
  endpoint: Endpoint,
  session: SessionHeaders,
  signal: AbortSignal,
): Promise<MismatchTestResult> {
  const post = createPost(endpoint, { ...session, [METHOD_HEADER]: "ping" });
  try {
    await createHttpRequester(
      post,
      undefined,
      signal,
      createResume(endpoint, session),
    )(TOOLS.method, {});
    return { outcome: "answered" };
  } catch (cause) {
    if (isUnsupportedVersion(cause)) throw cause;
    // Any other error, such as an expired session, does not prove that the header was validated.
    const isMismatch = cause instanceof ServerResponseError && cause.code === HEADER_MISMATCH;
    return isMismatch ? { outcome: "refused" } : { outcome: "unknown", cause };
  }
}

/**
 * Runs the mismatch test as a legacy client against a 2026-07-28 server, which may not accept
 * legacy clients.
 */
export async function testMismatchInNewSession(
  endpoint: Endpoint,
  signal: AbortSignal,
): Promise<MismatchTestResult> {
  const runTest = (session: SessionHeaders): Promise<MismatchTestResult> =>
    testMismatchInSession(endpoint, session, signal);
  try {
    return await withLegacySession(endpoint, signal, runTest);
  } catch (cause) {
    if (!isPossibleRevisionRejection(cause)) return { outcome: "unknown", cause };
  }

  // A server without a handshake may still accept a legacy client that skips it.
  const result = await runTest({ [VERSION_HEADER]: LEGACY_REVISIONS[0] }).catch(
    (cause: unknown): MismatchTestResult => ({ outcome: "unknown", cause }),
  );
  const refusesLegacyClients =
    result.outcome === "unknown"
      ? isPossibleRevisionRejection(result.cause)
      : result.outcome === "refused";
  return refusesLegacyClients ? { outcome: "no-older-clients" } : result;
}
