import type { Round, Side } from "./measure.ts";
import type { Row, Section } from "./rows/row.ts";

const COLUMNS = [
  "Row",
  "Workload",
  "Compared with",
  "Library",
  "Reference",
  "Ratio (spread)",
  "Benchmark's CPU",
];
const BASELINE_COLUMNS = ["Baseline ÷ reference", "Library ÷ baseline"];

const METRICS = {
  rate: { unit: "/s", convertRate: (perSecond: number) => perSecond },
  duration: { unit: " ms", convertRate: (perSecond: number) => 1e3 / perSecond },
};

export function printCells(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printSection({ title }: Section, hasBaseline: boolean): void {
  const columns = hasBaseline ? [...COLUMNS, ...BASELINE_COLUMNS] : COLUMNS;
  console.log(`\n## ${title}\n`);
  printCells(...columns);
  printCells(...columns.map(() => "---"));
}

export function printRow(section: Section, row: Row, rounds: readonly Round[]): void {
  const { unit, convertRate } = METRICS[section.metric];
  const getMetric = (round: Round, side: Side): number =>
    convertRate(round[side]?.perSecond ?? Number.NaN);
  const getQuantile = (quantile: number, getValue: (round: Round) => number): number => {
    const sorted = rounds.map(getValue).sort((a, b) => a - b);
    return sorted[Math.round(quantile * (sorted.length - 1))] as number;
  };
  const formatMedian = (side: Side): string =>
    formatNumber(getQuantile(0.5, (round) => getMetric(round, side))) + unit;
  const formatRatio = (dividend: Side, divisor: Side): string => {
    const getRatio = (round: Round) => getMetric(round, dividend) / getMetric(round, divisor);
    const [median, low, high] = [0.5, 0.1, 0.9].map((quantile) =>
      formatNumber(getQuantile(quantile, getRatio)),
    );
    return `${median}× (${low}–${high})`;
  };
  const cpuUtilization = getQuantile(0.5, (round) =>
    Math.max(...Object.values(round).map((measurement) => measurement.cpuUtilization)),
  );

  printCells(
    `\`${row.name}\``,
    row.workload,
    row.comparedWith,
    formatMedian("library"),
    formatMedian("reference"),
    formatRatio("library", "reference"),
    `${Math.round(cpuUtilization * 100)}%`,
    ...(rounds[0]?.baseline
      ? [formatRatio("baseline", "reference"), formatRatio("library", "baseline")]
      : []),
  );
}

function formatNumber(value: number): string {
  return value.toLocaleString("en", { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
}
