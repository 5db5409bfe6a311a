import { expect, test } from "vitest";
import { decodeHeaderValue } from "zod-mcp-header";
// `RequestChecker` is internal. The public guards would only add HTTP overhead to each input.
import { RequestChecker } from "../../zod-mcp-header/src/guard/check-request.ts";
import { resolveGuardSettings } from "../../zod-mcp-header/src/guard/options.ts";
import { checkCalls } from "../../zod-mcp-header/src/policy/lookup.ts";
import { createInputs, PATHS } from "../support/fuzz/inputs.js";
import * as reference from "../support/fuzz/reference.js";
import { createRandom } from "../support/random.js";
import { input } from "../support/warehouse.js";

const RUNS = Number(process.env.FUZZ_RUNS ?? 100_000);
const SEED = 20260728;
const options = { timeout: 30_000 + RUNS };

function expectBothOutcomes(acceptedCount) {
  console.log(`${RUNS} inputs, ${acceptedCount} accepted`);
  expect(Math.min(acceptedCount, RUNS - acceptedCount)).toBeGreaterThan(RUNS / 5);
}

test("the decoder agrees with the reference", options, () => {
  const inputs = createInputs(createRandom(SEED));
  let acceptedCount = 0;
  for (let iteration = 0; iteration < RUNS; iteration++) {
    const header = inputs.generateHeader();
    const expected = reference.decodeHeader(header);
    if (decodeHeaderValue(header) !== expected)
      expect.fail(`The decoder and the reference differ on ${JSON.stringify(header)}.`);
    if (expected !== undefined) acceptedCount++;
  }
  expectBothOutcomes(acceptedCount);
});

test("the guard agrees with the reference", options, async () => {
  const random = createRandom(SEED);
  const inputs = createInputs(random);
  const policies = ["numeric", "canonical", "exact"].flatMap((spelling) =>
    ["require", "allow"].map((olderClients) => {
      const policy = { spelling, olderClients };
      const tools = { sql: input, ping: null };
      const settings = resolveGuardSettings({ ...policy, tools });
      return [policy, settings, new RequestChecker(settings)];
    }),
  );
  let acceptedCount = 0;
  for (let iteration = 0; iteration < RUNS; iteration++) {
    const { body, headers } = inputs.generateRequest();
    const [policy, settings, checker] = random.pickItem(policies);
    // A single header line is a string, as in Fetch, or an array, as in Node.
    function getHeader(name) {
      const lines = headers[name.toLowerCase()];
      return lines?.length === 1 && iteration % 2 ? lines[0] : lines;
    }
    const inboundRequest = {
      headers: { get: getHeader },
      getHeaderNames: () => Object.keys(headers),
      context: [],
    };
    const sources = { readTable: () => settings.table.read([]) };
    const { response: refusal } = await checker.check({ value: body }, inboundRequest, (messages) =>
      checkCalls(messages, sources, inboundRequest, settings),
    );
    if (reference.isAccepted(body, headers, PATHS, policy) !== !refusal) {
      expect.fail(
        `The guard and the reference differ on ${JSON.stringify({ body, headers, policy, refusal })}.`,
      );
    }
    if (!refusal) acceptedCount++;
  }
  expectBothOutcomes(acceptedCount);
});
