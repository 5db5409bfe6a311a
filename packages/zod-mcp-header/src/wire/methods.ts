import { EVENT_NOT_FOUND, INVALID_PARAMS } from "./errors.ts";

/** A list whose entries have an `inputSchema`. An event type is mirrored just as a tool is. */
export interface ListKind {
  readonly method: string;
  /** The property of the result that contains the entries. */
  readonly resultKey: string;
  /** The term for one entry in error messages. */
  readonly noun: string;
  /** The JSON-RPC error code for a call to an unknown entry. */
  readonly unknownCode: number;
}

export const TOOLS: ListKind = {
  method: "tools/list",
  resultKey: "tools",
  noun: "tool",
  unknownCode: INVALID_PARAMS,
};
export const EVENTS: ListKind = {
  method: "events/list",
  resultKey: "events",
  noun: "event",
  unknownCode: EVENT_NOT_FOUND,
};
export const LIST_KINDS: readonly ListKind[] = [TOOLS, EVENTS];

export const CANCEL_METHOD = "notifications/cancelled";

/** The values that a method mirrors in headers other than `Mcp-Method`. */
interface MirroringRule {
  /** The property of `params` that `Mcp-Name` mirrors. If unset, the method has no `Mcp-Name`. */
  readonly name?: string;
  /**
   * Set for the methods that 2026-07-28 removed, and for which it therefore requires no `Mcp-Name`.
   */
  readonly isNameOptional?: boolean;
  /** The list that declares which arguments have an `Mcp-Param-*` header. */
  readonly list?: ListKind;
}

/**
 * The request methods of the specification, and of its tasks and events extensions. Any other
 * method is vendor-specific, and defines its own value for `Mcp-Name`.
 */
export const METHODS: ReadonlyMap<unknown, MirroringRule> = new Map<unknown, MirroringRule>([
  ["tools/call", { name: "name", list: TOOLS }],
  ["prompts/get", { name: "name" }],
  ["resources/read", { name: "uri" }],
  ["tasks/get", { name: "taskId" }],
  ["tasks/update", { name: "taskId" }],
  ["tasks/cancel", { name: "taskId" }],
  ["events/poll", { name: "name", list: EVENTS }],
  ["events/stream", { name: "name", list: EVENTS }],
  ["events/subscribe", { name: "name", list: EVENTS }],
  ["events/unsubscribe", { name: "name", list: EVENTS }],
  ["resources/subscribe", { name: "uri", isNameOptional: true }],
  ["resources/unsubscribe", { name: "uri", isNameOptional: true }],
  ["tasks/result", { name: "taskId", isNameOptional: true }],
  ["completion/complete", {}],
  ["events/list", {}],
  ["initialize", {}],
  ["logging/setLevel", {}],
  ["ping", {}],
  ["prompts/list", {}],
  ["resources/list", {}],
  ["resources/templates/list", {}],
  ["server/discover", {}],
  ["subscriptions/listen", {}],
  ["tasks/list", {}],
  ["tools/list", {}],
]);
