import { globSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { resolveFromRoot } from "../support/run.js";

const LIBRARY = "packages/zod-mcp-header";
const readText = (...path) => readFileSync(resolveFromRoot(...path), "utf8");

test("the root manifest, which a git install uses, matches the library's", () => {
  const getPublishedFields = (text) => {
    const {
      scripts,
      devDependencies,
      keywords,
      packageManager,
      private: _,
      ...rest
    } = JSON.parse(text);
    return rest;
  };
  expect(
    getPublishedFields(readText("package.json").replaceAll(`${LIBRARY}/dist`, "dist")),
  ).toEqual(getPublishedFields(readText(LIBRARY, "package.json")));
  expect(readText("package.json")).not.toMatch(/"(catalog|workspace|link):/);
});

test.each([
  [
    "",
    "HeaderMismatchError McpHeaderSchemaError annotate compileHeaders decodeHeaderValue encodeHeaderValue mcpHeader parseArguments toInputSchema toolInput",
  ],
  ["/server", "corsHeaders guard toolsOf withMcpHeaders"],
  ["/node", "guardMiddleware"],
  ["/client", "mirroringFetch"],
])("zod-mcp-header%s exports only its public names", async (entry, names) => {
  expect(
    Object.keys(await import(`zod-mcp-header${entry}`))
      .sort()
      .join(" "),
  ).toBe(names);
});

const SOURCES = readdirSync(resolveFromRoot(LIBRARY, "src"), { recursive: true })
  .filter((file) => /\/.*\.ts$/.test(file))
  .map((file) => ({ file, layer: file.split("/")[0], code: readText(LIBRARY, "src", file) }));

/** Returns the specifiers that `code` imports. Those in a comment's example are indented. */
const findSpecifiers = (code) =>
  Array.from(code.matchAll(/^\S.*from "(.*)";/gm), ([, specifier]) => specifier);

/** The layers that each layer depends on, and the packages that it may import. */
const LAYERS = {
  wire: [[]],
  schema: [["wire"]],
  check: [["schema"]],
  policy: [["check"]],
  listing: [["check"], /^eventsource-parser$/],
  zod: [["check"], /^(zod\/v3|zod\/v4|zod\/v4\/core|zod-to-json-schema)$/],
  sdk: [["policy", "listing", "zod"], /^zod\/v4\/core$/],
  guard: [["policy", "listing", "zod"], /^node:/],
  client: [["listing"], /^eventsource-parser$/],
  cli: [["listing"], /^(node:|eventsource-parser$)/],
  // These two are entry points, and only re-export public names.
  server: [["sdk", "guard"]],
  node: [["guard"]],
};
const getAllowedLayers = (layer) => [layer, ...LAYERS[layer][0].flatMap(getAllowedLayers)];

test("imports follow the layer order", () => {
  expect(new Set(SOURCES.map(({ layer }) => layer))).toEqual(new Set(Object.keys(LAYERS)));
  for (const { file, layer, code } of SOURCES) {
    for (const specifier of findSpecifiers(code)) {
      if (specifier.startsWith("."))
        expect(getAllowedLayers(layer), file).toContain(
          join(dirname(file), specifier).split("/")[0],
        );
      else expect(specifier, file).toMatch(LAYERS[layer][1] ?? /^$/);
    }
  }
});

test("there is no import cycle, including type imports", () => {
  const resolveImports = ({ file, code }) =>
    findSpecifiers(code).map((specifier) => join(dirname(file), specifier));
  const remaining = new Map(SOURCES.map((source) => [source.file, resolveImports(source)]));
  // Repeatedly removes the files that import no remaining file. Any remainder contains a cycle.
  for (let size; size !== remaining.size;) {
    size = remaining.size;
    for (const [file, imports] of remaining)
      if (!imports.some((path) => remaining.has(path))) remaining.delete(file);
  }
  expect([...remaining.keys()]).toEqual([]);
});

test.each([
  ["Zod's internals", /\._(zod|def)\b/, "zod/adapters"],
  ["the SDKs' private registry", /_registeredTools/, "sdk"],
])("%s are accessed in only one directory", (_, pattern, directory) => {
  const matchingSources = SOURCES.filter(({ code }) => pattern.test(code));
  expect(new Set(matchingSources.map(({ file }) => dirname(file)))).toEqual(new Set([directory]));
});

test("the build has one copy of each module, and so of its state, and bundles no dependency", () => {
  const modules = globSync(resolveFromRoot(LIBRARY, "dist/**/*.js.map")).flatMap((file) =>
    JSON.parse(readFileSync(file, "utf8")).sources.map((source) => join(dirname(file), source)),
  );
  expect(modules).toContain(resolveFromRoot(LIBRARY, "src/zod/tag.ts"));
  expect(modules).toEqual([...new Set(modules)]);
  expect(modules.filter((path) => !path.startsWith(resolveFromRoot(LIBRARY, "src")))).toEqual([]);
});

test("the client bundles for a browser to at most 12 KB gzipped, with no Zod", async () => {
  const entryPoints = [resolveFromRoot(LIBRARY, "dist/client/index.js")];
  const { outputFiles, metafile } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    metafile: true,
  });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThanOrEqual(12_000);
  expect(Object.keys(metafile.inputs).filter((path) => path.includes("/zod/"))).toEqual([]);
});
