import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const SCRIPT = fileURLToPath(new URL("./support/client-heap.js", import.meta.url));

test("mirroringFetch retains under 32 MiB for 500 tools in 300 sessions, and releases expired lists", () => {
  const args = ["--expose-gc", "--max-old-space-size=256", SCRIPT, "300"];
  const { fresh: freshMebibytes, expired: expiredMebibytes } = JSON.parse(
    execFileSync(process.execPath, args, { encoding: "utf8" }),
  );
  expect(freshMebibytes).toBeLessThan(32);
  expect(expiredMebibytes).toBeLessThan(freshMebibytes / 4);
});
