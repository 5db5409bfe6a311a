import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { CACHE_DIRECTORY, installBuild, LIBRARY_DIRECTORY } from "./builds.ts";
import { type Client, measureRounds, type Side, warmUpSides } from "./measure.ts";
import { printCells, printRow, printSection } from "./report.ts";
import { clientSection } from "./rows/client.ts";
import { coldStartSection } from "./rows/cold-start.ts";
import type { Row, Section } from "./rows/row.ts";
import { baseSection, listsSection, setupsSection } from "./rows/servers.ts";
import { Servers } from "./servers.ts";

const SECTIONS = [baseSection, setupsSection, listsSection, clientSection, coldStartSection];
const QUICK_WARM_UP_SECONDS = 0.3;
const DEFAULT_ROUND_COUNT = 21;

const getSelectableNames = ({ name, rows }: Section): string[] => [
  name,
  ...rows.map((row) => row.name),
];

const HELP_TEXT = `Usage: npm run bench -- [--quick] [--rounds N] [--profile] [--baseline PATH] [NAME...]

  --quick     Run one round with minimal warm-up, as a smoke test.
  --rounds N  Measure N rounds instead of ${DEFAULT_ROUND_COUNT}.
  --profile   Run each server under --cpu-prof, and write the profiles to ${CACHE_DIRECTORY}.
  --baseline PATH
              Also measure the build of the library in PATH, a directory with its package.json
              and dist, in the same rounds and on the same Zod and SDKs.

NAME is a section (the first name on each line) or a row:

${SECTIONS.map((section) => `  ${getSelectableNames(section).join(" ")}`).join("\n")}`;

const { values, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: "boolean" },
    rounds: { type: "string" },
    profile: { type: "boolean" },
    baseline: { type: "string" },
    help: { type: "boolean", short: "h" },
  },
});
const roundCount = Number(values.rounds ?? (values.quick ? 1 : DEFAULT_ROUND_COUNT));
const validNames = SECTIONS.flatMap(getSelectableNames);
const isValid =
  Number.isInteger(roundCount) &&
  roundCount > 0 &&
  names.every((name) => validNames.includes(name));
if (values.help || !isValid) {
  console.log(HELP_TEXT);
  process.exit(isValid ? 0 : 2);
}

const isSelected = (name: string): boolean => names.length === 0 || names.includes(name);

const currentBuild = installBuild("current", LIBRARY_DIRECTORY);
const baselineBuild = values.baseline ? installBuild("baseline", values.baseline) : undefined;

async function prepareSides(row: Row, servers: Servers): Promise<Map<Side, Client[]>> {
  const sides = new Map<Side, Client[]>();
  sides.set("library", await row.prepareLibrary(servers, currentBuild));
  sides.set("reference", await row.prepareReference(servers, currentBuild));
  if (!baselineBuild) return sides;
  try {
    sides.set("baseline", await row.prepareLibrary(servers, baselineBuild));
  } catch (error) {
    // An older build may not have the option that the row measures.
    console.error(`Measuring "${row.name}" without the baseline. ${error}`);
  }
  return sides;
}

async function runRow(section: Section, row: Row): Promise<void> {
  const servers = new Servers(values.profile ? row.name : undefined);
  try {
    const sides = await prepareSides(row, servers);
    await warmUpSides(sides, values.quick ? QUICK_WARM_UP_SECONDS : section.warmUpSeconds);
    printRow(section, row, await measureRounds(sides, roundCount));
  } catch (error) {
    printCells(`\`${row.name}\``, "**failed**");
    console.error(error);
    process.exitCode = 1;
  } finally {
    await servers.stop();
  }
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const section of SECTIONS) {
  const rows = section.rows.filter(({ name }) => isSelected(name) || isSelected(section.name));
  if (rows.length > 0) printSection(section, baselineBuild !== undefined);
  for (const row of rows) await runRow(section, row);
}
