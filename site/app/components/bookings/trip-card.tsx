import type { SystemStyleObject } from "@chakra-ui/react";
import { Box } from "@chakra-ui/react";
import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { DRIVER_PHONE_HOURS } from "@drivesaathi/shared/domain/booking-status";
import { describeSlot, parseSlot } from "@drivesaathi/shared/domain/hire";
import { formatDate, formatTime, HOUR_MS } from "@drivesaathi/shared/domain/india-time";
import { TRIP_TYPE_LABELS } from "@drivesaathi/shared/domain/tariff";
import type { ReactNode } from "react";
import { phoneLink } from "~/components/general/contact-links.tsx";
import { Facts, factsStyles } from "~/components/general/facts.tsx";
import { StatusBadge } from "./booking-labels.tsx";

const styles: SystemStyleObject = {
  ...factsStyles,
  layerStyle: "card",
  p: { base: "4", md: "6" },
  "& .code": {
    display: "flex",
    alignItems: "center",
    justifyContent: "space-between",
    gap: "4",
    mb: "5",
    px: "4",
    py: "3",
    borderRadius: "md",
    bg: "brand.soft",
  },
  "& .code output": { fontSize: "2rem", fontWeight: "800", letterSpacing: "0.12em", color: "brand.solid" },
};

function driverPhoneOf(booking: OwnBooking, now: number): ReactNode {
  if (booking.driverPhone || booking.status !== "confirmed") return phoneLink(booking.driverPhone);
  const isEarly = now < Date.parse(booking.startsAt) - DRIVER_PHONE_HOURS * HOUR_MS;
  return isEarly
    ? `Shown here from ${DRIVER_PHONE_HOURS} hours before the start`
    : "Please contact us to reach the driver";
}

const when = (instant: string | null): string | null => instant && `${formatDate(instant)}\n${formatTime(instant)}`;

/** A booking as its customer sees it. */
export function TripCard({
  booking,
  now,
  children,
}: {
  booking: OwnBooking;
  now: number;
  children?: ReactNode;
}): ReactNode {
  return (
    <Box css={styles}>
      {booking.startCode && (
        <div className="code">
          <div>
            <b>Start code</b>
            <p className="muted">Tell your driver when you meet, and not before.</p>
          </div>
          <output aria-label="Start code">{booking.startCode}</output>
        </div>
      )}
      <Facts
        facts={{
          Status: <StatusBadge status={booking.status} />,
          Reason: booking.cancelReason,
          Driver: booking.driverInDoubt ? (
            `${booking.driverName} cannot come. We are looking for another driver.`
          ) : (
            <>
              <b>{booking.driverName}</b>
              {booking.anyDriver && booking.status === "confirmed" && !booking.tripStartedAt && (
                <p className="muted">If they cannot come, we look for another.</p>
              )}
            </>
          ),
          "Driver's phone": !booking.driverInDoubt && driverPhoneOf(booking, now),
          Starts: when(booking.startsAt),
          Ends: when(booking.endsAt),
          Driven:
            booking.tripStartedAt &&
            (booking.tripEndedAt
              ? describeSlot(parseSlot({ startsAt: booking.tripStartedAt, endsAt: booking.tripEndedAt }))
              : `Since ${formatTime(booking.tripStartedAt)}`),
          Trip: booking.tripType && TRIP_TYPE_LABELS[booking.tripType],
          Pickup: booking.pickupLocation,
          Dropoff: booking.dropoffLocation,
          Car: [booking.vehicleType, booking.gearbox].filter(Boolean).join(", "),
          "Booked for": booking.contactName,
          "Your mobile": booking.contactPhone,
          Requests: booking.specialRequests,
          "Your rating": booking.stars && `${booking.stars} out of 5`,
        }}
      />
      {children}
    </Box>
  );
}
