import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decodeHeaderValue, encodeHeaderValue } from "../src/index.ts";
import cases from "./cases/wire.json" with { type: "json" };
import { SEED } from "./support/schemas.js";

test.each(cases.encode)("encodes $value", ({ value, header }) => {
  expect(encodeHeaderValue(value)).toBe(header);
});

test.each(cases.decode)("decodes $header", ({ header, value }) => {
  expect(decodeHeaderValue(header)).toBe(value ?? undefined);
});

test.each([
  [" a", "=?base64?IGE=?="],
  ["a ", "=?base64?YSA=?="],
  ["\x7f", "=?base64?fw==?="],
  ["!~", "!~"],
  ["a=?base64?", "a=?base64?"],
  [-0, "0"],
])("encodes the edge case %j", (value, header) => {
  expect(encodeHeaderValue(value)).toBe(header);
});

test.each([1.5, 2 ** 53, -(2 ** 53), Number.NaN, "\ud800", "a\udc00", null, undefined, {}, 1n])(
  "throws for the unencodable value %s",
  (value) => {
    expect(() => encodeHeaderValue(value)).toThrow(
      /well-formed string, a safe integer or a boolean/,
    );
  },
);

test.each([
  ["an overlong encoding", "=?base64?wK8=?="],
  ["an encoded surrogate", "=?base64?7aCA?="],
  ["a truncated UTF-8 sequence", "=?base64?4oI=?="],
  ["the base64url alphabet", "=?base64?8J-YgA==?="],
  ["padding in the middle", "=?base64?YQ==YQ==?="],
  ["a line feed around the value", "eu\n"],
  ["a no-break space around the value", "\u00a0eu"],
  ["NUL", "e\0u"],
])("refuses %s", (_, header) => {
  expect(decodeHeaderValue(header)).toBeUndefined();
});

test("decodes a value with only the Base64 suffix, or only whitespace, as plain text", () => {
  expect(decodeHeaderValue("a long value ZXU=?=")).toBe("a long value ZXU=?=");
  expect(decodeHeaderValue(" \t ")).toBe("");
});

test("every well-formed string round-trips through Headers", async () => {
  const property = fc.property(
    fc.string({ unit: "binary" }),
    fc.string(),
    (unicodeText, asciiText) => {
      for (const value of [unicodeText, asciiText]) {
        const headers = new Headers({ name: encodeHeaderValue(value) });
        expect(decodeHeaderValue(headers.get("name"))).toBe(value);
      }
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: 500 });
});

test("handles a megabyte of text or of spaces", () => {
  const value = "é".repeat(2 ** 19);
  expect(decodeHeaderValue(encodeHeaderValue(value)) === value).toBe(true);
  expect(encodeHeaderValue(`${"a ".repeat(2 ** 21)}\n`)).toMatch(/^=\?base64\?/);
  const spaces = " ".repeat(2 ** 20);
  expect(decodeHeaderValue(`${spaces}a${spaces}`)).toBe("a");
});
