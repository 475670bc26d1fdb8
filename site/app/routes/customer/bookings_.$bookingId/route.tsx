import { Button, Container, Grid } from "@chakra-ui/react";
import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { isAllowed } from "@drivesaathi/shared/domain/lifecycle";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { CustomerBill } from "~/components/billing/customer-bill.tsx";
import { TripCard } from "~/components/bookings/trip-card.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { finishBilling, goToPayment } from "~/server/bookings/submit-bill.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { orThrow, refusal } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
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
  return {
    booking: orThrow(await callService(visit, "showOwnBooking", { bookingId: routeId(visit, "bookingId") })),
    now: Date.now(),
  };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireAccount(visit);
  const id = routeId(visit, "bookingId");
  const typed = await readForm(visit.request);
  if (typed.intent === "keep-time") {
    const toast = success("Move Given Up", "There is nothing more to pay for it.");
    return finishForm(await callService(visit, "giveUpMove", { bookingId: id }), {
      next: { to: `/bookings/${id}`, toast },
      failed: "Nothing was changed.",
      typed,
    });
  }
  if (typed.intent === "pay")
    return goToPayment(await callService(visit, "payOwnBill", { bookingId: id }), `/bookings/${id}`);
  if (typed.intent)
    return finishBilling(
      await callService(visit, "saveOwnBilling", { bookingId: id, input: typed }),
      `/bookings/${id}`,
      typed,
    );
  const reply = typed.stars
    ? await callService(visit, "rateTrip", { bookingId: id, input: typed })
    : refusal(400, phrase("field.stars"));
  return finishForm(reply, {
    next: { to: `/bookings/${id}`, toast: success("Thank You", "Your rating has been saved.") },
    failed: "Failed to save your rating.",
    typed,
  });
}

export default function BookingPage(): ReactNode {
  const { booking, now } = useLoaderData<typeof loader>();
  const isWaitingForMoney = booking.status === "pending" || booking.wantedMove !== null;
  const bill = <CustomerBill booking={booking} path={`/bookings/${booking.id}`} />;
  return (
    <Container maxW="48rem" py={{ base: "6", md: "10" }}>
      <PageHeading title={`Booking ${shortId(booking.id)}`}>
        <Button asChild variant="outline">
          <Link to="/bookings">All Bookings</Link>
        </Button>
      </PageHeading>
      {isWaitingForMoney && bill}
      <TripCard booking={booking} now={now}>
        <Grid templateColumns={{ base: "1fr 1fr", md: "repeat(3, 1fr)" }} gap="2" mt="6" css={{ "& a": { px: "2" } }}>
          {isAllowed("customer", "move", booking, now) && (
            <Button asChild>
              <DialogLink to="move">Move Booking</DialogLink>
            </Button>
          )}
          {isAllowed("customer", "correct", booking, now) && (
            <Button asChild variant="outline">
              <DialogLink to="contact">Correct Details</DialogLink>
            </Button>
          )}
          {["confirmed", "cancelled"].includes(booking.status) && (
            <Button asChild variant="outline">
              <a href={`/bookings/${booking.id}/calendar.ics`} download>
                {booking.status === "cancelled" ? "Update Calendar" : "Add to Calendar"}
              </a>
            </Button>
          )}
          <Button asChild variant="outline">
            <Link to={`/book/${booking.driverId}?again=${booking.id}`}>Book Again</Link>
          </Button>
          {isAllowed("customer", "cancel", booking, now) && (
            <Button asChild variant="outline" color="danger.solid">
              <DialogLink to={`/bookings/${booking.id}/cancel`}>Cancel Booking</DialogLink>
            </Button>
          )}
        </Grid>
      </TripCard>
      {!isWaitingForMoney && bill}
      {booking.status === "completed" && booking.stars === null && <RatingForm driverName={booking.driverName} />}
      <Outlet />
    </Container>
  );
}
