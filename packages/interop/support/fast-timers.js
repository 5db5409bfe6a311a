// Preload with `--import`. Divides each delay of more than 10 seconds by 100, so that a test can
// observe minutes. Shorter timers, such as the guard's listing timeout, are unchanged.

for (const name of ["setTimeout", "setInterval"]) {
  const schedule = globalThis[name];
  globalThis[name] = (callback, delay, ...args) => schedule(callback, scaleDelay(delay), ...args);
}
const createTimeoutSignal = AbortSignal.timeout;
AbortSignal.timeout = (delay) => createTimeoutSignal(scaleDelay(delay));

function scaleDelay(delay) {
  return delay > 10_000 ? Math.ceil(delay / 100) : delay;
}
