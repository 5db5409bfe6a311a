import {
  describeUntaggedServes,
  findRulesWithoutTag,
  getServesRulesNeedingTag,
  reportServesTypeMismatch,
  reportUnusedTags,
} from "../policy/configuration-errors.ts";
import { ErrorReporter } from "../policy/error-reporter.ts";
import { findMissingTagError } from "../policy/requires.ts";
import { McpHeaderSchemaError, type SchemaIssue } from "../schema/issues.ts";
import { scanSchema } from "../schema/scan.ts";
import { formatTagName, getTagKey, type HeaderParam, NO_TAGS } from "../schema/tags.ts";
import { EVENTS, type ListKind, TOOLS } from "../wire/methods.ts";
import { zod3Adapter } from "../zod/adapters/v3.ts";
import { hasSource, isZodSchema } from "../zod/adapters/zod-schema.ts";
import { getWalkParams } from "../zod/params.ts";
import { addToolNameToErrors, compileTools, type ToolTable } from "../zod/tool-table.ts";
import { walkSchema } from "../zod/walk.ts";
import { isZod3ListingError, Registry } from "./internals.ts";
import { readListedTools } from "./listed-schema.ts";
import { UNTAGGED_LIST_ERROR } from "./outgoing-list.ts";
import { assertNoSchemaInAnnotations } from "./registration.ts";
import type { ServerState } from "./state.ts";
import { createRegistryToolSet, getToolInput } from "./tool-tags.ts";
import type { McpServer } from "./types.ts";

/**
 * Throws every error in a wrapped server's tags and options that a listing or call would report to
 * `onError`. Several errors are thrown as one `AggregateError`.
 *
 * @param listEntries Returns the entries of the server's list of `kind`.
 */
export async function assertValidConfiguration(
  state: ServerState,
  listEntries: (kind: ListKind) => Promise<unknown[]>,
): Promise<void> {
  const errors: Error[] = [];
  const { settings } = state;
  const collectError = (error: Error): unknown =>
    error.cause !== UNTAGGED_LIST_ERROR && errors.push(error);
  state.settings = { ...settings, errorReporter: ErrorReporter.getOrCreate(collectError) };
  try {
    await reportConfigurationErrors(state, listEntries);
  } catch (listingError) {
    // Prefer the collected errors: a listing that fails on one has only the start of its message.
    if (errors.length === 0) throw listingError;
  } finally {
    state.settings = settings;
  }

  const [firstError, ...remainingErrors] = errors;
  if (!firstError) return;
  if (remainingErrors.length === 0) throw firstError.cause ?? firstError;
  throw new AggregateError(errors, errors.map(({ message }) => message).join("\n"));
}

async function reportConfigurationErrors(
  state: ServerState,
  listEntries: (kind: ListKind) => Promise<unknown[]>,
): Promise<void> {
  const { registry, table, settings } = state;
  const toolEntries = await listEntries(TOOLS);
  // A server without event types may fail this request.
  const eventEntries = await listEntries(EVENTS).catch(() => []);

  const tools = [readListedTools(toolEntries, TOOLS, state)];
  if (registry) tools.unshift(createRegistryToolSet(registry, state));
  // A `tools` function cannot be called without a request.
  if (table && typeof table !== "function") {
    tools[0] = compileTools(await table, (tool) => settings.tags.getTags(tool));
  }
  const events = readListedTools(eventEntries, EVENTS, state);
  const toolSets = [...tools, events];

  reportUnusedTags(toolSets, settings, [...toolEntries, ...eventEntries]);
  const rulesWithoutTag = findRulesWithoutTag(toolSets, getServesRulesNeedingTag(settings));
  if (rulesWithoutTag.length > 0)
    settings.errorReporter.reportOnce(describeUntaggedServes(rulesWithoutTag, toolSets));

  // A registered tool is validated against its registration, regardless of its list entry.
  const toolsByName = new Map(tools.toReversed().flatMap((set) => [...set]));
  for (const [kind, set] of [
    [TOOLS, toolsByName],
    [EVENTS, events],
  ] as const) {
    for (const [name, { params, issues }] of set) {
      const error =
        issues.length > 0
          ? new McpHeaderSchemaError(issues, String(name), kind.noun)
          : findMissingTagError(name, params, kind, settings);
      if (error) settings.errorReporter.reportOnce(error);
    }
  }
  for (const [, { params }] of toolSets.flatMap((set) => [...set])) {
    for (const param of params) reportServesTypeMismatch(param, settings);
  }
}

/**
 * Throws if the Zod schema of a registered tool has a tag that is invalid, or that is missing from
 * the result of `listTools`.
 */
export async function assertNoLostTags(
  server: McpServer,
  listTools: () => Promise<ToolTable>,
): Promise<void> {
  const taggedTools = new Registry(server).getTools().flatMap(([name, tool]) => {
    assertNoSchemaInAnnotations(name, tool);
    const input = getToolInput(tool);
    const walk = isZodSchema(input) && addToolNameToErrors(name, () => walkSchema(input));
    if (!walk || walk.tags.length === 0) return [];
    const params = addToolNameToErrors(name, () => getWalkParams(walk, NO_TAGS));
    return { name, tool, params, isZod3: walk.nodes[0]?.adapter === zod3Adapter };
  });
  if (taggedTools.length === 0) return;

  // A disabled tool would lose its tag once it is enabled, so it is listed too.
  const disabledTools = taggedTools.filter(({ tool }) => !tool.enabled);
  for (const { tool } of disabledTools) tool.enabled = true;
  const listing = await listTools()
    .catch((error: Error): ToolTable => {
      if (!isZod3ListingError(error)) throw error;
      return Object.fromEntries(
        taggedTools.filter(({ isZod3 }) => isZod3).map(({ name }) => [name, null]),
      );
    })
    .finally(() => {
      for (const { tool } of disabledTools) tool.enabled = false;
    });

  for (const { name, tool, params } of taggedTools) {
    // If this library published the schema, only middleware can have removed a tag.
    if (!Object.hasOwn(listing, name) || hasSource(tool.inputSchema)) continue;
    const listedTagKeys = new Set(scanSchema(listing[name]).params.map(getTagKey));
    const lostParams = params.filter((param) => !listedTagKeys.has(getTagKey(param)));
    if (lostParams.length > 0)
      throw new McpHeaderSchemaError(lostParams.map(createUnpublishedIssue), name);
  }
}

function createUnpublishedIssue({ name, path }: HeaderParam): SchemaIssue {
  const message = `${formatTagName(name)} is in the Zod schema, but the SDK does not list it where clients can use it. Wrap the server in withMcpHeaders(), or the schema in toolInput().`;
  return { code: "unpublished", path, message };
}
