import { Heading, Stack } from "@chakra-ui/react";
import { formatTime } from "@drivesaathi/shared/india-time";
import { formatRupees } from "@drivesaathi/shared/money";
import type { OwnBooking } from "@drivesaathi/shared/schemas/booking";
import { Form, useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import type { FormFailure } from "~/server/form-failure.server.ts";
import { useRootData } from "~/shell/root-data.ts";
import { amountsStyles, BillTable } from "./bill-table.tsx";
import { OptionalBilling } from "./billing-fields.tsx";
import { FieldsFrom, formStyles, StyledForm } from "./field.tsx";
import { FormAlert } from "./form-alert.tsx";
import { Notice } from "./notice.tsx";
import { SubmitButton } from "./submit-button.tsx";
import { asFields } from "./tick-fields.tsx";

function howToPay({ bill, status, payBy }: OwnBooking): string | undefined {
  if (status === "pending") return `Not booked yet. We hold your driver until ${formatTime(payBy)} while you pay.`;
  if (bill.duePaise <= 0) return undefined;
  if (bill.final) return bill.payableOnline ? "Pay by UPI or card." : "Please contact us to pay the balance.";
  return bill.payableOnline
    ? "Pay now by UPI or card, or pay the driver after the trip."
    : "Pay the driver after the trip.";
}

export function CustomerBill({ booking, path }: { booking: OwnBooking; path: string }): ReactNode {
  const { bill } = booking;
  const { firm } = useRootData();
  const answer = useActionData<FormFailure>();
  const failure = answer?.values.intent === "billing" ? answer : undefined;
  const advice = howToPay(booking);
  if (bill.totalPaise === 0 && bill.payments.length === 0) return null;

  return (
    <Stack
      as="section"
      aria-label="Bill"
      layerStyle="card"
      css={amountsStyles}
      p={{ base: "4", md: "6" }}
      my="5"
      gap="3"
    >
      <Heading size="lg">{bill.final ? "Your Bill" : "Your Bill So Far"}</Heading>
      <div>
        <BillTable bill={bill} bookingPath={path} />
      </div>
      {advice && <Notice tone={booking.status === "pending" ? "warning" : "info"}>{advice}</Notice>}
      {bill.payableOnline && (
        <Form method="post">
          <SubmitButton
            value="pay"
            variant="surface"
            size="lg"
            w="100%"
            busyLabel="Opening Razorpay..."
          >{`Pay ${formatRupees(bill.duePaise)} Online`}</SubmitButton>
        </Form>
      )}
      {firm.gstin && !bill.final && (
        <StyledForm method="post" replace noValidate css={formStyles}>
          <FormAlert failure={failure} />
          <FieldsFrom values={failure?.values ?? asFields(booking.billing)} fieldErrors={failure?.fieldErrors}>
            <OptionalBilling>
              <SubmitButton value="billing" variant="outline" busyLabel="Saving...">
                Save Billing Details
              </SubmitButton>
            </OptionalBilling>
          </FieldsFrom>
        </StyledForm>
      )}
    </Stack>
  );
}
