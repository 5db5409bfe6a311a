import { defineConfig } from "tsdown";

// Node's start-up time grows with the number of files. The entry points are built together, so the
// modules that they share, with their caches and error classes, are each in exactly one chunk.
export default defineConfig({
  entry: [
    "src/index.ts",
    "src/{server,node,client}/index.ts",
    "src/cli/bin.ts",
    // Not public. With chunks of its own, a bundle of only `mcpHeader` omits the converters.
    "src/zod/tag.ts",
  ],
  fixedExtension: false,
  sourcemap: true,
  dts: { entry: "src/**/index.ts" },
  // A package that is missing from the manifest fails the build, instead of being bundled.
  deps: { onlyBundle: [] },
});
