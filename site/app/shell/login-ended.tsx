import { Button, Flex, Heading, Stack } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { PlainLink } from "~/shell/plain-link.tsx";
import { useSay } from "~/shell/use-say.ts";

/** Goes in a form, whose submit button it supplies. The login opens in a new tab so that this one keeps the work. */
export function LoginEnded({ loginPage, children }: { loginPage: string; children?: ReactNode }): ReactNode {
  const say = useSay();
  return (
    <Stack gap="4">
      <Heading as="h1" size="lg">
        {say(phrase("common.login_ended"))}
      </Heading>
      <p>{say(phrase("common.login_ended_lead"))}</p>
      {children}
      <Flex wrap="wrap" gap="2" css={{ "& > *": { flexGrow: 1 } }}>
        <Button asChild>
          <PlainLink to={loginPage} target="_blank" rel="noopener">
            {say(phrase("common.login_in_new_tab"))}
          </PlainLink>
        </Button>
        <Button type="submit" variant="outline" value="send">
          {say(phrase("common.send_again"))}
        </Button>
      </Flex>
    </Stack>
  );
}
