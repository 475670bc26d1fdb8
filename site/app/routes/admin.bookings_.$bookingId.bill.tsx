import type { SystemStyleObject } from "@chakra-ui/react";
import { Box, Button, Flex, Grid, Heading } from "@chakra-ui/react";
import { OPEN_STATUSES, shortId } from "@drivesaathi/shared/booking-status";
import { describeSlot, parseSlot } from "@drivesaathi/shared/hire";
import { formatAdminDateTime } from "@drivesaathi/shared/india-time";
import { stateName } from "@drivesaathi/shared/states";
import type { ActionFunctionArgs } from "@remix-run/node";
import { Link, Outlet, useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { amountsStyles, BillTable } from "~/components/bill-table.tsx";
import { AttentionBadge, StatusBadge } from "~/components/booking-labels.tsx";
import { DataTable } from "~/components/data-table.tsx";
import { DialogLink } from "~/components/dialog-link.tsx";
import { movementCell } from "~/components/entry-columns";
import { ENTRY_COLUMNS, reverseCell } from "~/components/entry-columns.tsx";
import { Facts, factsStyles } from "~/components/facts.tsx";
import { formStyles, StyledForm } from "~/components/field.tsx";
import { FormAlert } from "~/components/form-alert.tsx";
import { Notice } from "~/components/notice.tsx";
import { PageHeading } from "~/components/page-heading.tsx";
import { SubmitButton } from "~/components/submit-button.tsx";
import { reverseEntry, workOnBill } from "~/server/booking-service/bills.server.ts";
import { billPath } from "~/server/desk-bill.server.ts";
import { loadDeskBooking } from "~/server/desk-booking.server.ts";
import type { FormResponse } from "~/server/finish-form.server.ts";
import { finishForm } from "~/server/finish-form.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { readForm } from "~/server/read-form.server.ts";
import { routeId, safeId } from "~/server/route-id.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const meta = privateMeta("Trip and Bill");
export const shouldRevalidate = keepPageOnOutage;
export const loader = loadDeskBooking;

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit);
  const bookingId = routeId(visit, "bookingId");
  const { intent, id } = await readForm(visit.request);
  const isUndo = intent === "reverse";
  const toast = isUndo
    ? success("Entry Undone", "An opposite entry has been made.")
    : success("Trying Again", "Razorpay will be asked for the refund again.");
  const reply = await (isUndo ? reverseEntry(visit, safeId(id)) : workOnBill(visit, bookingId, "retry-refund", {}));
  return finishForm(reply, { next: { to: billPath(bookingId), toast }, failed: "Nothing was changed." });
}

const cardStyles: SystemStyleObject = {
  ...factsStyles,
  ...amountsStyles,
  layerStyle: "card",
  p: { base: "4", md: "5" },
  "& h2": { mb: "3" },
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
  const { booking } = useLoaderData<typeof loader>();
  const { bill, billing, status } = booking;
  const hasTrip = status === "confirmed" || status === "completed";
  const isOver = !OPEN_STATUSES.includes(status);
  const payments = { items: bill.payments, total: bill.payments.length, page: 1, pageSize: bill.payments.length };
  const problem = bill.duePaise < 0 && booking.history.findLast(({ kind }) => kind === "money_problem")?.note;

  return (
    <>
      <PageHeading
        title={`Trip and Bill: ${shortId(booking.id)}`}
        lead={`${booking.contactName} with ${booking.driverName}`}
      >
        <Button asChild variant="outline">
          <Link to={`/admin/bookings/${booking.id}`}>Booking Details</Link>
        </Button>
      </PageHeading>
      <FormAlert failure={useActionData<typeof action>()} />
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
              "Invoice to": [
                billing.billingName ?? booking.contactName,
                billing.billingAddress,
                stateName(billing.billingState),
                billing.billingGstin,
              ]
                .filter(Boolean)
                .join("\n"),
            }}
          />
          <Links links={{ "Edit Trip": hasTrip && "trip", "Billing Details": !bill.final && "billing" }} />
        </Box>
        <Box as="section" aria-label="Bill" css={cardStyles}>
          <Heading size="md">{bill.final ? "Final Bill" : "Bill So Far"}</Heading>
          <BillTable bill={bill} bookingPath={`/admin/bookings/${booking.id}`} />
          <Links
            links={{
              "Close Bill": status === "completed" && !bill.final && "close",
              "Record Payment": bill.duePaise > 0 && "payment",
              "Record Refund": bill.duePaise < 0 && "refund",
              "Discount or Refund More": isOver && bill.totalPaise > 0 && "discount",
            }}
          />
          {problem && (
            <StyledForm method="post" replace css={formStyles} mt="4">
              <Notice tone="warning">{problem}</Notice>
              <SubmitButton value="retry" size="sm" variant="outline" busyLabel="Asking...">
                Ask Razorpay Again
              </SubmitButton>
            </StyledForm>
          )}
        </Box>
      </Grid>
      <DataTable
        unpaged
        list={payments}
        noun={["payment or refund", "payments and refunds"]}
        emptyText="Nothing has been paid yet."
        columns={{ ...ENTRY_COLUMNS, Amount: movementCell, Actions: reverseCell }}
      />
      <Outlet />
    </>
  );
}
