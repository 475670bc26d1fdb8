import type { SystemStyleObject } from "@chakra-ui/react";

/** Running text: posts and the legal pages. */
export const proseStyles: SystemStyleObject = {
  fontSize: { base: "md", md: "lg" },
  lineHeight: "1.7",
  "& > * + *": { mt: "1em" },
  "& :is(h2, h3, h4, h5, h6)": { fontWeight: "700", lineHeight: "1.25", mt: "1.6em" },
  "& h2": { fontSize: "1.4em" },
  "& h3": { fontSize: "1.15em" },
  "& :is(h2, h3) + *": { mt: "0.5em" },
  "& a": { color: "brand.link", textDecoration: "underline", textUnderlineOffset: "3px" },
  "& ul": { listStyle: "disc", pl: "1.4em" },
  "& ol": { listStyle: "decimal", pl: "1.4em" },
  "& li + li": { mt: "0.4em" },
  "& :is(em, i)": { fontStyle: "italic" },
  "& blockquote": { borderLeft: "4px solid {colors.accent.solid}", pl: "4", color: "muted" },
  "& pre": { p: "4", bg: "quiet", borderRadius: "md", whiteSpace: "pre-wrap", fontSize: "sm" },
  "& img": { borderRadius: "md" },
  "& table": {
    display: "block",
    overflowX: "auto",
    borderCollapse: "collapse",
    fontSize: "0.9em",
  },
  "& :is(th, td)": { border: "1px solid {colors.line}", px: "3", py: "2", textAlign: "start", bg: "white" },
  "& table *": { overflowWrap: "normal" },
  "& :is(thead, tbody) th": { bg: "brand.soft", fontWeight: "700" },
};
