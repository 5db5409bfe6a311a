import { fork } from "node:child_process";
import { once } from "node:events";
import { Agent } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { CALLS, getRefusalStatus, withArgumentText } from "../support/calls.js";
import { createToolCall, LEGACY, MODERN, sendRequest } from "../support/http.js";
import { createRandom } from "../support/random.js";

const REQUESTS = Number(process.env.LOAD_REQUESTS ?? 5_000);
const CONNECTIONS = 64;
const ROUNDS = 5;

test(`${REQUESTS} mixed requests receive the expected responses, without heap growth`, {
  timeout: 60_000 + REQUESTS * 10,
}, async () => {
  const server = fork(new URL("../support/load-server.js", import.meta.url), {
    execArgv: ["--expose-gc"],
  });
  onTestFinished(() => server.kill());
  const [urls] = await once(server, "message");
  const agents = Array.from(
    { length: CONNECTIONS },
    () => new Agent({ keepAlive: true, maxSockets: 1 }),
  );
  const { pickItem } = createRandom(20260728);
  const failedCases = [];
  const heapSizes = [];
  let matchingCount = 0;

  for (let round = 0; round < ROUNDS; round++) {
    let remainingCount = REQUESTS / ROUNDS;
    const sendRequests = async (agent, index) => {
      while (remainingCount-- > 0) {
        const [name, args, headers, mismatch] = pickItem(CALLS);
        const version = pickItem([MODERN, LEGACY, undefined]);
        const request = withArgumentText(createToolCall(version, "sql", {}, headers), args);
        const { status, message } = await sendRequest(urls[index % urls.length], request, agent);
        if (!mismatch) matchingCount++;
        const isGuarded = index % urls.length > 0;
        const expected = isGuarded || version === MODERN ? getRefusalStatus(request) : 200;
        const isRefused = status === expected && message.error?.code === -32020;
        if (mismatch ? !isRefused : !message.result) failedCases.push(name);
      }
    };
    await Promise.all(agents.map(sendRequests));
    server.send("measure");
    const [{ runs, heap }] = await once(server, "message");
    expect(runs).toBe(matchingCount);
    heapSizes.push(heap / 2 ** 20);
  }

  console.log(
    `${matchingCount} ran; heap in MiB after each fifth: ${heapSizes.map((heap) => heap.toFixed(1)).join(", ")}`,
  );
  expect(failedCases).toEqual([]);
  expect(heapSizes.at(-1) - heapSizes[1]).toBeLessThan(2);
});
