import { once } from "node:events";
import { onTestFinished } from "vitest";

/** Binds `server` to a loopback port until the test ends, and returns its MCP endpoint URL. */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections?.();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}/mcp`;
}
