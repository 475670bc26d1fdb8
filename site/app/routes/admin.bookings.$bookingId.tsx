import { Box, Heading } from "@chakra-ui/react";
import { describeDuration, HIRE_TERMS } from "@drivesaathi/shared/hire";
import { formatAdminDateTime } from "@drivesaathi/shared/india-time";
import { formatRupees } from "@drivesaathi/shared/money";
import { ratePaise } from "@drivesaathi/shared/price";
import type { BookingWithHistory } from "@drivesaathi/shared/schemas/booking";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { describeEvent, StatusBadge } from "~/components/booking-labels.tsx";
import { Dialog, DialogActions } from "~/components/dialog.tsx";
import { Facts, factsStyles } from "~/components/facts.tsx";
import { fetchAnyBooking } from "~/server/booking-service/bookings.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { routeId } from "~/server/route-id.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<{ booking: BookingWithHistory }> {
  await requireStaff(visit);
  return { booking: orThrow(await fetchAnyBooking(visit, routeId(visit, "bookingId"))) };
}

export default function BookingDetails(): ReactNode {
  const { booking } = useLoaderData<typeof loader>();
  const rate = formatRupees(ratePaise(booking, booking.bookingType));
  return (
    <Dialog title="Booking Details">
      <Box css={factsStyles}>
        <Facts
          facts={{
            ID: booking.id,
            Status: <StatusBadge status={booking.status} />,
            Customer: booking.contactName,
            Email: booking.contactEmail,
            Mobile: booking.contactPhone,
            Driver: booking.driverName,
            Starts: formatAdminDateTime(booking.startsAt),
            Ends: formatAdminDateTime(booking.endsAt),
            Type: HIRE_TERMS[booking.bookingType].label,
            Price: `${formatRupees(booking.totalPaise)} (${describeDuration(booking)} × ${rate})`,
            Pickup: booking.pickupLocation,
            Dropoff: booking.dropoffLocation,
            Requests: booking.specialRequests,
          }}
        />
      </Box>
      <Heading as="h3" size="md" mt="5" mb="2">
        History
      </Heading>
      <ol>
        {booking.history.map((event) => (
          <li key={`${event.kind} ${event.at}`}>
            {describeEvent(event)} <span className="muted">{formatAdminDateTime(event.at)}</span>
          </li>
        ))}
      </ol>
      <DialogActions />
    </Dialog>
  );
}
