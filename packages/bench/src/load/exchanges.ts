import { z } from "zod";
import { compileHeaders, mcpHeader } from "zod-mcp-header";
import { createArray, getCyclicItem, type Tool } from "../tools.ts";

/** The number of distinct requests, which prevents the JIT from specializing on one value. */
const SAMPLE_COUNT = 240;
/** A prime, so that the samples spread over all of a server's tools. */
const STRIDE = 31;

const MODERN_REVISION = "2026-07-28";
const LEGACY_REVISION = "2025-11-25";

const META = {
  "io.modelcontextprotocol/protocolVersion": MODERN_REVISION,
  "io.modelcontextprotocol/clientCapabilities": {},
  "io.modelcontextprotocol/clientInfo": { name: "bench", version: "1.0.0" },
};

type RequestKind = "call" | "list";

/** The requests that each caller in a row sends. The default is one 2026-07-28 call. */
export interface Traffic {
  readonly requestKinds?: readonly RequestKind[];
  /** A `"legacy"` client sends no mirrored headers. `"mirroring"` is a legacy client that does. */
  readonly client?: "modern" | "legacy" | "mirroring";
}

export interface Reply {
  readonly status: number;
  readonly body: Buffer | string;
}

/** A request, and the substrings that its response body must contain. */
export interface Exchange {
  readonly headers: Record<string, string>;
  /** The headers that mirror the body. */
  readonly mirrored: Record<string, string>;
  readonly body: string;
  readonly expectedSubstrings: readonly string[];
}

/** Returns one request sequence per sample, as `traffic` specifies, for a server with `tools`. */
export function createRequestSequences(traffic: Traffic, tools: readonly Tool[]): Exchange[][] {
  const exchangesByKind = (traffic.requestKinds ?? ["call"]).map((kind) =>
    createExchanges(kind, traffic, tools),
  );
  return createArray(SAMPLE_COUNT, (sample) =>
    exchangesByKind.map((exchanges) => getCyclicItem(exchanges, sample)),
  );
}

function createExchanges(kind: RequestKind, traffic: Traffic, tools: readonly Tool[]): Exchange[] {
  const { client = "modern" } = traffic;
  const method = kind === "list" ? "tools/list" : "tools/call";
  const _meta = client === "modern" ? META : undefined;
  const headers = {
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
    "mcp-protocol-version": client === "modern" ? MODERN_REVISION : LEGACY_REVISION,
  };

  return createArray(SAMPLE_COUNT, (seed) => {
    const { name, createShape, createArguments } = getCyclicItem(tools, seed * STRIDE);
    const args = createArguments(seed, `SELECT * FROM orders WHERE id = ${seed}`);
    const { mirror } = compileHeaders(z.object(createShape(z, mcpHeader)));

    const id = `request-${seed}`;
    const params = kind === "list" ? { _meta } : { name, arguments: args, _meta };
    const mirrored = {
      "mcp-method": method,
      ...(kind !== "list" && { "mcp-name": name, ...mirror(args) }),
    };
    const expectedByKind = {
      call: `"text":"${name} ran"`,
      list: `"name":"${tools.at(-1)?.name}"`,
    };
    return {
      headers,
      mirrored: client === "legacy" ? {} : mirrored,
      body: JSON.stringify({ jsonrpc: "2.0", id, method, params }),
      expectedSubstrings: [`"id":"${id}"`, expectedByKind[kind]],
    };
  });
}

export function assertReply({ expectedSubstrings }: Exchange, reply: Reply): void {
  if (
    reply.status === 200 &&
    expectedSubstrings.every((substring) => reply.body.includes(substring))
  )
    return;
  const received = `${reply.status} ${JSON.stringify(String(reply.body).slice(0, 300))}`;
  throw new Error(
    `Expected 200 with ${expectedSubstrings.join(" and ")}, but received ${received}.`,
  );
}
