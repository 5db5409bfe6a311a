import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";

export async function waitForPort(server: Server): Promise<number> {
  if (!server.listening) await once(server, "listening");
  return (server.address() as AddressInfo).port;
}
