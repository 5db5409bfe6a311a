import { describe, expect, test } from "vitest";
import { getGuardOutcome, getGuardRefusal } from "../support/guard-outcome.js";
import { buildLegacyRequest } from "../support/requests.js";
import { createObjectSchema, createTaggedSchema } from "../support/schemas.js";

const tools = {
  sql: createObjectSchema({
    zone: createTaggedSchema("string", "Zone"),
    task: createObjectSchema({ kind: createTaggedSchema("string", "Kind") }),
  }),
  both: createObjectSchema({
    zone: createTaggedSchema("string", "Zone"),
    Zone: createTaggedSchema("string", "Other"),
  }),
};
const { headers } = buildLegacyRequest("ping", {}, { "mcp-param-zone": "eu" });
const buildCallBody = (args, name = "sql") =>
  `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"${name}","arguments":${args}}}`;
const matchingBody = buildCallBody('{"zone":"eu"}');

describe("a duplicate key", () => {
  test.each([
    buildCallBody('{"zone":"us","zone":"eu"}'),
    buildCallBody('{"zone":"eu","zone":"eu"}'),
    buildCallBody(String.raw`{"\u007aone":"us","zone":"eu"}`),
    buildCallBody(String.raw`{"zone":"eu","a/b":1,"a\/b" : 2}`),
    buildCallBody(String.raw`{"zone":"eu","😀":1,"\ud83d\uDE00":2}`),
    buildCallBody(String.raw`{"zone":"eu","a":"\\","a":"\""}`),
    buildCallBody('{"zone":"eu","rows":[[{"":1,"":2}]]}'),
    buildCallBody('{"zone":"eu","__proto__":1,"__proto__":2}'),
    buildCallBody('{"zone":"us"},"arguments":{"zone":"eu"}'),
    matchingBody.replace(/}$/, ',"method":"ping"}'),
  ])("is refused in %s", async (body) => {
    expect(await getGuardRefusal({ body, headers }, { tools })).toEqual({
      status: 400,
      id: 1,
      code: -32600,
      message: expect.stringContaining("has a duplicate key"),
    });
    const batch = { body: `[${matchingBody},${body}]`, headers };
    expect(await getGuardOutcome(batch, { tools })).toBe("400 -32600");
  });

  test.each([
    '{"zone":"eu","a":{"zone":"us"},"b":[{"zone":1},{"zone":2}]}',
    String.raw`{"zone":"eu","text":"{\"zone\":1,\"zone\":2}"}`,
    String.raw`{"zone":"eu","a:\\":":","a:\\\\":"\\\":"}`,
    '{"zone":"eu","__proto__":{},"constructor":null,"0":[],"00":[":"]}',
  ])("is not detected in %s", async (args) => {
    expect(await getGuardOutcome({ body: buildCallBody(args), headers }, { tools })).toBe("ran");
  });

  test("is detected after 200,000 other keys", async () => {
    const keys = Array.from({ length: 200_000 }, (_, index) => `"k${index}":0`).join();
    const getOutcome = (lastKey) =>
      getGuardOutcome(
        { body: buildCallBody(`{"zone":"eu",${keys},"${lastKey}":0}`), headers },
        { tools },
      );
    expect([await getOutcome("k"), await getOutcome("k0")]).toEqual(["ran", "400 -32600"]);
  });
});

describe("a key that differs only in case", () => {
  test.each([
    [buildCallBody('{"zone":"eu","ZONE":"us"}'), "zone"],
    [buildCallBody('{"zone":"eu","task":{"Kind":"a"}}'), "task.kind"],
    [buildCallBody('{"zone":"eu","task":{"\u212aind":"a"}}'), "task.kind"],
    [buildCallBody('{"zone":"eu","ta\u017fk":{"kind":"a"}}'), "task"],
    [buildCallBody('{"zone":"eu"},"Arguments":{"zone":"us"}'), "params.arguments"],
    [buildCallBody('{"zone":"eu"},"Name":"other"'), "params.name"],
    [buildCallBody('{"zone":"eu"},"_Meta":{}'), "params._meta"],
    [matchingBody.replace('"params"', '"Params"'), "params"],
    [matchingBody.replace('"method"', '"method":"ping","Method"'), "method"],
    [matchingBody.replace('"method"', '"result":{},"Method"'), "method"],
  ])("is refused at a path that the guard reads: %s", async (body, path) => {
    for (const rest of [[], [{ parsedBody: JSON.parse(body) }]]) {
      expect(await getGuardRefusal({ body, headers }, { tools }, ...rest)).toMatchObject({
        status: 400,
        id: 1,
        message: expect.stringContaining(`differs from ${path} only in case`),
      });
    }
  });

  test.each([
    buildCallBody('{"zone":"eu","path":1,"PATH":2,"env":{"zone":1,"Zone":2},"Name":3,"Kind":4}'),
    buildCallBody('{"zone":"eu","Zone":null}', "both"),
    '{"jsonrpc":"2.0","id":1,"method":"acme/get","params":{"Name":1,"Arguments":2}}',
  ])("is accepted at any other path: %s", async (body) => {
    expect(await getGuardOutcome({ body, headers }, { tools })).toBe("ran");
  });
});
