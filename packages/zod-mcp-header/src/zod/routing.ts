import type { SchemaIssue } from "../schema/issues.ts";
import { formatTagName, getTagKey } from "../schema/tags.ts";
import { isProxySafeName, isToken } from "../wire/headers.ts";
import type { WrapperRole } from "./adapters/types.ts";
import type { NodeSnapshot } from "./reader.ts";
import type { ZodWalk } from "./walk.ts";

/**
 * Returns an issue for each reason why a tool could receive a different value from the one that a
 * proxy routed on.
 */
export function findRoutingIssues(walk: ZodWalk): SchemaIssue[] {
  const routingTags = walk.tags.filter(({ routing, unreachable }) => routing && !unreachable);
  if (routingTags.length === 0) return [];
  return [...new Map(routingTags.map((tag) => [getTagKey(tag), tag])).values()].flatMap(
    ({ name, path }) => {
      const causes = findCausesOnPath(walk, path);
      if (path.includes("__proto__"))
        causes.add("Zod drops the key __proto__. Rename the property");
      if (isToken(name) && !isProxySafeName(name)) {
        causes.add("nginx drops such a name. Use only letters, digits and hyphens");
      }
      const messages = Array.from(
        causes,
        (cause) => `${formatTagName(name)} is for routing, but ${cause}.`,
      );
      return messages.map((message): SchemaIssue => ({ code: "unstable-routing", path, message }));
    },
  );
}

/**
 * Returns those reasons for each schema that parses the value at `path`, or one of its ancestors.
 */
function findCausesOnPath({ root, reader }: ZodWalk, path: readonly string[]): Set<string> {
  const causes = new Set<string>();
  const visitedContexts = new Map<unknown, Set<string>>();

  function visitSchema(input: unknown, depth: number, isRequired: boolean): void {
    const snapshot = reader.read(input);
    const { schema, adapter, node } = snapshot;
    const contexts = visitedContexts.getOrInsert(schema, new Set());
    const context = `${depth} ${isRequired}`;
    if (contexts.has(context)) return;
    contexts.add(context);

    const key = path[depth];
    const isParent = key !== undefined;
    const addCause = (problem: string, fix: string): void => {
      const subject = isParent ? "its parent" : "it";
      causes.add(`${subject} ${problem}. ${fix}, or remove { routing: true }`);
    };

    const valueChange = adapter.describeValueChange(schema);
    const role = node.kind === "wrapper" ? node.role : getNullishRole(snapshot);
    if (valueChange) addCause(`has ${valueChange}, which can change the value`, "Remove it");
    if (role === "nullable") addCause("may be null", "Remove the nullable");
    if (role === "optional" && !isRequired) addCause("is optional", "Make it required");

    if (node.kind === "wrapper") {
      visitSchema(node.inner, depth, isRequired || role === "required");
      if (!node.output || valueChange) return;
      if (isParent)
        addCause(
          "is piped or transformed, which can change the value",
          "Transform it in the tool's callback",
        );
      else visitSchema(node.output, depth, isRequired);
    } else if (node.kind === "union" || node.kind === "intersection") {
      for (const part of node.parts) visitSchema(part, depth, isRequired);
    } else if (node.kind === "object" && isParent) {
      if (Object.hasOwn(node.shape, key)) visitSchema(node.shape[key], depth + 1, false);
      else if (node.rest) visitSchema(node.rest, depth + 1, true);
    } else if (node.kind === "record" && isParent) {
      for (const part of node.parts) visitSchema(part, depth + 1, true);
    }
  }

  visitSchema(root, 0, false);
  return causes;
}

/**
 * Returns the equivalent wrapper role for a leaf, such as a union option, that accepts `null` or
 * `undefined`.
 */
function getNullishRole({ schema, adapter, node }: NodeSnapshot): WrapperRole | undefined {
  if (node.kind !== "leaf") return undefined;
  if (adapter.getNonJsonType(schema) === "undefined") return "optional";
  return adapter.getJsonTypes(schema).includes("null") ? "nullable" : undefined;
}
