import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { Link } from "@remix-run/react";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface Stat {
  label: string;
  /** Null when the part that knows is down, and undefined when the role does not include it. */
  count: number | null | undefined;
  icon: LucideIcon;
  to?: string;
}

const styles: SystemStyleObject = {
  display: "grid",
  gridTemplateColumns: { base: "1fr 1fr", md: "repeat(4, 1fr)" },
  gap: "4",
  "& li": {
    layerStyle: "card",
    position: "relative",
    p: { base: "4", md: "5" },
    "&:has(a):hover": { borderColor: "edge" },
    "&:last-of-type:nth-of-type(odd)": { gridColumn: { base: "span 2", md: "auto" } },
  },
  "& a::after": { content: '""', position: "absolute", inset: 0 },
  "& svg": { position: "absolute", right: "4", bottom: "6", fontSize: "xl", color: "brand.link" },
  "& b": { display: "block", fontSize: "2rem", lineHeight: "1.3" },
};

export function StatCards({ stats }: { stats: Stat[] }): ReactNode {
  const shown = stats.filter(({ count }) => count !== undefined);
  if (shown.length === 0) return null;
  return (
    <Box as="ul" css={styles}>
      {shown.map(({ label, count, icon: Icon, to }) => (
        <li key={label}>
          <Icon />
          <span className="muted">{to ? <Link to={to}>{label}</Link> : label}</span>
          <b>{count?.toLocaleString("en-IN") ?? "N/A"}</b>
        </li>
      ))}
    </Box>
  );
}
