import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Build } from "../builds.ts";
import type { Client } from "../measure.ts";
import type { Section } from "./row.ts";

const PEERS = ["zod", "@modelcontextprotocol/server"];
const ENTRY_POINTS = ["zod-mcp-header", "zod-mcp-header/server"];

/** Returns a client that runs a process which imports `specifiers` and exits. */
function createProcessClient(specifiers: readonly string[], build: Build): Client {
  // JavaScript, since type stripping would add a constant to both sides and bias the ratio toward
  // 1.
  const source = specifiers.map((specifier) => `import "${specifier}";`).join("");
  const args = ["--input-type=module", "--eval", source];
  return () => promisify(execFile)(process.execPath, args, { cwd: build.sourceDirectory });
}

export const coldStartSection: Section = {
  name: "start",
  title: "Process start, as a ratio of times: lower is better",
  metric: "duration",
  warmUpSeconds: 1,
  rows: [
    {
      name: "cold-start",
      workload: "a process that imports Zod, the SDK and two entry points",
      comparedWith: "Zod and the SDK alone",
      prepareLibrary: async (_, build) => [createProcessClient([...PEERS, ...ENTRY_POINTS], build)],
      prepareReference: async (_, build) => [createProcessClient(PEERS, build)],
    },
  ],
};
