import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

/** Returns the absolute path of `parts`, which are relative to the repository root. */
export const resolveFromRoot = (...parts) =>
  join(fileURLToPath(new URL("../../..", import.meta.url)), ...parts);

/** Runs `command` and resolves to its stdout. Rejects if it is missing or fails. */
export function runCommand(command, args, options) {
  return new Promise((resolve, reject) => {
    execFile(command, args, { maxBuffer: 2 ** 26, ...options }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}

/** Spawns `command`, waits until `port` is open, and returns a function that stops the process. */
export async function startServerProcess(command, args, port, options) {
  // Uses a separate process group, because some commands are launchers that do not forward signals.
  const child = spawn(command, args, {
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
    ...options,
  });
  // Vitest prints console output only for a test that fails.
  child.stderr?.setEncoding("utf8").on("data", (text) => console.error(text));
  await once(child, "spawn");
  const exited = once(child, "exit");
  const stop = () => child.exitCode === null && process.kill(-child.pid) && exited;
  for (let attempt = 0; attempt < 600 && child.exitCode === null; attempt++) {
    const socket = connect(port, "127.0.0.1");
    const isOpen = await once(socket, "connect").catch(() => false);
    socket.destroy();
    if (isOpen) return stop;
    await setTimeout(50);
  }
  stop();
  throw new Error(`${command} did not open port ${port}.`);
}

/**
 * Creates a temporary directory outside the checkout. Returns its path and a function that removes
 * it.
 */
export function createTempDirectory() {
  const directory = mkdtempSync(join(tmpdir(), "zod-mcp-header-"));
  return { directory, remove: () => rmSync(directory, { recursive: true, force: true }) };
}
