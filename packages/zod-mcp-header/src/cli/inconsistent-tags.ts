import { ANNOTATION } from "../schema/json-schema.ts";
import type { HeaderParam } from "../schema/tags.ts";
import { getOwnProperty, isObject } from "../wire/json.ts";
import type { ScannedTool } from "./tools.ts";

/** An argument that is tagged in one tool, and untagged or tagged differently in another. */
export interface InconsistentTag {
  readonly tool: string;
  /** The argument's tag name in `tool`, or `undefined` if it is untagged. */
  readonly name: string | undefined;
  /** The first tool that tags the argument, and its tag. */
  readonly taggedTool: string;
  readonly param: HeaderParam;
}

/** The tagged paths of all tools as one tree, so that each schema is read once. */
interface PathNode {
  readonly children: Map<string, PathNode>;
  reference?: Pick<InconsistentTag, "taggedTool" | "param">;
}

/** An argument of these types cannot be tagged, so a missing tag is not reported. */
const UNTAGGABLE_TYPES = new Set<unknown>(["array", "object", "number"]);

/**
 * Returns the arguments in `tools` whose tag differs from the reference tag for their path: the
 * first tag that satisfies `isPreferred`, or else the first tag. A difference often indicates a
 * lost tag, and lets a call bypass a proxy that routes on the header.
 */
export function findInconsistentTags(
  tools: readonly ScannedTool[],
  isPreferred: (param: HeaderParam) => boolean,
): InconsistentTag[] {
  const root: PathNode = { children: new Map() };
  for (const { name, params } of tools) {
    for (const param of params) {
      let node = root;
      for (const key of param.path) {
        node = node.children.getOrInsertComputed(key, () => ({ children: new Map() }));
      }
      const isReference =
        !node.reference || (isPreferred(param) && !isPreferred(node.reference.param));
      if (isReference) node.reference = { taggedTool: name, param };
    }
  }
  return tools.flatMap(({ name, inputSchema }) => [...findDifferences(name, inputSchema, root)]);
}

function* findDifferences(
  tool: string,
  schema: unknown,
  node: PathNode,
): Generator<InconsistentTag> {
  if (node.reference && !UNTAGGABLE_TYPES.has(getOwnProperty(schema, "type"))) {
    const tag = getOwnProperty(schema, ANNOTATION);
    const name = typeof tag === "string" ? tag : undefined;
    const isSameName = name?.toLowerCase() === node.reference.param.name.toLowerCase();
    if (!isSameName) yield { tool, name, ...node.reference };
  }
  const properties = getOwnProperty(schema, "properties");
  if (!isObject(properties)) return;
  for (const [key, property] of Object.entries(properties)) {
    const child = node.children.get(key);
    if (child) yield* findDifferences(tool, property, child);
  }
}
