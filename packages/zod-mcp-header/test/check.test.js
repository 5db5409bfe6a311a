import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compileHeaders } from "../src/index.ts";
import cases from "./cases/wire.json" with { type: "json" };
import { createObjectSchema, createTaggedSchema, SEED } from "./support/schemas.js";

const { check, mirror, params } = compileHeaders(cases.inputSchema);
const getMismatchReason = (args, headers) => check(args, headers)?.data.reason;

describe.each(cases.checks)("$name", ({ arguments: args, headers, reason, spelling }) => {
  const { check } = compileHeaders(cases.inputSchema, { spelling });
  const headerLines = Object.entries(headers).map(([name, value]) => [name, [value].flat()]);
  const headerVariants = [headers, Object.fromEntries(headerLines)];
  // The Fetch `Headers` class joins repeated header lines.
  if (reason !== "repeated") headerVariants.push(new Headers(headers));

  test(`is ${reason ?? "accepted"}`, () => {
    for (const variant of headerVariants)
      expect(check(JSON.parse(args), variant)?.data.reason ?? null).toBe(reason);
  });
});

test("params are in schema order", () => {
  expect(params).toEqual([
    { name: "Region", header: "Mcp-Param-Region", path: ["region"], type: "string" },
    { name: "Shard", header: "Mcp-Param-Shard", path: ["shard"], type: "integer" },
    { name: "Dry-Run", header: "Mcp-Param-Dry-Run", path: ["dryRun"], type: "boolean" },
    { name: "Zone", header: "Mcp-Param-Zone", path: ["target", "zone"], type: "string" },
  ]);
});

test("a mismatch is a JSON-RPC error that contains no argument or header value", () => {
  expect(check({ region: "secret-a" }, { "mcp-param-region": "secret-b" })).toStrictEqual({
    code: -32020,
    message: "Header mismatch",
    data: { header: "Mcp-Param-Region", reason: "different" },
  });
});

test.each([
  [
    "names that differ in case",
    { region: "eu" },
    { "mcp-param-region": "eu", "MCP-PARAM-REGION": "eu" },
    "repeated",
  ],
  ["an uppercase letter after the name's prefix", {}, { "mcp-param-Region": "eu" }, "unexpected"],
  ["two lines and no argument", {}, { "mcp-param-region": ["a", "b"] }, "repeated"],
  ["no lines", { region: "eu" }, { "mcp-param-region": [] }, "missing"],
  ["an undefined entry", {}, { "Mcp-Param-Region": undefined }, undefined],
  ["null for headers", { region: "eu" }, null, "missing"],
  ["undefined for headers", { region: "eu" }, undefined, "missing"],
  ["a header value that is not a string", { shard: 1 }, { "mcp-param-shard": 1 }, "malformed"],
  ["a header named get", { region: "eu" }, { get: "x", "mcp-param-region": "eu" }, undefined],
  [
    "a header named __proto__",
    { region: "eu" },
    JSON.parse('{"__proto__":"x","Mcp-Param-Region":"eu"}'),
    undefined,
  ],
  [
    "a lone surrogate",
    { region: "\ud800" },
    { "mcp-param-region": "=?base64?77+9?=" },
    "unmirrorable",
  ],
  [
    "an inherited argument",
    Object.create({ region: "eu" }),
    { "mcp-param-region": "eu" },
    "unexpected",
  ],
  [
    "an argument under __proto__",
    JSON.parse('{"__proto__":{"region":"eu"}}'),
    { "mcp-param-region": "eu" },
    "unexpected",
  ],
  ["an integer with trailing characters", { shard: 1 }, { "mcp-param-shard": "1x" }, "malformed"],
  ["a different negative integer", { shard: 1 }, { "mcp-param-shard": "-123" }, "different"],
  ["a boolean for a string", { region: true }, { "mcp-param-region": "true" }, undefined],
  [
    "a header that would round to the value",
    { shard: 2 ** 53 - 1 },
    { "mcp-param-shard": "9007199254740991.2" },
    "malformed",
  ],
])("checks %s", (_, args, headers, reason) => {
  expect(getMismatchReason(args, headers)).toBe(reason);
});

test("array arguments are treated as having no properties", () => {
  const { check } = compileHeaders(
    createObjectSchema({
      length: createTaggedSchema("integer", "N"),
      0: createTaggedSchema("string", "S"),
    }),
  );
  expect(check(["a"], {})).toBeUndefined();
});

test.each([
  ["numeric", { shard: 42 }, "42.000", undefined],
  ["numeric", { shard: 42 }, `42.${"0".repeat(33)}`, "malformed"],
  ["numeric", { shard: 42 }, "4.02", "malformed"],
  ["numeric", { shard: 42 }, "42.", "malformed"],
  ["numeric", { shard: 0 }, "-0.0", "malformed"],
  ["numeric", { shard: "42" }, "42.0", "different"],
  ["exact", { shard: 42 }, " 42 ", undefined],
  ["exact", { shard: 42 }, "42.0", "malformed"],
  ["exact", { shard: "a\tb" }, "=?base64?YQli?=", undefined],
])("spelling %s checks %j against %j", (spelling, args, header, reason) => {
  const { check } = compileHeaders(cases.inputSchema, { spelling });
  expect(check(args, { "mcp-param-shard": header })?.data.reason).toBe(reason);
});

test("refuses an unknown spelling", () => {
  expect(() => compileHeaders(null, { spelling: "loose" })).toThrow(
    'Invalid option "spelling": expected "numeric", "canonical" or "exact", received "loose".',
  );
});

test("mirror omits absent and null arguments", () => {
  expect(mirror({ region: null, dryRun: false, target: { zone: "é" }, query: "q" })).toStrictEqual({
    "Mcp-Param-Dry-Run": "false",
    "Mcp-Param-Zone": "=?base64?w6k=?=",
  });
});

test("mirror throws for an unencodable argument, with its path but not its value", () => {
  expect(() => mirror({ target: { zone: ["hidden"] } })).toThrow(
    new TypeError(
      "The argument target.zone cannot be sent as Mcp-Param-Zone. A header value must be a well-formed string, a safe integer or a boolean.",
    ),
  );
});

describe("properties", () => {
  const stringArbitrary = fc.oneof(
    fc.string(),
    fc.string({ unit: "binary" }),
    fc.string().map((payload) => `=?base64?${payload}?=`),
  );
  const argsArbitrary = fc.record({
    region: stringArbitrary,
    shard: fc.maxSafeInteger(),
    dryRun: fc.boolean(),
    target: fc.record({ zone: stringArbitrary }),
  });
  const assertProperty = (property) => fc.assert(property, { seed: SEED, numRuns: 500 });

  test.each(["numeric", "canonical", "exact"])(
    "check accepts the headers that mirror returns: %s",
    async (spelling) => {
      const { check } = compileHeaders(cases.inputSchema, { spelling });
      await assertProperty(
        fc.property(argsArbitrary, (value) => {
          expect(check(value, mirror(value))).toBeUndefined();
          expect(check(value, new Headers(mirror(value)))).toBeUndefined();
        }),
      );
    },
  );

  test("check refuses a changed or omitted argument or header", async () => {
    await assertProperty(
      fc.property(
        argsArbitrary,
        argsArbitrary,
        fc.constantFrom(...params),
        (first, second, { header, path: [key] }) => {
          fc.pre(JSON.stringify(first[key]) !== JSON.stringify(second[key]));
          const changed = { ...first, [key]: second[key] };
          const omitted = { ...first, [key]: undefined };
          expect(check(changed, mirror(first)).data).toEqual({ header, reason: "different" });
          expect(check(first, mirror(changed)).data).toEqual({ header, reason: "different" });
          expect(check(omitted, mirror(first)).data).toEqual({ header, reason: "unexpected" });
          expect(check(first, mirror(omitted)).data).toEqual({ header, reason: "missing" });
        },
      ),
    );
  });

  test("check never throws, for any JSON arguments and any header values", async () => {
    const jsonArgsArbitrary = fc.oneof(
      fc.jsonValue(),
      fc.record({ region: fc.jsonValue(), target: fc.jsonValue() }),
    );
    const headersArbitrary = fc.dictionary(
      fc.constantFrom(...params.map(({ header }) => header)),
      fc.oneof(stringArbitrary, fc.array(stringArbitrary)),
    );
    await assertProperty(
      fc.property(jsonArgsArbitrary, headersArbitrary, (value, headers) => {
        expect([undefined, -32020]).toContain(check(value, headers)?.code);
      }),
    );
  });
});
