/**
 * The maximum number of keys in `reportOnce`. More errors would obscure the first ones, and use unbounded memory.
 */
const MAX_REPORTED_KEYS = 1000;

type OnError = (error: Error) => unknown;

/** Passes deduplicated errors to the `onError` callback. It never throws. */
export class ErrorReporter {
  static readonly #instancesByCallback = new WeakMap<OnError, ErrorReporter>();

  readonly #onError: OnError;
  readonly #reportedCauses = new WeakSet<object>();
  readonly #reportedKeys = new Set<string>();

  /**
   * Returns the reporter for `callback`, or for `console.error` if it is not a function. There is
   * one per callback, since a server factory passes the same callback to the server of each
   * request.
   */
  static getOrCreate(callback: unknown): ErrorReporter {
    const onError = typeof callback === "function" ? (callback as OnError) : logToConsole;
    const reporter = ErrorReporter.#instancesByCallback.get(onError) ?? new ErrorReporter(onError);
    ErrorReporter.#instancesByCallback.set(onError, reporter);
    return reporter;
  }

  private constructor(onError: OnError) {
    this.#onError = onError;
  }

  /** Reports `summary` with `cause`. An `Error` instance that fails many calls is reported once. */
  reportFailure(summary: string, cause: unknown): void {
    if (cause instanceof Error) {
      if (this.#reportedCauses.has(cause)) return;
      this.#reportedCauses.add(cause);
    }
    this.#callOnError(cause instanceof Error ? `${summary} ${cause.message}` : summary, { cause });
  }

  /** Reports a persistent `error` once per `deduplicationKey`, which defaults to its message. */
  reportOnce(error: string | Error, deduplicationKey?: string): void {
    const reportedKeys = this.#reportedKeys;
    const message = typeof error === "string" ? error : error.message;
    if (reportedKeys.has(deduplicationKey ?? message) || reportedKeys.size >= MAX_REPORTED_KEYS)
      return;
    reportedKeys.add(deduplicationKey ?? message);
    this.#callOnError(message, typeof error === "string" ? undefined : { cause: error });
  }

  async #callOnError(message: string, options?: ErrorOptions): Promise<void> {
    const error = new Error(`zod-mcp-header: ${message}`, options);
    try {
      await this.#onError(error);
    } catch (callbackError) {
      console.error("zod-mcp-header: onError failed.", callbackError, error);
    }
  }
}

function logToConsole(error: Error): void {
  console.error(error);
}
