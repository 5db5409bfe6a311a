import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { toJSONSchema } from "zod/v4/core";
import { zodToJsonSchema } from "zod-to-json-schema";
import { compileHeaders, toInputSchema, toolInput } from "../../src/index.ts";
import { getTaggedPaths, SEED } from "../support/schemas.js";
import { createTagger, toolInputs } from "../support/typed-values.js";
import { compile2020, compileDraft7 } from "../support/validators.js";
import { ZOD_VARIANTS } from "../support/zod-variants.js";

/** Returns a validator for the JSON Schema that an unwrapped SDK lists for `schema`. */
function compileSdkSchema(schema) {
  // With references, the converter does not escape the key "c/d". Without them, it logs a warning
  // for recursion.
  vi.spyOn(console, "warn").mockImplementation(() => {});
  if (!schema._zod)
    return compileDraft7(zodToJsonSchema(schema, { pipeStrategy: "input", $refStrategy: "none" }));
  return compile2020(toJSONSchema(schema, { io: "input", unrepresentable: "any" }));
}

/** Returns whether `value` has `null` on the path to a tag, where the listed schema omits it. */
function hasDroppedNull(value, params) {
  const getValueAtPath = (path) =>
    path.reduce((parent, key) => (parent === null ? null : parent?.[key]), value);
  return params.some(({ path }) => getValueAtPath(path) === null);
}

/** Treats a throw as a rejection: some Zod releases throw in a coercion or an intersection. */
function isAcceptedByZod(schema, value) {
  try {
    return schema.safeParse(value).success;
  } catch {
    return false;
  }
}

/** Asserts that `json` has no construct for which a client rejects the tool or the server. */
function expectPortable(json) {
  expect(json.type).toBe("object");
  expect(Object.keys(json).filter((key) => /Of$|^\$ref$/.test(key))).toEqual([]);
  const text = JSON.stringify(json, (_, value) => {
    if (value?.type === "array") expect(value.items?.constructor).toBe(Object);
    return value;
  });
  expect(text).not.toContain("$schema");
  expect(text).not.toMatch(/"oneOf"|"type":\[/);
  for (const [name, definition] of Object.entries(json.$defs ?? {})) {
    expect(JSON.stringify(definition), "a definition is recursive").toContain(`"#/$defs/${name}"`);
  }
}

describe.each(ZOD_VARIANTS)("$name", (variant) => {
  test("the listed schema is portable, and validates like Zod wherever Zod's converter does", async () => {
    const counts = { valid: 0, invalid: 0 };

    for (const type of await fc.sample(toolInputs, {
      seed: SEED,
      numRuns: Number(process.env.SCHEMA_COUNT ?? 120),
    })) {
      let isMorePermissiveThanZod = false;
      const schema = type.make(
        { ...variant, onPermissiveSchema: () => (isMorePermissiveThanZod = true) },
        createTagger(),
      );
      isMorePermissiveThanZod ||= !(schema._zod?.def.shape ?? schema.shape);
      const json = toInputSchema(schema);
      const { params } = compileHeaders(schema);
      expect(getTaggedPaths(schema)).toEqual(getTaggedPaths(json));
      expectPortable(json);
      const validateListed = compile2020(json);
      const validateListedAsDraft7 = compileDraft7(json);
      const validateDraft7 = compileDraft7(
        toolInput(schema)["~standard"].jsonSchema.input({ target: "draft-07" }),
      );
      const validateSdkSchema = compileSdkSchema(schema);

      for (const value of await fc.sample(type.values, { seed: SEED, numRuns: 25 })) {
        const context = JSON.stringify({ value, json });
        expect(validateDraft7(value), context).toBe(validateListedAsDraft7(value));
        if (!isAcceptedByZod(schema, value)) {
          if (isMorePermissiveThanZod || validateSdkSchema(value)) continue;
          expect(validateListed(value), context).toBe(false);
          counts.invalid++;
        } else if (validateSdkSchema(value) && !hasDroppedNull(value, params)) {
          expect([validateListed(value), validateListedAsDraft7(value)], context).toEqual([
            true,
            true,
          ]);
          counts.valid++;
        }
      }
    }
    expect(Math.min(counts.valid, counts.invalid)).toBeGreaterThan(150);
  });
});
