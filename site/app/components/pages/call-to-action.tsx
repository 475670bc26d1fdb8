import { Button, Container, Flex, Heading, Text } from "@chakra-ui/react";
import type { BlockOf } from "@drivesaathi/shared/pages/page";
import type { ReactNode } from "react";
import { onDark } from "~/theme/system.ts";

/** `flush` is for when what is above has the same background, and so already leaves the room. */
export function CallToAction({ heading, text, label, link, flush }: BlockOf<"action"> & { flush: boolean }): ReactNode {
  return (
    <Container as="section" py={{ base: "12", md: "20" }} pt={flush ? "0!" : undefined}>
      <Flex
        css={onDark}
        wrap="wrap"
        align="center"
        justify="space-between"
        gap="6"
        p={{ base: "6", md: "12" }}
        borderRadius="lg"
      >
        <div>
          <Heading>{heading}</Heading>
          <Text color="brand.onDark" mt="2">
            {text}
          </Text>
        </div>
        <Button asChild variant="surface" size="lg">
          <a href={link}>{label}</a>
        </Button>
      </Flex>
    </Container>
  );
}
