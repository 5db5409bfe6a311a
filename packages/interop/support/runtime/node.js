import { pathToFileURL } from "node:url";
import { serve } from "@hono/node-server";

// Serves the module in the first argument: its default export, or else its handler for each method.

const app = await import(pathToFileURL(process.argv[2]));
const dispatchByMethod = (request) =>
  app[request.method]?.(request) ?? new Response(null, { status: 405 });

serve({
  fetch: app.default?.fetch ?? dispatchByMethod,
  hostname: "127.0.0.1",
  port: Number(process.env.PORT),
});
