import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { BLOCKS, findExample, serveExample, writeExamples } from "./examples.js";
import { resolveFromRoot } from "./run.js";
import { serveWorker } from "./runtime/serve.js";

// Inside the package, so that a recipe's imports resolve.
const CACHE = resolveFromRoot("packages/interop/.cache");

/** The code of the programs in docs/proxies.md. */
export const RECIPES = Object.fromEntries(
  [findExample("region"), ...BLOCKS.filter(({ page }) => page === "docs/proxies.md")].map(
    ({ name, code }) => [name, code],
  ),
);

export const RUNTIMES = {
  Node: serveExample,
  async workerd({ name }, directory) {
    const { origin, stop } = await serveWorker(join(directory, `${name}.ts`));
    return { url: `${origin}/mcp`, stop };
  },
};

/** Type-checks a module whose default export has `fetch`, and serves it on `runtime`. */
export async function serveRecipe(code, runtime) {
  const directory = join(CACHE, `recipe-${randomUUID()}`);
  const example = { name: "app", code };
  await writeExamples([example], directory);
  const { url, stop } = await RUNTIMES[runtime](example, directory);

  async function close() {
    await stop();
    rmSync(directory, { recursive: true });
  }
  return { url, port: Number(new URL(url).port), close };
}
