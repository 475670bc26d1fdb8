import { Box, Heading, Stack } from "@chakra-ui/react";
import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { parseSlot } from "@drivesaathi/shared/domain/hire";
import { timePhrase } from "@drivesaathi/shared/i18n/dates";
import type { Phrase } from "@drivesaathi/shared/i18n/phrase";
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

export const CUSTOMER_BILL_MESSAGES = ["amounts", "bill", "own_bill", "billing", "upi", "credit"];

function howToPay({ bill, status, payBy, wantedMove }: OwnBooking, hasQr: boolean): Phrase | undefined {
  if (wantedMove) return phrase("own_bill.pay_to_move", { wantedSlot: parseSlot(wantedMove) });
  if (status === "pending") return phrase("own_bill.pay_to_book", { time: timePhrase(payBy) });
  if (bill.duePaise <= bill.upiClaimPaise || hasQr) return undefined;
  if (bill.final) return bill.payableOnline ? phrase("own_bill.pay_online") : phrase("own_bill.contact_us");
  return bill.payableOnline ? phrase("own_bill.pay_either", { status }) : phrase("own_bill.pay_driver", { status });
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
      aria-label={say(phrase("own_bill.label"))}
      scrollMarginTop="5rem"
      layerStyle="card"
      css={amountsStyles}
      p={{ base: "4", md: "6" }}
      my="5"
      gap="3"
    >
      <Heading size="lg">{bill.final ? say(phrase("own_bill.title")) : say(phrase("own_bill.title_so_far"))}</Heading>
      <div>
        <BillTable bill={bill} bookingPath={path} />
      </div>
      {answer?.values.intent === "keep-time" && <FormAlert failure={answer} />}
      {advice && <Notice tone={booking.status === "pending" || wantedMove ? "warning" : "info"}>{say(advice)}</Notice>}
      {booking.payer && <OnCredit payer={booking.payer} reference={booking.reference} />}
      {bill.upiClaimPaise > 0 && (
        <Notice tone="info">{say(phrase("upi.claimed", { amountPaise: bill.upiClaimPaise }))}</Notice>
      )}
      {upi && <PayByUpi code={upi} reference={shortId(booking.id)} />}
      {bill.payableOnline && bill.upiClaimPaise === 0 && (
        <Form method="post">
          <SubmitButton value="pay" variant="surface" size="lg" w="100%" busyLabel={say(phrase("own_bill.opening"))}>
            {say(phrase("own_bill.pay", { amountPaise: wantedMove?.payablePaise ?? bill.duePaise }))}
          </SubmitButton>
          {wantedMove && (
            <SubmitButton value="keep-time" variant="outline" w="100%" mt="2" busyLabel={say(phrase("common.saving"))}>
              {say(phrase("own_bill.keep_time"))}
            </SubmitButton>
          )}
        </Form>
      )}
      {firm.gstin && !bill.final && !booking.payer && (
        <StyledForm method="post" replace noValidate css={formStyles}>
          <FormAlert failure={failure} />
          {bill.needsAddress && <Notice tone="warning">{say(phrase("own_bill.needs_address"))}</Notice>}
          <EditFields version={booking.billingVersion} values={asFields(booking.billing)} failure={failure}>
            <OptionalBilling isWanted={bill.needsAddress}>
              <SubmitButton value="billing" variant="outline" busyLabel={say(phrase("common.saving"))}>
                {say(phrase("own_bill.save_billing"))}
              </SubmitButton>
            </OptionalBilling>
          </EditFields>
        </StyledForm>
      )}
    </Stack>
  );
}
