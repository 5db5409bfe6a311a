import type { AcceptedCall } from "../policy/calls.ts";
import { createKeyCaseRefusal, type Refusal } from "../policy/refusals.ts";
import { formatPath } from "../schema/issues.ts";
import { getOwnProperty, isObject, type JsonObject } from "../wire/json.ts";
import { getRpcParam } from "../wire/message.ts";
import { METHODS } from "../wire/methods.ts";

// The server behind a guard parses the body again, possibly with another language's parser. A body
// that two parsers would read differently therefore cannot be validated.

const QUOTE = 0x22;
const COLON = 0x3a;
const BACKSLASH = 0x5c;

/** Whether an object in the JSON `text` has a duplicate key. If so, `parsed` has fewer keys. */
export function hasDuplicateKey(text: string, parsed: unknown): boolean {
  return countKeysInText(text) > countKeysInValue(parsed);
}

/** Outside strings, JSON has one colon for each key. */
function countKeysInText(text: string): number {
  let count = 0;
  let isInString = false;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === BACKSLASH) index++;
    else if (code === QUOTE) isInString = !isInString;
    else if (code === COLON && !isInString) count++;
  }
  return count;
}

function countKeysInValue(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  const children = Array.isArray(value) ? value : Object.values(value);
  let count = Array.isArray(value) ? 0 : children.length;
  for (const child of children) count += countKeysInValue(child);
  return count;
}

/** Returns a refusal if `message` has a case variant of a key that the guard reads. */
export function checkMessageKeyCase(message: JsonObject): Refusal | undefined {
  const { name, list } = METHODS.get(message.method) ?? {};
  const paths = [["method"], ["params", "_meta"]];
  if (name) paths.push(["params", name]);
  if (list) paths.push(["params", "arguments"]);
  return checkKeyCase(message, paths);
}

/**
 * Returns a refusal if a call has a case variant of a tagged argument's key. Ignores other keys.
 */
export function checkArgumentKeyCase({ request, params }: AcceptedCall): Refusal | undefined {
  const paths = params.map(({ path }) => path);
  const refusal = checkKeyCase(getRpcParam(request, "arguments"), paths);
  return refusal && { ...refusal, request };
}

function checkKeyCase(root: unknown, paths: readonly (readonly string[])[]): Refusal | undefined {
  for (const path of paths) {
    let value = root;
    for (const [depth, key] of path.entries()) {
      if (!isObject(value)) break;
      const isCaseVariant = (candidateKey: string): boolean =>
        differsOnlyInCase(candidateKey, key) &&
        !paths.some((knownPath) => knownPath[depth] === candidateKey);
      if (Object.keys(value).some(isCaseVariant)) {
        return createKeyCaseRefusal(formatPath(path.slice(0, depth + 1)));
      }
      value = getOwnProperty(value, key);
    }
  }
  return undefined;
}

/**
 * Go's JSON decoder uses Unicode case folding, in which "ſ" matches "s" and the kelvin sign "k".
 */
function differsOnlyInCase(left: string, right: string): boolean {
  const foldCase = (key: string): string => key.toLowerCase().toUpperCase();
  return left !== right && left.length === right.length && foldCase(left) === foldCase(right);
}
