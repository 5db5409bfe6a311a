import {
  Client,
  SSEClientTransport,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport as SseTransportV1 } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport as TransportV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const INFO = { name: "test", version: "1.0.0" };

const createConnector = (Client, Transport, options) => async (url, fetch) => {
  const client = new Client(INFO, options);
  await client.connect(new Transport(new URL(url), { fetch }));
  return client;
};

/** The official clients of the legacy HTTP+SSE transport. */
export const SSE_CLIENTS = {
  "v1, on HTTP+SSE": createConnector(ClientV1, SseTransportV1),
  "v2, on HTTP+SSE": createConnector(Client, SSEClientTransport),
};

/** The official clients. Only the last sends mirrored headers without `mirroringFetch`. */
export const CLIENTS = {
  v1: createConnector(ClientV1, TransportV1),
  v2: createConnector(Client, StreamableHTTPClientTransport),
  "v2, negotiating": createConnector(Client, StreamableHTTPClientTransport, {
    versionNegotiation: { mode: "auto" },
  }),
};
