import { getRequestListener } from "@hono/node-server";
import { expect, test } from "vitest";
import { mirroringFetch } from "zod-mcp-header/client";
import { CLIENTS } from "../support/clients.js";
import { startHttpServer } from "../support/http.js";
import { createGuardedHandler } from "../support/stacks.js";
import { createTextResult, createWarehouseFactory } from "../support/warehouse.js";

// In a separate file, because Hono's adapter permanently replaces the global Request and Response.
test("the guard and the client work on Hono's own Request and Response", async () => {
  const { url, close } = await startHttpServer(
    getRequestListener(createGuardedHandler(createWarehouseFactory()).fetch),
  );
  const client = await CLIENTS.v2(url, mirroringFetch());
  expect(await client.callTool({ name: "sql", arguments: { region: "us" } })).toEqual(
    createTextResult({ region: "us" }),
  );
  expect((await client.listTools()).tools).toHaveLength(1);
  await client.close();
  close();
});
