import { once } from "node:events";
import https from "node:https";
import { text } from "node:stream/consumers";
import { getRequestListener } from "@hono/node-server";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { guard } from "zod-mcp-header/server";
import { buildHeaders, createToolCall, LEGACY } from "../support/http.js";
import { runCommand } from "../support/run.js";
import { withGuardMiddleware } from "../support/stacks.js";
import { createWarehouseFactory, input } from "../support/warehouse.js";

/** A self-signed certificate and its key, in one PEM text. */
async function createCertificate(name) {
  const command = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj";
  const pem = await runCommand("openssl", [...command.split(" "), `/CN=${name}`]);
  return { key: pem, cert: pem };
}

/** Only Ann's tool has a tag. */
const getSchema = (socket) =>
  socket.getPeerCertificate().subject.CN === "ann" ? input : z.object({ region: z.string() });
const createHandler = (socket) =>
  createMcpHandler(createWarehouseFactory(undefined, { schema: getSchema(socket) }));

// Without `requires`, the name in `serves` would look like a typo for Bob, who has no such tag.
const options = {
  serves: { Region: "eu" },
  requires: { Region: { except: ["sql"] } },
  onError() {},
};
const fetchHandler = (request, { incoming }) => createHandler(incoming.socket).fetch(request);

test.each([
  ["guard", getRequestListener(guard(fetchHandler, options), { overrideGlobalObjects: false })],
  [
    "guardMiddleware",
    withGuardMiddleware((req, res) => toNodeHandler(createHandler(req.socket))(req, res), {
      ...options,
      tools: ({ socket }) => ({ sql: getSchema(socket) }),
    }),
  ],
])("%s validates each call against the tools for the client certificate", async (_, listener) => {
  const [serverCertificate, ann, bob] = await Promise.all(
    ["localhost", "ann", "bob"].map(createCertificate),
  );
  const server = https.createServer(
    { ...serverCertificate, requestCert: true, ca: [ann.cert, bob.cert] },
    listener,
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());

  const request = createToolCall(LEGACY, "sql", { region: "us" });
  async function getErrorCode(client) {
    const target = {
      host: "127.0.0.1",
      port: server.address().port,
      servername: "localhost",
      ca: serverCertificate.cert,
    };
    const clientRequest = https.request({
      ...target,
      ...client,
      agent: false,
      method: "POST",
      headers: buildHeaders(request),
    });
    const [response] = await once(clientRequest.end(JSON.stringify(request.body)), "response");
    return JSON.parse((await text(response)).match(/\{.*\}/)[0]).error?.code;
  }
  expect(await getErrorCode(bob)).toBeUndefined();
  expect(await getErrorCode(ann)).toBe(-31421);
});
