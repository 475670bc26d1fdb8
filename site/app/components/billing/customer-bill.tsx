import { Box, Heading, Stack } from "@chakra-ui/react";
import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { describeSlot, parseSlot } from "@drivesaathi/shared/domain/hire";
import { formatTime } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { Form, useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { EditFields } from "~/components/forms/edit-fields.tsx";
import { formStyles, StyledForm } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { asFields } from "~/components/forms/tick-fields.tsx";
import { Notice } from "~/components/general/notice.tsx";
import type { UpiCode } from "~/server/bookings/upi-code.server.ts";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { useRootData } from "~/shell/root-data.ts";
import { useSay } from "~/shell/use-say.ts";
import { amountsStyles, BillTable } from "./bill-table.tsx";
import { OptionalBilling } from "./billing-fields.tsx";
import { QrCode, qrStyles } from "./qr-code.tsx";

function howToPay({ bill, status, payBy, wantedMove }: OwnBooking, hasQr: boolean): string | undefined {
  if (wantedMove)
    return `Not moved yet. Pay the difference to make it ${describeSlot(parseSlot(wantedMove))}. If that time has gone by then, the payment comes back.`;
  if (status === "pending") return `Not booked yet. We hold your driver until ${formatTime(payBy)} while you pay.`;
  if (bill.duePaise <= bill.upiClaimPaise || hasQr) return undefined;
  if (bill.final) return bill.payableOnline ? "Pay by UPI or card." : "Please contact us to pay the balance.";
  const when = status === "completed" ? "" : " after the trip";
  return bill.payableOnline ? `Pay now by UPI or card, or pay the driver${when}.` : `Pay the driver${when}.`;
}

function PayByUpi({ code, reference }: { code: UpiCode; reference: string }): ReactNode {
  const say = useSay();
  return (
    <Stack textAlign="center" gap="1" css={qrStyles}>
      <b>{say(phrase("upi.scan", code))}</b>
      <QrCode code={code} label={say(phrase("upi.code"))} />
      <p className="muted">{say(phrase("upi.by_id", { reference }))}</p>
      <Box fontWeight="700" userSelect="all">
        {useRootData().firm.upiId}
      </Box>
      <p className="muted">{say(phrase("upi.lag"))}</p>
    </Stack>
  );
}

function OnCredit({ payer, reference }: { payer: NonNullable<OwnBooking["payer"]>; reference: string }): ReactNode {
  const say = useSay();
  const { kind, name, invoiceNumber: number } = payer;
  const sentences = [
    number ? phrase("credit.invoiced", { kind, name, number }) : phrase("credit.to_invoice", { kind, name }),
    ...(reference ? [phrase("credit.reference", { reference })] : []),
  ];
  return <Notice tone="info">{sentences.map(say).join(" ")}</Notice>;
}

export function CustomerBill({
  booking,
  path,
  upi,
}: {
  booking: OwnBooking;
  path: string;
  upi: UpiCode | null;
}): ReactNode {
  const { bill, wantedMove } = booking;
  const { firm } = useRootData();
  const answer = useActionData<FormFailure>();
  const failure = answer?.values.intent === "billing" ? answer : undefined;
  const advice = howToPay(booking, upi !== null);
  const say = useSay();
  if (bill.totalPaise === 0 && bill.payments.length === 0) return null;

  return (
    <Stack
      as="section"
      id="bill"
      aria-label="Bill"
      scrollMarginTop="5rem"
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
      {answer?.values.intent === "keep-time" && <FormAlert failure={answer} />}
      {advice && <Notice tone={booking.status === "pending" || wantedMove ? "warning" : "info"}>{advice}</Notice>}
      {booking.payer && <OnCredit payer={booking.payer} reference={booking.reference} />}
      {bill.upiClaimPaise > 0 && (
        <Notice tone="info">{say(phrase("upi.claimed", { amountPaise: bill.upiClaimPaise }))}</Notice>
      )}
      {upi && <PayByUpi code={upi} reference={shortId(booking.id)} />}
      {bill.payableOnline && bill.upiClaimPaise === 0 && (
        <Form method="post">
          <SubmitButton
            value="pay"
            variant="surface"
            size="lg"
            w="100%"
            busyLabel="Opening Razorpay..."
          >{`Pay ${formatRupees(wantedMove?.payablePaise ?? bill.duePaise)} Online`}</SubmitButton>
          {wantedMove && (
            <SubmitButton value="keep-time" variant="outline" w="100%" mt="2" busyLabel="Saving...">
              Keep It as It Is
            </SubmitButton>
          )}
        </Form>
      )}
      {firm.gstin && !bill.final && !booking.payer && (
        <StyledForm method="post" replace noValidate css={formStyles}>
          <FormAlert failure={failure} />
          {bill.needsAddress && (
            <Notice tone="warning">Your GST invoice has to show your address. Please add it below.</Notice>
          )}
          <EditFields version={booking.billingVersion} values={asFields(booking.billing)} failure={failure}>
            <OptionalBilling isWanted={bill.needsAddress}>
              <SubmitButton value="billing" variant="outline" busyLabel="Saving...">
                Save Billing Details
              </SubmitButton>
            </OptionalBilling>
          </EditFields>
        </StyledForm>
      )}
    </Stack>
  );
}
