import type { Build } from "../builds.ts";
import { createSocketClients } from "../load/clients.ts";
import { createRequestSequences, type Traffic } from "../load/exchanges.ts";
import { createTools, type Setup } from "../server/setup.ts";
import type { Servers } from "../servers.ts";
import type { Row, Section } from "./row.ts";

/** How a row differs from one call to a server with the base configuration. */
interface Variant extends Traffic {
  readonly sharedSetup?: Setup;
  readonly librarySetup?: Setup;
  /** A second server for each side, to which the first forwards. */
  readonly upstream?: Setup;
  readonly comparedWith?: string;
}

function createRow(name: string, workload: string, variant: Variant = {}): Row {
  const { comparedWith = "the unwrapped SDK", sharedSetup = {}, librarySetup, upstream } = variant;

  async function prepareSide(servers: Servers, role: string, build: Build, setup: Setup) {
    const upstreamUrl = upstream && (await servers.start(`${role}-upstream`, build, upstream)).href;
    const url = await servers.start(role, build, { ...setup, upstreamUrl });
    return createSocketClients(url, createRequestSequences(variant, createTools(sharedSetup)));
  }

  return {
    name,
    workload,
    comparedWith,
    prepareLibrary: (servers, build) =>
      prepareSide(servers, build.name, build, {
        ...sharedSetup,
        checkedBy: "withMcpHeaders",
        ...librarySetup,
      }),
    prepareReference: (servers, build) => prepareSide(servers, "reference", build, sharedSetup),
  };
}

/** Returns two rows for `variant`: one of calls, and one of list-then-call sequences. */
function createRowPair(name: string, description: string, variant: Variant): Row[] {
  return [
    createRow(`${name}-call`, `${description}: a call`, variant),
    createRow(`${name}-list-and-call`, `${description}: a list request, then a call`, {
      ...variant,
      requestKinds: ["list", "call"],
    }),
  ];
}

export const baseSection: Section = {
  name: "base",
  title: "The base configuration",
  metric: "rate",
  warmUpSeconds: 15,
  rows: [
    createRow("list-and-call", "a list request, then a call", { requestKinds: ["list", "call"] }),
    createRow("list", "a list request", { requestKinds: ["list"] }),
    createRow("call", "a call"),
    createRow("older-call", 'a legacy client\'s call, with `olderClients: "allow"`', {
      client: "legacy",
      librarySetup: { olderClients: "allow" },
      comparedWith: "the unwrapped SDK, which does not validate these calls",
    }),
    ...createRowPair("large", "120 tools", { sharedSetup: { isLarge: true } }),
  ],
};

const SDK_V1: Variant = { client: "mirroring", comparedWith: "SDK v1, which validates no headers" };

export const setupsSection: Section = {
  name: "setups",
  title: "Other setups",
  metric: "rate",
  warmUpSeconds: 10,
  rows: [
    ...createRowPair("sparse", "2 of 20 tools tagged", { sharedSetup: { taggedToolCount: 2 } }),
    ...createRowPair("sparse-tool-input", "2 of 20 tools tagged, with `toolInput` on the others", {
      sharedSetup: { taggedToolCount: 2 },
      librarySetup: { hasToolInputIfUntagged: true },
    }),
    createRow("extended-call", "`.extend()` for each request: a call", {
      sharedSetup: { schemas: "extended" },
    }),
    ...createRowPair("factory", "schemas declared in the factory", {
      sharedSetup: { schemas: "declared" },
    }),
    ...createRowPair("tags", "`tags` on Zod", { librarySetup: { hasTagsOption: true } }),
    ...createRowPair("tags-json", "`tags` on JSON Schema", {
      sharedSetup: { schemas: "json" },
      librarySetup: { hasTagsOption: true },
    }),
    ...createRowPair("express", "Express, SDK v1 and Zod 3", {
      ...SDK_V1,
      sharedSetup: { stack: "express-v1" },
    }),
    createRow(
      "express-factory-call",
      "Express, SDK v1 and Zod 3, with schemas declared in the factory: a call",
      {
        ...SDK_V1,
        sharedSetup: { stack: "express-v1", schemas: "declared" },
      },
    ),
    createRow("call-middleware", "middleware on `tools/call`: a call", {
      sharedSetup: { middleware: "tools/call" },
    }),
    ...createRowPair("list-middleware", "middleware on `tools/list`", {
      sharedSetup: { middleware: "tools/list" },
    }),
  ],
};

const LOW_LEVEL: Variant = {
  sharedSetup: { isLowLevel: true },
  comparedWith: "an unwrapped `Server`, which does not validate tags",
};

export const listsSection: Section = {
  name: "lists",
  title: "Low-level servers and guards",
  metric: "rate",
  warmUpSeconds: 10,
  rows: [
    createRow("low-level", "a low-level `Server`", LOW_LEVEL),
    createRow("low-level-table", "a low-level `Server`, with `tools`", {
      ...LOW_LEVEL,
      librarySetup: { hasToolsOption: true },
    }),
    createRow("guard", "`guard`", { librarySetup: { checkedBy: "guard" } }),
    createRow("guard-table", "`guard`, with `tools`", {
      librarySetup: { checkedBy: "guard", hasToolsOption: true },
    }),
    ...createRowPair("guard-remote", "`guard` with `tags`, in front of a remote server", {
      upstream: { hasTagsOption: true },
      sharedSetup: { stack: "proxy" },
      librarySetup: { checkedBy: "guard" },
      comparedWith: "the same proxy without a guard",
    }),
    createRow("guard-middleware", "`guardMiddleware` on Fastify", {
      sharedSetup: { stack: "fastify" },
      librarySetup: { checkedBy: "guardMiddleware" },
    }),
  ],
};
