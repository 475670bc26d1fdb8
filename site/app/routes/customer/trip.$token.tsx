import { Container } from "@chakra-ui/react";
import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { CustomerBill } from "~/components/billing/customer-bill.tsx";
import { TripCard } from "~/components/bookings/trip-card.tsx";
import { phoneLink } from "~/components/general/contact-links.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { finishBilling, goToPayment } from "~/server/bookings/submit-bill.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { useRootData } from "~/shell/root-data.ts";

export const meta = privateMeta("Your Booking");

/** For a caller with no account. The link is their key. */
export async function loader(visit: LoaderFunctionArgs): Promise<{ booking: OwnBooking; path: string; now: number }> {
  const token = routeId(visit, "token");
  return {
    booking: orThrow(await callService(visit, "showGuestBooking", { token })),
    path: `/trip/${token}`,
    now: Date.now(),
  };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  const token = routeId(visit, "token");
  const typed = await readForm(visit.request);
  if (typed.intent === "pay") return goToPayment(await callService(visit, "payGuestBill", { token }), `/trip/${token}`);
  return finishBilling(await callService(visit, "saveGuestBilling", { token, input: typed }), `/trip/${token}`, typed);
}

export default function GuestBooking(): ReactNode {
  const { booking, path, now } = useLoaderData<typeof loader>();
  const { phone } = useRootData().firm;
  return (
    <Container maxW="48rem" py={{ base: "6", md: "10" }}>
      <PageHeading
        title={`Booking ${shortId(booking.id)}`}
        lead="Anyone who has this link can see this page, so keep it to yourself."
      />
      <TripCard booking={booking} now={now} />
      <CustomerBill booking={booking} path={path} />
      {booking.status === "confirmed" && (
        <p>
          To move or cancel it,{" "}
          {phone ? (
            <>call {phoneLink(phone)}</>
          ) : (
            <a className="link" href="/contact">
              contact us
            </a>
          )}
          .
        </p>
      )}
    </Container>
  );
}
