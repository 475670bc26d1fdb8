import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { InputField } from "~/components/forms/field.tsx";
import { useSay } from "~/shell/use-say.ts";

/** For a company's booker. */
export function PassengerFields({ companyId }: { companyId: number }): ReactNode {
  const say = useSay();
  return (
    <>
      <input type="hidden" name="companyId" value={companyId} />
      <InputField
        wide
        name="passengerName"
        label={say(phrase("credit.passenger"))}
        hint={say(phrase("credit.passenger_hint"))}
        maxLength={MAX_LENGTH.name}
      />
      <InputField
        wide
        name="reference"
        label={say(phrase("credit.reference_field"))}
        hint={say(phrase("credit.reference_hint"))}
        maxLength={MAX_LENGTH.billLine}
      />
    </>
  );
}
