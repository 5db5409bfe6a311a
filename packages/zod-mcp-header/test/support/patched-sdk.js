import * as fs from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

const require = createRequire(import.meta.url);

/**
 * Copies the ES modules in `directory` of the package `packageName` to a temporary directory, with
 * `pattern` replaced by `replacement`. Returns a function that loads a patched module by its path.
 */
export function createPatchedPackage(packageName, directory, pattern, replacement) {
  const sourceDirectory = fs.realpathSync(
    fileURLToPath(new URL(`../../node_modules/${packageName}`, import.meta.url)),
  );
  const copyDirectory = fs.mkdtempSync(join(tmpdir(), "zod-mcp-header-"));
  onTestFinished(() => fs.rmSync(copyDirectory, { recursive: true }));
  fs.copyFileSync(join(sourceDirectory, "package.json"), join(copyDirectory, "package.json"));
  fs.symlinkSync(join(sourceDirectory, "../.."), join(copyDirectory, "node_modules"));

  let isPatched = false;
  for (const file of fs.readdirSync(join(sourceDirectory, directory), { recursive: true })) {
    if (!/\.m?js$/.test(file)) continue;
    const code = fs.readFileSync(join(sourceDirectory, directory, file), "utf8");
    const patchedCode = code.replaceAll(pattern, replacement);
    isPatched ||= patchedCode !== code;
    fs.mkdirSync(join(copyDirectory, directory, file, ".."), { recursive: true });
    fs.writeFileSync(join(copyDirectory, directory, file), patchedCode);
  }
  expect(isPatched, `${packageName} contains ${pattern}`).toBe(true);
  return (file) => require(join(copyDirectory, directory, file));
}
