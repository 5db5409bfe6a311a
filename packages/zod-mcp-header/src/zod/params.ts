import { McpHeaderSchemaError, type SchemaIssue } from "../schema/issues.ts";
import { NON_OBJECT_ROOT_ISSUE } from "../schema/publish/publish.ts";
import {
  type FoundTag,
  type HeaderParam,
  type TagsByArgument,
  validateTags,
} from "../schema/tags.ts";
import { isJsonEqual } from "../wire/json.ts";
import { getTypesAtPath } from "./reader.ts";
import { findRoutingIssues } from "./routing.ts";
import type { ZodWalk } from "./walk.ts";

const FIXES_BY_TYPE: Readonly<Record<string, string>> = {
  bigint: "Use z.coerce.bigint(), or z.int()",
  custom: 'Declare its JSON type, as in z.custom(…).meta({ type: "string" })',
  date: "Use z.coerce.date(), or z.iso.datetime()",
  instanceof: "Accept a JSON type, and build the instance in a transform",
  map: "Use z.record()",
  nan: "Use z.null() for a missing number",
  set: "Use z.array()",
  symbol: "Use z.string(), or z.enum()",
  undefined: "Use .optional()",
  void: "Use .optional()",
};

/**
 * Returns the mirrored arguments for the tags in `walk` and in `byArgument`.
 *
 * @throws McpHeaderSchemaError with every issue that prevents publishing the schema.
 */
export function getWalkParams(walk: ZodWalk, byArgument: TagsByArgument): readonly HeaderParam[] {
  const tags = [...walk.tags, ...getOptionTags(walk, byArgument)];
  const { params, issues: tagIssues } = validateTags(
    tags,
    (tag) => tag.type ?? getTagType(walk, tag),
  );
  const issues = [...tagIssues, ...findRoutingIssues(walk), ...findNonJsonIssues(walk)];
  if (tags.length === 0 && !mayBeObject(walk)) issues.push(NON_OBJECT_ROOT_ISSUE);
  if (issues.length > 0) throw new McpHeaderSchemaError(issues);
  return params;
}

/** Returns a tag for each argument in `byArgument` that the walked schema declares. */
export function getOptionTags({ reader, root }: ZodWalk, byArgument: TagsByArgument): FoundTag[] {
  return Object.entries(byArgument)
    .map(([argument, name]) => ({ name, path: [argument] }))
    .filter(({ path }) => getTypesAtPath(reader, root, path).length > 0);
}

/**
 * Returns the JSON type at the tag's path, or an array if there are several. `null` is ignored,
 * because a null argument has no header.
 */
function getTagType({ reader, root, nonJsonLeaves }: ZodWalk, { path }: FoundTag): unknown {
  const nonJsonLeaf = nonJsonLeaves.find(
    (leaf) => leaf.type !== "undefined" && isJsonEqual(leaf.path, path),
  );
  const types = nonJsonLeaf ? [nonJsonLeaf.type] : getTypesAtPath(reader, root, path);
  const [type = types[0], ...otherTypes] = types.filter((type) => type !== "null");
  return otherTypes.length === 0 ? type : types;
}

function mayBeObject({ reader, root }: ZodWalk): boolean {
  return getTypesAtPath(reader, root, []).some((type) => type === "object" || type === undefined);
}

/** Returns an issue for each type without a JSON representation, unless the SDKs can convert it. */
function findNonJsonIssues({ nonJsonLeaves }: ZodWalk): SchemaIssue[] {
  return nonJsonLeaves
    .filter(({ snapshot }) => !snapshot.adapter.isConvertible(snapshot.schema))
    .map(({ type, path }) => {
      const fix = FIXES_BY_TYPE[type] ?? "Remove it from the tool's input";
      const message = `A tool's arguments are JSON, which has no ${type} type. ${fix}.`;
      return { code: "unconvertible", path, message };
    });
}
