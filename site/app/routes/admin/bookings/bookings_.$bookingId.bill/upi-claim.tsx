import { Box, Flex } from "@chakra-ui/react";
import type { BookingWithHistory } from "@drivesaathi/shared/api/schemas/booking";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FieldsFrom, formStyles, InputField, StyledForm } from "~/components/forms/field.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { Notice } from "~/components/general/notice.tsx";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { useStaff } from "~/shell/use-staff.ts";

function Verdict({ amountPaise }: { amountPaise: number }): ReactNode {
  const { values, fieldErrors } = useActionData<FormFailure>() ?? {};
  return (
    <StyledForm method="post" replace css={formStyles} mt="2">
      <input type="hidden" name="amountPaise" value={amountPaise} />
      <Flex wrap="wrap" align="end" gap="2">
        <FieldsFrom values={values} fieldErrors={fieldErrors}>
          <InputField
            name="reference"
            label="UTR Reference (optional)"
            maxLength={MAX_LENGTH.name}
            autoComplete="off"
          />
        </FieldsFrom>
        <Flex wrap="wrap" gap="2">
          <SubmitButton value="upi-came" busyLabel="Saving...">
            Confirm Payment
          </SubmitButton>
          <SubmitButton value="upi-missing" variant="outline" busyLabel="Saving...">
            It Did Not Come
          </SubmitButton>
        </Flex>
      </Flex>
    </StyledForm>
  );
}

/** The driver's word that the balance was paid by UPI, for someone who can see the bank to confirm. */
export function UpiClaim({ booking }: { booking: BookingWithHistory }): ReactNode {
  const { upiClaimPaise, duePaise } = booking.bill;
  const mayJudge = useStaff().may("finance:manage");
  if (upiClaimPaise === 0) return null;
  const excessPaise = upiClaimPaise - Math.max(0, duePaise);
  return (
    <Box mb="4">
      <Notice tone="warning">
        <p>
          {`${booking.driverName} says that ${formatRupees(upiClaimPaise)} was paid by UPI. `}
          {mayJudge
            ? "Find it in the firm's bank account before you confirm it."
            : "It counts once an accountant or an owner has confirmed it."}
          {excessPaise > 0 && ` That is ${formatRupees(excessPaise)} more than is now due.`}
        </p>
        {mayJudge && <Verdict amountPaise={upiClaimPaise} />}
      </Notice>
    </Box>
  );
}
