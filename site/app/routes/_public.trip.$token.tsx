import { Container } from "@chakra-ui/react";
import { shortId } from "@drivesaathi/shared/booking-status";
import type { OwnBooking } from "@drivesaathi/shared/schemas/booking";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { phoneLink } from "~/components/contact-links.tsx";
import { CustomerBill } from "~/components/customer-bill.tsx";
import { PageHeading } from "~/components/page-heading.tsx";
import { TripCard } from "~/components/trip-card.tsx";
import { fetchGuestBooking } from "~/server/booking-service/bills.server.ts";
import type { FormResponse } from "~/server/finish-form.server.ts";
import { readForm } from "~/server/read-form.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { routeId } from "~/server/route-id.server.ts";
import { submitBill } from "~/server/submit-bill.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { useRootData } from "~/shell/root-data.ts";

export const meta = privateMeta("Your Booking");

/** For a caller with no account. The link is their key. */
export async function loader(visit: LoaderFunctionArgs): Promise<{ booking: OwnBooking; path: string; now: number }> {
  const token = routeId(visit, "token");
  return { booking: orThrow(await fetchGuestBooking(visit, token)), path: `/trip/${token}`, now: Date.now() };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  const token = routeId(visit, "token");
  return submitBill(visit, `trips/${token}`, `/trip/${token}`, await readForm(visit.request));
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
