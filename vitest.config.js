import { defineConfig } from "vitest/config";
import manifest from "./packages/zod-mcp-header/package.json" with { type: "json" };

const library = {
  root: "packages/zod-mcp-header",
  include: ["test/**/*.test.js"],
  restoreMocks: true,
  testTimeout: 30_000,
};
const interop = { root: "packages/interop", testTimeout: 120_000, hookTimeout: 300_000 };

const olderZodPackages = Object.keys(manifest.devDependencies).filter((name) =>
  /^zod-\d/.test(name),
);

const projects = [
  { test: { ...library, name: "library" } },
  { test: { ...interop, name: "interop", include: ["test/*.test.js"] } },
  { test: { ...interop, name: "system", include: ["system/*.test.js"] } },
  // The alias applies to the source and to the tests, as it would in a user's program.
  ...olderZodPackages.map((name) => ({
    resolve: { alias: [{ find: /^zod(?=\/|$)/, replacement: name }] },
    test: {
      ...library,
      name,
      include: ["test/zod/*.test.js"],
      // These are slow, and test limits that do not depend on the Zod release.
      exclude: ["test/zod/limits.test.js"],
      provide: { zod: name },
    },
  })),
];

const mutationProject = {
  test: {
    ...library,
    name: "mutation",
    // The CLI tests run the build, which has no mutants. The others are slow.
    exclude: [
      "test/{cli,client-heap,large-models,listing-servers,repairs}.test.js",
      "test/zod/{limits,schema-equivalence,generated}.test.js",
      "test/sdk/{unwrapped-parity,untagged,sdk-internals,invalid-argument-generated}.test.js",
      "test/guard/cache-heap.test.js",
    ],
    // Each mutant still gets a new worker, which then loads Zod and the SDKs only once.
    isolate: false,
    // Many mutants leave a request without a response. The slowest test needs over 5 s under load.
    testTimeout: 15_000,
  },
};

export default defineConfig({
  test: {
    // Prints only the failed tests, with their console output, and the totals.
    reporters: ["minimal"],
    // Stryker has no option to select a project, but sets this variable in its workers.
    projects: process.env.STRYKER_MUTATOR_WORKER ? [mutationProject] : projects,
  },
});
