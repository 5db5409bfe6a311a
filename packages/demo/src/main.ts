import type { AddressInfo } from "node:net";
import { Client, ProtocolError, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { z } from "zod";
import { McpHeaderSchemaError, mcpHeader, toolInput } from "zod-mcp-header";
import { mirroringFetch } from "zod-mcp-header/client";
import { executedQueries, startServer } from "./server.ts";

const server = await startServer();
const url = new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`);

/** The call in progress: the headers to override, and the output lines that describe it. */
let currentCall = { headerOverrides: {} as Record<string, string>, lines: [] as string[] };

const clientInfo = { name: "demo", version: "1.0.0" };
const modernClient = await connectClient(
  new Client(clientInfo, { versionNegotiation: { mode: "auto" } }),
  fetchWithOverrides,
);
const legacyClient = await connectClient(new Client(clientInfo), fetchWithOverrides);
const mirroringClient = await connectClient(
  new Client(clientInfo),
  mirroringFetch({ fetch: fetchWithOverrides }),
);

printHeading("1. The tool is declared in Zod, and tools/list marks its tagged arguments.");
const { tools } = await modernClient.listTools();
for (const [name, schema] of Object.entries(tools[0]?.inputSchema.properties ?? {})) {
  printIndented(`${name}: ${JSON.stringify(schema)}`);
}

printHeading(
  "2. The official client copies them into headers. Non-ASCII text is encoded as Base64.",
);
await callAndPrint(modernClient, { region: "eu", warehouse: "Zürich" });

printHeading(
  "3. A mismatched header: a proxy would route this call to the US, but its argument is eu.",
);
await callAndPrint(modernClient, { region: "eu" }, { "mcp-param-region": "us" });

printHeading(
  "4. A header without its argument: a proxy would read archive, but the tool uses its default.",
);
await callAndPrint(modernClient, { region: "eu" }, { "mcp-param-warehouse": "archive" });

printHeading("5. By default, the same client uses a legacy revision, and sends no headers.");
await callAndPrint(legacyClient, { region: "eu" });

printHeading("6. With mirroringFetch it sends them, and its call runs.");
await callAndPrint(mirroringClient, { region: "eu" });

printHeading("7. Its mismatched header is refused too. The unwrapped SDK would run this call.");
await callAndPrint(mirroringClient, { region: "eu" }, { "mcp-param-region": "us" });

printHeading("8. An invalid tag throws when the schema is built, and the error lists every issue.");
try {
  toolInput(
    z.object({
      limits: z.object({ ratio: mcpHeader(z.number(), "Ratio") }),
      items: z.array(z.object({ id: mcpHeader(z.string(), "Item") })),
    }),
  );
} catch (error) {
  if (!(error instanceof McpHeaderSchemaError)) throw error;
  printIndented(error.message);
}

printHeading(
  `Of six calls, the tool ran ${executedQueries.length}. The server is in packages/demo/src/server.ts.`,
);
await Promise.all([modernClient, legacyClient, mirroringClient].map((client) => client.close()));
server.closeAllConnections();
server.close();

async function connectClient(client: Client, fetch: typeof fetchWithOverrides): Promise<Client> {
  await client.connect(new StreamableHTTPClientTransport(url, { fetch }));
  return client;
}

async function callAndPrint(client: Client, args: object, headerOverrides = {}): Promise<void> {
  currentCall = { headerOverrides, lines: [] };
  const outcome = await client
    .callTool({ name: "execute_sql", arguments: { ...args, query: "SELECT 1" } })
    .then(
      ({ content }) => `Result: ${JSON.stringify(content)}`,
      (error) => {
        if (!(error instanceof ProtocolError)) throw error;
        return `Error ${error.code}: ${error.message}`;
      },
    );
  printIndented([`Arguments: ${JSON.stringify(args)}`, ...currentCall.lines, outcome].join("\n"));
}

/**
 * Applies `headerOverrides` to each tool call, and records its headers. The official client cannot
 * be configured to send a mismatched header.
 */
function fetchWithOverrides(target: string | URL | Request, init?: RequestInit): Promise<Response> {
  const headers = new Headers(init?.headers);
  if (String(init?.body).includes('"tools/call"')) {
    for (const [name, value] of Object.entries(currentCall.headerOverrides))
      headers.set(name, value);
    currentCall.lines = [...headers]
      .filter(([name]) => /^mcp-(protocol-version|param-)/.test(name))
      .map(([name, value]) => `${name}: ${value}`);
  }
  return fetch(target, { ...init, headers });
}

function printHeading(text: string): void {
  console.log(`\n${text}\n`);
}

function printIndented(text: string): void {
  console.log(text.replace(/^/gm, "   "));
}
