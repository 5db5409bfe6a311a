import { serve } from "@hono/node-server";
import { proxy } from "hono/proxy";
import { guard } from "zod-mcp-header/server";
import { waitForPort } from "./port.ts";
import { HOST, type Setup, TAGS } from "./setup.ts";

/** Forwards each request to `upstreamUrl`. With `checkedBy`, a guard with `tags` is in front. */
export async function startServer({ upstreamUrl, checkedBy }: Setup): Promise<number> {
  const forwardRequest = (request: Request) => proxy(upstreamUrl as string, { raw: request });
  const fetch = checkedBy ? guard(forwardRequest, { tags: TAGS }) : forwardRequest;
  return waitForPort(serve({ fetch: (request) => fetch(request), hostname: HOST, port: 0 }));
}
