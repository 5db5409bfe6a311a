import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { findFreePort } from "../http.js";
import { WORKERD } from "../programs.js";
import { createTempDirectory, startServerProcess } from "../run.js";

/**
 * Starts the command that `buildCommand` returns for a free port. Also sets `PORT` to that port.
 */
export async function serveCommand(buildCommand) {
  const port = await findFreePort();
  const env = {
    ...process.env,
    PORT: port,
    NODE_ENV: "production",
    DENO_NO_UPDATE_CHECK: "1",
    DO_NOT_TRACK: "1",
  };
  const [command, ...args] = buildCommand(port);
  return {
    origin: `http://127.0.0.1:${port}`,
    stop: await startServerProcess(command, args, port, { env }),
  };
}

/** Bundles a module, and serves its default export's `fetch` as a Worker. `CF-Blob` sets `request.cf`. */
export async function serveWorker(file, { flags = [], variables = {} } = {}) {
  const { directory, remove } = createTempDirectory();
  const contents = `import app from ${JSON.stringify(file)}; export default { fetch: app.fetch };`;
  await build({
    stdin: { contents, resolveDir: directory },
    bundle: true,
    format: "esm",
    conditions: ["workerd"],
    external: ["node:*"],
    outfile: join(directory, "app.js"),
  });
  const bindings = Object.entries(variables).map(
    ([name, text]) => `(name = "${name}", text = "${text}")`,
  );
  return serveCommand((port) => {
    const config = `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        services = [(name = "app", worker = (
          modules = [(name = "app", esModule = embed "app.js")],
          bindings = [${bindings}],
          compatibilityDate = "2026-01-01",
          compatibilityFlags = ${JSON.stringify(flags)})),
          (name = "internet", network = (allow = ["127.0.0.1/32"]))],
        sockets = [(
          name = "http", address = "127.0.0.1:${port}", service = "app",
          http = (cfBlobHeader = "cf-blob"))]);`;
    writeFileSync(join(directory, "config.capnp"), config);
    return [WORKERD, "serve", join(directory, "config.capnp")];
  }).finally(remove);
}
