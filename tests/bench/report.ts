const rows = [];
const otherTables = [];

export const median = (values) => percentile(values, 50);

export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export function figure(value, unit = "") {
  const digits = value >= 100 ? 0 : value >= 10 ? 1 : 2;
  return value.toLocaleString("en-US", { maximumFractionDigits: digits }) + unit;
}

export function record(work, measured, baseline, result, target, isMet) {
  const row = `| ${[work, measured, baseline, result, target, isMet ? "Met" : "**Missed**"].join(" | ")} |`;
  rows.push(row);
  console.error(row);
}

/** `target` is `{ least }` or `{ most }`, as a multiple of the baseline. */
export function compare(work, value, baseline, unit, { least, most }) {
  const ratio = value / baseline;
  const target = least ? `≥ ${least}×` : `≤ ${most}×`;
  record(
    work,
    figure(value, unit),
    figure(baseline, unit),
    figure(ratio, "×"),
    target,
    least ? ratio >= least : ratio <= most,
  );
}

export function addTable(lines) {
  otherTables.push(lines);
}

export function printTables() {
  const comparisons =
    rows.length > 0
      ? [["| Work | Measured | Baseline | Result | Target | |", "|---|---|---|---|---|---|", ...rows]]
      : [];
  for (const lines of [...comparisons, ...otherTables]) console.log(`${lines.join("\n")}\n`);
}
