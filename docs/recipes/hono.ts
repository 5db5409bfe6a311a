import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import handler from "./server.ts";

const app = new Hono();
app.use("/mcp", bearerAuth({ token: process.env.API_TOKEN ?? crypto.randomUUID() }));
app.all("/mcp", (c) => handler.fetch(c.req.raw));

serve({ fetch: app.fetch, hostname: "127.0.0.1", port: Number(process.env.PORT ?? 3000) });
