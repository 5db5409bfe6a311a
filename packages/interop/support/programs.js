import { existsSync } from "node:fs";
import { resolveFromRoot } from "./run.js";

/**
 * Returns the environment variable `variable`, else the path `installed` if `.ci/run` created it,
 * else `name`.
 */
function locateProgram(variable, installed, name) {
  return process.env[variable] || (existsSync(installed) ? installed : name);
}

export const NGINX = locateProgram("NGINX", "/usr/sbin/nginx", "nginx");
export const HAPROXY = locateProgram("HAPROXY", "/usr/sbin/haproxy", "haproxy");
export const CADDY = locateProgram("CADDY", resolveFromRoot(".cache/caddy/bin/caddy"), "caddy");
export const TRAEFIK = locateProgram(
  "TRAEFIK",
  resolveFromRoot(".cache/traefik/bin/traefik"),
  "traefik",
);
export const PYTHON = locateProgram(
  "PYTHON",
  resolveFromRoot(".cache/python/bin/python3"),
  "python3",
);
export const BUN = resolveFromRoot("packages/interop/runtimes/node_modules/.bin/bun");
export const WORKERD = resolveFromRoot("packages/interop/runtimes/node_modules/.bin/workerd");
