import { Box, Button, Flex, Heading, Stack } from "@chakra-ui/react";
import type { BookingWithHistory } from "@drivesaathi/shared/api/schemas/booking";
import { describeDuration, describeSlot, HIRE_TERMS, parseSlot } from "@drivesaathi/shared/domain/hire";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import { type BookingAction, isAllowed } from "@drivesaathi/shared/domain/lifecycle";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ActorRole } from "@drivesaathi/shared/domain/permissions";
import { hirePaise, ratePaise } from "@drivesaathi/shared/domain/price";
import { TRIP_TYPE_LABELS } from "@drivesaathi/shared/domain/tariff";
import type { ActionFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import {
  AlertBadge,
  AttentionBadge,
  describeEvent,
  ProgressBadge,
  StatusBadge,
  StepBadge,
  UpiBadge,
} from "~/components/bookings/booking-labels.tsx";
import { emailLink, phoneLink } from "~/components/general/contact-links.tsx";
import { Dialog, DialogActions } from "~/components/general/dialog.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { Facts, factsStyles } from "~/components/general/facts.tsx";
import { deskBookingLoader, submitInDetails } from "~/server/bookings/desk-booking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { useStaff } from "~/shell/use-staff.ts";
import { BookingTexts } from "./booking-texts.tsx";
import { payerAndSeries } from "./payer-and-series.tsx";
import { PrivateLinks } from "./private-links.tsx";

export const loader = deskBookingLoader("bookings:read");

export function action(visit: ActionFunctionArgs): FormResponse {
  return submitInDetails(visit);
}

const ACTIONS: { action: BookingAction; path: string; label: string }[] = [
  { action: "replaceDriver", path: "replace", label: "Replace Driver" },
  { action: "move", path: "move", label: "Move" },
  { action: "correct", path: "contact", label: "Correct Details" },
  { action: "reopen", path: "reopen", label: "Reopen Booking" },
  { action: "complete", path: "close", label: "Close Trip" },
  { action: "cancel", path: "cancel", label: "Cancel Booking" },
];

/** A customer's own lines, and the system's, need no label. */
const isNamed = (role: ActorRole | null): boolean => role !== null && role !== "customer" && role !== "system";

/** A tariff or an agreed price is not a rate times a duration. */
function describePrice(booking: BookingWithHistory): string {
  const total = formatRupees(booking.totalPaise);
  const { tariff, agreedPaise, monthlyPaise, discountPercent } = booking.terms;
  if (monthlyPaise && booking.totalPaise === agreedPaise)
    return `${total} (this day's part of ${formatRupees(monthlyPaise)} a month)`;
  if (agreedPaise !== undefined)
    return booking.totalPaise === agreedPaise
      ? `${total} (agreed)`
      : `${total} (${formatRupees(agreedPaise)} agreed, and the other lines of the bill)`;
  if (discountPercent) return `${total} (${describeDuration(booking)}, with ${discountPercent}% off the fare)`;
  if (tariff) return `${total} (${describeDuration(booking)}, by the tariff)`;
  const rate = formatRupees(ratePaise(booking, booking.bookingType));
  const rest = booking.totalPaise === hirePaise(booking, booking) ? "" : ", and the other lines of the bill";
  return `${total} (${describeDuration(booking)} × ${rate}${rest})`;
}

export default function BookingDetails(): ReactNode {
  const { booking, now } = useLoaderData<typeof loader>();
  // Such a booking is reopened through its bill.
  const isBilled = booking.status === "completed" && booking.bill.final;
  const mayChange = useStaff().may("bookings:write");
  const actions = ACTIONS.filter(
    ({ action }) => mayChange && isAllowed("staff", action, booking, now) && !(action === "reopen" && isBilled),
  );
  return (
    <Dialog title="Booking Details">
      <Flex wrap="wrap" gap="2" mb="5">
        <Button asChild size="sm">
          <Link to={`/admin/bookings/${booking.id}/bill`}>Trip and Bill</Link>
        </Button>
        {actions.map(({ action, path, label }) => (
          <Button
            key={path}
            asChild
            variant="outline"
            size="sm"
            color={action === "cancel" ? "danger.solid" : undefined}
          >
            <DialogLink to={path} replace>
              {label}
            </DialogLink>
          </Button>
        ))}
        {mayChange && (
          <Button asChild variant="outline" size="sm">
            <Link to={`/admin/bookings/new?again=${booking.id}`}>Book Again</Link>
          </Button>
        )}
      </Flex>
      <Box css={factsStyles}>
        <Facts
          facts={{
            ID: booking.id,
            Status: (
              <Flex wrap="wrap" gap="1">
                <StatusBadge status={booking.status} />
                <StepBadge step={booking.step} />
                <ProgressBadge progress={booking.progress} />
                <AlertBadge alert={booking.alert} />
                <AttentionBadge attention={booking.attention} />
                <UpiBadge claimPaise={booking.upiClaimPaise} />
              </Flex>
            ),
            Customer:
              mayChange && booking.customerRecordId ? (
                <Link className="link" to={`/admin/customers/${booking.customerRecordId}`}>
                  {booking.contactName}
                </Link>
              ) : (
                booking.contactName
              ),
            Email: emailLink(booking.contactEmail),
            Mobile: phoneLink(booking.contactPhone),
            Driver: (
              <>
                {`${booking.driverName}, ${booking.driverCity}`} {phoneLink(booking.driverPhone)}
                {booking.anyDriver && <p className="muted">Allotted: the customer asked for any driver.</p>}
              </>
            ),
            Starts: formatAdminDateTime(booking.startsAt),
            Ends: formatAdminDateTime(booking.endsAt),
            "Asked for":
              booking.wantedMove &&
              `${describeSlot(parseSlot(booking.wantedMove))}, once ${formatRupees(booking.wantedMove.payablePaise)} more is paid. Any change of yours drops this.`,
            Type:
              HIRE_TERMS[booking.bookingType].label +
              (booking.tripType ? `, ${TRIP_TYPE_LABELS[booking.tripType].toLowerCase()}` : ""),
            Car: [booking.vehicleType, booking.gearbox].filter(Boolean).join(", "),
            Price: describePrice(booking),
            ...payerAndSeries(booking),
            Charged: booking.chargedPaise !== null && formatRupees(booking.chargedPaise),
            Paid: booking.bill.paidPaise !== 0 && formatRupees(booking.bill.paidPaise),
            Pickup: booking.pickupLocation,
            Dropoff: booking.dropoffLocation || (booking.pickupLocation && "Round trip, back to the pickup"),
            Requests: booking.specialRequests,
          }}
        />
      </Box>
      {mayChange && <PrivateLinks booking={booking} />}
      <BookingTexts booking={booking} />
      <Heading as="h3" size="md" mt="5" mb="2">
        History
      </Heading>
      <Stack as="ol" gap="2">
        {booking.history.map((event) => (
          <li key={`${event.kind} ${event.at} ${event.note}`}>
            <p>{describeEvent(event)}</p>
            <p className="muted">
              {formatAdminDateTime(event.at) + (isNamed(event.actedAs) ? ` · ${event.actedAs}` : "")}
            </p>
          </li>
        ))}
      </Stack>
      <DialogActions />
    </Dialog>
  );
}
