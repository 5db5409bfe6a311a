import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Build } from "../builds.ts";
import { createRequestSequences } from "../load/exchanges.ts";
import type { Client } from "../measure.ts";
import { createTools } from "../server/setup.ts";
import type { Servers } from "../servers.ts";
import type { Section } from "./row.ts";

/** Both sides call an unwrapped SDK server, which refuses a call that is missing a header. */
async function prepareClient(
  servers: Servers,
  build: Build,
  isMirroring: boolean,
): Promise<Client[]> {
  const url = await servers.start(isMirroring ? build.name : "reference", build, {});
  const { createFetchClient }: typeof import("../load/fetch-client.ts") = await import(
    pathToFileURL(join(build.sourceDirectory, "load/fetch-client.ts")).href
  );
  return [createFetchClient(url, createRequestSequences({}, createTools({})).flat(), isMirroring)];
}

export const clientSection: Section = {
  name: "client",
  title: "The client",
  metric: "rate",
  warmUpSeconds: 10,
  rows: [
    {
      name: "mirroring-fetch",
      workload: "calls in sequence through `mirroringFetch`",
      comparedWith: "plain `fetch`, with precomputed headers",
      prepareLibrary: (servers, build) => prepareClient(servers, build, true),
      prepareReference: (servers, build) => prepareClient(servers, build, false),
    },
  ],
};
