import { Box, Grid, type SystemStyleObject } from "@chakra-ui/react";
import type { Figures, Report } from "@drivesaathi/shared/api/schemas/report";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";
import { BarChart } from "~/components/general/bar-chart.tsx";
import { Panel } from "~/components/general/panel.tsx";

export const formatCount = (count: number): string => count.toLocaleString("en-IN");
export const formatPercent = (percent: number): string => `${percent}%`;

const CHARTS: [title: string, figure: keyof Figures, format: (value: number) => string][] = [
  ["Trips", "trips", formatCount],
  ["Hours", "hours", formatCount],
  ["Use of the Fleet", "usePercent", formatPercent],
  ["Takings", "takingsPaise", formatRupees],
  ["Cancellations", "cancellations", formatCount],
  ["Repeat Customers", "repeatCustomers", formatCount],
];

const MOST_NAMED = 6;

const namedStyles: SystemStyleObject = {
  fontSize: "sm",
  "& b": { fontSize: "xl", color: "ink" },
  "& .named": { display: "flex", justifyContent: "space-between", gap: "3", mt: "2" },
  "& .named span + span": { whiteSpace: "nowrap" },
  "& rect": { fill: "{colors.brand.link}" },
};

/** Bars that lie down, so that each has room for a name. */
function NamedBars({ bars, format, children }: Parameters<typeof BarChart>[0]): ReactNode {
  const highest = Math.max(...bars.map(({ value }) => value)) || 1;
  return (
    <Box css={namedStyles}>
      <p className="muted">{children}</p>
      {bars.map(({ id, label, value }) => (
        <div key={id}>
          <p className="named">
            <span>{label}</span>
            <span>{format(value)}</span>
          </p>
          <svg width="100%" height="8" aria-hidden="true">
            <rect width={`${value > 0 ? Math.max(1, (100 * value) / highest) : 0}%`} height="8" rx="2" />
          </svg>
        </div>
      ))}
    </Box>
  );
}

export function Charts({ by, rows, total }: Pick<Report, "by" | "rows" | "total">): ReactNode {
  const standsUp = by === "month" && rows.total > MOST_NAMED;
  const Chart = standsUp ? BarChart : NamedBars;
  const charted = standsUp ? rows.items : rows.items.slice(0, MOST_NAMED);
  return (
    <Grid templateColumns={{ sm: "1fr 1fr", lg: "repeat(3, 1fr)" }} gap="4" mb="6">
      {CHARTS.map(([title, figure, format]) => (
        <Panel key={figure} title={title}>
          <Chart bars={charted.map((row) => ({ id: row.id, label: row.name, value: row[figure] }))} format={format}>
            <b>{format(total[figure])}</b>{" "}
            {charted.length < rows.total ? `in all; ${charted.length} of ${rows.total} shown` : "in all"}
          </Chart>
        </Panel>
      ))}
    </Grid>
  );
}
