import { isPlainObject } from "../wire/json.ts";
import { quoteText } from "../wire/text.ts";
import { catchIssues, ITEMS_SEGMENT, throwIssue } from "./issues.ts";
import { ANNOTATION, DATA_KEYWORDS, type JsonSchema, MAP_KEYWORDS } from "./json-schema.ts";
import { assertDepth, assertReuseCount, MAX_DEPTH, MAX_PATH_LENGTH } from "./limits.ts";
import { type FoundTag, type ToolTags, type UnreachableLocation, validateTags } from "./tags.ts";

/** The keywords under which a converter writes a tag on a nullable, intersected or reused type. */
const FLATTENABLE_KEYWORDS = new Set(["anyOf", "allOf", "$defs"]);

/** Scans `root` as a client would, and returns its valid params and its issues. Never throws. */
export function scanSchema(root: unknown): ToolTags {
  return catchIssues(() => validateTags(findAnnotations(root)));
}

/** The stack frame of an object or array, linked to its ancestors. */
interface Frame {
  readonly node: object;
  readonly parent: Frame | undefined;
  readonly segment: string;
  readonly depth: number;
  /** The first keyword other than `properties` on the path from the root. */
  readonly keyword: string | undefined;
}

/** Popped from the stack after all descendants of `exitedNode` have been scanned. */
interface ExitMarker {
  readonly exitedNode: object;
  readonly initialTagCount: number;
}

/** Up to this node count, rescanning a reused node is faster than caching its result. */
const CACHE_THRESHOLD = 200;

/**
 * Returns every annotation in `root`. Treats the value of an unknown keyword as a schema, so that
 * no annotation is missed. Uses an explicit stack, because an inlined schema may be deeply nested.
 */
export function findAnnotations(root: unknown, maxDepth = MAX_PATH_LENGTH): FoundTag[] {
  const tags: FoundTag[] = [];
  const hasTagsByNode = new Map<object, boolean>();
  const stack: (Frame | ExitMarker)[] = [];
  let nodeCount = 0;
  let reuseCount = 0;

  if (isContainer(root))
    stack.push({ node: root, parent: undefined, segment: "", depth: 0, keyword: undefined });
  for (let frame = stack.pop(); frame; frame = stack.pop()) {
    if ("exitedNode" in frame) {
      hasTagsByNode.set(frame.exitedNode, tags.length > frame.initialTagCount);
      continue;
    }
    const { node, depth, keyword } = frame;
    if (++nodeCount > CACHE_THRESHOLD) {
      if (hasTagsByNode.get(node) === false) continue;
      if (hasTagsByNode.has(node)) assertReuseCount(++reuseCount, getPath(frame));
      stack.push({ exitedNode: node, initialTagCount: tags.length });
    }
    // A Zod type inside a JSON Schema would hide its tags.
    if (!Array.isArray(node) && !isPlainObject(node)) {
      throwIssue(
        "invalid-schema",
        getPath(frame),
        "This is not JSON. Convert it to JSON Schema first.",
      );
    }

    const name = (node as JsonSchema)[ANNOTATION];
    if (name !== undefined) {
      const path = getPath(frame);
      assertDepth(depth, MAX_DEPTH, path);
      tags.push({
        name,
        type: (node as JsonSchema).type,
        path,
        unreachable: getUnreachableLocation(keyword),
      });
    }
    if (depth > maxDepth) assertDepth(depth, maxDepth, getPath(frame));
    for (const child of getChildFrames(frame).reverse()) stack.push(child);
  }
  return tags;
}

function getChildFrames(frame: Frame): Frame[] {
  const { node, keyword } = frame;
  const children: Frame[] = [];
  if (Array.isArray(node)) {
    node.forEach((item, index) => {
      if (isContainer(item))
        children.push(createChildFrame(frame, `${index}`, item, keyword ?? ITEMS_SEGMENT));
    });
    return children;
  }
  for (const key in node) {
    const value = (node as JsonSchema)[key];
    if (!isContainer(value) || DATA_KEYWORDS.has(key)) continue;
    if (!MAP_KEYWORDS.has(key) || !isPlainObject(value)) {
      children.push(
        createChildFrame(frame, key === "items" ? ITEMS_SEGMENT : key, value, keyword ?? key),
      );
      continue;
    }
    // A path includes property names, but omits the `properties` keyword.
    const mapFrame =
      key === "properties" ? frame : createChildFrame(frame, key, value, keyword ?? key);
    for (const name in value) {
      const schema = value[name];
      if (isContainer(schema))
        children.push(createChildFrame(mapFrame, name, schema, mapFrame.keyword));
    }
  }
  return children;
}

function createChildFrame(
  parent: Frame,
  segment: string,
  node: object,
  keyword: string | undefined,
): Frame {
  return { node, parent, segment, depth: parent.depth + 1, keyword };
}

function getPath(frame: Frame): string[] {
  const path: string[] = [];
  for (let current = frame; current.parent; current = current.parent) path.push(current.segment);
  return path.reverse();
}

function isContainer(value: unknown): value is object {
  return typeof value === "function" || (typeof value === "object" && value !== null);
}

function getUnreachableLocation(keyword: string | undefined): UnreachableLocation | undefined {
  if (keyword === undefined) return undefined;
  const fix = FLATTENABLE_KEYWORDS.has(keyword)
    ? "Put the tag on the property's own schema, as withMcpHeaders and toolInput do for Zod"
    : undefined;
  return { description: `under ${quoteText(keyword)}`, fix };
}
