import { Button, Heading } from "@chakra-ui/react";
import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { Consent } from "@drivesaathi/shared/api/schemas/texts";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { formStyles, StyledForm } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { useSay } from "~/shell/use-say.ts";

interface Props {
  account: Account;
  consent: Consent;
  refused: FormFailure | undefined;
}

export function ProvedNumber({ account: { id, email, provedPhone: phone }, consent, refused }: Props): ReactNode {
  const say = useSay();
  const button = { variant: "outline", busyLabel: say(phrase("phone.saving")) } as const;
  return (
    <StyledForm
      method="post"
      replace
      preventScrollReset
      css={formStyles}
      gap="3"
      layerStyle="card"
      p={{ base: "4", md: "6" }}
      mt="5"
    >
      <Heading size="md">{say(phrase("phone.section"))}</Heading>
      <FormAlert failure={refused} />
      <input type="hidden" name="about" value="number" />
      <input type="hidden" name="accountId" value={id} />
      <input type="hidden" name="wanted" value={String(consent !== "agreed")} />
      <p>{say(phone ? phrase("phone.state", { phone, consent }) : phrase("phone.none"))}</p>
      {phone && (
        <SubmitButton value="texts" {...button}>
          {say(phrase("phone.texts", { consent }))}
        </SubmitButton>
      )}
      <Button asChild variant="outline">
        <DialogLink to="phone">{say(phrase(phone ? "phone.change" : "phone.add"))}</DialogLink>
      </Button>
      {phone && email && (
        <SubmitButton value="remove-phone" {...button}>
          {say(phrase("phone.remove"))}
        </SubmitButton>
      )}
    </StyledForm>
  );
}
