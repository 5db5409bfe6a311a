import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { createObjectSchema, createTaggedSchema } from "./support/schemas.js";

const BIN = fileURLToPath(new URL("../dist/cli/bin.js", import.meta.url));

const runCli = (args, input) =>
  spawnSync(process.execPath, [BIN, ...args], { input, encoding: "utf8" });
const lintDocument = (document, ...flags) =>
  runCli(["lint", "-", ...flags], JSON.stringify(document));
const createTool = (name, properties) => ({ name, inputSchema: createObjectSchema(properties) });

const tools = [
  createTool("execute_sql", {
    region: createTaggedSchema("string", "Region"),
    dryRun: createTaggedSchema("boolean", "Dry-Run"),
  }),
  createTool("ping", { note: { type: ["string", "null"] } }),
];
const EXPECTED_TABLE = `TOOL         PARAMETER  HEADER
execute_sql  region     Mcp-Param-Region
execute_sql  dryRun     Mcp-Param-Dry-Run

2 tools, 2 headers, 0 errors, 0 warnings
`;

test.each([[tools], [{ tools }], [{ jsonrpc: "2.0", id: 1, result: { tools } }]])(
  "reads an array of tools, a result and a JSON-RPC response",
  (document) => {
    expect(lintDocument(document)).toMatchObject({ status: 0, stdout: EXPECTED_TABLE, stderr: "" });
  },
);

test("reads a file with a byte order mark and CRLF", () => {
  const directory = mkdtempSync(join(tmpdir(), "lint-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const file = join(directory, "tools.json");
  writeFileSync(file, `\ufeff${JSON.stringify({ tools }, null, 2).replaceAll("\n", "\r\n")}\r\n`);
  expect(runCli(["lint", file])).toMatchObject({ status: 0, stdout: EXPECTED_TABLE });
});

test("lists every invalid tag, and exits with 1", () => {
  const toolList = [
    createTool("a", {
      ratio: createTaggedSchema("number", "Ratio"),
      ok: createTaggedSchema("string", "Ok"),
    }),
    createTool("b", { ids: { items: createTaggedSchema("string", "Id") } }),
  ];
  const { status, stdout } = lintDocument(toolList);
  expect(status).toBe(1);
  expect(stdout.split("\n")).toEqual([
    expect.stringMatching(
      /^error invalid-type in a, at ratio: "Ratio" is on a number.*Use an integer/,
    ),
    expect.stringMatching(/^error unreachable in b, at ids\[\]: .*Move the tag/),
    "",
    "2 tools, 0 headers, 2 errors, 0 warnings",
    "",
  ]);
  expect(JSON.parse(lintDocument(toolList, "--json").stdout)).toMatchObject({
    valid: false,
    tools: [
      { name: "a", params: [], issues: [{ code: "invalid-type", path: ["ratio"] }] },
      { name: "b" },
    ],
  });
});

test("warns of valid schemas that cause problems in practice, and exits with 0", () => {
  const toolList = {
    nextCursor: "2",
    tools: [
      createTool("a", {
        region: createTaggedSchema("string", "Data_Region"),
        target: createObjectSchema({
          zone: createTaggedSchema("string", "Zone"),
          note: { type: ["string", "null"] },
        }),
        key: createTaggedSchema("string", "APIKey"),
        accessToken: createTaggedSchema("string", "T"),
        author: createTaggedSchema("string", "Author"),
        maxTokens: createTaggedSchema("integer", "Max-Tokens"),
      }),
    ],
  };
  const { status, stdout } = lintDocument(toolList, "--json");
  expect(status).toBe(0);
  expect(JSON.parse(stdout).tools[0].warnings.map(({ code, path }) => `${code} ${path}`)).toEqual([
    "proxy-unsafe-name region",
    "nested-tag target,zone",
    "secret-name key",
    "secret-name accessToken",
    "type-array target,note",
  ]);
  expect(lintDocument(toolList).stdout).toMatch(
    /warning nested-tag in a, at target.zone: .*one page of a longer list/s,
  );
});

test("escapes every control character from the input in its output", () => {
  const controlCharacters = "\u001b[2J\u009b\u007f\u202e\r";
  const toolList = [
    createTool(controlCharacters, { [controlCharacters]: createTaggedSchema("string", "A") }),
    createTool("b", { a: createTaggedSchema(controlCharacters, controlCharacters) }),
  ];
  const results = [
    lintDocument(toolList),
    lintDocument(toolList, "--json"),
    lintDocument({ error: { message: controlCharacters } }),
    runCli(["lint", "-"], controlCharacters),
    runCli(["lint", controlCharacters]),
  ];
  for (const { stdout, stderr } of results) {
    expect(stdout + stderr).toContain("\\u001b");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/\p{C}/u);
  }
  expect(JSON.parse(results[1].stdout).tools[0].name).toBe(controlCharacters);
});

test.each([
  ["empty input", "", /it is empty/],
  ["malformed JSON", '{"tools": [', /not JSON/],
  ["UTF-16", Buffer.from("\ufeff[]", "utf16le"), /not UTF-8/],
  [
    "a stream without a list",
    "event: message\ndata: {}\n\n",
    /stream without a tools\/list response/,
  ],
  [
    "a truncated stream",
    'data: {"result":{"tools":[]}}\n\ndata: {"res',
    /one of its events is not JSON/,
  ],
  ["an error in a stream", 'data: {"error":{"message":"Expired"}}\n\n', /JSON-RPC error.*Expired/],
  ["an OAuth error", '{"error":"invalid_token"}', /not a list: "invalid_token"/],
  ["a JSON-RPC error", '{"error":{"message":"Unauthorized"}}', /JSON-RPC error.*Unauthorized/],
  ["the response to another method", '{"result":{"prompts":[]}}', /not a tools\/list response/],
  ["a tool without a name", "[null]", /tool number 1 has no name/],
  ["a tool without a schema", '[{"name":"a","input_schema":{}}]', /"a" has no inputSchema/],
  ["oversized input", Buffer.alloc(64 * 2 ** 20 + 1, " "), /larger than 64 MiB/],
])("exits with 2 for %s", (_, input, expectedMessage) => {
  expect(runCli(["lint", "-"], input)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(expectedMessage),
  });
});

test.each([
  [["lint", "absent.json"], /"absent.json".*no such file/],
  [["lint"], /Usage/],
  [["lint", "a", "b"], /Usage/],
  [["check", "a"], /Usage/],
  [["lint", "--jsn", "a"], /Unknown option/],
  [["lint", "a", "--require", "A,B"], /expected one tag name/],
  [["lint", "a", "--timeout", "5"], /require a URL/],
  [["lint", "http://127.0.0.1:1", "--timeout", "soon"], /number of seconds/],
  [["lint", "http://127.0.0.1:1", "--timeout", "0"], /number of seconds/],
])("exits with 2 for the arguments %j", (args, expectedMessage) => {
  expect(runCli(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(expectedMessage) });
});

test("truncates a very long key in JSON output", () => {
  const { stdout } = lintDocument(
    [createTool("a", { ["k".repeat(5000)]: createTaggedSchema("string", "A") })],
    "--json",
  );
  expect(JSON.parse(stdout).tools[0].params[0].path).toEqual([`${"k".repeat(1024)}…`]);
});

test("prints help", () => {
  expect(runCli(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Exit status"),
  });
});

test("prints its version", () => {
  expect(runCli(["--version"])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
});

const formatResponse = (result, indent) =>
  JSON.stringify({ jsonrpc: "2.0", id: 1, result }, null, indent);
const formatEvent = (data) => `event: message\n${data.replace(/^/gm, "data: ")}\n\n`;

test.each([
  ["one event", formatEvent(formatResponse({ tools }))],
  ["no trailing empty line", formatEvent(formatResponse({ tools })).trim()],
  [
    "a byte order mark and CRLF",
    `\ufeff${formatEvent(formatResponse({ tools })).replaceAll("\n", "\r\n")}`,
  ],
  ["padded lines", formatEvent(formatResponse({ tools })).replaceAll("\n", "  \n")],
  ["data on many lines", formatEvent(formatResponse({ tools }, 2))],
  [
    "an HTTP status line and headers",
    `HTTP/1.1 200 OK\r\nvary: *\r\n\r\n${formatEvent(formatResponse({ tools }))}`,
  ],
  [
    "other events",
    `: hello\n\nid: 1\ndata: \n\nevent: endpoint\ndata: /messages\n\n${formatEvent(formatResponse({ capabilities: { tools: {} } }))}${formatEvent('{"method":"notifications/message"}')}${formatEvent(formatResponse({ tools }))}`,
  ],
  [
    "two pages",
    formatEvent(formatResponse({ tools: [tools[0]], nextCursor: "2" })) +
      formatEvent(formatResponse({ tools: [tools[1]] })),
  ],
])("reads a saved event stream with %s", (_, stream) => {
  expect(runCli(["lint", "-"], stream)).toMatchObject({
    status: 0,
    stdout: EXPECTED_TABLE,
    stderr: "",
  });
});

test("warns of each property that the Go client cannot decode, and of no other", () => {
  const properties = {
    region: createTaggedSchema("string", "Region"),
    anything: true,
    nothing: false,
    outer: createObjectSchema({ inner: true }),
    shorthand: "string",
    list: [],
    types: { type: ["string"] },
    numbered: { type: 1 },
    emptyMap: { type: "object", properties: [] },
    // The Go client ignores these locations, or decodes null as an empty value.
    empty: {},
    absent: null,
    nulls: { type: null, properties: null },
    array: { type: "array", items: true },
    open: { type: "object", additionalProperties: true },
    union: { anyOf: [true, { type: ["string", "null"] }] },
  };
  const report = JSON.parse(
    lintDocument([createTool("a", properties), createTool("b", { any: true })], "--json").stdout,
  );
  expect(report.tools[0].warnings.map(({ code, path }) => `${code} ${path.join(".")}`)).toEqual(
    [
      "anything",
      "nothing",
      "outer.inner",
      "shorthand",
      "list",
      "types",
      "numbered",
      "emptyMap",
    ].map((path) => `type-array ${path}`),
  );
  expect(report.tools[0].warnings[0].message).toMatch(/^The schema true stops .* Use \{\}\.$/);
  expect(report.tools[1].warnings).toEqual([]);
});

const inconsistentTools = [
  createTool("renamed", {
    region: createTaggedSchema("string", "Zone"),
    owner: createTaggedSchema("string", "Owner"),
  }),
  createTool("tagged", { region: createTaggedSchema("string", "Region") }),
  createTool("lower", { region: createTaggedSchema("string", "region") }),
  createTool("untagged", { region: { type: "string" }, owner: { type: "string" } }),
  createTool("empty", {}),
];
const getFindings = ({ stdout }) => stdout.match(/^(error|warning) [^:]*/gm);

test("warns of an argument that tools tag inconsistently", () => {
  const result = lintDocument(inconsistentTools);
  expect(result.status).toBe(0);
  expect(getFindings(result)).toEqual([
    "warning uneven-tag in tagged, at region",
    "warning uneven-tag in lower, at region",
    "warning uneven-tag in untagged, at region",
    "warning uneven-tag in untagged, at owner",
  ]);
});

test("--require reports the tools without the tag, regardless of tool order", () => {
  const result = lintDocument(inconsistentTools, "--require", "REGION");
  expect(result.status).toBe(1);
  expect(getFindings(result)).toEqual([
    "error uneven-tag in renamed, at region",
    "error uneven-tag in untagged, at region",
    "warning untagged-tool in renamed, at (root)",
    "warning untagged-tool in untagged, at (root)",
    "warning uneven-tag in untagged, at owner",
    "warning untagged-tool in empty, at (root)",
  ]);
  const report = JSON.parse(
    lintDocument(inconsistentTools, "--require", "Region", "--json").stdout,
  );
  expect(report).toMatchObject({
    valid: false,
    unmet: [
      { code: "uneven-tag", tool: "renamed", path: ["region"] },
      { code: "uneven-tag", tool: "untagged", path: ["region"] },
    ],
  });
  expect(report.tools[0]).toMatchObject({
    issues: [],
    params: [{ name: "Zone" }, { name: "Owner" }],
  });
});

test("--require fails a list in which no tool has the tag", () => {
  expect(lintDocument(tools, "--require", "Region").status).toBe(0);
  expect(lintDocument(tools, "--require", "Region", "--require", "Tenant")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /\nerror missing-tag: .*"Tenant".*\n\n2 tools, 2 headers, 1 error/s,
    ),
  });
  expect(lintDocument([], "--require", "Region").status).toBe(1);
});

test("warns once for each entry of a list that repeats a name", () => {
  const untaggedTool = createTool("untagged", { region: { type: "string" } });
  expect(
    getFindings(lintDocument([tools[0], untaggedTool, untaggedTool, untaggedTool])),
  ).toHaveLength(3);
});
