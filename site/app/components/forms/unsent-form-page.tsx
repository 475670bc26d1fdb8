import { Button, chakra, Heading, Stack } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { Notice } from "~/components/general/notice.tsx";
import type { UnsentForm } from "~/server/forms/unsent-form.server.ts";
import { LoginEnded } from "~/shell/login-ended.tsx";
import { useSay } from "~/shell/use-say.ts";

/** Holds a form that was refused before its action could read it, and posts it to the same address again. */
export function UnsentFormPage({ entries, hadFile, loginPage }: UnsentForm): ReactNode {
  const say = useSay();
  const lostFile = hadFile && <Notice tone="warning">{say(phrase("common.file_lost"))}</Notice>;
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
            {say(phrase("common.not_saved_yet"))}
          </Heading>
          <p>{say(phrase("common.not_saved_yet_lead"))}</p>
          {lostFile}
          <Button type="submit">{say(phrase("common.send_again"))}</Button>
        </Stack>
      )}
    </chakra.form>
  );
}
