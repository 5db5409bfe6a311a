import { execFile } from "node:child_process";
import { resolveFromRoot } from "./run.js";

const BIN = resolveFromRoot("packages/zod-mcp-header/dist/cli/bin.js");

/** Runs `zod-mcp-header lint` without blocking the servers in this process. */
export function runLint(...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [BIN, "lint", ...args], (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}
