import { Button, Flex, Heading, Stack } from "@chakra-ui/react";
import type { ReactNode } from "react";

/** Goes in a form, whose submit button it supplies. The login opens in a new tab so that this one keeps the work. */
export function LoginEnded({ loginPage, children }: { loginPage: string; children?: ReactNode }): ReactNode {
  return (
    <Stack gap="4">
      <Heading as="h1" size="lg">
        Your Login Has Ended
      </Heading>
      <p>
        This is not saved yet, but what you typed is kept here. Login in a new tab, then come back and send it again.
      </p>
      {children}
      <Flex wrap="wrap" gap="2" css={{ "& > *": { flexGrow: 1 } }}>
        <Button asChild>
          <a href={loginPage} target="_blank" rel="noopener">
            Login in a New Tab
          </a>
        </Button>
        <Button type="submit" variant="outline" value="send">
          Send Again
        </Button>
      </Flex>
    </Stack>
  );
}
