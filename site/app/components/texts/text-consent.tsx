import { Flex } from "@chakra-ui/react";
import type { Consent } from "@drivesaathi/shared/api/schemas/texts";
import type { ReactNode } from "react";
import { RowButton } from "~/components/forms/row-button.tsx";
import { buttonLook } from "~/theme/recipes.ts";

interface Props {
  /** The customer's or the driver's. */
  id: number;
  consent: Consent;
  about: "bookings" | "jobs";
}

/** Whether someone gets texts, with the button that staff press at their word. */
export function TextConsent({ id, consent, about }: Props): ReactNode {
  if (consent === "stopped")
    return <p>They have stopped texts. Only they can start them again, on their own page or by replying START.</p>;
  const isOn = consent === "agreed";
  return (
    <>
      <p>
        {isOn
          ? `They get texts about their ${about}, by WhatsApp or SMS.`
          : `They get no texts about their ${about}. Ask them before you start these.`}
      </p>
      <Flex mt="3" css={{ "& button": buttonLook("outline", "sm") }}>
        <RowButton id={id} intent={isOn ? "stop-texts" : "start-texts"}>
          {isOn ? "Stop Texts" : "They Agree: Start Texts"}
        </RowButton>
      </Flex>
    </>
  );
}
