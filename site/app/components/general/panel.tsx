import { Box, Heading, type SystemStyleObject } from "@chakra-ui/react";
import type { ReactNode } from "react";

const styles: SystemStyleObject = {
  layerStyle: "card",
  minW: "0",
  p: { base: "4", md: "5" },
  "& li": { display: "flex", justifyContent: "space-between", alignItems: "center", gap: "4", py: "3" },
  "& li + li": { borderTop: "1px solid {colors.line}" },
  "& li > a": { whiteSpace: "nowrap", fontSize: "sm", py: "1" },
};

export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Box as="section" aria-label={title} tabIndex={-1} css={styles}>
      <Heading size="md" mb="2">
        {title}
      </Heading>
      {children}
    </Box>
  );
}
