import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { PAGES, readCodeBlocks, readPage } from "./docs.js";
import { findFreePort } from "./http.js";
import { resolveFromRoot, runCommand, startServerProcess } from "./run.js";

const ALL_BLOCKS = PAGES.flatMap((page) =>
  readCodeBlocks(page, "ts").map((code) => ({
    page,
    name: code.match(/^\/\/ ([\w-]+)\.ts\n/)?.[1],
    code,
  })),
);

/** The `ts` blocks of the pages that are whole files. Each has its name on its first line. */
export const BLOCKS = ALL_BLOCKS.filter(({ name }) => name);

/** The other `ts` blocks, which are fragments that assume an existing server. */
export const SNIPPETS = ALL_BLOCKS.filter(({ name }) => !name);

export const RECIPE_FILES = readdirSync(resolveFromRoot("docs/recipes")).map((file) => ({
  name: basename(file, ".ts"),
  code: readPage(`docs/recipes/${file}`),
}));

export const findExample = (exampleName) =>
  [...BLOCKS, ...RECIPE_FILES].find(({ name }) => name === exampleName);

/**
 * Writes `examples` and the examples that they import to `directory`, and type-checks them.
 * `directory` determines which packages resolve. `edit` returns the code to write for an example.
 */
export async function writeExamples(examples, directory, edit = ({ code }) => code) {
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(directory, { recursive: true });
  const pendingExamples = new Set(examples);
  for (const example of pendingExamples) {
    writeFileSync(join(directory, `${example.name}.ts`), edit(example));
    for (const [, name] of example.code.matchAll(/ from "\.\/(.*)\.ts";/g)) {
      pendingExamples.add(findExample(name));
    }
  }
  const config = {
    extends: resolveFromRoot("packages/interop/types/tsconfig.json"),
    // Node only strips types, so it cannot run an enum, or an import of a type without `type`.
    compilerOptions: { declaration: false, erasableSyntaxOnly: true, verbatimModuleSyntax: true },
    include: ["*.ts"],
  };
  writeFileSync(join(directory, "tsconfig.json"), JSON.stringify(config));
  await runCommand(process.execPath, [
    resolveFromRoot("node_modules/typescript/bin/tsc"),
    "-p",
    directory,
  ]);
}

/** Serves an example in a child process, whether it listens or exports a handler. */
export async function serveExample({ name, code }, directory, { env } = {}) {
  const port = await findFreePort();
  const args = [...getHostArgs(code), join(directory, `${name}.ts`)];
  const stop = await startServerProcess(process.execPath, args, port, {
    env: { ...env, PORT: port },
  });
  return { url: `http://127.0.0.1:${port}/mcp`, stop };
}

function getHostArgs(code) {
  if (code.includes("process.env.PORT")) return [];
  const host = code.includes("serverless-http") ? "lambda.js" : "node.js";
  return [resolveFromRoot("packages/interop/support/runtime", host)];
}
