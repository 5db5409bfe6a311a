import { defineConfig } from "vitest/config";

// One Zod and the quick tests try a mutant. The command's tests run the build, not the source.
export default defineConfig({
  test: {
    exclude: [
      "**/node_modules/**",
      "test/{cli,large-models,never-narrows}.test.js",
      "test/zod/{limits,meaning,generated}.test.js",
      "test/sdk/{as-bare,untagged,later-sdk}.test.js",
    ],
    restoreMocks: true,
    // Each mutant still gets a new worker, which then loads Zod and the SDKs only once.
    isolate: false,
    // Many a mutant leaves a call without an answer.
    testTimeout: 5_000,
  },
});
