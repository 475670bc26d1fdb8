import { Box, Flex, Heading, Text } from "@chakra-ui/react";
import type { ReactNode } from "react";

/** A page's title, with its actions beside it. */
export function PageHeading({
  title,
  lead,
  compact,
  children,
}: {
  title: string;
  lead?: ReactNode;
  /** On one line, for a page that needs the height. */
  compact?: boolean;
  children?: ReactNode;
}): ReactNode {
  return (
    <Flex wrap="wrap" align="center" justify="space-between" gap="4" mb={compact ? "2" : "6"}>
      <Box css={compact ? { display: "flex", flexWrap: "wrap", alignItems: "baseline", columnGap: "4" } : undefined}>
        <Heading as="h1">{title}</Heading>
        {lead && (
          <Text color="muted" mt={compact ? "0" : "2"} maxW="44rem">
            {lead}
          </Text>
        )}
      </Box>
      {children && (
        <Flex wrap="wrap" gap="2" css={{ smDown: { w: "100%", "& > *": { flexGrow: 1 } } }}>
          {children}
        </Flex>
      )}
    </Flex>
  );
}
