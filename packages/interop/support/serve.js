import { onTestFinished } from "vitest";
import { startHttpServer } from "./http.js";

/** Serves `listener` until the current test finishes, and returns its URL. */
export async function serveForTest(listener) {
  const { url, close } = await startHttpServer(listener);
  onTestFinished(close);
  return url;
}
