import { Hono } from "hono";
import { cors } from "hono/cors";
import { corsHeaders, toolsOf } from "zod-mcp-header/server";
import handler, { createServer } from "./server.ts";

const origin = process.env.APP_ORIGIN ?? "https://app.example.com";
const allowHeaders = corsHeaders(await toolsOf(createServer));

export default new Hono()
  .use("/mcp", cors({ origin, allowHeaders }))
  .all("/mcp", (c) => handler.fetch(c.req.raw));
