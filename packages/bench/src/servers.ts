import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { type Build, CACHE_DIRECTORY } from "./builds.ts";
import { HOST, type Setup } from "./server/setup.ts";

/** The servers of one row, each in a separate process. */
export class Servers {
  readonly #profileName: string | undefined;
  readonly #stopCallbacks: (() => Promise<unknown>)[] = [];

  /** If `profileName` is set, each server writes a CPU profile to `CACHE_DIRECTORY`. */
  constructor(profileName?: string) {
    this.#profileName = profileName;
  }

  async start(role: string, build: Build, setup: Setup): Promise<URL> {
    const entryPoint = join(build.sourceDirectory, "server/main.ts");
    const args = [...this.#getProfileFlags(role), entryPoint, JSON.stringify(setup)];
    const child = spawn(process.execPath, args, {
      stdio: ["pipe", "pipe", "inherit"],
      env: { ...process.env, NODE_ENV: "production" },
    });
    const exited = once(child, "exit");
    this.#stopCallbacks.push(() => {
      child.stdin.end();
      return exited;
    });

    const port = await Promise.race([once(child.stdout, "data"), exited.then(() => undefined)]);
    if (!port) throw new Error(`The server (${role}) did not start.`);
    return new URL(`http://${HOST}:${Number(port[0])}/mcp`);
  }

  async stop(): Promise<void> {
    await Promise.all(this.#stopCallbacks.map((stop) => stop()));
  }

  #getProfileFlags(role: string): string[] {
    if (this.#profileName === undefined) return [];
    const file = `${this.#profileName}.${role}.cpuprofile`;
    return ["--cpu-prof", `--cpu-prof-dir=${CACHE_DIRECTORY}`, `--cpu-prof-name=${file}`];
  }
}
