import { isToken, PARAM_PREFIX } from "../wire/headers.ts";
import { quoteText } from "../wire/text.ts";
import { formatPath, type SchemaIssue, type SchemaIssueCode } from "./issues.ts";

// The rules for a tag, whether it was found in a Zod schema or in a JSON Schema.

/** An argument that clients mirror in an `Mcp-Param-*` header. */
export interface HeaderParam {
  /** The value of the annotation, such as `"Region"`. */
  readonly name: string;
  /** The header name, such as `"Mcp-Param-Region"`. */
  readonly header: string;
  /** The property path of the argument, such as `["region"]`. */
  readonly path: readonly string[];
  /** The JSON type of the argument. */
  readonly type: "string" | "integer" | "boolean";
}

/** A tag that is not validated yet. Wrappers and the options of a union may repeat one. */
export interface FoundTag {
  readonly name: unknown;
  readonly path: readonly string[];
  /** The JSON type of the tagged value, if the schema with the annotation declares it. */
  readonly type?: unknown;
  /** Set if the tag is in a location that clients cannot reach. */
  unreachable?: UnreachableLocation | undefined;
}

/**
 * A location that clients cannot reach. `fix` overrides the default advice in the issue message.
 */
export interface UnreachableLocation {
  readonly description: string;
  readonly fix?: string | undefined;
}

/** One tool's entry in the `tags` option: tag names, keyed by top-level argument name. */
export type TagsByArgument = Readonly<Record<string, string>>;

export const NO_TAGS: TagsByArgument = {};

/** The tags of one tool or event type. Calls must be refused if `issues` is not empty. */
export interface ToolTags {
  /** In schema order. Complete only if `issues` is empty. */
  readonly params: readonly HeaderParam[];
  readonly issues: readonly SchemaIssue[];
}

export const UNTAGGED: ToolTags = { params: [], issues: [] };

/** Returns the param whose tag name equals `name`, ignoring case. */
export function findParamByName(
  params: readonly HeaderParam[],
  name: string,
): HeaderParam | undefined {
  return params.find((param) => param.name.toLowerCase() === name.toLowerCase());
}

/** Whether the top-level `argument` has a tag in `params`. */
export function isTagged(params: readonly HeaderParam[], argument: string): boolean {
  return params.some(({ path }) => path.length === 1 && path[0] === argument);
}

const ON_ROOT: UnreachableLocation = { description: "on the root" };
const IN_SOME_OPTIONS: UnreachableLocation = {
  description: "in only some options of a union",
  fix: "Put it in every option, or on the whole union",
};

/**
 * Marks a tag as unreachable unless every option of the union has it, because a client cannot
 * determine which option a value matches.
 *
 * @param tagsByOption Must omit the options that accept only `null`, which has no header.
 */
export function markInconsistentTags(tagsByOption: readonly (readonly FoundTag[])[]): void {
  const counts = new Map<string, number>();
  for (const tags of tagsByOption) {
    for (const key of new Set(tags.map(getTagKey))) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  for (const tag of tagsByOption.flat()) {
    if (counts.get(getTagKey(tag)) !== tagsByOption.length) tag.unreachable ??= IN_SOME_OPTIONS;
  }
}

/**
 * Returns a key that two tags share if and only if they map the same argument to the same header.
 */
export function getTagKey({ name, path }: FoundTag): string {
  return JSON.stringify([typeof name === "string" ? name.toLowerCase() : null, path]);
}

/** Returns a param for each valid tag in `tags`, and an issue for each violated rule. */
export function validateTags(
  tags: readonly FoundTag[],
  getType = ({ type }: FoundTag) => type,
): ToolTags {
  const params: HeaderParam[] = [];
  const issues: SchemaIssue[] = [];
  const visitedKeys = new Set<string>();
  const namesByPath = new Map<string, unknown>();
  const pathsByName = new Map<string, readonly string[]>();

  for (const tag of tags) {
    const { name, path } = tag;
    const unreachable = tag.unreachable ?? (path.length === 0 ? ON_ROOT : undefined);
    const pathKey = JSON.stringify(path);
    const key = `${pathKey} ${unreachable?.description} ${typeof name === "string" && name.toLowerCase()}`;
    if (visitedKeys.has(key)) continue;
    visitedKeys.add(key);

    const addIssue = (code: SchemaIssueCode, problem: string): void => {
      issues.push({ code, path, message: `${formatTagName(name)} ${problem}.` });
    };
    if (unreachable) {
      const { description, fix = "Move the tag to an object property" } = unreachable;
      addIssue("unreachable", `is ${description}, where clients cannot mirror it. ${fix}`);
    } else if (namesByPath.has(pathKey)) {
      const conflict = `and ${formatTagName(namesByPath.get(pathKey))} are on one property`;
      addIssue(
        "conflicting-tags",
        `${conflict}, which can have only one header. Remove one of them`,
      );
    } else {
      namesByPath.set(pathKey, name);
      const type = getType(tag);
      if (!isMirrorable(type)) addIssue("invalid-type", explainType(type));
      else if (isToken(name)) params.push({ name, header: PARAM_PREFIX + name, path, type });
    }

    if (!isToken(name)) {
      addIssue("invalid-name", "is not a header name. Use a string of letters, digits and hyphens");
    } else if (!unreachable) {
      const firstPath = pathsByName.get(name.toLowerCase());
      const fix = "and names are case-insensitive. Rename one of them";
      if (!firstPath) pathsByName.set(name.toLowerCase(), path);
      else addIssue("duplicate-name", `is already used at ${formatPath(firstPath)}, ${fix}`);
    }
  }
  return { params, issues };
}

/** Formats a tag's `name`, which may be of any type, for an issue message. */
export function formatTagName(name: unknown): string {
  return typeof name === "string" ? quoteText(name) : "The tag";
}

export function isMirrorable(type: unknown): type is HeaderParam["type"] {
  return type === "string" || type === "integer" || type === "boolean";
}

function explainType(type: unknown): string {
  const fix =
    type === "number" ? "Use an integer, as in z.int()" : "Tag a property of one of those types";
  return `is on ${describeType(type)}, and only strings, integers and booleans can be mirrored. ${fix}`;
}

function describeType(type: unknown): string {
  if (type === "number") return "a number";
  if (typeof type === "string") return `the type ${quoteText(type)}`;
  return type === undefined ? "a schema without a single type" : "a list of types";
}
