import { Box, type SystemStyleObject } from "@chakra-ui/react";
import type { ReactNode } from "react";

const HEIGHT = 120;

const styles: SystemStyleObject = {
  "& b": { fontSize: "xl", color: "ink" },
  "& svg": { my: "2" },
  "& rect": { fill: "{colors.brand.link}" },
  "& .ends": { display: "flex", justifyContent: "space-between" },
};

interface Props {
  bars: { id: string; label: string; value: number }[];
  format: (value: number) => string;
  lastLabel?: string;
  /** What they come to. */
  children: ReactNode;
}

export function BarChart({ bars, format, lastLabel = bars.at(-1)?.label, children }: Props): ReactNode {
  const highest = Math.max(...bars.map(({ value }) => value));
  const labels = bars.map(({ label, value }) => `${label}: ${format(value)}`);
  const slotPercent = 100 / bars.length;
  return (
    <Box css={styles}>
      <p className="muted">{children}</p>
      <svg width="100%" height={HEIGHT} role="img" aria-label={labels.join("; ")}>
        {bars.map(({ id, value }, index) => {
          // An empty bar keeps a sliver, so that it can be told from a missing one.
          const height = Math.max(2, (value / (highest || 1)) * HEIGHT);
          return (
            <rect
              key={id}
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
        <span>{bars[0]?.label}</span>
        <span>{lastLabel}</span>
      </p>
    </Box>
  );
}
