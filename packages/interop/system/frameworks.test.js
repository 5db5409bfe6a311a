import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { mirroringFetch } from "zod-mcp-header/client";
import { launchChromium } from "../support/browser.js";
import { getMismatch } from "../support/calls.js";
import { CLIENTS } from "../support/clients.js";
import { readPage } from "../support/docs.js";
import { RECIPE_FILES, serveExample, writeExamples } from "../support/examples.js";
import {
  buildHeaders,
  createToolCall,
  findFreePort,
  LEGACY,
  MODERN,
  sendRequest,
  startHttpServer,
} from "../support/http.js";
import { BUN } from "../support/programs.js";
import { resolveFromRoot } from "../support/run.js";
import { serveCommand, serveWorker } from "../support/runtime/serve.js";

const OUTPUT_DIRECTORY = resolveFromRoot("packages/interop/frameworks/.cache/docs");
const CALL = { name: "execute_sql", arguments: { region: "eu", query: "SELECT 1" } };
const NO_TELEMETRY = { MASTRA_TELEMETRY_DISABLED: "1", MCP_USE_ANONYMIZED_TELEMETRY: "false" };

/** The recipes that serve the README's tool. The others are parts of these, or have a test of their own. */
const PAGE = readPage("docs/frameworks.md") + readPage("docs/clients.md");
const SERVERS = RECIPE_FILES.filter(
  ({ name }) => name !== "tool" && PAGE.includes(`(recipes/${name}.ts)`),
);

// A framework's converter preserves a simple Zod 4 tag, so only Zod 3 proves that the library's
// converter is used.
const EDITS = {
  "zod-4": ({ code }) => code,
  "zod-3"({ name, code }) {
    const edited = code.replace('from "zod"', 'from "zod/v3"');
    if (!["server", "mcp-handler"].includes(name)) return edited;
    // The types of SDK v2 refuse Zod 3.
    return `import { toolInput } from "zod-mcp-header";
      ${edited.replace(/\{ inputSchema(?:: (\w+))? \}/, (_, schema = "inputSchema") => `{ inputSchema: toolInput(${schema}) }`)}`;
  },
};

const recipes = Object.keys(EDITS).flatMap((zod) => SERVERS.map((recipe) => ({ ...recipe, zod })));
const findRecipes = (...names) =>
  recipes.filter(({ name, zod }) => zod === "zod-4" && names.includes(name));

async function serveFramework(recipe, variables) {
  const directory = join(OUTPUT_DIRECTORY, recipe.zod);
  if (recipe.name === "agents") {
    const options = { flags: ["nodejs_compat"], variables };
    const { origin, stop } = await serveWorker(join(directory, "agents.ts"), options);
    return { url: `${origin}/mcp`, stop };
  }
  if (recipe.name === "elysia") {
    const entry = `import app from ${JSON.stringify(join(directory, "elysia.ts"))};
      Bun.serve({ ...app, hostname: "127.0.0.1" });`;
    const { origin, stop } = await serveCommand(() => [BUN, "--eval", entry]);
    return { url: `${origin}/mcp`, stop };
  }
  const env = {
    ...NO_TELEMETRY,
    ...variables,
    API_TOKEN: "token",
    PRIVATE_PORT: await findFreePort(),
  };
  return serveExample(recipe, directory, { env });
}

/**
 * Sends `CALL` through a real client with `region` as its header. Returns the result, the HTTP
 * response and the revision.
 */
async function callWithClient(connect, url, region) {
  let response;
  let revision;
  async function fetchWithToken(input, init) {
    const request = new Request(input, init);
    request.headers.set("authorization", "Bearer token");
    if (!request.headers.has("mcp-param-region")) return fetch(request);
    request.headers.set("mcp-param-region", region);
    revision = request.headers.get("mcp-protocol-version");
    response = await fetch(request);
    return response;
  }
  const client = await connect(url, mirroringFetch({ fetch: fetchWithToken }));
  onTestFinished(() => client.close());
  return { result: await client.callTool(CALL).catch((error) => error), response, revision };
}

beforeAll(async () => {
  for (const [zod, edit] of Object.entries(EDITS)) {
    await writeExamples(SERVERS, join(OUTPUT_DIRECTORY, zod), edit);
  }
});

describe.each(recipes)("$name, on $zod", (recipe) => {
  let server;
  beforeAll(async () => {
    server = await serveFramework(recipe);
  });
  afterAll(() => server?.stop());

  describe.each(Object.entries(CLIENTS))("with the client %s", (_, connect) => {
    test("refuses a mismatched header", async () => {
      const { result, response, revision } = await callWithClient(connect, server.url, "us");
      expect(result).toBeInstanceOf(Error);
      // For a legacy request to a wrapped server, the transport determines the status.
      const librarySetsStatus = revision === MODERN || /\bguard(Middleware)?\(/.test(recipe.code);
      expect(response?.status, result.message).toBe(librarySetsStatus ? 400 : 200);
      expect(result.message).toContain("Header mismatch: Mcp-Param-Region differs");
    });

    test("runs a matching call", async () => {
      const { result, response } = await callWithClient(connect, server.url, "eu");
      expect(result).toMatchObject({ content: [{ text: "Ran SELECT 1 in eu" }] });
      expect(response.status).toBe(200);
    });
  });
});

test("elysia without its guard and its option refuses a tagged call, and reports the cause", async () => {
  const [recipe] = findRecipes("elysia");
  const code = recipe.code
    .replace("expectHeaders: false", "onError() {}")
    .replace("guard((request)", "((request: Request)");
  await writeExamples([{ name: "elysia", code }], join(OUTPUT_DIRECTORY, "unguarded"));
  const { url, stop } = await serveFramework({ name: "elysia", zod: "unguarded" });
  onTestFinished(stop);
  const { message } = await sendRequest(
    url,
    createToolCall(LEGACY, CALL.name, CALL.arguments, { "mcp-param-region": "us" }),
  );
  expect(message.error).toMatchObject({ code: -32603, data: { reason: "headers-unavailable" } });
});

test.each(findRecipes("hono", "mcp-handler"))(
  "$name responds with 401 to an unauthenticated client",
  async (recipe) => {
    const { url, stop } = await serveFramework(recipe);
    onTestFinished(stop);
    const callTool = (authorization, region) =>
      sendRequest(
        url,
        createToolCall(MODERN, CALL.name, CALL.arguments, {
          authorization,
          "mcp-param-region": region,
        }),
      );

    expect((await callTool("Bearer token", "eu")).status).toBe(200);
    for (const authorization of [undefined, "Bearer other"]) {
      // A mismatch error would disclose the tools and headers to an unauthenticated client.
      expect(await callTool(authorization, "us")).toMatchObject({
        status: 401,
        headers: { "www-authenticate": expect.stringMatching(/^Bearer /) },
      });
    }
  },
);

test.each(findRecipes("agents", "cors"))(
  "$name lets a page read a refusal and a result",
  async (recipe) => {
    const site = await startHttpServer((_, res) =>
      res.setHeader("content-type", "text/html").end(),
    );
    onTestFinished(site.close);
    const { url, stop } = await serveFramework(recipe, { APP_ORIGIN: new URL(site.url).origin });
    onTestFinished(stop);
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(site.url);

    function callTool(region) {
      const request = createToolCall(MODERN, CALL.name, CALL.arguments, {
        "mcp-param-region": region,
      });
      const init = {
        method: "POST",
        headers: buildHeaders(request),
        body: JSON.stringify(request.body),
      };
      return page.evaluate(async ([url, init]) => (await fetch(url, init)).json(), [url, init]);
    }
    expect(getMismatch(await callTool("us"))).toBe("Mcp-Param-Region different");
    expect((await callTool("eu")).result.content[0].text).toBe("Ran SELECT 1 in eu");
  },
);
