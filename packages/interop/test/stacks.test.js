import { once } from "node:events";
import http from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { mcpHeader } from "zod-mcp-header";
import { CALLS, getMismatch, getRefusalStatus, withArgumentText } from "../support/calls.js";
import {
  buildHeaders,
  createInitializeRequest,
  createRequest,
  createToolCall,
  LEGACY,
  MODERN,
  sendRequest,
  startHttpServer,
} from "../support/http.js";
import { STACKS } from "../support/stacks.js";
import { Catalog, input } from "../support/warehouse.js";

const WITH_TABLE = STACKS.filter(({ name }) => /createMcpHandler|stateful/.test(name)).map(
  (stack) => ({ ...stack, name: `${stack.name}, with a fixed table`, tools: { sql: input } }),
);

const createCall = (region, header, version = LEGACY) =>
  createToolCall(version, "sql", { region }, { "mcp-param-region": header });

/** Serves a stack for the current suite, and opens a session if the stack supports sessions. */
function serveStack({ build }, catalog, guardOptions) {
  const stackClient = {
    postRequest: (request) =>
      sendRequest(stackClient.url, {
        ...request,
        headers: { ...stackClient.session, ...request.headers },
      }),

    async expectRefused(request, status, code) {
      const response = await stackClient.postRequest(request);
      expect([response.status, response.message?.error?.code]).toEqual([status, code]);
      expect(catalog.run).not.toHaveBeenCalled();
      return response.message;
    },
  };
  beforeAll(async () => {
    const { url, close } = await startHttpServer(await build(catalog, guardOptions));
    stackClient.url = url;
    stackClient.session = {
      "mcp-session-id": (await stackClient.postRequest(createInitializeRequest())).headers[
        "mcp-session-id"
      ],
    };
    return close;
  });
  beforeEach(() => void catalog.run.mockClear());
  return stackClient;
}

/**
 * Defines a test for each of `CALLS` in the revision `version`. If `isSdkFirst`, the SDK refuses a
 * mismatched standard header before the library does, so the error has no `data` from the library.
 */
function testCalls(
  version,
  { postRequest, expectRefused },
  run,
  { getStatus, joinsLines, isSdkFirst },
) {
  const createCaseRequest = (args, headers) =>
    withArgumentText(createToolCall(version, "sql", {}, headers), args);

  test.each(CALLS.filter((row) => !row[3]))("runs: %s", async (_, args, headers) => {
    const { status, message } = await postRequest(createCaseRequest(args, headers));
    expect([status, message.result.isError]).toEqual([200, undefined]);
    expect(run.mock.calls.map(([receivedArgs]) => receivedArgs)).toMatchObject([JSON.parse(args)]);
  });

  test.each(CALLS.filter((row) => row[3]))("refuses: %s", async (_, args, headers, mismatch) => {
    const request = createCaseRequest(args, headers);
    const message = await expectRefused(request, getStatus(request), -32020);
    expect(message.id).toBe(7);
    if (isSdkFirst && /^Mcp-(Method|Name) /.test(mismatch)) return;
    expect(getMismatch(message)).toBe(
      joinsLines ? mismatch.replace("repeated", "different") : mismatch,
    );
  });
}

function testChanges(version, { postRequest }, catalog, hasFixedTable) {
  const createTaggedString = (name) => mcpHeader(z.string(), name);
  const extendSchema = (shape) => catalog.set("sql", input.extend(shape));
  async function getOutcome(headers) {
    const { message } = await postRequest(
      createToolCall(version, "sql", { tenant: "a", team: "b" }, headers),
    );
    return message.error ? getMismatch(message) : "ran";
  }
  afterEach(() => catalog.set("sql", input));

  test("a tag is added, renamed and removed", async () => {
    expect(await getOutcome({ "mcp-param-tenant": "b" })).toBe("ran");
    extendSchema({ tenant: createTaggedString("Tenant") });
    expect(await getOutcome({ "mcp-param-tenant": "b" })).toBe("Mcp-Param-Tenant different");
    expect(await getOutcome({ "mcp-param-tenant": "a" })).toBe("ran");
    extendSchema({ tenant: createTaggedString("Owner") });
    expect(await getOutcome({ "mcp-param-owner": "a" })).toBe("ran");
    expect(await getOutcome({ "mcp-param-owner": "b" })).toBe("Mcp-Param-Owner different");
    extendSchema({ tenant: z.string() });
    expect(await getOutcome({})).toBe("ran");
  });

  test("a name moves to another argument", async () => {
    extendSchema({ tenant: createTaggedString("Tenant") });
    expect(await getOutcome({ "mcp-param-tenant": "a" })).toBe("ran");
    extendSchema({ team: createTaggedString("Tenant") });
    expect(await getOutcome({ "mcp-param-tenant": "a" })).toBe("Mcp-Param-Tenant different");
    expect(await getOutcome({ "mcp-param-tenant": "b" })).toBe("ran");
  });

  test("a tool is added, which only a fixed table refuses", async () => {
    const name = `added_${version}`;
    catalog.set(name, z.object({ tenant: createTaggedString("Added") }));
    const createCall = async (header) =>
      (
        await postRequest(
          createToolCall(version, name, { tenant: "a" }, { "mcp-param-added": header }),
        )
      ).message.error?.code;
    expect([await createCall("a"), await createCall("b")]).toEqual(
      hasFixedTable ? [-32602, -32602] : [undefined, -32020],
    );
  });
}

describe.each(STACKS)("with no guard: $name", (stack) => {
  const [run, onError] = [vi.fn(), vi.fn()];
  const catalog = new Catalog(run, { onError });
  const stackClient = serveStack(stack, catalog);

  describe.each(stack.isLegacy ? [LEGACY, undefined] : [MODERN, LEGACY, undefined])(
    "in revision %s",
    (version) => {
      // The SDKs pass Fetch headers to a server, and respond to a legacy request with 200.
      const getStatus = () => (version === MODERN ? 400 : 200);
      testCalls(version, stackClient, run, {
        getStatus,
        joinsLines: true,
        isSdkFirst: version === MODERN,
      });
      testChanges(version, stackClient, catalog);
    },
  );

  test("refuses a header that matches the first value of a duplicate key", async () => {
    const request = withArgumentText(createCall("eu", "us"), '{"region":"us","region":"eu"}');
    await stackClient.expectRefused(request, 200, -32020);
  });

  test("reports no error", () => expect(onError).not.toHaveBeenCalled());
});

describe.each([...STACKS, ...WITH_TABLE])("behind a guard: $name", (stack) => {
  const { tools, isFetch, isLegacy, parsesFirst, limitsFirst } = stack;
  const [run, onError] = [vi.fn(), vi.fn()];
  const revisions = isLegacy ? [LEGACY] : [MODERN, LEGACY];
  const catalog = new Catalog(run);
  const stackClient = serveStack(stack, catalog, { tools, onError });
  const { postRequest, expectRefused } = stackClient;

  /** Starts a request without ending its body. */
  function openRequest(headers) {
    const options = {
      method: "POST",
      headers: buildHeaders({ headers: { ...stackClient.session, ...headers } }),
    };
    return http.request(stackClient.url, options).on("error", () => {});
  }

  // An undefined version reproduces pipelock 1236.
  describe.each([...revisions, undefined])("in revision %s", (version) => {
    testCalls(version, stackClient, run, { getStatus: getRefusalStatus, joinsLines: isFetch });
    // Only `guard` can list the tools to resolve a tag that is missing from its table.
    if (isFetch || !tools) testChanges(version, stackClient, catalog, tools !== undefined);

    test("refuses: python-sdk 3270, a name that is missing from the body", async () => {
      const message = await expectRefused(
        createRequest(version, "tools/call", {}, { "mcp-name": "sql" }),
        400,
        -32020,
      );
      expect(getMismatch(message)).toBe("Mcp-Name unexpected");
    });

    test("refuses an unknown tool with a header", () =>
      expectRefused(
        createToolCall(version, "unregistered", {}, { "mcp-param-region": "eu" }),
        200,
        -32602,
      ));
  });

  test.each([
    ["mcp-protocol-version", undefined, "MCP-Protocol-Version missing"],
    ["mcp-protocol-version", LEGACY, "MCP-Protocol-Version different"],
    ["mcp-method", undefined, "Mcp-Method missing"],
    ["mcp-name", undefined, "Mcp-Name missing"],
  ])("refuses a modern call whose %s is %s", async (name, value, mismatch) => {
    const request = createToolCall(MODERN, "sql", {}, { [name]: value });
    expect(getMismatch(await expectRefused(request, 400, -32020))).toBe(mismatch);
  });

  test("refuses a modern mismatched call, even if the server does not support that revision", () =>
    expectRefused(createCall("eu", "us", MODERN), 400, -32020));

  test("refuses a whole batch with one mismatch, and runs a matching batch", async () => {
    const createBatch = (...regions) => ({
      headers: { "mcp-param-region": "eu" },
      body: regions.map((region, id) => ({ ...createCall(region).body, id })),
    });
    await expectRefused(createBatch("eu", "us"), 400, -32020);
    await postRequest(createBatch("eu", "eu"));
    expect(run).toHaveBeenCalledTimes(2);
  });

  test("refuses a header that matches the first value of a duplicate key", () => {
    const request = withArgumentText(createCall("eu", "us"), '{"region":"us","region":"eu"}');
    return expectRefused(request, 400, parsesFirst ? -32020 : -32600);
  });

  test("does not read an argument from __proto__", async () => {
    await postRequest(withArgumentText(createCall(), '{"__proto__":{"region":"us"}}'));
    expect(run.mock.calls.map(([args]) => args.region)).not.toContain("us");
  });

  test("forwards a notification and a listing", async () => {
    expect(
      (await postRequest({ body: { jsonrpc: "2.0", method: "notifications/initialized" } })).status,
    ).toBe(202);
    const { message } = await postRequest(createRequest(LEGACY, "tools/list"));
    const { inputSchema } = message.result.tools.find(({ name }) => name === "sql");
    expect(inputSchema.properties.region["x-mcp-header"]).toBe("Region");
  });

  test("runs nothing for an invalid body", async () => {
    const mismatchedCall = createCall("eu", "us");
    const text = JSON.stringify(mismatchedCall.body);
    for (const [body, headers, status, code] of [
      ["{", {}, 400, -32700],
      [`\ufeff${text}`, {}, 400, -32020],
      [text, { "content-type": "text/plain" }, 415, -32600],
      [gzipSync(text), { "content-encoding": "gzip" }],
      [gzipSync(text), {}],
    ]) {
      const request = { body, headers: { ...mismatchedCall.headers, ...headers } };
      if (status && !parsesFirst) await expectRefused(request, status, code);
      else expect((await postRequest(request)).status).toBeOneOf([400, 415]);
    }
    expect(run).not.toHaveBeenCalled();
  });

  // Without Content-Length, only the parser's limit applies to a body that is already parsed.
  test.each(parsesFirst ? [true] : [true, false])(
    "refuses a body over 4 MiB, declared: %s",
    async (isDeclared) => {
      const { body, headers } = createCall("eu", "eu");
      const padded = JSON.stringify(body).padEnd(4 * 2 ** 20 + 1);
      const request = openRequest({
        ...headers,
        "content-length": isDeclared ? padded.length : undefined,
      });
      request.write(isDeclared && !parsesFirst ? "{" : padded);
      const [response] = await once(request, "response");
      expect([response.statusCode, (await json(response)).error.code]).toEqual([
        413,
        limitsFirst ? -32000 : -32600,
      ]);
      request.destroy();
      expect(run).not.toHaveBeenCalled();
    },
  );

  test("refuses arguments that are nested 5,000 deep, and runs those of 900", async () => {
    const createNestedCall = (levels) =>
      withArgumentText(createCall(), `{"a":${"[".repeat(levels)}${"]".repeat(levels)}}`);
    expect((await expectRefused(createNestedCall(5000), 400, -32600)).error.message).toContain(
      "1000 levels",
    );
    expect((await postRequest(createNestedCall(900))).status).toBe(200);
  });

  test("continues after a client disconnects mid-request", async () => {
    const matchingCall = createCall("eu", "eu");
    const request = openRequest(matchingCall.headers);
    request.write(JSON.stringify(matchingCall.body));
    await setTimeout(50);
    request.destroy();
    await setTimeout(50);
    expect(run).not.toHaveBeenCalled();
    expect((await postRequest(matchingCall)).status).toBe(200);
  });

  test("reports no listing failure", () => {
    expect(onError.mock.calls.filter(([{ cause }]) => cause)).toEqual([]);
  });
});
