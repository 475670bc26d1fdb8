import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";

const styles: SystemStyleObject = {
  display: "grid",
  gridTemplateColumns: "repeat(auto-fit, minmax(9rem, 1fr))",
  gap: "3",
  mb: "5",
  "& > div": { layerStyle: "card", px: "4", py: "3" },
  "& > div:last-of-type:nth-of-type(odd)": { smDown: { gridColumn: "1 / -1" } },
  "& dd": { fontSize: "xl", fontWeight: "700" },
};

/** A row of amounts in paise, by their labels. */
export function Figures({ figures }: { figures: Record<string, number> }): ReactNode {
  return (
    <Box as="dl" css={styles}>
      {Object.entries(figures).map(([label, paise]) => (
        <div key={label}>
          <dt className="muted">{label}</dt>
          <dd>{formatRupees(paise)}</dd>
        </div>
      ))}
    </Box>
  );
}
