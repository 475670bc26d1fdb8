import { Button } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { mustPayFirst } from "~/shell/payment-words.ts";
import { useRootData } from "~/shell/root-data.ts";
import { useSay } from "~/shell/use-say.ts";

/** The end of a customer's booking form. `instead` is said on the button when there is nothing to confirm. */
export function ConfirmButtons({
  isWaiting,
  instead,
  onCredit,
}: {
  isWaiting?: boolean;
  instead?: string;
  onCredit?: boolean;
}): ReactNode {
  const say = useSay();
  const { role, firm } = useRootData();
  return (
    <>
      <SubmitButton
        className="wide"
        size="lg"
        variant="surface"
        busyLabel={say(phrase("trip_form.confirming"))}
        disabled={isWaiting || instead !== undefined}
      >
        {instead ?? say(phrase(mustPayFirst(firm) && !onCredit ? "trip_form.pay_first" : "trip_form.confirm"))}
      </SubmitButton>
      <Button type="submit" className="wide without-script" variant="outline" name="intent" value="preview">
        {say(phrase("trip_form.update"))}
      </Button>
      {!role && (
        <p className="wide muted">{say(phrase(firm.texting ? "trip_form.code_next" : "trip_form.login_next"))}</p>
      )}
    </>
  );
}
