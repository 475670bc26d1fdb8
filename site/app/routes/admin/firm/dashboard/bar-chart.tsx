import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { formatDay } from "@drivesaathi/shared/domain/india-time";
import type { ReactNode } from "react";

const HEIGHT = 120;

const styles: SystemStyleObject = {
  "& b": { fontSize: "xl", color: "ink" },
  "& svg": { my: "2" },
  "& rect": { fill: "{colors.brand.link}" },
  "& .ends": { display: "flex", justifyContent: "space-between" },
};

interface Props {
  bars: { date: string; value: number }[];
  format: (value: number) => string;
}

export function BarChart({ bars, format }: Props): ReactNode {
  const values = bars.map(({ value }) => value);
  const highest = Math.max(...values);
  const labels = bars.map(({ date, value }) => `${formatDay(date)}: ${format(value)}`);
  const slotPercent = 100 / bars.length;
  return (
    <Box css={styles}>
      <p className="muted">
        <b>{format(values.reduce((sum, value) => sum + value, 0))}</b>{" "}
        {`in the last ${bars.length} days${highest > 0 ? `; the best day had ${format(highest)}` : ""}`}
      </p>
      <svg width="100%" height={HEIGHT} role="img" aria-label={labels.join("; ")}>
        {bars.map(({ date, value }, index) => {
          // An empty day keeps a sliver, so that it can be told from a missing one.
          const height = Math.max(2, (value / (highest || 1)) * HEIGHT);
          return (
            <rect
              key={date}
              x={`${(index + 0.15) * slotPercent}%`}
              y={HEIGHT - height}
              width={`${0.7 * slotPercent}%`}
              height={height}
              rx="2"
            >
              <title>{labels[index]}</title>
            </rect>
          );
        })}
      </svg>
      <p className="ends muted">
        <span>{formatDay(bars[0]?.date)}</span>
        <span>Today</span>
      </p>
    </Box>
  );
}
