import { Heading } from "@chakra-ui/react";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FieldsFrom, formStyles, type Option, StyledForm, TextareaField } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { TickGroup } from "~/components/forms/tick-fields.tsx";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";

const STARS: Option[] = [
  [5, "5, excellent"],
  [4, "4, good"],
  [3, "3, fair"],
  [2, "2, poor"],
  [1, "1, bad"],
];

export function RatingForm({ driverName }: { driverName: string }): ReactNode {
  const answer = useActionData<FormFailure>();
  const failure = answer?.values.intent ? undefined : answer;
  return (
    <StyledForm method="post" replace css={formStyles} layerStyle="card" p={{ base: "4", md: "6" }} mt="5">
      <Heading size="lg">{`How was your trip with ${driverName}?`}</Heading>
      <FormAlert failure={failure} />
      <FieldsFrom {...failure}>
        <TickGroup type="radio" name="stars" legend="Stars" options={STARS} />
        <TextareaField
          name="comment"
          label="Comment (optional)"
          rows={3}
          hint="Shown on the driver's page with your first name. You can rate a trip once."
          maxLength={MAX_LENGTH.specialRequests}
        />
      </FieldsFrom>
      <SubmitButton busyLabel="Saving...">Send Rating</SubmitButton>
    </StyledForm>
  );
}
