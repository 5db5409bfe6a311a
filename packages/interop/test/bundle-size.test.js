import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { toInputSchema } from "zod-mcp-header";
import { resolveFromRoot } from "../support/run.js";

const MAX_ADDED_BYTES = 2_000;

/** Bundles the module `contents` for a browser, and returns the code and its gzipped size. */
async function bundleModule(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: resolveFromRoot("packages/interop") },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const [{ text }] = outputFiles;
  return { code: text, gzipBytes: gzipSync(text).length };
}

test.each(["zod/mini", "zod"])(
  `mcpHeader adds at most ${MAX_ADDED_BYTES} gzipped bytes to a bundle with %s`,
  async (zodEntryPoint) => {
    const untagged = await bundleModule(`
      import * as z from "${zodEntryPoint}";
      export const input = z.object({ region: z.string() });
    `);
    const tagged = await bundleModule(`
      import * as z from "${zodEntryPoint}";
      import { mcpHeader } from "zod-mcp-header";
      export const input = z.object({ region: mcpHeader(z.string(), "Region") });
    `);
    expect(tagged.gzipBytes - untagged.gzipBytes).toBeLessThanOrEqual(MAX_ADDED_BYTES);

    const { input } = await import(`data:text/javascript,${encodeURIComponent(tagged.code)}`);
    expect(toInputSchema(input).properties.region["x-mcp-header"]).toBe("Region");
  },
);
