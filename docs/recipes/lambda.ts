import { toNodeHandler } from "@modelcontextprotocol/node";
import express from "express";
import serverless from "serverless-http";
import mcp from "./server.ts";

const handleRequest = toNodeHandler(mcp);

const app = express();
app.all("/mcp", (req, res) => handleRequest(req, res));

// serverless-http buffers the response, so progress notifications arrive only with the result.
export const handler = serverless(app);
