import type { Spelling } from "../check/compare.ts";
import type { HeaderValue } from "../wire/codec.ts";
import type { RefusalReason } from "./refusals.ts";

/**
 * Describes a request that failed validation, for logs and metrics. No property contains
 * client-controlled text, so each is safe to use as a metric label.
 *
 * @example
 * function onMismatch({ outcome, header, reason }: MismatchReport): void {
 *   console.warn(outcome, header, reason); // refused Mcp-Param-Region different
 * }
 */
export interface MismatchReport {
  /** `"reported"` replaces `"refused"` in report mode. `"excused"` means exempted by an option. */
  readonly outcome: "refused" | "reported" | "excused";
  /** The name of the called tool or event type, if it is known to the server. */
  readonly tool: string | undefined;
  /** The mismatched header, or the header that describes the invalid part of the request. */
  readonly header: string;
  readonly reason: RefusalReason;
  /** The revision that the request declares, if it is published or is in `protocolVersions`. */
  readonly protocolVersion: string | undefined;
}

/**
 * The values that a server accepts for one tag. In an array, `null` matches an absent or null
 * argument. A callback must return `true` to accept a value. It receives the raw argument, or
 * `undefined` if the argument is absent or null.
 */
type ServedValues<Context extends unknown[]> =
  | HeaderValue
  | readonly (HeaderValue | null)[]
  // biome-ignore lint/suspicious/noExplicitAny: the tagged argument's type cannot be inferred from these options
  | ((value: any, ...context: Context) => boolean | Promise<boolean>);

/**
 * The options shared by `withMcpHeaders` and the guards. `Context` is the tuple of additional
 * callback arguments that describe the request.
 */
export interface PolicyOptions<Context extends unknown[]> {
  /**
   * Maps top-level argument names to tag names. An entry applies to every tool that has the
   * argument, or to the tools named in `only`. The schemas are not modified.
   *
   * @example
   * { project_id: "Project", id: { name: "Project", only: ["get_project"] } }
   */
  readonly tags?:
    | Readonly<Record<string, string | { readonly name: string; readonly only: readonly string[] }>>
    | undefined;
  /** `"enforce"`, the default, refuses invalid requests. `"report"` only calls `onMismatch`. */
  readonly mode?: "enforce" | "report" | undefined;
  /**
   * The values that this server accepts, by tag name. A call with any other value is refused.
   *
   * @example
   * { Region: "eu", Namespace: ["alpha", null] }
   */
  readonly serves?: Readonly<Record<string, ServedValues<Context>>> | undefined;
  /**
   * The tags that every tool must have, and that every call must have a value for.
   *
   * @example
   * { Tenant: { except: ["ping"] } }
   */
  readonly requires?:
    | Readonly<Record<string, true | { readonly except: readonly string[] }>>
    | undefined;
  /**
   * The tags whose header any client may omit, while clients may have cached a list without them.
   * This deviates from the specification, so set it only for the duration of a deployment.
   */
  readonly optionalHeaders?: readonly string[] | undefined;
  /** The encodings of a value that are accepted in a header. The default is `"canonical"`. */
  readonly spelling?: Spelling | undefined;
  /**
   * `"require"`, the default, requires a tool's headers from every client. `"allow"` lets a legacy
   * client (before 2026-07-28) omit all of them; if it sends any, all are validated.
   */
  readonly olderClients?: "require" | "allow" | undefined;
  /**
   * Called for each request that is refused, reported or exempted. It cannot change the outcome.
   */
  readonly onMismatch?: ((report: MismatchReport, ...context: Context) => unknown) | undefined;
  /**
   * Called with errors that only the operator can fix. The default is `console.error`. A persistent
   * error is reported once per callback instance, so define the callback outside a server factory.
   */
  readonly onError?: ((error: Error) => unknown) | undefined;
}
