import { formatDay } from "@drivesaathi/shared/domain/india-time";
import type { ReactNode } from "react";
import { BarChart } from "~/components/general/bar-chart.tsx";

interface Props {
  bars: { date: string; value: number }[];
  format: (value: number) => string;
}

export function DaysChart({ bars, format }: Props): ReactNode {
  const values = bars.map(({ value }) => value);
  const highest = Math.max(...values);
  return (
    <BarChart
      bars={bars.map(({ date, value }) => ({ id: date, label: formatDay(date), value }))}
      format={format}
      lastLabel="Today"
    >
      <b>{format(values.reduce((sum, value) => sum + value, 0))}</b>{" "}
      {`in the last ${bars.length} days${highest > 0 ? `; the best day had ${format(highest)}` : ""}`}
    </BarChart>
  );
}
