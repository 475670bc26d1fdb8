import { Button, Container, Grid } from "@chakra-ui/react";
import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import type { BookingAction } from "@drivesaathi/shared/domain/lifecycle";
import { isAllowed } from "@drivesaathi/shared/domain/lifecycle";
import { splitLanguage } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { CUSTOMER_BILL_MESSAGES, CustomerBill } from "~/components/billing/customer-bill.tsx";
import { TRIP_CARD_MESSAGES, TripCard } from "~/components/bookings/trip-card.tsx";
import { FollowChanges, TripProgress } from "~/components/bookings/trip-progress.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import type { BookingAccess } from "~/server/bookings/own-booking.server.ts";
import { requireAccess } from "~/server/bookings/own-booking.server.ts";
import { finishBilling, goToPayment } from "~/server/bookings/submit-bill.server.ts";
import { type UpiCode, upiCodeFor } from "~/server/bookings/upi-code.server.ts";
import { currentFirm } from "~/server/cache/firm.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { say } from "~/server/language.server.ts";
import { orThrow, refusal } from "~/server/reply.server.ts";
import { HYDRATE } from "~/shell/hydration.tsx";
import { privateMeta } from "~/shell/page-meta.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import { type PageMessages, useSay } from "~/shell/use-say.ts";
import { FamilyLink } from "./family-link.tsx";
import { RatingForm } from "./rating-form.tsx";
import { SeriesPanel } from "./series-panel.tsx";

export const handle = HYDRATE;
export const meta = privateMeta(phrase("own_booking.title"));
export const shouldRevalidate = keepPageOnOutage;

interface View extends Pick<BookingAccess, "party" | "path">, PageMessages {
  booking: OwnBooking;
  upi: UpiCode | null;
  now: number;
}

export async function loader(visit: LoaderFunctionArgs): Promise<View> {
  const { party, path, show } = await requireAccess(visit);
  const booking = orThrow(await show());
  const { final, duePaise, upiClaimPaise } = booking.bill;
  const isPayable = final || booking.status === "completed";
  const upi = isPayable ? upiCodeFor(await currentFirm(visit), duePaise - upiClaimPaise, shortId(booking.id)) : null;
  return {
    party,
    path,
    booking,
    upi,
    now: Date.now(),
    ...pageMessages(
      ...TRIP_CARD_MESSAGES,
      ...CUSTOMER_BILL_MESSAGES,
      "own_booking",
      "progress",
      ...(booking.status === "completed" ? ["rate_trip"] : []),
      ...(booking.series || booking.repeatable ? ["series"] : []),
    ),
  };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  const { path, giveUpMove, pay, saveBilling, rate, replaceFamilyLink } = await requireAccess(visit);
  const typed = await readForm(visit.request);
  if (typed.intent === "keep-time") {
    const toast = success(say(phrase("booking_toast.move_given_up")), say(phrase("booking_toast.move_given_up_lead")));
    return finishForm(await giveUpMove(), {
      next: { to: path, toast },
      failed: say(phrase("booking_toast.unchanged")),
      typed,
    });
  }
  if (typed.intent === "family") {
    const toast = success(say(phrase("progress.replaced")), say(phrase("progress.replaced_lead")));
    const failed = say(phrase("progress.not_replaced"));
    return finishForm(await replaceFamilyLink(typed), { next: { to: path, toast }, failed, typed });
  }
  if (typed.intent === "pay") return goToPayment(await pay(), path);
  if (typed.intent || "billingName" in typed) return finishBilling(await saveBilling(typed), path, typed);
  return finishForm(typed.stars ? await rate(typed) : refusal(400, phrase("field.stars")), {
    next: { to: path, toast: success(say(phrase("booking_toast.rated")), say(phrase("booking_toast.rated_lead"))) },
    failed: say(phrase("booking_toast.not_rated")),
    typed,
  });
}

function Buttons({ booking, party, path, now }: View): ReactNode {
  const may = (action: BookingAction): boolean => !booking.locked && isAllowed(party, action, booking, now);
  const isGuest = party === "guest";
  const say = useSay();
  const again =
    booking.payer?.kind === "company"
      ? `/book?companyId=${booking.payer.id}&`
      : `/book${booking.anyDriver ? "" : `/${booking.driverId}`}?`;
  return (
    <Grid
      templateColumns={{ base: "repeat(2, minmax(0, 1fr))", md: "repeat(3, minmax(0, 1fr))" }}
      gap="2"
      mt="6"
      css={{ "& a": { px: "2", py: "1", overflowWrap: "anywhere" }, "&:empty": { display: "none" } }}
    >
      {may("move") && (
        <Button asChild>
          <DialogLink to="move">{say(phrase("own_booking.move"))}</DialogLink>
        </Button>
      )}
      {may("correct") && (
        <Button asChild variant="outline">
          <DialogLink to="contact">{say(phrase("own_booking.correct"))}</DialogLink>
        </Button>
      )}
      {!isGuest && ["confirmed", "cancelled"].includes(booking.status) && (
        <Button asChild variant="outline">
          <PlainLink to={`${path}/calendar.ics`} download>
            {booking.status === "cancelled"
              ? say(phrase("own_booking.update_calendar"))
              : say(phrase("own_booking.add_to_calendar"))}
          </PlainLink>
        </Button>
      )}
      {!isGuest && (
        <Button asChild variant="outline">
          <Link to={`${again}again=${booking.id}`}>{say(phrase("own_booking.again"))}</Link>
        </Button>
      )}
      {booking.repeatable && !booking.series?.tripsLeft && (
        <Button asChild variant="outline">
          <DialogLink to="repeat">{say(phrase("series.repeat"))}</DialogLink>
        </Button>
      )}
      {may("cancel") && (
        <Button asChild variant="outline" color="danger.solid">
          <DialogLink to={isGuest ? "cancel" : `${path}/cancel`}>{say(phrase("trip_facts.cancel"))}</DialogLink>
        </Button>
      )}
    </Grid>
  );
}

export default function BookingPage(): ReactNode {
  const say = useSay();
  const view = useLoaderData<typeof loader>();
  const { booking, party, path, now, upi } = view;
  const { step, family } = booking;
  const driver = booking.driverInDoubt ? null : { name: booking.driverName, photoUrl: booking.driverPhotoUrl };
  const isBillFirst = booking.status === "pending" || booking.wantedMove !== null || upi !== null;
  const bill = <CustomerBill booking={booking} path={path} upi={upi} />;
  const title = say(phrase("trip_facts.title", { id: shortId(booking.id) }));
  return (
    <Container maxW="48rem" py={{ base: "6", md: "10" }}>
      {party === "guest" ? (
        <PageHeading
          title={title}
          lead={
            booking.locked
              ? say(phrase("own_booking.locked"))
              : say(phrase("own_booking.private", { status: booking.status }))
          }
        />
      ) : (
        <PageHeading title={title}>
          <Button asChild variant="outline">
            <Link to="/bookings">{say(phrase("own_booking.all"))}</Link>
          </Button>
        </PageHeading>
      )}
      {step && family && <TripProgress step={step} driver={driver} />}
      {isBillFirst && bill}
      <TripCard booking={booking} now={now}>
        <Buttons {...view} />
      </TripCard>
      {booking.status === "completed" && booking.stars === null && !booking.locked && (
        <RatingForm driverName={booking.driverName} />
      )}
      {booking.series && <SeriesPanel series={booking.series} booking={booking} now={now} />}
      {!isBillFirst && bill}
      {family && booking.status === "confirmed" && <FamilyLink {...family} />}
      {family && <FollowChanges familyPath={splitLanguage(new URL(family.url).pathname).path} stamp={family.stamp} />}
      <Outlet />
    </Container>
  );
}
