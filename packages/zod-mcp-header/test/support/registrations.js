import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { toolInput } from "../../src/index.ts";
import { withMcpHeaders } from "../../src/server/index.ts";
import { echoArguments } from "./sdk.js";

/**
 * A factory for each supported form of tool input. Each accepts a Zod namespace `z` and a `shape`.
 */
export const INPUT_FORMS = {
  "a shape": (_, shape) => shape,
  "a schema": (z, shape) => z.object(shape),
  "a toolInput": (z, shape) => toolInput(z.object(shape)),
};

const registerTool = (server, name, inputSchema) =>
  withMcpHeaders(server).registerTool(name, { inputSchema }, echoArguments);

/**
 * The APIs that set a tool's input. `isSupported` restricts one to some server classes and forms.
 */
const REGISTRATION_METHODS = [
  { method: "registerTool", setInput: registerTool },
  {
    method: "update",
    setInput: (server, name, paramsSchema) =>
      registerTool(server, "draft", undefined).update({ name, paramsSchema }),
  },
  {
    method: "assignment",
    setInput: (server, name, input) => {
      registerTool(server, name, {}).inputSchema = input;
    },
  },
  {
    method: "tool",
    isSupported: (Server, form) => "tool" in Server.prototype && form === "a shape",
    setInput: (server, name, shape) =>
      withMcpHeaders(server).tool(name, "Text", shape, echoArguments),
  },
  {
    method: "registerToolTask",
    isSupported: (Server) => Server === McpServerV1,
    setInput: (server, name, inputSchema) =>
      withMcpHeaders(server).experimental.tasks.registerToolTask(name, { inputSchema }, {}),
  },
];

/** Returns each combination of registration API and input form that the class `Server` supports. */
export function getRegistrationMethods(Server) {
  return Object.entries(INPUT_FORMS).flatMap(([form, createInput]) =>
    REGISTRATION_METHODS.filter(({ isSupported }) => isSupported?.(Server, form) ?? true).map(
      ({ method, setInput }) => ({
        method,
        form,
        setInput: (server, name, z, shape) => setInput(server, name, createInput(z, shape)),
      }),
    ),
  );
}
