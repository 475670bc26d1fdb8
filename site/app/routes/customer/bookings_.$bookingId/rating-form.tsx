import { Heading } from "@chakra-ui/react";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FieldsFrom, formStyles, type Option, StyledForm, TextareaField } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { TickGroup } from "~/components/forms/tick-fields.tsx";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { useSay } from "~/shell/use-say.ts";

const STARS = [5, 4, 3, 2, 1];

export function RatingForm({ driverName }: { driverName: string }): ReactNode {
  const say = useSay();
  const answer = useActionData<FormFailure>();
  const failure = answer?.values.intent ? undefined : answer;
  return (
    <StyledForm method="post" replace css={formStyles} layerStyle="card" p={{ base: "4", md: "6" }} mt="5">
      <Heading size="lg">{say(phrase("rate_trip.title", { name: driverName }))}</Heading>
      <FormAlert failure={failure} />
      <FieldsFrom {...failure}>
        <TickGroup
          type="radio"
          name="stars"
          legend={say(phrase("rate_trip.stars"))}
          options={STARS.map((stars): Option => [stars, say(phrase("rate_trip.choice", { stars }))])}
        />
        <TextareaField
          name="comment"
          label={say(phrase("rate_trip.comment"))}
          rows={3}
          hint={say(phrase("rate_trip.comment_hint"))}
          maxLength={MAX_LENGTH.specialRequests}
        />
      </FieldsFrom>
      <SubmitButton busyLabel={say(phrase("common.saving"))}>{say(phrase("rate_trip.send"))}</SubmitButton>
    </StyledForm>
  );
}
