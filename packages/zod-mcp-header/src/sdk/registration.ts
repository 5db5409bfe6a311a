import { findMissingTagError } from "../policy/requires.ts";
import { TOOLS } from "../wire/methods.ts";
import { quoteText } from "../wire/text.ts";
import { getZodAdapter } from "../zod/adapters/index.ts";
import { unwrapSchemaProxy } from "../zod/adapters/schema-proxy.ts";
import { convertShapeToObject } from "../zod/adapters/shape.ts";
import { isZodSchema } from "../zod/adapters/zod-schema.ts";
import { addToolNameToErrors } from "../zod/tool-table.ts";
import { type Registry, treatsSchemaAsShape } from "./internals.ts";
import { installSchemaProxy } from "./schema-proxies.ts";
import { getConversionOptions, type ServerState } from "./state.ts";
import { validateInput } from "./tool-tags.ts";
import type { RegisteredTool } from "./types.ts";

/**
 * Throws if any of the already registered `tools` is invalid under the options. Mutates nothing.
 */
export function validateExistingTools(tools: [string, RegisteredTool][], state: ServerState): void {
  for (const [name, tool] of tools) {
    assertNoSchemaInAnnotations(name, tool);
    resolveInputSchema(tool.inputSchema, name, state);
  }
}

/** Patches tool registration and updates to throw for an invalid tag or a missing required tag. */
export function installRegistrationValidation(registry: Registry, state: ServerState): void {
  const server = registry.owner;
  registry.skipSdkCheck();
  for (const [name, tool] of registry.getTools()) installUpdateValidation(tool, name, state);

  const hasShapeDetectionBug = treatsSchemaAsShape(server);
  registry.interceptRegistration((name, rawSchema, registerInput) => {
    const input = resolveInputSchema(rawSchema, name, state);
    const needsWorkaround =
      hasShapeDetectionBug &&
      isZodSchema(input) &&
      getZodAdapter(input).readNode(input).kind !== "object";
    const tool = registerInput(needsWorkaround ? {} : input);
    if (needsWorkaround) {
      tool.inputSchema = input;
      (registry.getTool(name) ?? tool).inputSchema = input;
    }
    assertNoSchemaInAnnotations(name, tool);
    installUpdateValidation(tool, name, state);
    refreshSchemaProxy(name, state);
    return tool;
  });

  if (state.sdk === "v1") return;
  // SDK v2 would convert a shape to a new object schema, and reject a Zod 3 shape.
  const { registerTool } = server;
  server.registerTool = (name, config, ...rest) => {
    const inputSchema = convertShapeToObject(config.inputSchema);
    const resolvedConfig = inputSchema === config.inputSchema ? config : { ...config, inputSchema };
    return registerTool.call(server, name, resolvedConfig, ...rest);
  };
}

function installUpdateValidation(
  tool: RegisteredTool,
  initialName: string,
  state: ServerState,
): void {
  const { update } = tool;
  let name = initialName;
  tool.update = (changes) => {
    const { paramsSchema: rawSchema, name: newName } = changes;
    // Validate first, so that a rejected update changes nothing. Some options are keyed by tool
    // name.
    const paramsSchema = rawSchema && resolveInputSchema(rawSchema, newName ?? name, state);
    if (newName && !rawSchema) resolveInputSchema(tool.inputSchema, newName, state);
    name = newName ?? name;
    // In SDK v1, `update` accepts only a shape.
    if (paramsSchema && state.sdk === "v1") tool.inputSchema = paramsSchema;
    update({ ...changes, paramsSchema: state.sdk === "v1" ? undefined : paramsSchema });
    refreshSchemaProxy(name, state);
  };
}

/**
 * Reinstalls the schema proxy of tool `name`, since middleware may add or update it during a
 * listing.
 */
function refreshSchemaProxy(name: string, state: ServerState): void {
  const tool = state.isListed && state.registry?.getTool(name);
  if (tool) installSchemaProxy(name, tool, state);
}

/**
 * Validates `rawSchema` as the input of tool `name`, and returns the schema to register. Errors are
 * both thrown and reported to `onError`, because the SDK swallows a factory's errors.
 */
function resolveInputSchema(rawSchema: unknown, name: string, state: ServerState): unknown {
  const { tags, requires, errorReporter, isEnforcing } = state.settings;
  try {
    const input = convertShapeToObject(unwrapSchemaProxy(rawSchema));
    // Reading a non-Zod schema requires converting it, which is deferred unless an option applies.
    if (!isZodSchema(input) && tags.rules.length + requires.size === 0) return input;
    const params = addToolNameToErrors(name, () =>
      validateInput(input, getConversionOptions(name, state)),
    );
    const missingTagError = params && findMissingTagError(name, params, TOOLS, state.settings);
    if (missingTagError && isEnforcing) throw missingTagError;
    if (missingTagError) errorReporter.reportOnce(missingTagError);
    return input;
  } catch (error) {
    errorReporter.reportOnce(error as Error);
    throw error;
  }
}

/**
 * Throws if `annotations` is a Zod schema. Older SDK v1 releases silently treat a schema passed to
 * `server.tool` as the tool's annotations.
 */
export function assertNoSchemaInAnnotations(name: string, { annotations }: RegisteredTool): void {
  if (!isZodSchema(annotations)) return;
  throw new TypeError(
    `Tool ${quoteText(name)}: server.tool accepts only a shape. Pass a Zod object schema to server.registerTool.`,
  );
}
