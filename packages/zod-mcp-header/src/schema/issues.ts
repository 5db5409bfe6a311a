import { quoteIfNeeded, quoteText } from "../wire/text.ts";

/** The stable, machine-readable category of a {@link SchemaIssue}. */
export type SchemaIssueCode =
  | "invalid-name"
  | "duplicate-name"
  | "invalid-type"
  | "unreachable"
  | "unstable-routing"
  | "conflicting-tags"
  | "missing-tag"
  | "unpublished"
  | "unenforced"
  | "unconvertible"
  | "invalid-schema"
  | "too-deep";

/** One problem in a tool's input schema. */
export interface SchemaIssue {
  readonly code: SchemaIssueCode;
  /** Property names from the root, with `[]` for an array's items. */
  readonly path: readonly string[];
  /** Describes the problem and its fix. */
  readonly message: string;
}

/**
 * Thrown when a tool's input schema cannot be published. `issues` lists every problem found.
 *
 * @example
 * try {
 *   toInputSchema(input);
 * } catch (error) {
 *   if (error instanceof McpHeaderSchemaError) console.error(error.issues);
 * }
 */
export class McpHeaderSchemaError extends Error {
  override readonly name = "McpHeaderSchemaError";
  readonly issues: readonly SchemaIssue[];

  /**
   * @param issues The problems in the schema.
   * @param name The name of the tool or event type, for the message.
   * @param noun The word that precedes `name` in the message.
   */
  constructor(issues: readonly SchemaIssue[], name?: string, noun = "tool") {
    const subject =
      name === undefined ? "the tool's input" : `the input of ${noun} ${quoteText(name)}`;
    const lines = issues.map(({ path, message }) => `\n  ${formatPath(path)}: ${message}`);
    const problem = issues.some(isTagIssue) ? "Invalid x-mcp-header in" : "Cannot publish";
    super(`${problem} ${subject}:${lines.join("")}`);
    this.issues = issues;
  }
}

function isTagIssue({ code, path }: SchemaIssue): boolean {
  // At the root, `invalid-type` means that the schema is not an object.
  if (code === "invalid-type") return path.length > 0;
  return !["missing-tag", "unconvertible", "invalid-schema", "too-deep"].includes(code);
}

/** Throws a single issue, for a problem that prevents further validation. */
export function throwIssue(code: SchemaIssueCode, path: readonly string[], message: string): never {
  throw new McpHeaderSchemaError([{ code, path: [...path], message }]);
}

/**
 * Returns the result of `callback` or, if it throws `McpHeaderSchemaError`, the issues and no
 * params.
 */
export function catchIssues<Result>(
  callback: () => Result,
): Result | { params: []; issues: readonly SchemaIssue[] } {
  try {
    return callback();
  } catch (error) {
    if (error instanceof McpHeaderSchemaError) return { params: [], issues: error.issues };
    throw error;
  }
}

/** The path segment that represents an array's items. */
export const ITEMS_SEGMENT = "[]";

export function formatPath(path: readonly string[]): string {
  const segments = path.map((segment) =>
    segment === ITEMS_SEGMENT ? segment : `.${quoteIfNeeded(segment)}`,
  );
  return segments.join("").replace(/^\./, "") || "(root)";
}
