import type { HeaderParam } from "../schema/tags.ts";
import { getOwnProperty, isObject, type JsonObject } from "../wire/json.ts";
import { quoteText } from "../wire/text.ts";

export interface Tool {
  readonly name: string;
  readonly inputSchema: JsonObject;
}

export interface ScannedTool extends Tool {
  readonly params: readonly HeaderParam[];
}

/** Validates `entry` of a tool list, and returns it as a `Tool`. `index` is for error messages. */
export function parseTool(entry: unknown, index: number): Tool {
  const name = getOwnProperty(entry, "name");
  const inputSchema = getOwnProperty(entry, "inputSchema");
  if (typeof name !== "string") throw new Error(`tool number ${index + 1} has no name.`);
  if (!isObject(inputSchema)) throw new Error(`tool ${quoteText(name)} has no inputSchema object.`);
  return { name, inputSchema };
}

export function findMissingTagNames(
  params: readonly HeaderParam[],
  names: readonly string[],
): string[] {
  const presentNames = new Set(params.map(({ name }) => name.toLowerCase()));
  return names.filter((name) => !presentNames.has(name.toLowerCase()));
}
