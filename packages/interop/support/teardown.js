import { afterAll } from "vitest";

/**
 * Returns a function that awaits a server, registers it to be closed after the suite, and returns
 * it.
 */
export function closeAfterAll() {
  const servers = [];
  afterAll(async () => {
    for (const server of servers.reverse()) await server.close();
  });
  return async (serverPromise) => {
    const server = await serverPromise;
    servers.push(server);
    return server;
  };
}
