import { Button, chakra } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type ReactNode, useEffect, useState } from "react";
import { Notice } from "~/components/general/notice.tsx";
import { useSay } from "~/shell/use-say.ts";
import { dialogLook } from "~/theme/recipes.ts";
import { type LoginWait, waits } from "./held-requests.ts";
import { LoginEnded } from "./login-ended.tsx";

const raise = (dialog: HTMLDialogElement | null): void => dialog?.showModal();

/** Opens over any page or dialog whose form was sent after the login had ended. */
export function LoginPrompt(): ReactNode {
  const say = useSay();
  const [wait, setWait] = useState<LoginWait>();
  useEffect(() => {
    waits.showLogin = setWait;
  }, []);
  if (!wait) return null;
  return (
    <chakra.dialog
      ref={raise}
      aria-label={say(phrase("common.login_ended"))}
      css={dialogLook}
      w="28rem"
      onClose={({ currentTarget }) => wait.answer(currentTarget.returnValue === "send")}
    >
      <form method="dialog">
        <LoginEnded loginPage={wait.loginPage}>
          {wait.isRepeat && <Notice tone="danger">{say(phrase("common.not_logged_in"))}</Notice>}
        </LoginEnded>
        <Button type="submit" variant="ghost" w="100%" mt="2">
          {say(phrase("common.back_to_form"))}
        </Button>
      </form>
    </chakra.dialog>
  );
}
