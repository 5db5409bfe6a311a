import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { createInitializeRequest, createRequest, LEGACY, sendRequest } from "../support/http.js";
import { createTextResult, INFO } from "../support/warehouse.js";

const PROGRAM = fileURLToPath(new URL("../support/long-lived-server.js", import.meta.url));
const ITERATIONS = Number(process.env.LOAD_ITERATIONS ?? 1_200);
const ROUNDS = 3;
const ARGS = { region: "eu", tenant: "acme" };

/** Each function starts the server, and returns its `listTools` and `callTool`. */
const CONNECTIONS = {
  async stdio(sdk) {
    const client = new Client(INFO);
    const args = ["--expose-gc", PROGRAM, sdk, "stdio"];
    await client.connect(new StdioClientTransport({ command: process.execPath, args }));
    onTestFinished(() => client.close());
    return { listTools: () => client.listTools(), callTool: (params) => client.callTool(params) };
  },
  async "a session"(sdk) {
    const server = fork(PROGRAM, [sdk, "http"], { execArgv: ["--expose-gc"] });
    onTestFinished(() => server.kill());
    const [url] = await once(server, "message");
    const headers = {
      "mcp-session-id": (await sendRequest(url, createInitializeRequest())).headers[
        "mcp-session-id"
      ],
      "mcp-param-region": ARGS.region,
      "mcp-param-tenant": ARGS.tenant,
    };
    const fetchResult = async (method, params) =>
      (await sendRequest(url, createRequest(LEGACY, method, params, headers))).message.result;
    return {
      listTools: () => fetchResult("tools/list", {}),
      callTool: (params) => fetchResult("tools/call", params),
    };
  },
};

describe.each(["v2", "v1"])("one server of SDK %s", (sdk) => {
  test.each(Object.entries(CONNECTIONS))(
    `over %s has no heap growth after ${ITERATIONS} listings, calls and updates`,
    { timeout: 60_000 + ITERATIONS * 50 },
    async (name, connect) => {
      const { listTools, callTool } = await connect(sdk);
      const heapSizes = [];
      for (let round = 0; round < ROUNDS; round++) {
        for (let iteration = 0; iteration < ITERATIONS / ROUNDS; iteration++) {
          expect((await listTools()).tools).toHaveLength(22);
          const result = await callTool({ name: `sql${iteration % 20}`, arguments: ARGS });
          expect(result).toEqual(createTextResult(ARGS));
          await callTool({ name: "update" });
        }
        heapSizes.push(Number((await callTool({ name: "heap" })).content[0].text) / 2 ** 20);
      }
      console.log(
        `${sdk}, ${name}: heap in MiB: ${heapSizes.map((heap) => heap.toFixed(1)).join(", ")}`,
      );
      expect(heapSizes.at(-1) - heapSizes[0]).toBeLessThan(2);
    },
  );
});
