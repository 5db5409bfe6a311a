import type { HeaderParam } from "../schema/tags.ts";
import { isProxySafeName } from "../wire/headers.ts";
import { getOwnProperty, isObject } from "../wire/json.ts";
import { quoteText } from "../wire/text.ts";
import type { Warning } from "./report.ts";
import { findMissingTagNames } from "./tools.ts";

const SECRET_WORDS =
  /\b(secrets?|passw(or)?d|passphrase|pwd|token|credentials?|auth|authorization|bearer|cookie|jwt|ssn|(api|access|private|signing) ?key)\b/;

export function findWarnings(schema: unknown, params: readonly HeaderParam[]): Warning[] {
  if (params.length === 0) return [];
  return [...params.flatMap(findParamWarnings), ...findGoClientWarnings(schema, [])];
}

/**
 * Returns a warning for each name in `requiredTags` that is missing from `params`. It is not an
 * error, because some tools do not need the tag.
 */
export function findMissingTagWarnings(
  params: readonly HeaderParam[],
  requiredTags: readonly string[],
): Warning[] {
  return findMissingTagNames(params, requiredTags).map((name) => ({
    code: "untagged-tool",
    path: [],
    message: `The tool is missing the required tag ${quoteText(name)}, so neither a proxy nor the "serves" option can restrict its calls by that value. Tag an argument, unless the tool is exempt.`,
  }));
}

function findParamWarnings({ name, path }: HeaderParam): Warning[] {
  const warnings: Warning[] = [];
  const addWarning = (code: Warning["code"], text: string): void => {
    warnings.push({ code, path, message: `${quoteText(name)} ${text}` });
  };

  if (!isProxySafeName(name)) {
    addWarning(
      "proxy-unsafe-name",
      "is a name that nginx drops. Use only letters, digits and hyphens.",
    );
  }
  if (path.length > 1) {
    addWarning(
      "nested-tag",
      "is nested, so the Rust client drops this tool. Move it to the top level.",
    );
  }
  if (isSecretLike(name) || isSecretLike(path.at(-1) as string)) {
    const risk = "looks like a secret, and proxies and logs see every header";
    addWarning("secret-name", `${risk}. Do not mirror it.`);
  }
  return warnings;
}

function isSecretLike(name: string): boolean {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, "$1 $2") // accessToken
    .replace(/([A-Z])([A-Z][a-z])/g, "$1 $2") // APIKey
    .replace(/[\W_\d]+/g, " ");
  return SECRET_WORDS.test(words.toLowerCase());
}

/**
 * Yields a warning for each part of `schema` that the Go SDK cannot decode. That SDK decodes the
 * root and each property into a struct whose `type` is a string and whose `properties` is a map. If
 * any of them fails to decode, it finds no tags at all. A null always decodes.
 */
function* findGoClientWarnings(schema: unknown, path: readonly string[]): Generator<Warning> {
  for (const [cause, fix] of findGoDecodingErrors(schema)) {
    const message = `${cause} stops the Go client from sending any of this tool's headers. ${fix}`;
    yield { code: "type-array", path, message };
  }
  const properties = getOwnProperty(schema, "properties");
  if (!isObject(properties)) return;
  for (const [key, property] of Object.entries(properties)) {
    yield* findGoClientWarnings(property, [...path, key]);
  }
}

function* findGoDecodingErrors(schema: unknown): Generator<[cause: string, fix: string]> {
  if (schema === true) yield ["The schema true", "Use {}."];
  else if (schema === false) yield ["The schema false", 'Use { "not": {} }.'];
  else if (!isObject(schema ?? {})) yield ["A schema that is not an object", "Use an object."];

  const type = getOwnProperty(schema, "type") ?? "";
  if (Array.isArray(type)) yield ["A type array", "Use anyOf."];
  else if (typeof type !== "string") yield ["A type that is not a string", "Use a string."];

  const properties = getOwnProperty(schema, "properties") ?? {};
  if (!isObject(properties)) yield ["A properties keyword that is not an object", "Use {}."];
}
