import { Button, Flex, Heading } from "@chakra-ui/react";
import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { formStyles, StyledForm } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { whatsAppUrl } from "~/components/general/contact-links.tsx";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { useSay } from "~/shell/use-say.ts";

export function FamilyLink({ url, linkVersion }: NonNullable<OwnBooking["family"]>): ReactNode {
  const say = useSay();
  const answer = useActionData<FormFailure>();
  return (
    <StyledForm
      method="post"
      replace
      preventScrollReset
      css={formStyles}
      layerStyle="card"
      p={{ base: "4", md: "6" }}
      my="5"
    >
      <Heading size="lg">{say(phrase("progress.family"))}</Heading>
      {answer?.values.intent === "family" && <FormAlert failure={answer} />}
      <p className="muted">
        {say(phrase("progress.family_lead"))}{" "}
        <a className="link" href={url}>
          {say(phrase("progress.family_link"))}
        </a>
      </p>
      <input type="hidden" name="linkVersion" value={linkVersion} />
      <Flex wrap="wrap" gap="2" css={{ "& > *": { flexGrow: { base: 1, sm: 0 } } }}>
        <Button asChild variant="outline">
          <a href={whatsAppUrl(null, say(phrase("progress.share_text")), url)} target="_blank" rel="noreferrer">
            {say(phrase("progress.share"))}
          </a>
        </Button>
        <SubmitButton value="family" variant="ghost" busyLabel={say(phrase("progress.replacing"))}>
          {say(phrase("progress.replace"))}
        </SubmitButton>
      </Flex>
    </StyledForm>
  );
}
