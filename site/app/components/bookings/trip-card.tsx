import type { SystemStyleObject } from "@chakra-ui/react";
import { Box } from "@chakra-ui/react";
import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { DRIVER_PHONE_HOURS } from "@drivesaathi/shared/domain/booking-status";
import { parseSlot } from "@drivesaathi/shared/domain/hire";
import { HOUR_MS } from "@drivesaathi/shared/domain/india-time";
import { tripTypePhrase } from "@drivesaathi/shared/domain/tariff";
import { vehiclePhrase } from "@drivesaathi/shared/domain/vehicle-types";
import { datePhrase, slotPhrase, timePhrase } from "@drivesaathi/shared/i18n/dates";
import type { Phrase } from "@drivesaathi/shared/i18n/phrase";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Say } from "@drivesaathi/shared/i18n/words";
import type { ReactNode } from "react";
import { phoneLink } from "~/components/general/contact-links.tsx";
import { Facts, factsStyles } from "~/components/general/facts.tsx";
import { useSay } from "~/shell/use-say.ts";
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
  "& .code output": {
    flexShrink: 0,
    fontSize: "2rem",
    fontWeight: "800",
    letterSpacing: "0.12em",
    color: "brand.solid",
  },
};

export const TRIP_CARD_MESSAGES = [
  "trip_card",
  "trip_facts",
  "trip_form.type_name",
  "vehicle",
  "cancellation",
  "history.reason",
];

function driverPhoneOf(say: Say, booking: OwnBooking, now: number): ReactNode {
  if (booking.driverPhone || booking.status !== "confirmed") return phoneLink(booking.driverPhone);
  const isEarly = now < Date.parse(booking.startsAt) - DRIVER_PHONE_HOURS * HOUR_MS;
  return say(isEarly ? phrase("trip_card.phone_later", { hours: DRIVER_PHONE_HOURS }) : phrase("trip_card.no_phone"));
}

function drivenPhrase(startsAt: string, endsAt: string | null): Phrase {
  return endsAt
    ? slotPhrase(parseSlot({ startsAt, endsAt }))
    : phrase("trip_card.since", { startTime: Date.parse(startsAt) });
}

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
  const say = useSay();
  const when = (instant: string): string => `${say(datePhrase(instant))}\n${say(timePhrase(instant))}`;
  return (
    <Box css={styles}>
      {booking.startCode && (
        <div className="code">
          <div>
            <b>{say(phrase("trip_card.start_code"))}</b>
            <p className="muted">{say(phrase("trip_card.start_code_hint"))}</p>
          </div>
          <output aria-label={say(phrase("trip_card.start_code"))}>{booking.startCode}</output>
        </div>
      )}
      <Facts
        labelOf={(fact) => say(phrase("trip_facts.label", { fact }))}
        facts={{
          status: <StatusBadge status={booking.status} />,
          reason: booking.cancelPhrase && say(booking.cancelPhrase),
          driver: booking.driverInDoubt ? (
            say(phrase("trip_card.in_doubt", { name: booking.driverName }))
          ) : (
            <>
              <b>{booking.driverName}</b>
              {booking.anyDriver && booking.status === "confirmed" && !booking.tripStartedAt && (
                <p className="muted">{say(phrase("trip_card.any_driver"))}</p>
              )}
            </>
          ),
          driver_phone: !booking.driverInDoubt && driverPhoneOf(say, booking, now),
          starts: when(booking.startsAt),
          ends: when(booking.endsAt),
          driven: booking.tripStartedAt && say(drivenPhrase(booking.tripStartedAt, booking.tripEndedAt)),
          trip: booking.tripType && say(tripTypePhrase(booking.tripType)),
          pickup: booking.pickupLocation,
          dropoff: booking.dropoffLocation,
          car: [booking.vehicleType, booking.gearbox]
            .flatMap((name) => (name ? say(vehiclePhrase(name)) : []))
            .join(", "),
          booked_for: booking.contactName,
          your_mobile: booking.contactPhone,
          requests: booking.specialRequests,
          your_rating: booking.stars && say(phrase("trip_card.stars", { stars: booking.stars })),
        }}
      />
      {children}
    </Box>
  );
}
