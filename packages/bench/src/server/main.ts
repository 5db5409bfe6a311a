import type { Setup } from "./setup.ts";

const setup: Setup = JSON.parse(process.argv[2] as string);

// Only the stack in use is loaded, so that no other adds to the heap.
function importStack(): Promise<{ startServer(setup: Setup): Promise<number> }> {
  if (setup.stack === "express-v1") return import("./express-v1.ts");
  if (setup.stack === "fastify") return import("./fastify.ts");
  if (setup.stack === "proxy") return import("./proxy.ts");
  return import("./fetch.ts");
}

const { startServer } = await importStack();
process.stdout.write(`${await startServer(setup)}\n`);

// Standard input closes whenever the benchmark exits. `process.exit` writes the CPU profile.
process.stdin.on("end", () => process.exit()).resume();
