import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { resolveFromRoot } from "./run.js";

const manual = readdirSync(resolveFromRoot("docs")).filter((name) => name.endsWith(".md"));

export const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  ...manual.map((name) => `docs/${name}`),
];

export const readPage = (page) => readFileSync(resolveFromRoot(page), "utf8");

export function readCodeBlocks(page, language) {
  const blocks = readPage(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms"));
  return Array.from(blocks, ([, code]) => code);
}

/** Returns the links in `pages` whose target file or heading does not exist in `directory`. */
export function findBrokenLinks(directory, pages) {
  const readPageFile = (page) => readFileSync(join(directory, page), "utf8");
  const readAnchors = (page) =>
    Array.from(readPageFile(page).matchAll(/^#+ (.*)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  return pages.flatMap((page) =>
    [...readPageFile(page).matchAll(/\]\(([^)#:]*)(?:#([^)]*))?\)/g)].flatMap(
      ([link, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        const targetExists =
          !target.startsWith("..") &&
          existsSync(join(directory, target)) &&
          (!anchor || readAnchors(target).includes(anchor));
        return targetExists ? [] : `${page}: ${link}`;
      },
    ),
  );
}
