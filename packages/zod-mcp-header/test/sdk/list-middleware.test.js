import { fromJsonSchema } from "@modelcontextprotocol/server";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { mcpHeader } from "../../src/index.ts";
import { createObjectSchema, createTaggedSchema } from "../support/schemas.js";
import { INFO } from "../support/sdk.js";
import { TRANSPORTS } from "../support/transports.js";
import { createMcpServer, getOutcome, SQL, startWrappedServer } from "../support/wrapped-server.js";

// Calls and lists are validated against the tool's registration, whatever modifies the list.

const createRegionHeader = (value) => ({ "mcp-param-region": value });
const TAGGED = createObjectSchema({ region: createTaggedSchema("string", "Region") });
const UNTAGGED = createObjectSchema({ region: { type: "string" } });

const createListMiddleware = (editTools) => async (request, context, next) => {
  const result = await next(request, context);
  return { ...result, tools: editTools(result.tools) };
};

/** Returns an `editTools` callback that lists the tool `name` with `inputSchema`. */
const createSchemaReplacer = (name, inputSchema) => (tools) =>
  tools.map((tool) => (tool.name === name ? { ...tool, inputSchema } : tool));

/** Returns the outcomes of calls to `name` with a mismatched, a matching and a missing header. */
async function getOutcomes({ call }, name) {
  const outcomes = [];
  for (const header of ["us", "eu", undefined]) {
    outcomes.push(getOutcome(await call({ region: "eu" }, createRegionHeader(header), name)));
  }
  return outcomes;
}
const ENFORCED = ["Mcp-Param-Region different", "ran", "Mcp-Param-Region missing"];

const wrapListHandler =
  (handler, editTools) =>
  async (...args) => {
    const result = await handler(...args);
    return { ...result, tools: editTools(result.tools) };
  };

function replaceHandler({ server }, editTools) {
  const handlers = server._requestHandlers;
  handlers.set("tools/list", wrapListHandler(handlers.get("tools/list"), editTools));
}

/** Each factory returns a wrapped server whose list is modified by `editTools`. */
const LIST_MODIFIERS = {
  "the private handler, after the wrap"(sdk, run, wrap, editTools) {
    const server = createMcpServer(sdk, run, wrap);
    replaceHandler(server, editTools);
    return server;
  },
  "the private handler, before the wrap"(sdk, run, wrap, editTools) {
    const server = createMcpServer(sdk, run);
    replaceHandler(server, editTools);
    return wrap(server);
  },
  "a class that wraps the handler as it is set": (sdk, run, wrap, editTools) =>
    createMcpServer(sdk, run, (mcpServer) => {
      const prototype = Object.getPrototypeOf(mcpServer.server);
      let isFirst = true;
      function setRequestHandler(method, handler) {
        prototype.setRequestHandler.call(
          this,
          method,
          isFirst ? wrapListHandler(handler, editTools) : handler,
        );
        isFirst = false;
      }
      Object.setPrototypeOf(mcpServer.server, { __proto__: prototype, setRequestHandler });
      return wrap(mcpServer);
    }),
};

const SDK_2_6_LIST_MODIFIERS = {
  middleware(sdk, run, wrap, editTools) {
    const server = createMcpServer(sdk, run, wrap);
    server.server.use("tools/list", createListMiddleware(editTools));
    return server;
  },
  "an extension"(sdk, run, wrap, editTools) {
    const setup = (context) => context.use("tools/list", createListMiddleware(editTools));
    const extensions = [{ id: "com.example/edit", setup }];
    return createMcpServer(sdk, run, () => wrap(new sdk.McpServer(INFO, { extensions })));
  },
};

const SDK_2_6_TRANSPORTS = TRANSPORTS.filter(({ name }) =>
  /^SDK 2.6, (2026|2025.*|a session)$/.test(name),
);
const ONE_TRANSPORT_PER_SDK = TRANSPORTS.filter(({ name }) => /2026$|stateless$/.test(name));

const createCases = (transports, modifiers) =>
  transports.flatMap((transport) =>
    Object.entries(modifiers).map(([modifierName, create]) => ({
      transportName: transport.name,
      modifierName,
      transport,
      create,
    })),
  );

describe.each([
  ...createCases(ONE_TRANSPORT_PER_SDK, LIST_MODIFIERS),
  ...createCases(SDK_2_6_TRANSPORTS, SDK_2_6_LIST_MODIFIERS),
])("on $transportName, with a list that is modified by $modifierName", ({ transport, create }) => {
  async function startServer(editTools, options) {
    const editSpy = vi.fn(editTools);
    const server = await startWrappedServer(transport, create, options, editSpy);
    const requestList = async () =>
      (await server.send(transport.buildRequest("tools/list", {}))).reply.result;
    const listNames = async () => (await requestList()).tools.map(({ name }) => name);
    return { ...server, editSpy, requestList, listNames };
  }

  test("a call runs no listing, and so does not depend on permission to list", async () => {
    const server = await startServer(() => expect.unreachable("no scope"), {
      tags: { text: "Text" },
      serves: { Region: "eu" },
    });
    expect(await getOutcomes(server, "sql")).toEqual(ENFORCED);
    const undeclaredHeader = { "mcp-param-other": "x" };
    expect(getOutcome(await server.call({}, undeclaredHeader, "plain"))).toBe("ran");
    expect([server.editSpy.mock.calls, server.getErrors()]).toEqual([[], []]);
  });

  test.each([
    ["adds a tag", "plain", TAGGED],
    ["moves a tag", "sql", createObjectSchema({ zone: createTaggedSchema("string", "Region") })],
    ["renames a tag", "sql", createObjectSchema({ region: createTaggedSchema("string", "Area") })],
    [
      "puts a tag in an array",
      "plain",
      createObjectSchema({ all: { type: "array", items: TAGGED } }),
    ],
  ])("if it %s, that tool is omitted, and onError receives the fix", async (_, name, schema) => {
    const server = await startServer(createSchemaReplacer(name, schema));
    for (const _ of [1, 2])
      expect(await server.listNames()).toEqual([name === "sql" ? "plain" : "sql"]);
    expect(server.getErrors()).toEqual([
      expect.stringMatching(
        `"${name}"[^]*Put the tag in the tool's schema, or add the argument to the "tags" option`,
      ),
    ]);
    expect(await getOutcomes(server, "sql")).toEqual(ENFORCED);
  });

  test("an entry of tags does not authorize a tag nested in its argument", async () => {
    const server = await startServer(
      createSchemaReplacer("plain", createObjectSchema({ region: TAGGED })),
      {
        tags: { region: "Region" },
      },
    );
    expect(await server.listNames()).toEqual(["sql"]);
    expect(server.getErrors()).toContainEqual(
      expect.stringContaining("not in the registered tool"),
    );
  });

  test("in report mode, a tool with an extra tag is listed and reported", async () => {
    const server = await startServer(createSchemaReplacer("plain", TAGGED), { mode: "report" });
    expect([await server.listNames(), server.getErrors().length]).toEqual([["sql", "plain"], 1]);
  });

  test.each([TAGGED, UNTAGGED])(
    "an argument that it adds is tagged by tags: case %#",
    async (schema) => {
      const server = await startServer(createSchemaReplacer("plain", schema), {
        tags: { region: "Region" },
      });
      expect((await server.requestList()).tools[1].inputSchema).toEqual(TAGGED);
      expect(await getOutcomes(server, "plain")).toEqual(ENFORCED);
      expect(getOutcome(await server.call({}, createRegionHeader("eu"), "plain"))).toBe(
        "Mcp-Param-Region unexpected",
      );
      expect(server.getErrors()).toEqual([]);
    },
  );

  test("a call that triggers a listing ignores listed tags that are not in the tags option", async () => {
    const nested = createObjectSchema({ a: createTaggedSchema("string", "Nested") });
    const schema = createObjectSchema({
      region: { type: "string" },
      other: createTaggedSchema("string", "Other"),
      nested,
    });
    const server = await startServer(createSchemaReplacer("plain", schema), {
      tags: { region: "Region" },
    });
    const args = { region: "eu", other: "x", nested: { a: "x" } };
    expect(getOutcome(await server.call(args, createRegionHeader("eu"), "plain"))).toBe("ran");
  });

  test("no listing runs for an entry of tags that the call does not use", async () => {
    const server = await startServer(() => expect.unreachable("no scope"), {
      // In `sql` the tag is on another argument.
      tags: { zone: "Region", text: "Text" },
      serves: { Region: "eu", Text: "a" },
    });
    expect(await getOutcomes(server, "sql")).toEqual(ENFORCED);
    const textHeader = { "mcp-param-text": "a" };
    expect(getOutcome(await server.call({ text: "a" }, textHeader, "plain"))).toBe("ran");
  });

  test("a list that hides the tool does not let an unregistered argument bypass its tag", async () => {
    const server = await startServer(() => [], { tags: { zone: "Zone" } });
    const getCallOutcome = async (...call) => getOutcome(await server.call(...call, "plain"));
    expect(await getCallOutcome({ zone: "b" }, { "mcp-param-zone": "a" })).toBe(-32602);
    expect(await getCallOutcome({ zone: "b" }, {})).toBe(-32602);
    expect(await getCallOutcome({}, {})).toBe("ran");
  });

  test("serves applies to an argument that only the list declares, even if it is absent", async () => {
    const zone = createObjectSchema({ zone: { type: "string" } });
    const server = await startServer(createSchemaReplacer("plain", zone), {
      tags: { zone: "Zone" },
      serves: { Zone: "a" },
    });
    const getCallOutcome = async (zone) =>
      getOutcome(await server.call({ zone }, { "mcp-param-zone": zone }, "plain"));
    expect([await getCallOutcome("a"), await getCallOutcome("b"), await getCallOutcome()]).toEqual([
      "ran",
      -31421,
      -31421,
    ]);
  });

  test("a tag may change its case, and a schema may gain an argument", async () => {
    const schema = createObjectSchema({
      region: createTaggedSchema("string", "REGION"),
      context: { type: "string" },
    });
    const server = await startServer(createSchemaReplacer("sql", schema));
    expect([await server.listNames(), server.getErrors()]).toEqual([["sql", "plain"], []]);
  });

  test.each([
    ["has no tag", UNTAGGED],
    ["is untagged in a union", { type: "object", anyOf: [UNTAGGED, createObjectSchema({})] }],
    [
      "has a type that clients refuse",
      createObjectSchema({ region: createTaggedSchema(["string", "null"], "Region") }),
    ],
  ])("if an argument %s, onError is called, and the header is required", async (_, schema) => {
    const server = await startServer(createSchemaReplacer("sql", schema));
    expect(await server.listNames()).toEqual(["sql", "plain"]);
    expect(server.getErrors()).toEqual([
      expect.stringMatching(/"sql".*"Region".*still require Mcp-Param-Region.*optionalHeaders/),
    ]);
    expect(await getOutcomes(server, "sql")).toEqual(ENFORCED);
  });

  test.each([
    [{ optionalHeaders: ["region"] }, true],
    [{ olderClients: "allow" }, !transport.isModern],
  ])("%j may declare that a tag is intentionally unlisted", async (options, isExempt) => {
    const server = await startServer(createSchemaReplacer("sql", UNTAGGED), options);
    await server.requestList();
    expect(server.getErrors()).toHaveLength(isExempt ? 0 : 1);
    expect(await getOutcomes(server, "sql")).toEqual(isExempt ? ENFORCED.with(2, "ran") : ENFORCED);
  });

  test.each([
    ["the argument", createSchemaReplacer("sql", createObjectSchema({}))],
    ["the tool", () => []],
  ])(
    "if it hides %s, nothing is reported, and the tag and serves are enforced",
    async (_, editTools) => {
      const server = await startServer(editTools, {
        serves: { Region: "eu" },
        tags: { shard: "Shard" },
      });
      await server.requestList();
      expect(await getOutcomes(server, "sql")).toEqual(ENFORCED);
      expect(getOutcome(await server.call({ region: "us" }, createRegionHeader("us")))).toBe(
        -31421,
      );
      expect(getOutcome(await server.call({}, {}))).toBe(-31421);
      expect(server.getErrors()).toEqual([]);
    },
  );

  test("a tool that only the list declares is validated against the list", async () => {
    const server = await startServer((tools) => [...tools, { name: "added", inputSchema: TAGGED }]);
    expect(await server.listNames()).toEqual(["sql", "plain", "added"]);
    const [mismatchedOutcome, , missingOutcome] = await getOutcomes(server, "added");
    expect([mismatchedOutcome, missingOutcome]).toEqual([ENFORCED[0], ENFORCED[2]]);
  });
});

describe.each(SDK_2_6_TRANSPORTS)("on $name", (transport) => {
  test("a tagged tool that an extension adds is enforced", async () => {
    const server = await startWrappedServer(transport, (sdk, run, wrap) => {
      const setup = (context) => {
        context.use(
          "tools/list",
          createListMiddleware((tools) => [...tools, { name: "added", inputSchema: TAGGED }]),
        );
        context.use("tools/call", ({ params }) => run(params.arguments));
      };
      const server = wrap(
        new sdk.McpServer(INFO, { extensions: [{ id: "com.example/add", setup }] }),
      );
      server.registerTool("sql", { inputSchema: SQL }, run);
      return server;
    });
    expect(await getOutcomes(server, "added")).toEqual(ENFORCED);
  });

  test.each(["enables", "registers"])(
    "a tool that middleware %s during a listing is listed with its tags",
    async (action) => {
      const inputSchema = z.object({ region: mcpHeader(z.string().nullable(), "Region") });
      const server = await startWrappedServer(transport, (sdk, run, wrap) => {
        const server = wrap(new sdk.McpServer(INFO));
        const config = action === "enables" ? { inputSchema } : {};
        let tool = server.registerTool(action === "registers" ? "other" : "sql", config, run);
        tool.disable();
        server.server.use("tools/list", (request, context, next) => {
          if (action !== "registers") tool.enable();
          else if (!tool.enabled) tool = server.registerTool("sql", { inputSchema }, run);
          return next(request, context);
        });
        return server;
      });
      const { reply } = await server.send(transport.buildRequest("tools/list", {}));
      expect(reply.result.tools[0].inputSchema.properties).toEqual(TAGGED.properties);
    },
  );

  test.each([
    [
      "updates it",
      () => z.object({ region: z.string() }),
      (tool) => (request, context, next) =>
        tool.update({ paramsSchema: SQL }) ?? next(request, context),
    ],
    [
      "edits its JSON Schema in place",
      () => fromJsonSchema(structuredClone(UNTAGGED)),
      () =>
        createListMiddleware((tools) => {
          tools[0].inputSchema.properties.region["x-mcp-header"] = "Region";
          return tools;
        }),
    ],
  ])(
    "a tool is omitted if it gains its tag only as middleware %s",
    async (_, createInput, createMiddleware) => {
      const server = await startWrappedServer(transport, (sdk, run, wrap) => {
        const server = wrap(new sdk.McpServer(INFO));
        const tool = server.registerTool("sql", { inputSchema: createInput() }, run);
        server.server.use("tools/list", createMiddleware(tool));
        return server;
      });
      expect(
        (await server.send(transport.buildRequest("tools/list", {}))).reply.result.tools,
      ).toEqual([]);
      expect(server.getErrors()).toEqual([
        expect.stringMatching(/"Region" is in the list, but not/),
      ]);
    },
  );

  /** Starts a factory whose servers all register the same `json` schema object. */
  function startWithJson(json, editTools, options) {
    const inputSchema = fromJsonSchema(json);
    const create = (sdk, run, wrap) => {
      const server = wrap(new sdk.McpServer(INFO));
      server.registerTool("sql", { inputSchema }, run);
      server.server.use("tools/list", createListMiddleware(editTools));
      return server;
    };
    return startWrappedServer(transport, create, options);
  }
  const listTools = async ({ send }) =>
    (await send(transport.buildRequest("tools/list", {}))).reply.result.tools;

  test.each([
    ["a tag", TAGGED, {}, (properties) => delete properties.region["x-mcp-header"], 1],
    ["a tagged argument", TAGGED, {}, (properties) => delete properties.region, 0],
    [
      "an argument in tags",
      UNTAGGED,
      { region: "Region" },
      (properties) => delete properties.region,
      0,
    ],
  ])(
    "middleware that deletes %s from a listed JSON Schema does not disable the check",
    async (_, schema, tags, deleteProperty, errorCount) => {
      const json = structuredClone(schema);
      const editTools = (tools) => deleteProperty(tools[0].inputSchema.properties) && tools;
      const server = await startWithJson(json, editTools, { tags });
      await listTools(server);
      expect(await getOutcomes(server, "sql")).toEqual(ENFORCED);
      expect([json, server.getErrors().length]).toEqual([schema, errorCount]);
    },
  );

  test("the tags option still applies to a JSON Schema if middleware lists it under another name", async () => {
    const renameTools = (tools) => tools.map((tool) => ({ ...tool, name: `db_${tool.name}` }));
    const tags = { region: { name: "Region", only: ["sql"] } };
    const server = await startWithJson(UNTAGGED, renameTools, { tags });
    expect(await listTools(server)).toMatchObject([{ name: "db_sql", inputSchema: TAGGED }]);
    expect((await getOutcomes(server, "db_sql"))[0]).toBe(ENFORCED[0]);
  });

  test("a tool is omitted if middleware tags the JSON Schema that it was registered with", async () => {
    const server = await startWrappedServer(transport, (sdk, run, wrap) => {
      const server = wrap(new sdk.McpServer(INFO));
      const json = structuredClone(UNTAGGED);
      server.registerTool("sql", { inputSchema: fromJsonSchema(json) }, run);
      server.server.use("tools/list", (request, context, next) => {
        Object.assign(json, TAGGED);
        return next(request, context);
      });
      return server;
    });
    expect([await listTools(server), server.getErrors().length]).toEqual([[], 1]);
  });

  test("a JSON Schema that is tagged between two listings is listed in its serialized form", async () => {
    const json = createObjectSchema({
      region: { type: "string" },
      since: { default: new Date(0) },
    });
    const server = await startWithJson(json, (tools) => tools);
    await listTools(server);
    json.properties.region["x-mcp-header"] = "Region";
    expect((await listTools(server))[0].inputSchema).toEqual(JSON.parse(JSON.stringify(json)));
    expect([await getOutcomes(server, "sql"), server.getErrors()]).toEqual([ENFORCED, []]);
  });

  test("a disabled tool that middleware enables for the call is checked", async () => {
    const server = await startWrappedServer(transport, (sdk, run, wrap) => {
      const server = wrap(new sdk.McpServer(INFO));
      const tool = server.registerTool("sql", { inputSchema: SQL }, run);
      tool.disable();
      server.server.use(
        "tools/call",
        (request, context, next) => tool.enable() ?? next(request, context),
      );
      return server;
    });
    expect(await getOutcomes(server, "sql")).toEqual(ENFORCED);
  });
});

describe.each(ONE_TRANSPORT_PER_SDK)("on $name", (transport) => {
  test.each([
    ["before it has tools", undefined, true],
    ["after it has tools", undefined, false],
    ["with the capability for tools", { capabilities: { tools: {} } }, true],
  ])(
    "a plain server that is wrapped %s does not list for a call",
    async (_, options, isWrappedFirst) => {
      const computeDefault = vi.fn(() => "x");
      const server = await startWrappedServer(transport, (sdk, run, wrap) => {
        const server = new sdk.McpServer(INFO, options);
        if (isWrappedFirst) wrap(server);
        server.registerTool(
          "other",
          { inputSchema: { a: z.string().default(computeDefault) } },
          run,
        );
        server.registerTool("sql", { inputSchema: SQL }, run);
        server.server.use?.("tools/call", (request, context, next) => next(request, context));
        // SDK 2.0 converts each tool as it is registered.
        computeDefault.mockClear();
        return wrap(server);
      });
      expect(await getOutcomes(server, "sql")).toEqual(ENFORCED);
      expect(computeDefault).not.toHaveBeenCalled();
    },
  );
});
