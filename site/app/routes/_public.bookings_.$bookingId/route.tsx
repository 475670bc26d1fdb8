import { Box, Button, Container, Grid } from "@chakra-ui/react";
import { DRIVER_PHONE_HOURS, isAllowed, OPEN_STATUSES, shortId } from "@drivesaathi/shared/booking-status";
import { describeDuration } from "@drivesaathi/shared/hire";
import { formatDate, formatTime, HOUR_MS } from "@drivesaathi/shared/india-time";
import { formatRupees } from "@drivesaathi/shared/money";
import type { OwnBooking } from "@drivesaathi/shared/schemas/booking";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { StatusBadge } from "~/components/booking-labels.tsx";
import { phoneLink } from "~/components/contact-links.tsx";
import { DialogLink } from "~/components/dialog-link.tsx";
import { Facts, factsStyles } from "~/components/facts.tsx";
import { PageHeading } from "~/components/page-heading.tsx";
import { fetchOwnBooking } from "~/server/booking-service/bookings.server.ts";
import { rateTrip } from "~/server/booking-service/reviews.server.ts";
import { type FormResponse, finishForm } from "~/server/finish-form.server.ts";
import { requireAccount } from "~/server/guards.server.ts";
import { readForm } from "~/server/read-form.server.ts";
import { orThrow, refusal } from "~/server/reply.server.ts";
import { routeId } from "~/server/route-id.server.ts";
import { HYDRATE } from "~/shell/hydration.tsx";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import { RatingForm } from "./rating-form.tsx";

export const handle = HYDRATE;
export const meta = privateMeta("Your Booking");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ booking: OwnBooking; now: number }> {
  await requireAccount(visit);
  return { booking: orThrow(await fetchOwnBooking(visit, routeId(visit, "bookingId"))), now: Date.now() };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireAccount(visit);
  const id = routeId(visit, "bookingId");
  const typed = await readForm(visit.request);
  const reply = typed.stars ? await rateTrip(visit, id, typed) : refusal(400, "Choose from 1 to 5 stars.");
  return finishForm(reply, {
    next: { to: `/bookings/${id}`, toast: success("Thank You", "Your rating has been saved.") },
    failed: "Failed to save your rating.",
    typed,
  });
}

function driverPhoneOf(booking: OwnBooking, now: number): ReactNode {
  if (booking.driverPhone || !OPEN_STATUSES.includes(booking.status)) return phoneLink(booking.driverPhone);
  const isEarly = now < Date.parse(booking.startsAt) - DRIVER_PHONE_HOURS * HOUR_MS;
  return isEarly
    ? `Shown here from ${DRIVER_PHONE_HOURS} hours before the start`
    : "Please contact us to reach the driver";
}

export default function BookingPage(): ReactNode {
  const { booking, now } = useLoaderData<typeof loader>();
  const when = (instant: string): string => `${formatDate(instant)}\n${formatTime(instant)}`;
  return (
    <Container maxW="48rem" py={{ base: "6", md: "10" }}>
      <PageHeading title={`Booking ${shortId(booking.id)}`}>
        <Button asChild variant="outline">
          <Link to="/bookings">All Bookings</Link>
        </Button>
      </PageHeading>
      <Box layerStyle="card" css={factsStyles} p={{ base: "4", md: "6" }}>
        <Facts
          facts={{
            Status: <StatusBadge status={booking.status} />,
            Reason: booking.cancelReason,
            Driver: <b>{booking.driverName}</b>,
            "Driver's phone": driverPhoneOf(booking, now),
            Starts: when(booking.startsAt),
            Ends: when(booking.endsAt),
            Pickup: booking.pickupLocation,
            Dropoff: booking.dropoffLocation,
            "Your mobile": booking.contactPhone,
            Requests: booking.specialRequests,
            Total: `${formatRupees(booking.totalPaise)} for ${describeDuration(booking)}`,
            "Your rating": booking.stars && `${booking.stars} out of 5`,
          }}
        />
        <Grid templateColumns={{ base: "1fr 1fr", md: "repeat(4, 1fr)" }} gap="2" mt="6" css={{ "& a": { px: "2" } }}>
          {isAllowed("customer", "move", booking, now) && (
            <Button asChild>
              <DialogLink to="move">Move Booking</DialogLink>
            </Button>
          )}
          <Button asChild variant="outline">
            <a href={`/bookings/${booking.id}/calendar.ics`} download>
              {booking.status === "cancelled" ? "Update Calendar" : "Add to Calendar"}
            </a>
          </Button>
          <Button asChild variant="outline">
            <Link to={`/book/${booking.driverId}?again=${booking.id}`}>Book Again</Link>
          </Button>
          {isAllowed("customer", "cancel", booking, now) && (
            <Button asChild variant="outline" color="danger.solid">
              <Link to={`/bookings/${booking.id}/cancel`}>Cancel Booking</Link>
            </Button>
          )}
        </Grid>
      </Box>
      {booking.status === "completed" && booking.stars === null && <RatingForm driverName={booking.driverName} />}
      <Outlet />
    </Container>
  );
}
