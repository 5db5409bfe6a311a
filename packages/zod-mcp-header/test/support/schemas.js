import { expect } from "vitest";
import { compileHeaders, McpHeaderSchemaError } from "../../src/index.ts";

export const SEED = 20260728;

export const createTaggedSchema = (type, name, rest) => ({ type, "x-mcp-header": name, ...rest });
export const createObjectSchema = (properties, rest) => ({ type: "object", properties, ...rest });

export const getTaggedPaths = (json) =>
  compileHeaders(json).params.map(({ path }) => path.join("."));

/** Returns the `McpHeaderSchemaError` that `callback` throws. Fails the test if there is none. */
export function catchSchemaError(callback) {
  try {
    callback();
  } catch (error) {
    expect(error).toBeInstanceOf(McpHeaderSchemaError);
    return error;
  }
  expect.unreachable("the schema was accepted");
}

/** Returns each issue of the error that `callback` throws, formatted as "<code> at <path>". */
export function getIssues(callback) {
  return catchSchemaError(callback).issues.map(({ code, path }) => `${code} at ${path.join(".")}`);
}
