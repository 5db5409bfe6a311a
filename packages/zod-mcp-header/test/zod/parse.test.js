import { describe, expect, test, vi } from "vitest";
import { HeaderMismatchError, mcpHeader, parseArguments, toolInput } from "../../src/index.ts";
import { ZOD_VARIANTS } from "../support/zod-variants.js";

describe.each(ZOD_VARIANTS)("$name", (variant) => {
  const { z } = variant;
  const toUpperCase = vi.fn((text) => text.toUpperCase());
  const schema = z.object({
    region: variant.transform(variant.default(mcpHeader(z.string(), "Region"), "eu"), toUpperCase),
    shard: variant.optional(
      mcpHeader(
        variant.refine(variant.int(), async (n) => n > 0),
        "Shard",
      ),
    ),
  });

  test("compares the raw value, and resolves to the parsed value", async () => {
    for (const input of [schema, toolInput(schema)]) {
      const headers = new Headers({ "mcp-param-region": "us", "mcp-param-shard": "1" });
      await expect(parseArguments(input, { region: "us", shard: 1 }, headers)).resolves.toEqual({
        region: "US",
        shard: 1,
      });
    }
    await expect(parseArguments(schema, undefined, {})).resolves.toEqual({ region: "EU" });
  });

  test.each([
    [{ region: "us" }, "US", "different"],
    [{}, "eu", "unexpected"],
  ])("rejects %j with the header %j before Zod runs", async (args, header, reason) => {
    toUpperCase.mockClear();
    const error = await parseArguments(schema, args, { "mcp-param-region": header }).catch(
      (rejection) => rejection,
    );
    const rpcError = {
      code: -32020,
      message: "Header mismatch",
      data: { header: "Mcp-Param-Region", reason },
    };
    expect(error).toBeInstanceOf(HeaderMismatchError);
    expect(error).toMatchObject({ ...rpcError, name: "HeaderMismatchError" });
    expect(JSON.parse(JSON.stringify(error))).toEqual(rpcError);
    expect(toUpperCase).not.toHaveBeenCalled();
  });

  test("defers to Zod for a value of the wrong type that matches its header", async () => {
    await expect(
      parseArguments(schema, { shard: "7" }, { "mcp-param-shard": "7" }),
    ).rejects.toMatchObject({
      name: expect.stringContaining("ZodError"),
      issues: expect.arrayContaining([
        expect.objectContaining({ code: "invalid_type", path: ["shard"] }),
      ]),
    });
  });
});
