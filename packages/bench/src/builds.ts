import { cpSync, readFileSync, rmSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join, resolve } from "node:path";

export const CACHE_DIRECTORY = join(import.meta.dirname, "../.cache");
export const LIBRARY_DIRECTORY = join(import.meta.dirname, "../../zod-mcp-header");

/** A copy of the benchmark's source, in which `zod-mcp-header` resolves to one build. */
export interface Build {
  readonly name: string;
  readonly sourceDirectory: string;
}

/**
 * Copies the built package at `packageDirectory`, and its direct dependencies, into
 * `CACHE_DIRECTORY`. Zod and the SDKs are not copied, so every build resolves them to the
 * benchmark's own.
 */
export function installBuild(name: string, packageDirectory: string): Build {
  const root = join(CACHE_DIRECTORY, "builds", name);
  const manifestPath = resolve(packageDirectory, "package.json");
  const { dependencies = {} } = JSON.parse(readFileSync(manifestPath, "utf8"));
  const copyIntoBuild = (source: string, target: string): void =>
    cpSync(source, join(root, target), { recursive: true, dereference: true });

  rmSync(root, { recursive: true, force: true });
  copyIntoBuild(import.meta.dirname, "src");
  for (const file of ["package.json", "dist"]) {
    copyIntoBuild(join(packageDirectory, file), `node_modules/zod-mcp-header/${file}`);
  }
  for (const dependency of Object.keys(dependencies)) {
    const directory = dirname(findPackageJSON(dependency, manifestPath) as string);
    copyIntoBuild(directory, `node_modules/${dependency}`);
  }
  return { name, sourceDirectory: join(root, "src") };
}
