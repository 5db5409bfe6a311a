// `await` always yields to the microtask queue, which would let a later message overtake one that
// could have been processed synchronously. These helpers stay synchronous where possible.

export type Awaitable<Value> = Value | Promise<Value>;

/** Calls `next(value)` synchronously, or after `value` resolves if it is a promise. */
export function chainAwaitable<Value, Result>(
  value: Value | PromiseLike<Value>,
  next: (value: Value) => Awaitable<Result>,
): Awaitable<Result> {
  const isPending = typeof (value as Partial<PromiseLike<Value>> | undefined)?.then === "function";
  return isPending ? Promise.resolve(value).then(next) : next(value as Value);
}

/** Returns the result of `callback`, or that of `onError` if `callback` throws or rejects. */
export function catchAwaitable<Result>(
  callback: () => Awaitable<Result>,
  onError: (cause: unknown) => Result,
): Awaitable<Result> {
  try {
    const result = callback();
    return result instanceof Promise ? result.catch(onError) : result;
  } catch (cause) {
    return onError(cause);
  }
}

/** `setTimeout` treats any longer delay as 1 ms. */
const MAX_DELAY_MS = 2 ** 31 - 1;

/** Resolves after `delayMs`, or rejects as soon as `signal` aborts. */
export async function sleep(delayMs: number, signal: AbortSignal): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const timer = setTimeout(resolve, Math.min(delayMs, MAX_DELAY_MS));
  await waitUnlessAborted(signal, () => promise).finally(() => clearTimeout(timer));
}

/**
 * Returns the result of `callback`, or rejects as soon as `signal` aborts. `callback` is not
 * cancelled.
 */
export async function waitUnlessAborted<Result>(
  signal: AbortSignal,
  callback: () => Promise<Result>,
): Promise<Result> {
  signal.throwIfAborted();
  const aborted = Promise.withResolvers<never>();
  const abort = (): void => aborted.reject(signal.reason);
  signal.addEventListener("abort", abort);
  try {
    return await Promise.race([aborted.promise, callback()]);
  } finally {
    signal.removeEventListener("abort", abort);
  }
}

/** The timeout for fetching all pages of one list. */
export const LISTING_TIMEOUT_SECONDS = 10;

/**
 * Returns the result of `callback`. After `timeoutSeconds`, aborts the signal passed to `callback`
 * and rejects, even if `callback` ignores that signal.
 */
export async function withTimeout<Result>(
  timeoutSeconds: number,
  callback: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const timeout = Promise.withResolvers<never>();
  const timer = setTimeout(() => {
    const error = new Error(`The server did not respond within ${timeoutSeconds} seconds.`);
    timeout.reject(error);
    controller.abort(error);
  }, timeoutSeconds * 1000);
  try {
    return await Promise.race([callback(controller.signal), timeout.promise]);
  } finally {
    clearTimeout(timer);
  }
}
