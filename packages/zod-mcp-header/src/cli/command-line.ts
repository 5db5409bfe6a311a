import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import { isReusableHeader } from "../listing/http.ts";
import { isToken, SESSION_HEADER, VERSION_HEADER } from "../wire/headers.ts";
import type { Endpoint } from "./endpoint.ts";

// Any argument may be a misplaced credential, so no error in this module includes one.

const DEFAULT_TIMEOUT_SECONDS = 30;
const MAX_TIMEOUT_SECONDS = 3600;

const USAGE =
  'Usage: zod-mcp-header lint URL|FILE [--header "Name: value"] [--require NAME] [--timeout SECONDS] [--json]';

export const HELP_TEXT = `${USAGE}

Validates the x-mcp-header annotations (tags) of an MCP server in any language.

URL is the Streamable HTTP endpoint of a running server. Lint requests every
page of tools/list, and never calls a tool. It then tests whether the server
validates headers, by sending tools/list as a legacy client with the mismatched
header "Mcp-Method: ping".

FILE contains a tools/list response, its result, or an array of tools, as JSON
or as an event stream, in UTF-8. Use - for standard input. The limit is 64 MiB.

Options:
  --header "Name: value"  Send this header to URL, such as a credential. Lint
                          does not print it, nor the message of a server's
                          error, which could repeat it. Repeatable.
  --require NAME          Fail unless a tool has the tag NAME (ignoring case)
                          and every tool with the same argument has it too.
                          Warn about each tool without it. Repeatable.
  --timeout SECONDS       Timeout for all requests to URL. The default is ${DEFAULT_TIMEOUT_SECONDS}.
  --json                  Print the report as JSON.
  -v, --version           Print the version.
  -h, --help              Print this help.

Exit status:
  0  No errors. There may be warnings.
  1  A tag is invalid, a required tag is missing, the server repeats a page of
     its list, or it has tags and accepts a request whose headers contradict
     its body.
  2  The server, the file or the command line cannot be read.`;

const OPTIONS = {
  header: { type: "string", multiple: true },
  require: { type: "string", multiple: true },
  timeout: { type: "string" },
  json: { type: "boolean" },
  version: { type: "boolean", short: "v" },
  help: { type: "boolean", short: "h" },
} as const;

/** Headers that lint or `fetch` sets, in addition to those that `isReusableHeader` rejects. */
const RESERVED_HEADERS = ["Host", SESSION_HEADER, VERSION_HEADER].map((name) => name.toLowerCase());

export interface LintCommand {
  /** A running server, or the name of a file. */
  readonly source: Endpoint | string;
  /** The tag names passed to `--require`. */
  readonly requiredTags: readonly string[];
  readonly json: boolean;
}

export function parseCommandLine(args: string[]): LintCommand | "help" | "version" {
  const { values, positionals } = splitArguments(args);
  if (values.help) return "help";
  if (values.version) return "version";

  const [command, target, ...extraArguments] = positionals;
  if (command !== "lint" || target === undefined || extraArguments.length > 0)
    throw new Error(USAGE);
  const { header, timeout, require: requiredTags = [], json = false } = values;
  if (!requiredTags.every(isToken)) {
    throw new Error(
      "Invalid option --require: expected one tag name, such as Region. Repeat the option for each tag.",
    );
  }

  if (isUrlLike(target)) {
    const url = parseUrl(target);
    const headers = (header ?? []).map(parseHeader);
    return { source: { url, headers, timeoutSeconds: parseTimeout(timeout) }, requiredTags, json };
  }
  if (header !== undefined || timeout !== undefined) {
    throw new Error("--header and --timeout require a URL that starts with http:// or https://.");
  }
  return { source: target, requiredTags, json };
}

function splitArguments(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    const isUnknown = (error as NodeJS.ErrnoException).code === "ERR_PARSE_ARGS_UNKNOWN_OPTION";
    // Node's message for an unknown option includes the whole argument.
    throw isUnknown ? new Error(`Unknown option. ${USAGE}`) : error;
  }
}

/**
 * Returns whether `target` resembles a URL and is not an existing file. A URL without a scheme
 * matches too, so that its credentials are never printed as a file name.
 */
function isUrlLike(target: string): boolean {
  return (
    /^https?:|:\/\/|^localhost\b|^[\w.-]+:\d+\/|\?.*=|:.*@/i.test(target) && !existsSync(target)
  );
}

function parseUrl(text: string): URL {
  const url = URL.parse(text);
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new Error(
      "Invalid URL: expected a well-formed URL that starts with http:// or https://.",
    );
  }
  if (url.username || url.password) {
    throw new Error(
      'Invalid URL: it contains a username or password. Pass them with --header "Authorization: Basic …".',
    );
  }
  return url;
}

function parseHeader(text: string, index: number): [name: string, value: string] {
  const errorPrefix = `Invalid option --header (number ${index + 1})`;
  const colonIndex = text.indexOf(":");
  const name = text.slice(0, colonIndex).trim().toLowerCase();
  const value = text.slice(colonIndex + 1).trim();
  if (colonIndex < 0 || !isToken(name))
    throw new Error(`${errorPrefix}: expected the format "Name: value".`);
  if (/[^\t -~]/.test(value)) {
    throw new Error(`${errorPrefix}: expected a printable ASCII value without line breaks.`);
  }
  if (RESERVED_HEADERS.includes(name) || !isReusableHeader(name)) {
    throw new Error(
      `${errorPrefix}: lint sets this header itself, or it is valid for only one request. Omit it.`,
    );
  }
  return [name, value];
}

function parseTimeout(text: string | undefined): number {
  const seconds = Number(text ?? DEFAULT_TIMEOUT_SECONDS);
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  throw new Error(
    `Invalid option --timeout: expected a number of seconds greater than 0 and at most ${MAX_TIMEOUT_SECONDS}.`,
  );
}

// Resolved by package name, because the manifest is two directories higher in a git install than in
// a tarball.
const { name, version } = createRequire(import.meta.url)("zod-mcp-header/package.json");

/** The name and version for `--version`, and for the `clientInfo` that is sent to servers. */
export const PACKAGE_INFO: { readonly name: string; readonly version: string } = { name, version };
