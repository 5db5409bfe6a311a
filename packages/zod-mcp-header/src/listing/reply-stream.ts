import { createParser } from "eventsource-parser";
import { sleep } from "../wire/async.ts";
import { readTextChunks, type SizeLimit } from "./body.ts";

/** The delay before a resumption if the server sends no `retry` field, as in the official clients. */
const DEFAULT_RETRY_MS = 1000;

/** Sends the GET that resumes an event stream after the event `lastEventId`. */
export type Resume = (lastEventId: string, signal: AbortSignal) => Promise<Response>;

export interface ReadOptions {
  readonly signal: AbortSignal;
  readonly limit: SizeLimit;
  readonly resume: Resume | undefined;
}

/** The event stream of one request, which may span several HTTP responses. */
export class ReplyStream {
  readonly #options: ReadOptions;
  #lastEventId = "";
  #retryMs = DEFAULT_RETRY_MS;

  constructor(options: ReadOptions) {
    this.#options = options;
  }

  /** Yields the data of each event. A lost connection is ignored if the stream can be resumed. */
  async *read(response: Response): AsyncGenerator<string> {
    const { signal, limit, resume } = this.#options;
    const events: string[] = [];
    const parser = createParser({
      onEvent: ({ data }) => events.push(data),
      onId: (id) => (this.#lastEventId = id),
      onRetry: (retryMs) => (this.#retryMs = retryMs),
    });
    try {
      for await (const chunk of readTextChunks(response, limit, signal)) {
        parser.feed(chunk);
        yield* events.splice(0);
      }
    } catch (error) {
      const isConnectionLost = !signal.aborted && limit.bytesLeft >= 0;
      if (!isConnectionLost || !resume || !this.#lastEventId) throw error;
    }
  }

  /** Returns the response that continues the stream, or `undefined` if it cannot be resumed. */
  async resume(): Promise<Response | undefined> {
    const { signal, resume } = this.#options;
    if (!resume || !this.#lastEventId) return undefined;
    await sleep(this.#retryMs, signal);
    return resume(this.#lastEventId, signal);
  }
}
