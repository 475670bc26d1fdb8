import type { SystemStyleObject } from "@chakra-ui/react";

/** A row of choices of which one is current: links with `aria-current`, or labels around radio buttons. */
export const segmentedStyles: SystemStyleObject = {
  display: "flex",
  // Longer words than the English go on to another row.
  flexWrap: "wrap",
  gap: "1",
  p: "1",
  bg: "quiet",
  borderRadius: "md",
  "& > *": {
    position: "relative",
    flex: 1,
    display: "grid",
    placeItems: "center",
    minH: "2.5rem",
    px: { base: "1", sm: "3" },
    borderRadius: "0.5rem",
    fontWeight: "600",
    whiteSpace: "nowrap",
    cursor: "pointer",
  },
  "& > :is([aria-current], :has(:checked))": { bg: "brand.solid", color: "white" },
  "& input": {
    appearance: "none",
    position: "absolute",
    inset: 0,
    boxSize: "100%",
    borderRadius: "inherit",
    cursor: "pointer",
  },
};
