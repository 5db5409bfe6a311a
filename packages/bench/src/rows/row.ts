import type { Build } from "../builds.ts";
import type { Client } from "../measure.ts";
import type { Servers } from "../servers.ts";

export interface Row {
  /** Selects the row on the command line. */
  readonly name: string;
  readonly workload: string;
  readonly comparedWith: string;
  /** Prepares the side that uses `build`. */
  prepareLibrary(servers: Servers, build: Build): Promise<Client[]>;
  /** Prepares the side that `comparedWith` describes. */
  prepareReference(servers: Servers, build: Build): Promise<Client[]>;
}

export interface Section {
  readonly name: string;
  readonly title: string;
  /** Whether results and ratios are in operations per second, or in time per operation. */
  readonly metric: "rate" | "duration";
  readonly warmUpSeconds: number;
  readonly rows: readonly Row[];
}
