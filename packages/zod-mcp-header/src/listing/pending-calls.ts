import type { JsonObject } from "../wire/json.ts";
import { getCallKind, getRpcParam } from "../wire/message.ts";
import { CANCEL_METHOD } from "../wire/methods.ts";

export interface Sender {
  /** The scope in which request ids are unique: a session, or a sessionless endpoint. */
  readonly session: string;
  readonly credential: unknown;
}

interface PendingCall extends Sender {
  readonly id: unknown;
  isCancelled: boolean;
}

/**
 * Tracks pending calls. Legacy clients cancel with a notification, which can overtake a call that
 * is waiting for a list response.
 */
export class PendingCalls {
  readonly #calls = new Set<PendingCall>();

  /**
   * Runs `callback`, and tracks `message` until it settles if that is a call. `callback` receives a
   * function that returns whether the call has been cancelled.
   */
  async trackCall<Result>(
    message: JsonObject,
    sender: Sender,
    callback: (isCancelled: () => boolean) => Promise<Result>,
  ): Promise<Result> {
    const call = { ...sender, id: message.id, isCancelled: false };
    if (getCallKind(message)) this.#calls.add(call);
    try {
      return await callback(() => call.isCancelled);
    } finally {
      this.#calls.delete(call);
    }
  }

  recordCancellation(message: JsonObject, { session, credential }: Sender): void {
    if (message.method !== CANCEL_METHOD) return;
    const id = getRpcParam(message, "requestId");
    const calls = [...this.#calls].filter((call) => call.id === id && call.session === session);
    // Clients of one endpoint may use equal ids. If no call has this credential, it was refreshed.
    const sameCredentialCalls = calls.filter((call) => call.credential === credential);
    for (const call of sameCredentialCalls.length > 0 ? sameCredentialCalls : calls)
      call.isCancelled = true;
  }
}
