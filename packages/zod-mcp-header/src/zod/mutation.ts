import { type JsonSchema, stringifyJson } from "../schema/json-schema.ts";
import { getZodAdapter } from "./adapters/index.ts";
import type { ZodWalk } from "./walk.ts";

/**
 * Returns a function that tests whether the schemas in the walk are unchanged since this call. It
 * reads the mutable state that needs no default to run: the converter, metadata, and collections
 * such as a shape.
 */
export function createMutationCheck({ root, nodes }: ZodWalk): () => boolean {
  const rootAdapter = getZodAdapter(root);
  const collectionNodes = nodes.filter(({ schema, adapter }) => adapter.getCollection(schema));

  function visitValues(onValue: (value: unknown) => void): void {
    onValue(rootAdapter.getConverter(root));
    for (const { schema, adapter } of nodes) {
      const metadata = adapter.getMetadata(schema);
      for (const keyword in metadata) {
        onValue(schema);
        onValue(keyword);
        onValue(typeof metadata[keyword]);
        onValue(toComparable(metadata[keyword]));
      }
    }
    for (const { schema, adapter } of collectionNodes) {
      const collection = adapter.getCollection(schema) as JsonSchema | unknown[];
      onValue(schema);
      if (Array.isArray(collection)) {
        for (const item of collection) onValue(item);
        continue;
      }
      for (const key in collection) {
        onValue(key);
        onValue(collection[key]);
      }
    }
  }

  const expectedValues: unknown[] = [];
  visitValues((value) => expectedValues.push(value));

  // This runs for each request, so it compares in place instead of building a second array.
  return () => {
    let index = 0;
    let isUnchanged = true;
    visitValues((value) => {
      isUnchanged &&= Object.is(value, expectedValues[index++]);
    });
    return isUnchanged && index === expectedValues.length;
  };
}

/** Returns the JSON text of an object, which may be recreated or mutated, and any other `value` as it is. */
export function toComparable(value: unknown): unknown {
  return typeof value === "object" ? stringifyJson(value) : value;
}
