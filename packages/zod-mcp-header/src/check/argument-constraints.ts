import { catchIssues } from "../schema/issues.ts";
import { toArray } from "../schema/json-schema.ts";
import { Flattener, toSchemaObject } from "../schema/publish/flatten.ts";
import { getOwnProperty, isObject } from "../wire/json.ts";

/** The constraints of a tool's published schema on one tagged argument. */
export interface ArgumentConstraints {
  /** For each key of the argument's path, whether its parent object requires that key. */
  readonly required: readonly boolean[];
  /** The values that its `enum` or `const` allows, or `undefined` if it has neither. */
  readonly values: readonly unknown[] | undefined;
}

/**
 * Reads the constraints on the tagged argument at `path` from a published JSON Schema. Returns
 * `undefined` if they cannot be read, as with a cyclic `$ref`.
 */
export function readJsonConstraints(
  root: unknown,
  path: readonly string[],
): ArgumentConstraints | undefined {
  const flattener = new Flattener(toSchemaObject(root));
  const result = catchIssues(() => {
    const required: boolean[] = [];
    let schema = flattener.flatten(root);
    for (const key of path) {
      required.push(toArray(schema.required).includes(key));
      schema = flattener.flatten(getOwnProperty(schema.properties, key));
    }
    return { required, values: readAllowedValues(schema, flattener) };
  });
  return "issues" in result ? undefined : result;
}

/**
 * Returns the values of the `const` or `enum` of `schema`, or `undefined` if it has neither. An enum
 * whose values have titles or descriptions is a union of constants, so unions are read too.
 */
export function readAllowedValues(
  schema: unknown,
  flattener?: Flattener,
): readonly unknown[] | undefined {
  const values = new Set<unknown>();
  // Grows during the loop. Unions may reuse their options, which is exponential when nested.
  const subschemas = new Set([schema]);
  for (const subschema of subschemas) {
    const flattened = flattener?.flatten(subschema) ?? toSchemaObject(subschema);
    const literals = "const" in flattened ? [flattened.const] : toArray(flattened.enum);
    const options = literals.length > 0 ? [] : toArray(flattened.anyOf ?? flattened.oneOf);
    if (literals.length + options.length === 0) return undefined;
    for (const literal of literals) values.add(literal);
    for (const option of options) subschemas.add(option);
  }
  return [...values];
}

/**
 * Returns the way in which the raw `args` violate the `constraints` on the argument at `path`, or
 * `undefined` if they do not. A null argument counts as absent.
 */
export function findViolation(
  args: unknown,
  path: readonly string[],
  { required, values }: ArgumentConstraints,
): "missing" | "not-allowed" | undefined {
  let value: unknown = args ?? {};
  for (const [index, key] of path.entries()) {
    // `required` applies only to an object.
    if (!isObject(value)) return undefined;
    const child = getOwnProperty(value, key);
    const isAbsent = child === undefined || (child === null && index === path.length - 1);
    if (isAbsent) return required[index] ? "missing" : undefined;
    value = child;
  }
  return values && !values.includes(value) ? "not-allowed" : undefined;
}
