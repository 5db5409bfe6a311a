import { createHttpRequester } from "../listing/http.ts";
import { describeRepeatedCursor, type Listing, listAllPages } from "../listing/list.ts";
import { ServerResponseError } from "../listing/reply.ts";
import { createEnvelope } from "../listing/sender.ts";
import { withTimeout } from "../wire/async.ts";
import { describeStatus, VERSION_HEADER } from "../wire/headers.ts";
import { MODERN_REVISION } from "../wire/message.ts";
import { TOOLS } from "../wire/methods.ts";
import { PACKAGE_INFO } from "./command-line.ts";
import { createPost, createResume, type Endpoint } from "./endpoint.ts";
import { isPossibleRevisionRejection, withLegacySession } from "./legacy-session.ts";
import { lintTools } from "./lint.ts";
import {
  type MismatchTestResult,
  testMismatchInNewSession,
  testMismatchInSession,
} from "./mismatch-test.ts";
import type { Report, ServerFinding, ServerReport } from "./report.ts";
import { parseTool } from "./tools.ts";

const UNGUARDED_MESSAGE =
  "The server accepted a legacy client's request whose Mcp-Method contradicts its body, so a proxy cannot trust the headers. Wrap the server in withMcpHeaders, or put a guard in front of it, and disable report mode.";
const PARAM_HEADERS_UNTESTED_NOTE =
  "Lint cannot determine whether the server validates Mcp-Param-* headers, because that requires a tool call.";

interface ServerInspection {
  readonly listing: Listing;
  readonly protocolVersion: string;
  readonly mismatchResult: MismatchTestResult;
}

/** Lists a running server's tools, lints them, and tests whether the server checks headers. */
export async function lintServer(
  endpoint: Endpoint,
  requiredTags: readonly string[],
): Promise<Report> {
  try {
    const { listing, protocolVersion, mismatchResult } = await withTimeout(
      endpoint.timeoutSeconds,
      (signal) => inspectServer(endpoint, signal),
    );
    const report = lintTools(listing.entries.map(parseTool), requiredTags);
    const hasTags = report.tools.some(({ params, issues }) => params.length + issues.length > 0);
    const findings = getMismatchFindings(mismatchResult, hasTags);
    const issues = [...findListingIssues(listing), ...findings.issues];
    const server = { protocolVersion, mismatch: mismatchResult.outcome, ...findings, issues };
    return { ...report, valid: report.valid && server.issues.length === 0, server };
  } catch (error) {
    // Print only the origin, because the path and the query may contain a credential.
    throw new Error(`Cannot list the tools at ${endpoint.url.origin}: ${describeError(error)}`);
  }
}

async function inspectServer(endpoint: Endpoint, signal: AbortSignal): Promise<ServerInspection> {
  let listing: Listing;
  try {
    const sendRequest = createHttpRequester(
      createPost(endpoint),
      createEnvelope(PACKAGE_INFO),
      signal,
      createResume(endpoint),
    );
    listing = await listAllPages(TOOLS, sendRequest);
  } catch (refusal) {
    if (!isPossibleRevisionRejection(refusal)) throw refusal;
    return inspectLegacyServer(endpoint, signal).catch((error: unknown) => {
      throw new AggregateError([refusal, error]);
    });
  }
  const mismatchResult = await testMismatchInNewSession(endpoint, signal);
  return { listing, protocolVersion: MODERN_REVISION, mismatchResult };
}

function inspectLegacyServer(endpoint: Endpoint, signal: AbortSignal): Promise<ServerInspection> {
  return withLegacySession(endpoint, signal, async (session) => {
    const sendRequest = createHttpRequester(
      createPost(endpoint, session),
      undefined,
      signal,
      createResume(endpoint, session),
    );
    return {
      listing: await listAllPages(TOOLS, sendRequest),
      protocolVersion: String(session[VERSION_HEADER]),
      mismatchResult: await testMismatchInSession(endpoint, session, signal),
    };
  });
}

function findListingIssues({ repeatedCursor }: Listing): ServerFinding[] {
  if (repeatedCursor === undefined) return [];
  return [{ code: "repeated-cursor", message: describeRepeatedCursor(TOOLS, repeatedCursor) }];
}

function getMismatchFindings(
  mismatchResult: MismatchTestResult,
  hasTags: boolean,
): Pick<ServerReport, "note" | "issues" | "warnings"> {
  const noFindings = { issues: [], warnings: [] };
  switch (mismatchResult.outcome) {
    case "answered":
      return {
        ...noFindings,
        [hasTags ? "issues" : "warnings"]: [{ code: "unguarded", message: UNGUARDED_MESSAGE }],
      };
    case "refused":
      return {
        ...noFindings,
        note: `The server refused a legacy client's request whose Mcp-Method contradicts its body. ${PARAM_HEADERS_UNTESTED_NOTE}`,
      };
    case "no-older-clients":
      return {
        ...noFindings,
        note: `The server does not accept legacy clients. ${PARAM_HEADERS_UNTESTED_NOTE}`,
      };
    case "unknown": {
      const message = `Lint could not determine whether the server validates Mcp-Method or Mcp-Param-* headers. ${describeError(mismatchResult.cause)}`;
      return { ...noFindings, warnings: [{ code: "guard-unknown", message }] };
    }
  }
}

function describeError(error: unknown): string {
  if (error instanceof AggregateError) {
    const [modernMessage, legacyMessage] = error.errors.map(describeError);
    return modernMessage === legacyMessage
      ? `${modernMessage}`
      : `${modernMessage} Lint then retried as a legacy client. ${legacyMessage}`;
  }
  if (error instanceof ServerResponseError) return describeRefusal(error);
  // The message of a `fetch` error is only "fetch failed". The reason is in `cause`.
  const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
  return cause ? `The connection failed: ${cause.message.trim() || cause.code}.` : message;
}

/** Omits the server's error message, because it may echo a credential. */
function describeRefusal({ status, code, retryAfter }: ServerResponseError): string {
  const text = `The server responded with ${describeStatus(status, retryAfter)}${code === undefined ? "" : `, error ${code}`}.`;
  return status === 401 ? `${text} Pass valid credentials with --header.` : text;
}
