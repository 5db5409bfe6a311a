import { connect } from "node:net";
import type { Reply } from "./exchanges.ts";

const IDLE_TIMEOUT_MS = 60_000;

/**
 * Opens a keep-alive HTTP/1.1 connection, and returns a function that sends one serialized request
 * at a time. Node's HTTP clients use about as much CPU as the servers under test, and would become
 * the bottleneck.
 */
export function openConnection({ hostname, port }: URL): (request: Buffer) => Promise<Reply> {
  const socket = connect({ host: hostname, port: Number(port), noDelay: true });
  let pendingRequest: { resolve(reply: Reply): void; reject(error: Error): void } | undefined;
  let received: Buffer | undefined;

  socket.on("data", (data: Buffer) => {
    received = received ? Buffer.concat([received, data]) : data;
    const reply = parseReply(received);
    if (!reply) return;
    received = undefined;
    pendingRequest?.resolve(reply);
  });
  socket.on("error", (error) => pendingRequest?.reject(error));
  socket.on("close", () => pendingRequest?.reject(new Error("The server closed a connection.")));
  socket.setTimeout(IDLE_TIMEOUT_MS, () =>
    socket.destroy(new Error(`The server did not respond within ${IDLE_TIMEOUT_MS} ms.`)),
  );

  return (request) =>
    new Promise((resolve, reject) => {
      pendingRequest = { resolve, reject };
      socket.write(request, (error) => error && reject(error));
    });
}

/** Returns the HTTP response in `bytes`, or `undefined` if it is incomplete. */
function parseReply(bytes: Buffer): Reply | undefined {
  const headEnd = bytes.indexOf("\r\n\r\n");
  if (headEnd < 0) return undefined;
  const head = bytes.toString("latin1", 0, headEnd);
  const status = Number(head.split(" ", 2)[1]);
  const bodyBytes = bytes.subarray(headEnd + 4);

  const length = /^content-length: *(\d+)/im.exec(head)?.[1];
  if (length) return bodyBytes.length < Number(length) ? undefined : { status, body: bodyBytes };
  const body = decodeChunkedBody(bodyBytes);
  return body && { status, body };
}

function decodeChunkedBody(bytes: Buffer): Buffer | undefined {
  const chunks: Buffer[] = [];
  for (let offset = 0; ;) {
    const sizeEnd = bytes.indexOf("\r\n", offset);
    if (sizeEnd < 0) return undefined;
    const size = Number.parseInt(bytes.toString("latin1", offset, sizeEnd), 16);
    const start = sizeEnd + 2;
    offset = start + size + 2;
    if (offset > bytes.length) return undefined;
    if (!size) return Buffer.concat(chunks);
    chunks.push(bytes.subarray(start, start + size));
  }
}
