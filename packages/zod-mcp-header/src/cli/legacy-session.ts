import { createHttpRequester, type Post } from "../listing/http.ts";
import { ServerResponseError } from "../listing/reply.ts";
import { LEGACY_REVISIONS, performHandshake } from "../listing/sender.ts";
import { withTimeout } from "../wire/async.ts";
import { INTERNAL_ERROR, UNSUPPORTED_VERSION } from "../wire/errors.ts";
import { SESSION_HEADER, VERSION_HEADER } from "../wire/headers.ts";
import { PACKAGE_INFO } from "./command-line.ts";
import { createPost, createResume, type Endpoint, fetchWithinOrigin } from "./endpoint.ts";

const END_SESSION_TIMEOUT_SECONDS = 2;
/** Authentication, timeout and rate-limit statuses, which are unrelated to the revision. */
const UNRELATED_STATUSES = [401, 403, 407, 408, 429];

/** The headers that a legacy client sends after its handshake: the revision and any session id. */
export type SessionHeaders = Record<string, string>;

/** Returns whether `error` may mean that the server does not support the request's revision. */
export function isPossibleRevisionRejection(error: unknown): boolean {
  if (!(error instanceof ServerResponseError) || error.code === INTERNAL_ERROR) return false;
  const { status } = error;
  return status === 200 || (status >= 400 && status < 500 && !UNRELATED_STATUSES.includes(status));
}

export function isUnsupportedVersion(error: unknown): boolean {
  return error instanceof ServerResponseError && error.code === UNSUPPORTED_VERSION;
}

/**
 * Performs an `initialize` handshake with `endpoint`, returns the result of `callback`, and ends
 * the session if the server created one. Tries each legacy revision until one is supported.
 */
export async function withLegacySession<Result>(
  endpoint: Endpoint,
  signal: AbortSignal,
  callback: (session: SessionHeaders) => Promise<Result>,
): Promise<Result> {
  let lastError: unknown;
  // A guard with `protocolVersions` may refuse a revision that its upstream server negotiated.
  for (const revision of LEGACY_REVISIONS) {
    const session: SessionHeaders = {};
    try {
      await initializeSession(endpoint, revision, session, signal);
      return await callback(session);
    } catch (error) {
      if (!isUnsupportedVersion(error)) throw error;
      lastError = error;
    } finally {
      if (SESSION_HEADER in session) await endSession(endpoint, session);
    }
  }
  throw lastError;
}

/**
 * Performs the handshake for `revision`. Writes each header to `session` as soon as it is known, so
 * that the caller can end the session even if the handshake fails.
 */
async function initializeSession(
  endpoint: Endpoint,
  revision: string,
  session: SessionHeaders,
  signal: AbortSignal,
): Promise<void> {
  const postAndStoreSessionId: Post = async (message) => {
    const response = await createPost(endpoint)(message, signal);
    const id = response.headers.get(SESSION_HEADER);
    if (id) session[SESSION_HEADER] = id;
    return response;
  };
  const sendRequest = createHttpRequester(
    postAndStoreSessionId,
    undefined,
    signal,
    createResume(endpoint, session),
  );
  await performHandshake(
    PACKAGE_INFO,
    revision,
    sendRequest,
    async (notification, negotiatedRevision) => {
      session[VERSION_HEADER] = negotiatedRevision;
      // If the server refuses the notification, its response to the next request reports the cause.
      const response = await createPost(endpoint, session)(notification, signal);
      await response.body?.cancel();
    },
  );
}

/** Uses a separate timeout, because `endpoint.timeoutSeconds` may have elapsed. */
async function endSession({ url, headers }: Endpoint, session: SessionHeaders): Promise<void> {
  const init = { method: "DELETE", headers: [...headers, ...Object.entries(session)] };
  try {
    await withTimeout(END_SESSION_TIMEOUT_SECONDS, async (signal) => {
      const response = await fetchWithinOrigin(url, { ...init, signal });
      await response.body?.cancel();
    });
  } catch {
    // A server need not let clients end a session, and the report does not depend on it.
  }
}
