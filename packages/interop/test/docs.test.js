import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, McpServer, Server } from "@modelcontextprotocol/server";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { mcpHeader, toInputSchema } from "zod-mcp-header";
import { getMismatch } from "../support/calls.js";
import { findBrokenLinks, PAGES, readCodeBlocks, readPage } from "../support/docs.js";
import {
  BLOCKS,
  findExample,
  RECIPE_FILES,
  serveExample,
  writeExamples,
} from "../support/examples.js";
import { createRequest, createToolCall, LEGACY, MODERN, sendRequest } from "../support/http.js";
import { resolveFromRoot, runCommand } from "../support/run.js";
import { serveForTest } from "../support/serve.js";
import { createTextResult, INFO } from "../support/warehouse.js";

const OUTPUT_DIRECTORY = resolveFromRoot("packages/interop/.cache/docs");

// The system tests run these three, and the recipes, since they need other programs.
const examples = BLOCKS.filter(({ name }) => !["edge", "stdio", "desktop"].includes(name));

const createCall = (version, region, header, headers) =>
  createToolCall(
    version,
    "execute_sql",
    { region, query: "SELECT 1" },
    { "mcp-param-region": header, ...headers },
  );

describe("the examples", () => {
  /** The README's server, which other examples call or forward to. */
  let readme;

  beforeAll(async () => {
    await writeExamples(examples, OUTPUT_DIRECTORY);
    readme = await serveExample(findExample("main"), OUTPUT_DIRECTORY);
  });
  afterAll(() => readme?.stop());

  async function startExample(example, upstream = readme.url) {
    const { url, stop } = await serveExample(example, OUTPUT_DIRECTORY, {
      env: { MCP_URL: upstream },
    });
    onTestFinished(stop);
    return url;
  }

  const isServer = ({ code }) => /export default|process\.env\.PORT/.test(code);

  test.each(examples.filter(isServer))(
    "$name runs a matching call and refuses a mismatched header",
    async (example) => {
      const url = await startExample(example);
      for (const version of [MODERN, LEGACY]) {
        expect((await sendRequest(url, createCall(version, "eu", "eu"))).raw).toContain(
          "Ran SELECT 1 in eu",
        );
        const { message } = await sendRequest(url, createCall(version, "eu", "us"));
        expect(getMismatch(message)).toBe("Mcp-Param-Region different");
      }
    },
  );

  test.each(examples.filter((example) => !isServer(example)))(
    "$page: $name prints the output in its comments",
    async ({ name, code }) => {
      const expected = Array.from(
        code.matchAll(/console\.log\(.*\); \/\/ (.*\n)/g),
        ([, line]) => line,
      );
      const env = { MCP_URL: readme.url };
      expect(
        await runCommand(process.execPath, [join(OUTPUT_DIRECTORY, `${name}.ts`)], { env }),
      ).toBe(expected.join(""));
    },
  );

  test("the README's curl call runs, and is refused with a mismatched header", async () => {
    const command = readCodeBlocks("README.md", "sh")
      .find((block) => block.startsWith("curl"))
      .replace("http://127.0.0.1:3000/mcp", readme.url);
    expect(await runCommand("sh", ["-c", command])).toContain("Ran SELECT 1 in eu");
    const mismatched = command.replace("Region: eu", "Region: us");
    expect(await runCommand("sh", ["-c", mismatched])).toContain('"code":-32020');
  });

  test("the metrics example counts a refusal", async () => {
    const url = await startExample(findExample("metrics"));
    for (const header of ["us", "us", "eu"])
      await sendRequest(url, createCall(LEGACY, "eu", header));
    expect(await (await fetch(new URL("/metrics", url))).text()).toContain(
      `total{outcome="refused",reason="different",tool="execute_sql",version="${LEGACY}"} 2`,
    );
  });

  test("the gateway forwards a chunked request to a non-validating server that compresses responses", async () => {
    const inputSchema = { properties: { region: { type: "string", "x-mcp-header": "Region" } } };
    const upstream = await serveForTest(async (req, res) => {
      const result = { tools: [{ name: "execute_sql", inputSchema }] };
      const text = JSON.stringify({ id: (await json(req)).id, result });
      res.setHeader("content-encoding", "gzip").end(gzipSync(text));
    });
    const url = await startExample(findExample("gateway"), upstream);
    const headers = {
      "accept-encoding": "gzip",
      "transfer-encoding": "chunked",
      expect: "100-continue",
    };
    const accepted = await sendRequest(url, createCall(LEGACY, "eu", "eu", headers));
    expect([accepted.message.id, accepted.headers["content-encoding"]]).toEqual([7, undefined]);
    expect((await sendRequest(url, createCall(LEGACY, "eu", "us", headers))).status).toBe(400);
  });
});

describe("the README's claims about the unwrapped SDK", () => {
  const region = z.string().meta({ "x-mcp-header": "Region" });
  const mismatched = createCall(MODERN, "eu", "us");

  const createFactory = (inputSchema) => () => {
    const server = new McpServer(INFO);
    server.registerTool("execute_sql", { inputSchema }, (args) => createTextResult(args.region));
    return server;
  };

  function createLowLevelServer() {
    const server = new Server(INFO, { capabilities: { tools: {} } });
    const tools = [{ name: "execute_sql", inputSchema: z.toJSONSchema(z.object({ region })) }];
    server.setRequestHandler("tools/list", () => ({ tools }));
    server.setRequestHandler("tools/call", ({ params }) =>
      createTextResult(params.arguments.region),
    );
    return server;
  }

  async function getResponse(createServer, request, options = { legacy: "reject" }) {
    const url = await serveForTest(toNodeHandler(createMcpHandler(createServer, options)));
    return (await sendRequest(url, request)).message;
  }

  test("it refuses a mismatch with an error that includes both values", async () => {
    const { error } = await getResponse(
      createFactory(z.object({ region })),
      createCall(MODERN, "mars", "venus"),
    );
    expect(error).toMatchObject({ code: -32020, message: expect.stringMatching(/venus.*mars/) });
  });

  test("it refuses a mismatch if the tool also has a tag on a number", async () => {
    const ratio = z.number().optional().meta({ "x-mcp-header": "Ratio" });
    expect(
      (await getResponse(createFactory(z.object({ region, ratio })), mismatched)).error.code,
    ).toBe(-32020);
  });

  test("a mismatched legacy call runs, unless all legacy clients are rejected", async () => {
    const createServer = createFactory(z.object({ region }));
    const { result } = await getResponse(createServer, createCall(LEGACY, "eu", "us"), {});
    expect(result).toMatchObject(createTextResult("eu"));
    for (const request of [createCall(LEGACY, "eu", "us"), createRequest(LEGACY, "tools/list")]) {
      expect((await getResponse(createServer, request)).error.code).toBe(-32022);
    }
  });

  test.each([
    [
      "a default",
      createFactory(z.object({ region: region.default("eu") })),
      createCall(MODERN, undefined, "us"),
    ],
    ["Zod 3", createFactory(z3.object({ region: mcpHeader(z3.string(), "Region") })), mismatched],
    ["a nullable tag", createFactory(z.object({ region: region.nullable() })), mismatched],
    [
      "an invalid tag and a valid tag",
      createFactory(z.object({ region, ids: z.array(region).optional() })),
      mismatched,
    ],
    ["a low-level Server", createLowLevelServer, mismatched],
  ])(
    "with %s, a tool runs with region eu despite the header us",
    async (_, createServer, request) => {
      expect((await getResponse(createServer, request)).result).toMatchObject(
        createTextResult("eu"),
      );
    },
  );
});

test("the lint example prints the documented output", () => {
  const [input] = readCodeBlocks("docs/lint.md", "json");
  const [session] = readCodeBlocks("docs/lint.md", "console");
  const { stdout } = spawnSync(
    process.execPath,
    [resolveFromRoot("packages/zod-mcp-header/dist/cli/bin.js"), "lint", "-"],
    { input },
  );
  expect(`$ npx zod-mcp-header lint tools.json\n${stdout}`).toBe(session);
});

test("each row of the supported types table matches the published schema", () => {
  const rows = [
    ...readPage("docs/declaring-tools.md").matchAll(/^\| `(z\..*)` \| (throws )?`(.*)` \|$/gm),
  ];
  expect(rows.length).toBeGreaterThan(10);
  for (const [, source, throws, result] of rows) {
    const buildSchema = () =>
      toInputSchema(z.object({ a: mcpHeader(new Function("z", `return ${source}`)(z), "A") }));
    if (throws)
      expect(buildSchema).toThrow(
        expect.objectContaining({
          issues: expect.arrayContaining([expect.objectContaining({ code: result })]),
        }),
      );
    else
      expect(buildSchema().properties.a).toMatchObject({
        ...JSON.parse(result),
        "x-mcp-header": "A",
      });
  }
});

test("the manual links to every recipe, and example names are unique", () => {
  const manual = PAGES.map(readPage).join();
  for (const { name } of RECIPE_FILES) expect(manual).toContain(`(recipes/${name}.ts)`);
  const names = [...BLOCKS, ...RECIPE_FILES].map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
});

test("every link resolves to an existing file and heading", () => {
  expect(findBrokenLinks(resolveFromRoot(), PAGES)).toEqual([]);
});

const SOURCE_DIRECTORY = resolveFromRoot("packages/zod-mcp-header/src");
const SOURCE = readdirSync(SOURCE_DIRECTORY, { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => readFileSync(join(SOURCE_DIRECTORY, file), "utf8"))
  .join();

test("the troubleshooting page quotes messages from the source and covers every reason", () => {
  const page = readPage("docs/troubleshooting.md");
  const quoted = Array.from(page.matchAll(/^\| (`.*?`) \|/gm), ([, cell]) => cell.split("`, `"));
  expect(quoted.length).toBeGreaterThan(40);
  for (const part of quoted.flat().flatMap((message) => message.replaceAll("`", "").split("…"))) {
    expect(SOURCE.includes(part.trim()), part).toBe(true);
  }
  const types = SOURCE.match(/type (Refusal|Mismatch)Reason =[^;]*/g).join();
  for (const [, reason] of types.matchAll(/"(.*?)"/g)) expect(page).toContain(`\`${reason}\``);
});

test("every source file that CONTRIBUTING names exists", () => {
  const named = readPage("CONTRIBUTING.md").match(/(?<=`)[\w/-]+\.ts(?=`)/g);
  const files = readdirSync(SOURCE_DIRECTORY, { recursive: true });
  expect(named.length).toBeGreaterThan(40);
  expect(named.filter((name) => !files.some((file) => `/${file}`.endsWith(`/${name}`)))).toEqual(
    [],
  );
});
