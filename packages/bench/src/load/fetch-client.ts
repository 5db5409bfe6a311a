import { mirroringFetch } from "zod-mcp-header/client";
import type { Client } from "../measure.ts";
import { getCyclicItem } from "../tools.ts";
import { assertReply, type Exchange } from "./exchanges.ts";

/**
 * Returns a client with one credential that cycles through `exchanges`. If `isMirroring`, it omits
 * the `Mcp-Param-*` headers, so that `mirroringFetch` must add them.
 */
export function createFetchClient(url: URL, exchanges: Exchange[], isMirroring: boolean): Client {
  const sendRequest = isMirroring ? mirroringFetch() : fetch;
  const requests = exchanges.map((exchange) => {
    const allHeaders = { authorization: "Bearer token", ...exchange.headers, ...exchange.mirrored };
    const headers = Object.entries(allHeaders).filter(
      ([name]) => !(isMirroring && /^mcp-param-/i.test(name)),
    );
    return { exchange, init: { method: "POST", headers, body: exchange.body } };
  });
  let index = 0;

  return async () => {
    const { exchange, init } = getCyclicItem(requests, index++);
    const response = await sendRequest(url, init);
    assertReply(exchange, { status: response.status, body: await response.text() });
  };
}
