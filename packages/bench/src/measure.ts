const INTERVAL_MS = 300;

/** Performs one operation, and throws if the response is incorrect. */
export type Client = () => Promise<unknown>;

/** The current build, the equivalent without this library, or the `--baseline` build. */
export type Side = "library" | "reference" | "baseline";
export type Sides = ReadonlyMap<Side, readonly Client[]>;

export interface Measurement {
  readonly perSecond: number;
  /** The fraction of one core that this process used. */
  readonly cpuUtilization: number;
}

export type Round = Partial<Record<Side, Measurement>>;

/**
 * Runs all `sides` concurrently for `seconds`, since V8 needs many thousands of requests to
 * optimize the SDK.
 */
export async function warmUpSides(sides: Sides, seconds: number): Promise<void> {
  await measureInterval([...sides.values()].flat(), seconds * 1e3);
}

/**
 * Returns `roundCount` rounds, each with one interval per side. The order rotates, so that
 * background load affects all `sides` equally.
 */
export async function measureRounds(sides: Sides, roundCount: number): Promise<Round[]> {
  const entries = [...sides];
  const rounds: Round[] = [];
  while (rounds.length < roundCount) {
    const round: Round = {};
    const offset = rounds.length % entries.length;
    for (const [side, clients] of [...entries.slice(offset), ...entries.slice(0, offset)]) {
      round[side] = await measureInterval(clients);
    }
    rounds.push(round);
  }
  return rounds;
}

/**
 * Runs `clients` for `durationMs`, and returns their throughput. The interval includes the last
 * response, so that no pending request affects the next side's interval.
 */
async function measureInterval(
  clients: readonly Client[],
  durationMs = INTERVAL_MS,
): Promise<Measurement> {
  const cpuBefore = process.cpuUsage();
  const startTime = performance.now();
  let operationCount = 0;
  await Promise.all(
    clients.map(async (client) => {
      for (; performance.now() - startTime < durationMs; operationCount++) await client();
    }),
  );
  const seconds = (performance.now() - startTime) / 1e3;
  const { user, system } = process.cpuUsage(cpuBefore);
  return { perSecond: operationCount / seconds, cpuUtilization: (user + system) / 1e6 / seconds };
}
