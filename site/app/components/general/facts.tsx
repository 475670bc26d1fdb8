import type { SystemStyleObject } from "@chakra-ui/react";
import type { ReactNode } from "react";

/** Spread into the styles of whatever holds the list. */
export const factsStyles: SystemStyleObject = {
  "& .facts": { display: "grid", gridTemplateColumns: "auto 1fr", alignItems: "baseline", columnGap: "4", rowGap: "2" },
  "& .facts dt": { color: "muted", fontSize: "sm", overflowWrap: "normal" },
  "& .facts dd": { whiteSpace: "pre-line" },
};

/** Labelled values. Empty ones are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .flatMap(([label, value]) => [<dt key={label}>{label}</dt>, <dd key={`${label} value`}>{value}</dd>])}
    </dl>
  );
}
