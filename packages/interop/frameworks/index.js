// For the tests that use these packages directly, and cannot resolve them from where they are.

export { createMCPClient } from "@ai-sdk/mcp";
export { StreamableHTTPTransport } from "@hono/mcp";
export { registerAppTool } from "@modelcontextprotocol/ext-apps/server";
export { createMcpHonoApp } from "@modelcontextprotocol/hono";
export { instrument } from "@posthog/mcp";
export * as Sentry from "@sentry/core";
export { ServerRuntimeClient, wrapMcpServerWithSentry } from "@sentry/core/server";
export { track } from "agentcat";
