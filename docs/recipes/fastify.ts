import { toNodeHandler } from "@modelcontextprotocol/node";
import Fastify from "fastify";
import handler from "./server.ts";

const handleRequest = toNodeHandler(handler);

const app = Fastify();
app.all("/mcp", (request, reply) => handleRequest(request.raw, reply.hijack().raw, request.body));
await app.listen({ host: "127.0.0.1", port: Number(process.env.PORT ?? 3000) });
