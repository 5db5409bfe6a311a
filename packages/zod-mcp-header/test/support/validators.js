import AjvDraft7 from "ajv";
import Ajv2020 from "ajv/dist/2020.js";
import { expect } from "vitest";
import { toInputSchema } from "../../src/index.ts";

/**
 * Returns a function that compiles a schema in the dialect of the class `Ajv`, ignoring `$schema`.
 * That function throws for an invalid schema or an unresolvable `$ref`.
 */
function createCompiler(Ajv) {
  const options = {
    strict: false,
    validateFormats: false,
    addUsedSchema: false,
    code: { optimize: false },
  };
  // The converter in older Zod releases emits `id`, which only Ajv rejects.
  const ajv = new Ajv(options).removeKeyword("id");
  return ({ $schema, ...json }) => ajv.compile({ $id: "urn:test:input", ...json });
}

export const compile2020 = createCompiler(Ajv2020);
export const compileDraft7 = createCompiler(AjvDraft7);

/**
 * Asserts that Ajv, with `json`, accepts the same `values` as the Zod `schema`, and that `values`
 * contains both valid and invalid values.
 */
export function expectSameMeaning(schema, values, json = toInputSchema(schema)) {
  const validate = compile2020(json);
  const outcomes = values.map((value) => schema.safeParse(value).success);
  expect(values.map((value) => validate(value))).toEqual(outcomes);
  expect(new Set(outcomes).size).toBe(2);
}
