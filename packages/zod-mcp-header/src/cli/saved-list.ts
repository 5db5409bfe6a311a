import { createReadStream } from "node:fs";
import { createParser } from "eventsource-parser";
import { readBoundedBytes } from "../wire/bytes.ts";
import { getOwnProperty } from "../wire/json.ts";
import { quoteText } from "../wire/text.ts";
import { parseTool, type Tool } from "./tools.ts";

const MAX_MEBIBYTES = 64;
/** Detects an event stream: no line of a JSON document can start with `data:`. */
const DATA_LINE = /(^|[\r\n])data:/;

interface SavedList {
  readonly tools: readonly Tool[];
  readonly hasMorePages: boolean;
}

/**
 * Reads a tool list from `file`, or from standard input if `file` is `-`.
 *
 * @throws Error that names the source and the cause, if the input is unreadable or invalid.
 */
export async function readSavedList(file: string): Promise<SavedList> {
  const isStdin = file === "-";
  try {
    const text = await readText(isStdin ? process.stdin : createReadStream(file));
    if (text.trim() === "") throw new Error("it is empty.");
    const pages = DATA_LINE.test(text)
      ? parseEventStreamPages(text)
      : [getResult(parseDocument(text, "it"))];
    return {
      tools: pages.flatMap(getToolEntries).map(parseTool),
      hasMorePages: typeof getOwnProperty(pages.at(-1), "nextCursor") === "string",
    };
  } catch (error) {
    const source = isStdin ? "standard input" : quoteText(file);
    throw new Error(`Cannot read ${source}: ${(error as Error).message}`);
  }
}

async function readText(stream: AsyncIterable<Uint8Array>): Promise<string> {
  const bytes = await readBoundedBytes(stream, MAX_MEBIBYTES * 2 ** 20);
  if (!bytes) throw new Error(`it is larger than ${MAX_MEBIBYTES} MiB.`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("it is not UTF-8; save it as UTF-8.");
  }
}

/** Returns each `tools/list` result in the event stream `text`, and ignores other messages. */
function parseEventStreamPages(text: string): unknown[] {
  const messages: unknown[] = [];
  const parser = createParser({
    onEvent({ event = "message", data }) {
      // A server may open a stream with an event that has no data.
      if (event === "message" && data.trim() !== "")
        messages.push(parseDocument(data, "one of its events"));
    },
  });
  // Text copied from a terminal may have trailing spaces, and no blank line after the last event.
  for (const line of [...text.split(/\r\n?|\n/), ""]) parser.feed(`${line.trimEnd()}\n`);
  const pages = messages
    .map(getResult)
    .filter((result) => getOwnProperty(result, "tools") !== undefined);
  if (pages.length === 0) throw new Error("it is an event stream without a tools/list response.");
  return pages;
}

function parseDocument(text: string, subject: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${subject} is not JSON: ${(error as Error).message}.`);
  }
}

/** Returns `document.result`, or `document` itself if it has none. Throws for an error reply. */
function getResult(document: unknown): unknown {
  const error = getOwnProperty(document, "error");
  if (!error) return getOwnProperty(document, "result") ?? document;
  // In an OAuth error response, `error` is a string.
  const message = getOwnProperty(error, "message") ?? error;
  const detail = typeof message === "string" ? `: ${quoteText(message)}` : "";
  throw new Error(`it is a JSON-RPC error, not a list${detail}.`);
}

function getToolEntries(result: unknown): unknown[] {
  const entries = getOwnProperty(result, "tools") ?? result;
  if (Array.isArray(entries)) return entries;
  throw new Error("it is not a tools/list response, its result, or an array of tools.");
}
