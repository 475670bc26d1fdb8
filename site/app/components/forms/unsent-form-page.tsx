import { Button, chakra, Heading, Stack } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { Notice } from "~/components/general/notice.tsx";
import type { UnsentForm } from "~/server/forms/unsent-form.server.ts";
import { LoginEnded } from "~/shell/login-ended.tsx";

/** Holds a form that was refused before its action could read it, and posts it to the same address again. */
export function UnsentFormPage({ entries, hadFile, loginPage }: UnsentForm): ReactNode {
  const lostFile = hadFile && (
    <Notice tone="warning">The file that you chose could not be kept. Add it again afterwards.</Notice>
  );
  return (
    <chakra.form method="post" layerStyle="card" maxW="28rem" mx="auto" my="8" p="6">
      {entries.map(([name, value], index) => (
        <input key={index} type="hidden" name={name} value={value} />
      ))}
      {loginPage ? (
        <LoginEnded loginPage={loginPage}>{lostFile}</LoginEnded>
      ) : (
        <Stack gap="4">
          <Heading as="h1" size="lg">
            Not Saved Yet
          </Heading>
          <p>We could not reach our system just now. What you typed is kept here.</p>
          {lostFile}
          <Button type="submit">Send Again</Button>
        </Stack>
      )}
    </chakra.form>
  );
}
