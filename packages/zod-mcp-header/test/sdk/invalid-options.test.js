import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { toolsOf, withMcpHeaders } from "../../src/server/index.ts";
import { echoArguments, INFO } from "../support/sdk.js";
import { SDK_2_6 } from "../support/transports.js";
import { createLowLevelServer, getInMemoryOutcome } from "../support/wrapped-server.js";

const createServer = (options) => withMcpHeaders(new SDK_2_6.Server(INFO), options);

function getError(options) {
  vi.spyOn(console, "error").mockImplementation(() => {});
  try {
    createServer(options);
  } catch (error) {
    return error;
  }
  expect.unreachable("the options were accepted");
}

const INVALID_OPTIONS = [
  ["mode", "strict", '"enforce" or "report", received "strict"'],
  ["spelling", "loose", '"numeric", "canonical" or "exact", received "loose"'],
  ["olderClients", true, '"require" or "allow", received true'],
  ["expectHeaders", 0, "true or false, received 0"],
  ["onMismatch", "log", 'a function, received "log"'],
  ["onError", null, "a function, received null"],
  ["tags", new Map(), 'an object such as { tenant: "Tenant" }, received an instance of Map'],
  ["serves", new Map(), 'an object such as { Region: "eu" }, received an instance of Map'],
  ["requires", ["Tenant"], 'without "Mcp-Param-"), received ["Tenant"]'],
  ["optionalHeaders", new Set(), "received an instance of Set"],
  ["tools", new Map(), "or a function, received an instance of Map"],
  ["tools", z.object({}), "or a function, received an instance of ZodObject"],
  ["tools", [{ inputSchema: {} }], 'or a function, received [{"inputSchema": an object}]'],
  ["tools.sql", { region: z.string() }, "(wrap a plain shape in z.object())"],
  ["tools.sql", undefined, "or null, received undefined"],
  ["tags.tenant", "Mcp-Param-Tenant", 'received "Mcp-Param-Tenant"'],
  ["serves.Region", undefined, "received undefined"],
  ["requires.Tenant", false, "received false"],
];

test.each(INVALID_OPTIONS)(
  "an invalid %s causes the same error in withMcpHeaders and toolsOf: case %#",
  async (path, value, text) => {
    const [option, key] = path.split(".");
    const options = { [option]: key ? { [key]: value } : value };
    const error = getError(options);
    expect(error).toBeInstanceOf(TypeError);
    expect(error.message).toMatch(
      new RegExp(`^Invalid option "${path}": expected .+, received .+\\.$`),
    );
    expect(error.message).toContain(text);
    await expect(toolsOf(() => createServer(options))).rejects.toEqual(error);
  },
);

test.each(["serve", "constructor"])("the unknown option %s fails, even if undefined", (name) => {
  expect(getError({ [name]: undefined }).message).toMatch(
    `Unknown option "${name}": expected one of tags, mode, serves, `,
  );
});

test("an undefined option is treated as absent", () => {
  expect(() => createServer({ mode: undefined, tools: undefined })).not.toThrow();
});

test.each([
  [null, "null"],
  ["report", '"report"'],
  [[], "[]"],
  [Promise.resolve({}), "an instance of Promise"],
  [new Map([["mode", "report"]]), "an instance of Map"],
])("options that are not an object fail: %s", (options, received) => {
  expect(getError(options).message).toBe(
    `Invalid options: expected an object, received ${received}.`,
  );
});

describe("an inherited option", () => {
  const createOptions = (mode) =>
    new (class {
      get mode() {
        return mode;
      }
    })();

  test("is validated", () => {
    expect(getError(createOptions("strict")).message).toMatch(/^Invalid option "mode"/);
  });

  test("applies", async () => {
    const server = createLowLevelServer(SDK_2_6, echoArguments, (server) =>
      withMcpHeaders(server, createOptions("report")),
    );
    expect(await getInMemoryOutcome(server, "sql", { region: "eu" })).toBe("ran");
  });
});

test.each([
  [() => {}, "a function"],
  [Symbol("name"), "Symbol(name)"],
  ["a\nb", '"a\\nb"'],
  [[1, 2, 3, 4, 5], "[1, 2, 3, 4, 5]"],
  [[1, 2, 3, 4, 5, 6], "[1, 2, 3, 4, 5, …]"],
  [{ a: 1, b: [null, "c"] }, '{"a": 1, "b": [null, "c"]}'],
  [{ a: [{ b: 1 }, [1]] }, '{"a": [an object, an array]}'],
])("the received value is abbreviated: case %#", (mode, received) => {
  expect(getError({ mode }).message).toBe(
    `Invalid option "mode": expected "enforce" or "report", received ${received}.`,
  );
});
