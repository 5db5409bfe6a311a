import type { ToolSet } from "../check/tool-set.ts";
import { describeRepeatedCursor, listIfSupported } from "../listing/list.ts";
import type { CheckedCalls } from "../policy/calls.ts";
import { isFromLegacyClient } from "../policy/inbound-request.ts";
import { ListUnavailableError } from "../policy/list-lookup.ts";
import { checkCalls, needsTags, type ToolSources } from "../policy/lookup.ts";
import { reportMismatch } from "../policy/outcome.ts";
import { findContradictingHeader } from "../policy/param-headers.ts";
import {
  addDisabledToolNotice,
  createListUnavailableRefusal,
  createMethodNotFoundRefusal,
  MISSING_HOST,
  type Refusal,
} from "../policy/refusals.ts";
import { checkMessage } from "../policy/standard-headers.ts";
import type { ToolTags } from "../schema/tags.ts";
import { type Awaitable, catchAwaitable } from "../wire/async.ts";
import { isJsonEqual } from "../wire/json.ts";
import { getCallKind, getMcpName } from "../wire/message.ts";
import { type ListKind, TOOLS } from "../wire/methods.ts";
import { hasHandler, isUnhandled } from "./internals.ts";
import { readListedTools } from "./listed-schema.ts";
import { reportUntaggedList, reportUnusedServerTags } from "./outgoing-list.ts";
import { installSchemaProxies } from "./schema-proxies.ts";
import {
  createToolsOptionReader,
  getConversionOptions,
  type InboundMessage,
  type ServerState,
} from "./state.ts";
import { createRegistryToolSet, getToolInput, readCurrentTags } from "./tool-tags.ts";
import type { RegisteredTool } from "./types.ts";

/** The refusal to send, or `undefined` if the message may be delivered to the server. */
export type CheckResult = Refusal | undefined;

/**
 * Validates one inbound message and reports any mismatch. `run` returns a promise only if it awaits
 * a list or an option's callback.
 */
export class MessageCheck {
  readonly #inboundMessage: InboundMessage;
  readonly #state: ServerState;
  #isListMissing = false;

  constructor(inboundMessage: InboundMessage, state: ServerState) {
    this.#inboundMessage = inboundMessage;
    this.#state = state;
  }

  run(): Awaitable<CheckResult> {
    const refusal = this.#checkStandardHeaders();
    if (refusal) return this.#finishCheck(refusal);
    const kind = getCallKind(this.#inboundMessage.message);
    if (!kind || !this.#needsValidation()) return undefined;
    // The SDK responds with HTTP 404 only during synchronous dispatch, which an asynchronous check
    // would miss.
    return isUnhandled(this.#state.server, String(this.#inboundMessage.message.method))
      ? this.#finishCheck(this.#createMethodNotFoundRefusal())
      : this.#checkCall(kind);
  }

  #checkStandardHeaders(): Refusal | undefined {
    const { message, extra, inboundRequest } = this.#inboundMessage;
    if (inboundRequest.missingHeaders) return "request" in extra ? MISSING_HOST : undefined;
    return checkMessage(message, inboundRequest.headers, this.#state.settings.spelling);
  }

  #needsValidation(): boolean {
    const { message, inboundRequest } = this.#inboundMessage;
    return (
      inboundRequest.missingHeaders !== "by-design" ||
      needsTags(getMcpName(message), this.#state.settings)
    );
  }

  #checkCall(kind: ListKind, canRetry = true): Awaitable<CheckResult> {
    const { registry, settings } = this.#state;
    // With middleware or a custom handler, only a listing can show that a `tags` entry is unused.
    if (settings.tags.rules.length > 0 && registry?.isListedOnlyBySdk()) {
      reportUnusedServerTags([], this.#state);
    }

    const registeredTags = this.#readRegisteredTags();
    const result = this.#validateCall(kind, registeredTags);
    if (!(result instanceof Promise)) return this.#finishCheck(result);
    return result.then((result) => {
      // Middleware hides a missing handler from `isUnhandled`, and may itself implement the method.
      const { method } = this.#inboundMessage.message;
      if (
        "error" in result &&
        this.#isListMissing &&
        !hasHandler(this.#state.server, String(method))
      ) {
        return this.#finishCheck(this.#createMethodNotFoundRefusal());
      }
      // The tool may have been updated while the check was pending.
      if (isJsonEqual(this.#readRegisteredTags(), registeredTags)) return this.#finishCheck(result);
      return canRetry
        ? this.#checkCall(kind, false)
        : this.#finishCheck(createListUnavailableRefusal(kind));
    });
  }

  #validateCall(kind: ListKind, registeredTags: ToolTags | undefined): Awaitable<CheckedCalls> {
    const { message, inboundRequest } = this.#inboundMessage;
    const { settings, table, registry } = this.#state;
    // `get` is called only for the called tool, whose tags are already in `registeredTags`.
    const registryTools: ToolSet | undefined = registry && {
      get: () => registeredTags,
      [Symbol.iterator]: () => createRegistryToolSet(registry, this.#state)[Symbol.iterator](),
    };
    const sources: ToolSources = {
      registry: registryTools,
      readTable: createToolsOptionReader(inboundRequest, this.#state),
      requestList: (listKind) => this.#requestList(listKind),
    };
    return catchAwaitable(
      () => checkCalls([message], sources, inboundRequest, settings),
      (cause) => {
        // Report `cause` only to `onError`: it may name another user's tools, or a database.
        const sourceName = table && kind === TOOLS ? '"tools" option' : "server's list";
        settings.errorReporter.reportFailure(
          `The ${sourceName} failed, so a call cannot be validated.`,
          cause,
        );
        return createListUnavailableRefusal(kind);
      },
    );
  }

  /** Requests the list that the sender of the call would receive. */
  async #requestList(kind: ListKind): Promise<ToolSet | undefined> {
    const { message, extra, connection } = this.#inboundMessage;
    const state = this.#state;
    if (kind === TOOLS) installSchemaProxies(state);
    const listing = await listIfSupported(kind, connection.createRequester(message, extra)).catch(
      (cause: Error) => {
        throw new ListUnavailableError(cause.message, { cause });
      },
    );
    this.#isListMissing ||= !listing && kind === getCallKind(message);
    if (!listing) return undefined;
    if (listing.repeatedCursor) {
      state.settings.errorReporter.reportOnce(
        describeRepeatedCursor(kind, listing.repeatedCursor),
        `cursor ${kind.method}`,
      );
    }
    if (kind === TOOLS) reportUntaggedList(listing.entries, state);
    return readListedTools(listing.entries, kind, state);
  }

  #createMethodNotFoundRefusal(): Refusal {
    const { message, inboundRequest } = this.#inboundMessage;
    return createMethodNotFoundRefusal(isFromLegacyClient(message, inboundRequest.headers));
  }

  #getRegisteredTool(): RegisteredTool | undefined {
    const { message } = this.#inboundMessage;
    return getCallKind(message) === TOOLS
      ? this.#state.registry?.getTool(getMcpName(message))
      : undefined;
  }

  #readRegisteredTags(): ToolTags | undefined {
    const tool = this.#getRegisteredTool();
    if (!tool) return undefined;
    const tags = readCurrentTags(
      getToolInput(tool),
      getConversionOptions(getMcpName(this.#inboundMessage.message), this.#state),
    );
    // A disabled tool is not listed, so a refusal must not reveal its schema.
    return tool.enabled ? tags : { params: tags.params, issues: tags.issues };
  }

  #finishCheck(result: CheckedCalls): CheckResult {
    const { message, inboundRequest } = this.#inboundMessage;
    const { settings } = this.#state;
    if (!("error" in result)) {
      const exemptedRefusal = result[0]?.exemptedRefusal;
      if (exemptedRefusal) reportMismatch("excused", exemptedRefusal, inboundRequest, settings);
      return undefined;
    }

    const refusal = settings.isEnforcing ? result : this.#findReportModeRefusal();
    const registration = this.#getRegisteredTool();
    const tool = registration ? String(getMcpName(message)) : result.tool;
    const mismatch = { ...(refusal ?? result), request: message, tool };
    reportMismatch(refusal ? "refused" : "reported", mismatch, inboundRequest, settings);
    // A disabled tool is validated too, since it may be enabled before the SDK dispatches the call.
    return (
      refusal && (registration?.enabled === false ? addDisabledToolNotice(mismatch) : mismatch)
    );
  }

  /**
   * Returns the refusal that applies even in report mode. The SDK's own validation of registered
   * tools is disabled, and its replacement must not be less strict.
   */
  #findReportModeRefusal(): Refusal | undefined {
    const { message, inboundRequest } = this.#inboundMessage;
    return findContradictingHeader(
      message,
      this.#readRegisteredTags()?.params ?? [],
      inboundRequest,
    );
  }
}
