import type { SchemaIssue } from "../schema/issues.ts";
import type { HeaderParam } from "../schema/tags.ts";
import type { MismatchTestResult } from "./mismatch-test.ts";

/** The lint result, which `--json` prints. */
export interface Report {
  /** Whether neither a tool nor the server has an issue, and `--require` is met. */
  readonly valid: boolean;
  readonly hasMorePages: boolean;
  readonly tools: readonly ToolReport[];
  readonly unmet: readonly UnmetRequirement[];
  /** Present only if the source is a URL. */
  readonly server?: ServerReport;
}

export interface ToolReport {
  readonly name: string;
  /** Empty for a tool with issues, because clients drop the entire tool. */
  readonly params: readonly HeaderParam[];
  readonly issues: readonly SchemaIssue[];
  readonly warnings: readonly Warning[];
}

/** A construct that the specification allows, but that causes failures in practice. */
export interface Warning {
  readonly code:
    | "proxy-unsafe-name"
    | "type-array"
    | "nested-tag"
    | "secret-name"
    | "uneven-tag"
    | "untagged-tool";
  readonly path: readonly string[];
  readonly message: string;
}

/** A violation of `--require`. It is not a schema issue, because clients still accept the tool. */
export interface UnmetRequirement {
  readonly code: "uneven-tag" | "missing-tag";
  /** A `missing-tag` applies to the whole list, and has neither `tool` nor `path`. */
  readonly tool?: string;
  readonly path?: readonly string[];
  readonly message: string;
}

export interface ServerReport {
  /** The revision in which the tools were listed. */
  readonly protocolVersion: string;
  readonly mismatch: MismatchTestResult["outcome"];
  /** Describes what the mismatch test could not verify, if the server passed it. */
  readonly note?: string;
  readonly issues: readonly ServerFinding[];
  readonly warnings: readonly ServerFinding[];
}

export interface ServerFinding {
  readonly code: "repeated-cursor" | "unguarded" | "guard-unknown";
  readonly message: string;
}
