import http from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { guardMiddleware } from "zod-mcp-header/node";
import { createWarehouseFactory, input } from "../warehouse.js";

const guard = guardMiddleware({ tools: { sql: input } });
const handler = toNodeHandler(createMcpHandler(createWarehouseFactory()));

http
  .createServer((req, res) => guard(req, res, () => handler(req, res, req.body)))
  .listen(Number(process.env.PORT), "127.0.0.1");
