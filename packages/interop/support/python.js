import { PYTHON } from "./programs.js";
import { resolveFromRoot, runCommand } from "./run.js";

const CLIENT = resolveFromRoot("packages/interop/support/python-client.py");

/** Sends the `[tool, arguments]` pairs in `calls` in one session. Rejects if the session fails. */
export async function callFromPython(url, calls) {
  const env = { ...process.env, no_proxy: "127.0.0.1" };
  return JSON.parse(await runCommand(PYTHON, [CLIENT, url, JSON.stringify(calls)], { env }));
}
