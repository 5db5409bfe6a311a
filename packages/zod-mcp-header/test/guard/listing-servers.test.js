import { describe, expect, test, vi } from "vitest";
import { guard } from "../../src/server/index.ts";
import {
  createGuardedServer,
  createResultResponse,
  toToolEntries,
  useFakeTimers,
} from "../support/mock-server.js";
import {
  buildLegacyRequest,
  buildModernRequest,
  buildSqlCall,
  TOOLS,
  toRequest,
} from "../support/requests.js";
import {
  connectTransport,
  startGuardedServer,
  startResumingServer,
  V1,
  V2,
} from "./support/sdk-handlers.js";

const ARGS = { region: "eu" };
const LIST = { tools: toToolEntries(TOOLS) };

describe.each([buildModernRequest, buildLegacyRequest])(
  "for a caller of revision %#",
  (createRequest) => {
    const matching = buildSqlCall(createRequest, "eu");
    const mismatched = buildSqlCall(createRequest, "us");

    test("the list request's id is a 32-bit integer above the range of sequential client ids", async () => {
      const server = createGuardedServer();
      // `id | 0` changes any id that is not a 32-bit integer.
      server.onList = ({ id }) => createResultResponse({ id: id | 0 }, LIST);
      expect(await server.getOutcome(matching)).toBe("ran");
      expect(await server.getOutcome(mismatched)).toBe("400 different");
      const [first, second] = server.listings.map(({ message }) => message.id);
      expect(Math.min(first, second)).toBeGreaterThanOrEqual(2 ** 30);
    });

    test.each([true, false])("a 503 preserves Retry-After, body read: %s", async (readsBody) => {
      const handler = vi.fn(async (request) => {
        if (readsBody) await request.text();
        return new Response("db-7 is down", { status: 503, headers: { "retry-after": "30" } });
      });
      const response = await guard(handler, { onError: vi.fn() })(toRequest(matching));
      expect([response.status, response.headers.get("retry-after")]).toEqual([503, "30"]);
      const text = await response.text();
      expect(JSON.parse(text)).toMatchObject({ id: 1, error: { code: -32603 } });
      expect(text).not.toContain("db-7");
      expect(handler).toHaveBeenCalledOnce();
    });

    test.each([
      ["never responds", () => new Promise(() => {})],
      [
        "sends no event on its stream",
        () =>
          new Response(new ReadableStream(), { headers: { "content-type": "text/event-stream" } }),
      ],
    ])("a server that %s times out after 10 seconds", async (_, createResponse) => {
      const advanceTime = useFakeTimers();
      const server = createGuardedServer();
      const listSignal = Promise.withResolvers();
      server.onList = (_message, request) => {
        listSignal.resolve(request.signal);
        return createResponse();
      };
      const outcome = server.getOutcome(matching);
      const signal = await listSignal.promise;
      await advanceTime(9_999);
      expect([signal.aborted, server.getReports()]).toEqual([false, []]);
      await advanceTime(1);
      expect([await outcome, signal.aborted, server.calls]).toEqual(["500 -32603", true, []]);
      expect(server.getReports()).toMatchObject([{ reason: "tools-unavailable" }]);
      expect(server.getErrors()).toEqual([expect.stringContaining("10 seconds")]);
    });

    test.each([
      ["page-2", [expect.stringContaining('cursor "page-2"')]],
      ["", []],
    ])("a page that repeats for the cursor %j is reported as %j", async (nextCursor, errors) => {
      const server = createGuardedServer();
      server.onList = (message) => createResultResponse(message, { ...LIST, nextCursor });
      expect(await server.getOutcome(matching)).toBe("ran");
      expect(await server.getOutcome(mismatched)).toBe("400 different");
      expect(server.getErrors()).toEqual(errors);
    });
  },
);

test.each([V2, V1])("a list request is resumed after its stream closes: $name", async (sdk) => {
  const server = await startResumingServer(sdk);
  expect(await server.callTool("sql", ARGS, "eu")).toBe("ran");
  expect(await server.callTool("sql", ARGS, "us")).toBe("different");
  expect(server.getErrors()).toEqual([]);
});

describe.each([V2, V1])(
  "a stateless transport that is created outside the handler: $name",
  (sdk) => {
    const setup = {
      sdk,
      createRequest: buildLegacyRequest,
      async createHandler(createServer) {
        const transport = await connectTransport(sdk, createServer());
        return (request) => transport.handleRequest(request);
      },
    };

    test.each(["enforce", "report"])(
      "causes HTTP 500 and an error that names both fixes, in %s mode",
      async (mode) => {
        const server = await startGuardedServer(setup, { mode });
        const response = await server.send(buildSqlCall(buildLegacyRequest, "eu"));
        expect(response.status).toBe(500);
        expect(await response.json()).toMatchObject({ id: 1, error: { code: -32603 } });
        expect(server.getErrors()).toEqual([
          expect.stringMatching(/inside the handler.*"tools" option/),
        ]);
      },
    );

    test("works with the tools option", async () => {
      const server = await startGuardedServer(setup, { tools: TOOLS });
      expect([await server.callTool("sql", ARGS, "eu"), server.getErrors()]).toEqual(["ran", []]);
    });
  },
);
