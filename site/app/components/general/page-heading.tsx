import { Flex, Heading, Text } from "@chakra-ui/react";
import type { ReactNode } from "react";

/** A page's title, with its actions beside it. */
export function PageHeading({
  title,
  lead,
  children,
}: {
  title: string;
  lead?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <Flex wrap="wrap" align="center" justify="space-between" gap="4" mb="6">
      <div>
        <Heading as="h1">{title}</Heading>
        {lead && (
          <Text color="muted" mt="2" maxW="44rem">
            {lead}
          </Text>
        )}
      </div>
      {children && (
        <Flex wrap="wrap" gap="2" css={{ smDown: { w: "100%", "& > *": { flexGrow: 1 } } }}>
          {children}
        </Flex>
      )}
    </Flex>
  );
}
