import { describe, expect, test, vi } from "vitest";
import { createInitializeRequest, createToolCall, LEGACY, sendRequest } from "../support/http.js";
import { serveForTest } from "../support/serve.js";
import { STACKS } from "../support/stacks.js";
import { Catalog } from "../support/warehouse.js";

// A wrapped server behind a guard. Each enforces its own options.

const createCall = (header) =>
  createToolCall(LEGACY, "sql", { region: "eu" }, { "mcp-param-region": header });
const mismatchedCall = createCall("us");
const getOutcomeCode = ({ message }) => message.error?.code ?? "ran";

describe.each(STACKS)("$name", ({ build }) => {
  async function startStack(options, serverOptions) {
    const onMismatch = vi.fn();
    const url = await serveForTest(
      await build(new Catalog(undefined, { onMismatch, ...serverOptions }), {
        onMismatch,
        ...options,
      }),
    );
    const session = {
      "mcp-session-id": (await sendRequest(url, createInitializeRequest())).headers[
        "mcp-session-id"
      ],
    };
    const postRequest = ({ body, headers }) =>
      sendRequest(url, { body, headers: { ...headers, ...session } });
    const getOutcomes = () => onMismatch.mock.calls.map(([{ outcome }]) => outcome);
    return { postRequest, getOutcomes };
  }

  const [REPORT, ALLOW] = [{ mode: "report" }, { olderClients: "allow" }];
  const fractionalCall = createToolCall(LEGACY, "sql", { shard: 7 }, { "mcp-param-shard": "7.0" });

  test.each([
    [{}, {}, mismatchedCall, -32020, ["refused"]],
    [{}, REPORT, mismatchedCall, -32020, ["refused"]],
    [REPORT, {}, mismatchedCall, -32020, ["reported", "refused"]],
    [REPORT, { mode: "enforce" }, createCall(), -32020, ["reported", "refused"]],
    [REPORT, REPORT, mismatchedCall, "ran", ["reported", "reported"]],
    [ALLOW, { spelling: "exact" }, createCall("=?base64?ZXU=?="), -32020, ["refused"]],
    [{ spelling: "numeric" }, {}, fractionalCall, -32020, ["refused"]],
    // The guard adds the missing header.
    [ALLOW, {}, createCall(), "ran", ["excused"]],
    [ALLOW, { serves: { Region: "us" } }, createCall(), -31421, ["excused", "refused"]],
  ])(
    "a guard with %j, in front of a server with %j",
    async (options, serverOptions, request, code, reports) => {
      const { postRequest, getOutcomes } = await startStack(options, serverOptions);
      expect([getOutcomeCode(await postRequest(request)), getOutcomes()]).toEqual([code, reports]);
    },
  );
});
