import type { Client } from "../measure.ts";
import { createArray, getCyclicItem } from "../tools.ts";
import { openConnection } from "./connection.ts";
import { assertReply, type Exchange } from "./exchanges.ts";

const CONNECTION_COUNT = 16;

/** The headers that Node's `fetch` adds to a request. */
const FETCH_DEFAULT_HEADERS = {
  connection: "keep-alive",
  "accept-language": "*",
  "sec-fetch-mode": "cors",
  "user-agent": "node",
  "accept-encoding": "gzip, deflate",
};

/**
 * Returns the load generator's clients, one per connection to `url`. Each operation sends one of
 * `sequences` with a new credential.
 */
export function createSocketClients(url: URL, sequences: Exchange[][]): Client[] {
  const serializedSequences = sequences.map((sequence) =>
    sequence.map((exchange) => ({ exchange, suffix: serializeRequestSuffix(url, exchange) })),
  );
  let callerCount = 0;

  return createArray(CONNECTION_COUNT, () => {
    const sendRequest = openConnection(url);
    return async () => {
      const callerIndex = callerCount++;
      const prefix = `POST ${url.pathname} HTTP/1.1\r\nauthorization: Bearer token-${callerIndex}\r\n`;
      for (const { exchange, suffix } of getCyclicItem(serializedSequences, callerIndex)) {
        assertReply(exchange, await sendRequest(Buffer.concat([Buffer.from(prefix), suffix])));
      }
    };
  });
}

/** Returns the bytes after the `authorization` header, which are the same for every caller. */
function serializeRequestSuffix({ host }: URL, exchange: Exchange): Buffer {
  const headers = Object.entries(getRequestHeaders(host, exchange));
  const lines = headers.map(([name, value]) => `${name}: ${value}\r\n`);
  return Buffer.from(`${lines.join("")}\r\n${exchange.body}`);
}

function getRequestHeaders(host: string, exchange: Exchange): Record<string, string> {
  const { headers, mirrored, body } = exchange;
  const length = String(Buffer.byteLength(body));
  return { host, ...FETCH_DEFAULT_HEADERS, ...headers, ...mirrored, "content-length": length };
}
