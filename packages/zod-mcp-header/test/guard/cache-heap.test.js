import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const SCRIPT = fileURLToPath(new URL("./support/measure-heap.js", import.meta.url));

test.each([
  [300, 0],
  [60, 50],
])(
  "guard retains under 32 MiB for 500 tools at %i URLs with %i enum values, and releases expired lists",
  (urlCount, enumSize) => {
    const args = ["--expose-gc", "--max-old-space-size=256", SCRIPT, urlCount, enumSize];
    const output = execFileSync(process.execPath, args.map(String), { encoding: "utf8" });
    const { fresh, expired } = JSON.parse(output);
    expect(fresh).toBeLessThan(32);
    expect(expired).toBeLessThan(fresh / 4);
  },
  60_000,
);
