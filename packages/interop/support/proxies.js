import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { createRequest, findFreePort, LEGACY, sendRequest } from "./http.js";
import { CADDY, HAPROXY, NGINX, TRAEFIK } from "./programs.js";
import { createTempDirectory, startServerProcess } from "./run.js";

/** The ports that the manual's files use. */
const ROLES = { 3000: "edge", 3001: "eu", 3002: "us", 8080: "proxy" };

/** Replaces the manual's ports in `text` with `ports`. */
export const withPorts = (text, ports) =>
  text.replace(/(?<=:)(300[012]|8080)\b/g, (port) => ports[ROLES[port]]);

function configureNginx(directory, httpSettings = "") {
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const http = `access_log off; ${paths.join(" ")} ${httpSettings} include nginx.conf;`;
  writeFileSync(join(directory, "main.conf"), `daemon off; pid pid; events {} http { ${http} }`);
  return [NGINX, ["-p", directory, "-e", "error.log", "-c", "main.conf"]];
}

const COMMANDS = {
  nginx: configureNginx,
  "nginx with underscores": (directory) => configureNginx(directory, "underscores_in_headers on;"),
  HAProxy: () => [HAPROXY, ["-db", "-f", "haproxy.cfg"]],
  Caddy: () => [CADDY, ["run", "--config", "Caddyfile"]],
  Traefik: () => [TRAEFIK, ["--configFile=traefik.yml"]],
};

/**
 * Starts the proxy `name` with the configuration in the directory `source` and the upstream
 * `ports`.
 */
export async function startProxy(name, source, ports) {
  const { directory, remove } = createTempDirectory();
  const port = await findFreePort();
  for (const file of readdirSync(source)) {
    const text = readFileSync(join(source, file), "utf8");
    writeFileSync(join(directory, file), withPorts(text, { ...ports, proxy: port }));
  }
  // nginx's workers run as another user.
  chmodSync(directory, 0o755);

  // Caddy writes files under HOME.
  const env = { PATH: process.env.PATH, HOME: directory };
  const stop = await startServerProcess(...COMMANDS[name](directory), port, {
    cwd: directory,
    env,
  });
  const url = `http://127.0.0.1:${port}/mcp`;
  // Traefik opens its port before it has read its routes.
  await vi.waitUntil(
    async () => (await sendRequest(url, createRequest(LEGACY, "ping"))).status !== 404,
    30_000,
  );

  async function close() {
    await stop();
    remove();
  }
  return { url, close };
}
