import { Box, type SystemStyleObject } from "@chakra-ui/react";
import type { ListedBooking } from "@drivesaathi/shared/api/schemas/booking";
import { costOf, shortId } from "@drivesaathi/shared/domain/booking-status";
import { durationPhrase } from "@drivesaathi/shared/domain/hire";
import { isAllowed } from "@drivesaathi/shared/domain/lifecycle";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { rulePhrase } from "@drivesaathi/shared/domain/series";
import { tripTypePhrase } from "@drivesaathi/shared/domain/tariff";
import { datePhrase, timePhrase } from "@drivesaathi/shared/i18n/dates";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { StatusBadge } from "~/components/bookings/booking-labels.tsx";
import { Initials, initialsLook } from "~/components/drivers/initials.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { Facts, factsStyles } from "~/components/general/facts.tsx";
import { useSay } from "~/shell/use-say.ts";
import { buttonLook } from "~/theme/recipes.ts";

const styles: SystemStyleObject = {
  ...factsStyles,
  display: "grid",
  gridTemplateColumns: { base: "minmax(0, 1fr)", md: "1fr 1fr" },
  gap: "5",
  "& article": { layerStyle: "card", display: "flex", flexDirection: "column", gap: "4", p: { base: "4", md: "5" } },
  "& article[data-status=cancelled]": {
    bg: "quiet",
    color: "muted",
    "& :is(img, .initials)": { filter: "grayscale(1)" },
  },
  "& .top": {
    display: "grid",
    gridTemplateColumns: "auto minmax(0, 1fr) fit-content(40%)",
    alignItems: "center",
    gap: "3",
  },
  "& :is(img, .initials)": { boxSize: "3rem", borderRadius: "full", objectFit: "cover" },
  "& .initials": { ...initialsLook, fontSize: "lg" },
  "& h2": { fontSize: "lg", fontWeight: "700", lineHeight: "1.25" },
  "& .banner": {
    py: "2",
    borderRadius: "md",
    textAlign: "center",
    fontWeight: "700",
    bg: "danger.soft",
    color: "danger.solid",
  },
  "& .series": { px: "3", py: "2", borderRadius: "md", bg: "brand.soft" },
  "& .bottom": {
    display: "flex",
    alignItems: "center",
    flexWrap: "wrap",
    gap: "2",
    mt: "auto",
    pt: "4",
    borderTop: "1px solid {colors.line}",
    "& b": { fontSize: "xl" },
    "& p": { flex: { base: "1 0 100%", lg: "1" } },
    "& a": { ...buttonLook("outline"), px: "3", flex: { base: "1 1 auto", lg: "none" } },
    "& .cancel": { color: "danger.solid" },
  },
};

export function BookingCards({ bookings, now }: { bookings: ListedBooking[]; now: number }): ReactNode {
  const say = useSay();
  return (
    <Box css={styles}>
      {bookings.map((booking) => (
        <article
          key={booking.id}
          data-status={booking.status}
          aria-label={say(phrase("trip_facts.title", { id: shortId(booking.id) }))}
        >
          <div className="top">
            {booking.driverPhotoUrl ? (
              <img src={booking.driverPhotoUrl} alt="" width="48" height="48" />
            ) : (
              <Initials name={booking.driverName} />
            )}
            <div>
              <h2>{booking.driverName}</h2>
              <p className="muted">{say(phrase("my_bookings.id", { id: shortId(booking.id) }))}</p>
            </div>
            <StatusBadge status={booking.status} />
          </div>
          {booking.status === "cancelled" && <p className="banner">{say(phrase("my_bookings.cancelled"))}</p>}
          {booking.series && (
            <p className="series">
              <b>{say(phrase("series.rule", { rule: rulePhrase(booking.series) }))}</b>{" "}
              {say(phrase("series.left", { kind: booking.series.kind, count: booking.series.tripsLeft }))}
            </p>
          )}
          <Facts
            labelOf={(fact) => say(phrase("trip_facts.label", { fact }))}
            facts={{
              date: say(datePhrase(booking.startsAt)),
              time: say(timePhrase(booking.startsAt)),
              duration: say(
                phrase("my_bookings.duration", {
                  duration: durationPhrase(booking),
                  type: booking.bookingType,
                }),
              ),
              trip: booking.tripType && say(tripTypePhrase(booking.tripType)),
              pickup: booking.pickupLocation,
              dropoff: booking.dropoffLocation,
              mobile: booking.contactPhone,
              requests: booking.specialRequests,
            }}
          />
          <div className="bottom">
            <p>
              <span className="muted">
                {booking.chargedPaise === null ? say(phrase("my_bookings.total")) : say(phrase("my_bookings.charged"))}
              </span>{" "}
              <b>{formatRupees(costOf(booking))}</b>
            </p>
            <Link to={booking.id}>{say(phrase("my_bookings.open", { status: booking.status }))}</Link>
            {!booking.series && isAllowed("customer", "cancel", booking, now) && (
              <DialogLink className="cancel" to={`${booking.id}/cancel`}>
                {say(phrase("trip_facts.cancel"))}
              </DialogLink>
            )}
          </div>
        </article>
      ))}
    </Box>
  );
}
