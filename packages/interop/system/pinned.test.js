import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { CLIENTS } from "../support/clients.js";
import { findExample, serveExample, writeExamples } from "../support/examples.js";
import { createToolCall, LEGACY, MODERN, sendRequest, startHttpServer } from "../support/http.js";
import { resolveFromRoot, runCommand } from "../support/run.js";
import { closeAfterAll } from "../support/teardown.js";

// Supabase's published server, pinned to one project as in the recipe, with a mock of its API.

const OUTPUT_DIRECTORY = resolveFromRoot("packages/interop/frameworks/.cache/pinned");
const RECIPE = findExample("supabase");

const registerServer = closeAfterAll();
const requestedUrls = [];
let env;

beforeAll(async () => {
  await writeExamples([RECIPE], OUTPUT_DIRECTORY);
  const api = await registerServer(
    startHttpServer((req, res) => {
      requestedUrls.push(req.url);
      res.setHeader("content-type", "application/json").end("[]");
    }),
  );
  env = { PROJECT: "one", SUPABASE_API_URL: new URL(api.url).origin, SUPABASE_ACCESS_TOKEN: "t" };
});

describe("a replica for the project 'one'", () => {
  let url;
  let client;
  let tools;

  beforeAll(async () => {
    const replica = await serveExample(RECIPE, OUTPUT_DIRECTORY, { env });
    ({ url } = await registerServer({ url: replica.url, close: replica.stop }));
    client = await registerServer(CLIENTS["v2, negotiating"](url));
    ({ tools } = await client.listTools());
  });

  const findTaggedArgument = ({ inputSchema: { properties = {} } }) =>
    Object.keys(properties).find((key) => properties[key]["x-mcp-header"] === "Project");

  test("runs no tool for another project, with or without a matching header", async () => {
    const tagged = tools.filter(findTaggedArgument);
    expect([tools.length, tagged.length]).toEqual([32, 22]);
    requestedUrls.length = 0;
    for (const tool of tagged) {
      for (const version of [MODERN, LEGACY]) {
        const callTool = async (project, header) => {
          const args = { [findTaggedArgument(tool)]: project };
          const call = createToolCall(version, tool.name, args, { "mcp-param-project": header });
          return (await sendRequest(url, call)).message;
        };
        const getReason = async (...args) => (await callTool(...args)).error.data.reason;
        expect(await getReason("two", "two"), tool.name).toBe("misdirected");
        expect(await getReason("two", "one"), tool.name).toBe("different");
        expect(await getReason("one"), tool.name).toBe("missing");
        const text = `Invalid arguments: the argument ${findTaggedArgument(tool)} is required.`;
        expect((await callTool()).result, tool.name).toMatchObject({
          isError: true,
          content: [{ text }],
        });
      }
    }
    expect(requestedUrls).toEqual([]);
  });

  test.each([
    ["execute_sql", { project_id: "one", query: "SELECT 1" }, "/v1/projects/one/database/query"],
    ["get_project", { id: "one" }, "/v1/projects/one"],
    ["get_organization", { id: "two" }, "/v1/organizations/two"],
  ])("runs %s with %j", async (name, args, path) => {
    await client.callTool({ name, arguments: args });
    expect(requestedUrls.at(-1)).toBe(path);
  });
});

test.each([
  [
    "a misspelt argument",
    ['project_id: "Project"', 'projectId: "Project"'],
    /"tags": received the argument "projectId", which no tool has.*The arguments are "project_id"/,
  ],
  [
    "swapped keys and values in tags",
    ['project_id: "Project"', 'Project: "project_id"'],
    /argument "Project", which no tool has.*Use the argument name as the key/,
  ],
  [
    "a misspelt name in serves",
    ["{ Project: PROJECT }", "{ Projet: PROJECT }"],
    /"serves": received "Projet".*Expected one of "Project", without "Mcp-Param-"/,
  ],
  [
    "one wrong name of two in serves",
    ["{ Project: PROJECT }", '{ Project: PROJECT, Region: "eu" }'],
    /"serves": received "Region".*Expected one of "Project", without/,
  ],
  [
    "a value of the wrong type",
    ["{ Project: PROJECT }", "{ Project: 7 }"],
    /"serves\.Project".*type, string, received the integer.*Pass a string/,
  ],
  [
    "an unset variable",
    ["{ Project: PROJECT }", "{ Project: process.env.UNSET }"],
    /"serves.Project": expected a string, an integer, a boolean.*null for an absent argument.*received undefined/,
  ],
  [
    "a misspelt tool in only",
    ['["get_project"]', '["getProject"]'],
    /argument "id" for "getProject", but no tool of that name/,
  ],
  [
    "a tool that is neither tagged nor excepted",
    ['"get_cost",', ""],
    /tool "get_cost":\s+\(root\): "Project" is required.*to "except" in the "requires" option/,
  ],
  ["an unknown option", ["serves:", "serve:"], /Unknown option "serve": expected one of tags/],
])(
  "%s fails at startup, with an error that names the fix",
  async (_, [original, replacement], message) => {
    const code = readFileSync(join(OUTPUT_DIRECTORY, "supabase.ts"), "utf8");
    expect(code).toContain(original);
    const program = join(OUTPUT_DIRECTORY, "misconfigured.ts");
    writeFileSync(program, code.replace(original, replacement));
    await expect(runCommand(process.execPath, [program], { env })).rejects.toThrow(message);
  },
);
