import { expect, test } from "vitest";
import { resolveFromRoot, runCommand } from "../support/run.js";

// 5.6 is the oldest release that @types/node 26 supports.
const COMPILERS = ["node_modules/typescript", "packages/interop/node_modules/typescript-5.6"];
const compile = (compiler, ...args) =>
  runCommand(process.execPath, [resolveFromRoot(compiler, "bin/tsc"), ...args]);

test.each(COMPILERS)("%s infers exactly, and refuses what it should", async (compiler) => {
  expect(await compile(compiler, "-p", resolveFromRoot("packages/interop/types"))).toBe("");
});

test.each(COMPILERS)("%s finds no fault in the declarations themselves", async (compiler) => {
  expect(
    await compile(
      compiler,
      "-p",
      resolveFromRoot("packages/interop/types/tsconfig.declarations.json"),
    ),
  ).toBe("");
});
