import type { SystemStyleObject } from "@chakra-ui/react";
import { Box, Button, Flex, Grid, Heading } from "@chakra-ui/react";
import type { BookingWithHistory } from "@drivesaathi/shared/api/schemas/booking";
import { OPEN_STATUSES, shortId } from "@drivesaathi/shared/domain/booking-status";
import { describeSlot, parseSlot } from "@drivesaathi/shared/domain/hire";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { stateName } from "@drivesaathi/shared/domain/states";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { amountsStyles, BillTable } from "~/components/billing/bill-table.tsx";
import { ENTRY_COLUMNS, movementCell, undoCell } from "~/components/billing/entry-columns.tsx";
import { AttentionBadge, describeEvent, StatusBadge } from "~/components/bookings/booking-labels.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { Facts, factsStyles } from "~/components/general/facts.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { submitOnBill, UNDONE } from "~/server/bookings/desk-bill.server.ts";
import { loadDeskBooking } from "~/server/bookings/desk-booking.server.ts";
import { companyChoices } from "~/server/bookings/desk-companies.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { safeId } from "~/server/http/route-id.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success, type ToastMessage } from "~/shell/toast-message.ts";
import { useStaff } from "~/shell/use-staff.ts";
import { payerAndSeries } from "../bookings.$bookingId/payer-and-series.tsx";
import { BillNotices } from "./bill-notices.tsx";
import { UpiClaim } from "./upi-claim.tsx";

export const meta = privateMeta("Trip and Bill");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ booking: BookingWithHistory; hasPayers: boolean }> {
  const { booking } = await loadDeskBooking(visit, "bookings:read");
  return { booking, hasPayers: booking.payer !== null || (await companyChoices(visit)).length > 0 };
}

const TOASTS: Record<string, ToastMessage> = {
  reverse: UNDONE,
  "ask-again": success("Refund Due Again", "The customer's page now asks for it."),
  "upi-came": success("Payment Recorded", "It is in the books."),
  "upi-missing": success(
    "Payment Not Received",
    "Ask the driver and the customer. If it turns up, use Record Payment.",
  ),
};
const RETRYING = success("Trying Again", "Razorpay will be asked for the refund again.");

export function action(visit: ActionFunctionArgs): FormResponse {
  const send = (typed: Fields, id: string): Promise<Reply<unknown>> => {
    const { intent } = typed;
    if (intent === "reverse") return callService(visit, "reverseEntry", { id: safeId(typed.id), input: typed });
    if (intent === "upi-came" || intent === "upi-missing")
      return callService(visit, "judgeUpiClaim", {
        bookingId: id,
        input: { ...typed, received: intent === "upi-came" },
      });
    return callService(visit, intent === "ask-again" ? "askToPayAgain" : "retryRefunds", { bookingId: id });
  };
  return submitOnBill(visit, "finance:manage", send, ({ intent = "" }) => TOASTS[intent] ?? RETRYING);
}

const cardStyles: SystemStyleObject = {
  ...factsStyles,
  ...amountsStyles,
  layerStyle: "card",
  p: { base: "4", md: "5" },
  "& h2": { mb: "3" },
  "& .added:not(:empty)": { mt: "3", fontSize: "sm", "& a": { display: "inline-block", py: "1" } },
  "& .changes": { display: "grid", gap: "1", mt: "4", pt: "3", borderTop: "1px solid {colors.line}" },
};

function Links({ links }: { links: Record<string, string | false> }): ReactNode {
  return (
    <Flex wrap="wrap" gap="2" mt="4">
      {Object.entries(links).map(
        ([label, to]) =>
          to && (
            <Button key={to} asChild size="sm" variant={to === "close" ? "solid" : "outline"}>
              <DialogLink to={to}>{label}</DialogLink>
            </Button>
          ),
      )}
    </Flex>
  );
}

export default function TripAndBill(): ReactNode {
  const { booking, hasPayers } = useLoaderData<typeof loader>();
  const { bill, billing, status, payer } = booking;
  const hasTrip = status === "confirmed" || status === "completed";
  const { may } = useStaff();
  const hasFinance = may("finance:manage");
  const mayCorrect = hasTrip && may("bookings:write") && (hasFinance || !bill.final);
  const mayReprice = hasTrip && !bill.final && may("bills:close");
  const mayChoosePayer = hasPayers && hasTrip && may("bills:close") && (payer ? !payer.invoiceNumber : !bill.final);
  const priceChanges = booking.history.filter(({ kind }) => kind === "repriced");
  const isOver = !OPEN_STATUSES.includes(status);
  const items = [...bill.payments, ...bill.discounts].sort((first, second) => first.id - second.id);
  const entries = { items, total: items.length, page: 1, pageSize: items.length };
  const lastDriversPart = booking.earlierDrivers.reduce((rest, { part }) => rest - part, 1);

  return (
    <>
      <PageHeading
        title={`Trip and Bill: ${shortId(booking.id)}`}
        lead={`${booking.contactName} with ${booking.driverName}`}
      >
        <Button asChild variant="outline">
          <DialogLink to={`/admin/bookings/${booking.id}`}>Booking Details</DialogLink>
        </Button>
      </PageHeading>
      <FormAlert failure={useActionData<typeof action>()} />
      <UpiClaim booking={booking} />
      <BillNotices booking={booking} mayCorrect={mayCorrect} />
      <Grid templateColumns={{ base: "minmax(0, 1fr)", md: "1fr 1fr" }} gap="4" mb="6" alignItems="start">
        <Box as="section" aria-label="Trip" css={cardStyles}>
          <Heading size="md">Trip</Heading>
          <Facts
            facts={{
              Status: (
                <>
                  <StatusBadge status={status} /> <AttentionBadge attention={booking.attention} />
                </>
              ),
              Booked: describeSlot(parseSlot(booking)),
              Started: hasTrip && (booking.tripStartedAt ? formatAdminDateTime(booking.tripStartedAt) : "Not recorded"),
              Ended: hasTrip && (booking.tripEndedAt ? formatAdminDateTime(booking.tripEndedAt) : "Not recorded"),
              "On duty": booking.dutyHours && `${booking.dutyHours} hours`,
              Drivers:
                booking.earlierDrivers.length > 0 &&
                [...booking.earlierDrivers, { driverName: booking.driverName, part: lastDriversPart }]
                  .map(({ driverName, part }) => `${driverName}, ${Math.round(part * 100)}%`)
                  .join("\n"),
              ...payerAndSeries(booking),
              "Invoice to":
                !payer &&
                [
                  billing.billingName ?? booking.contactName,
                  billing.billingAddress,
                  stateName(billing.billingState),
                  billing.billingGstin,
                ]
                  .filter(Boolean)
                  .join("\n"),
            }}
          />
          <Links
            links={{
              "Edit Trip": mayCorrect && "trip",
              "Billing Details": !payer && !bill.final && "billing",
              "Who Pays": mayChoosePayer && "payer",
              ...Object.fromEntries(
                booking.earlierDrivers.map(({ driverId, driverName }) => [
                  `Adjust ${driverName}'s Part`,
                  mayCorrect && `drivers/${driverId}`,
                ]),
              ),
            }}
          />
        </Box>
        <Box as="section" aria-label="Bill" css={cardStyles}>
          <Heading size="md">{bill.final ? "Final Bill" : "Bill So Far"}</Heading>
          <BillTable bill={bill} bookingPath={`/admin/bookings/${booking.id}`} />
          <Links
            links={{
              "Close Bill": status === "completed" && !bill.final && "close",
              [booking.terms.agreedPaise === undefined ? "Agree a Price" : "Change the Agreed Price"]:
                mayReprice && "price",
              "Add a Line": mayReprice && "lines/new",
              "Record Payment": hasFinance && bill.duePaise > 0 && "payment",
              "Record Refund": hasFinance && bill.duePaise < 0 && "refund",
              [payer ? "Give a Discount" : "Discount or Refund More"]:
                hasFinance && isOver && bill.totalPaise > 0 && "discount",
              "Reopen Bill": hasFinance && status === "completed" && bill.final && "reopen",
            }}
          />
          {mayReprice && (
            <ul className="added">
              {booking.terms.charges?.map(({ key, label, paise }) => (
                <li key={key}>
                  <DialogLink
                    className="link"
                    to={`lines/${key}/remove`}
                  >{`Remove “${label}”, ${formatRupees(paise)}`}</DialogLink>
                </li>
              ))}
            </ul>
          )}
          {priceChanges.length > 0 && (
            <ol className="changes muted" aria-label="Changes of price">
              {priceChanges.map((event, index) => (
                <li key={index}>{`${formatAdminDateTime(event.at)}. ${describeEvent(event)}`}</li>
              ))}
            </ol>
          )}
        </Box>
      </Grid>
      {(!payer || items.length > 0) && (
        <DataTable
          unpaged
          list={entries}
          noun={["payment, refund or discount", "payments, refunds and discounts"]}
          emptyText="Nothing has been paid yet."
          columns={{ ...ENTRY_COLUMNS, Amount: movementCell, ...(hasFinance && { Actions: undoCell }) }}
        />
      )}
      <Outlet />
    </>
  );
}
