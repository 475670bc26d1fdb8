import type { SystemStyleObject } from "@chakra-ui/react";
import type { ReactNode } from "react";

/** Spread into the styles of whatever holds the list. */
export const factsStyles: SystemStyleObject = {
  "& .facts": {
    display: "grid",
    gridTemplateColumns: "fit-content(45%) minmax(0, 1fr)",
    alignItems: "baseline",
    columnGap: "4",
    rowGap: "2",
  },
  "& .facts dt": { color: "muted", fontSize: "sm", overflowWrap: "normal" },
  "& .facts dd": { whiteSpace: "pre-line" },
};

interface Props {
  facts: Record<string, ReactNode>;
  /** Translated labels cannot be the keys, as a language may have one word for two of them. */
  labelOf?: (key: string) => string;
}

/** Labelled values. Empty ones are left out. */
export function Facts({ facts, labelOf = (key) => key }: Props): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .flatMap(([key, value]) => [<dt key={key}>{labelOf(key)}</dt>, <dd key={`${key} value`}>{value}</dd>])}
    </dl>
  );
}
