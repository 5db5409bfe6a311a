import { createServer } from "node:http";
import { describe, expect, test, vi } from "vitest";
import { guardMiddleware } from "../../src/node/index.ts";
import { listen } from "../support/listen.js";
import { buildModernRequest, TOOLS, toRequestInit } from "../support/requests.js";
import { SETUPS, startGuardedServer } from "./support/sdk-handlers.js";

const ARGS = { region: "eu" };

describe.each(SETUPS)("$name", (setup) => {
  test.each([
    ["the list", {}],
    ["the tools option", { tools: TOOLS }],
  ])("a name that is not in %s is refused, with or without a header", async (_, options) => {
    const server = await startGuardedServer(setup, options);
    expect(await server.callTool("alias", ARGS)).toBe("unknown-tool");
    expect(await server.callTool("alias", ARGS, "eu")).toBe("unknown-tool");
    expect(await server.callTool("ping", {})).toBe("ran");
    expect(server.getErrors()).toEqual([]);
  });

  test("every call is refused if the list is empty", async () => {
    const server = Object.assign(await startGuardedServer(setup), { tools: {} });
    expect(await server.callTool("sql", ARGS)).toBe("unknown-tool");
  });

  test("an unlisted tool runs if the tools option declares it", async () => {
    const server = Object.assign(await startGuardedServer(setup, { tools: TOOLS }), { tools: {} });
    expect(await server.callTool("sql", ARGS, "eu")).toBe("ran");
    expect(await server.callTool("sql", ARGS)).toBe("missing");
  });

  test("report mode runs the call, and reports it", async () => {
    const server = await startGuardedServer(setup, { mode: "report" });
    expect(await server.callTool("alias", ARGS)).toBe("ran");
    expect(server.getReports()).toEqual(["reported unknown-tool"]);
  });
});

test("a client header that filters the list does not disable the check", async () => {
  const [setup] = SETUPS;
  const server = await startGuardedServer(setup);
  server.onList.mockImplementation(({ context }) =>
    context.http.req.headers.has("x-toolset") ? { ping: null } : TOOLS,
  );
  const params = { name: "sql", arguments: ARGS };
  const request = setup.createRequest("tools/call", params, { "x-toolset": "minimal" });
  expect(await server.getOutcome(request)).toBe("unknown-tool");
});

test.each([
  ["tools/call", -32602],
  ["events/poll", -32023],
])(
  "guardMiddleware refuses %s for a name that is not in the tools option",
  async (method, code) => {
    const middleware = guardMiddleware({ tools: TOOLS });
    const next = vi.fn((res) => res.end("{}"));
    const url = await listen(createServer((req, res) => middleware(req, res, () => next(res))));
    const response = await fetch(
      url,
      toRequestInit(buildModernRequest(method, { name: "alias", arguments: ARGS })),
    );
    expect(await response.json()).toMatchObject({ id: 1, error: { code } });
    expect(next).not.toHaveBeenCalled();
  },
);
