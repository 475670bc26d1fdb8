import { Box, Button } from "@chakra-ui/react";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { describeSlot, parseSlot } from "@drivesaathi/shared/domain/hire";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ActionFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { StatusBadge } from "~/components/bookings/booking-labels.tsx";
import { phoneLink } from "~/components/general/contact-links.tsx";
import { Dialog, DialogActions } from "~/components/general/dialog.tsx";
import { Facts, factsStyles } from "~/components/general/facts.tsx";
import { deskBookingLoader, submitInDetails } from "~/server/bookings/desk-booking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { BookingTexts } from "./bookings.$bookingId/booking-texts.tsx";
import { payerAndSeries } from "./bookings.$bookingId/payer-and-series.tsx";
import { PrivateLinks } from "./bookings.$bookingId/private-links.tsx";

export const loader = deskBookingLoader("bookings:write");

export function action(visit: ActionFunctionArgs): FormResponse {
  return submitInDetails(visit);
}

/** Where a call ends. */
export default function TellBothSides(): ReactNode {
  const { booking } = useLoaderData<typeof loader>();
  return (
    <Dialog title="Tell Both Sides">
      <Box css={factsStyles}>
        <Facts
          facts={{
            Booking: (
              <>
                {shortId(booking.id)} <StatusBadge status={booking.status} />
              </>
            ),
            When: describeSlot(parseSlot(booking)),
            Pickup: booking.pickupLocation,
            Total: formatRupees(booking.totalPaise),
            ...payerAndSeries(booking),
            Driver: (
              <>
                {booking.driverName} {phoneLink(booking.driverPhone)}
              </>
            ),
            Customer: (
              <>
                {booking.contactName} {phoneLink(booking.contactPhone)}
              </>
            ),
          }}
        />
      </Box>
      <PrivateLinks booking={booking} />
      <BookingTexts booking={booking} />
      <DialogActions>
        <Button asChild>
          <Link to="/admin/bookings/new">Next Call</Link>
        </Button>
      </DialogActions>
    </Dialog>
  );
}
