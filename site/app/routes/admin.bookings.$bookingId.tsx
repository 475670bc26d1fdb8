import { Box, Button, Flex, Heading, Stack } from "@chakra-ui/react";
import { type BookingAction, isAllowed } from "@drivesaathi/shared/booking-status";
import { describeDuration, HIRE_TERMS } from "@drivesaathi/shared/hire";
import { formatAdminDateTime } from "@drivesaathi/shared/india-time";
import { formatRupees } from "@drivesaathi/shared/money";
import { ratePaise } from "@drivesaathi/shared/price";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AttentionBadge, describeEvent, StatusBadge } from "~/components/booking-labels.tsx";
import { emailLink, phoneLink } from "~/components/contact-links.tsx";
import { Dialog, DialogActions } from "~/components/dialog.tsx";
import { DialogLink } from "~/components/dialog-link.tsx";
import { Facts, factsStyles } from "~/components/facts.tsx";
import { loadDeskBooking } from "~/server/desk-booking.server.ts";

export const loader = loadDeskBooking;

const ACTIONS: { action: BookingAction; path: string; label: string }[] = [
  { action: "replaceDriver", path: "replace", label: "Replace Driver" },
  { action: "move", path: "move", label: "Move" },
  { action: "close", path: "close", label: "Close Trip" },
  { action: "cancel", path: "cancel", label: "Cancel Booking" },
];

export default function BookingDetails(): ReactNode {
  const { booking, now } = useLoaderData<typeof loader>();
  const rate = formatRupees(ratePaise(booking, booking.bookingType));
  const actions = ACTIONS.filter(({ action }) => isAllowed("staff", action, booking, now));
  return (
    <Dialog title="Booking Details">
      {actions.length > 0 && (
        <Flex wrap="wrap" gap="2" mb="5">
          {actions.map(({ action, path, label }) => (
            <Button
              key={path}
              asChild
              variant="outline"
              size="sm"
              color={action === "cancel" ? "danger.solid" : undefined}
            >
              <DialogLink to={path} replace>
                {label}
              </DialogLink>
            </Button>
          ))}
        </Flex>
      )}
      <Box css={factsStyles}>
        <Facts
          facts={{
            ID: booking.id,
            Status: (
              <>
                <StatusBadge status={booking.status} /> <AttentionBadge attention={booking.attention} />
              </>
            ),
            Customer: booking.contactName,
            Email: emailLink(booking.contactEmail),
            Mobile: phoneLink(booking.contactPhone),
            Driver: (
              <>
                {`${booking.driverName}, ${booking.driverCity}`} {phoneLink(booking.driverPhone)}
              </>
            ),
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
      <Stack as="ol" gap="2">
        {booking.history.map((event) => (
          <li key={`${event.kind} ${event.at}`}>
            <p>{describeEvent(event)}</p>
            <p className="muted">{formatAdminDateTime(event.at) + (event.actorRole === "staff" ? " · staff" : "")}</p>
          </li>
        ))}
      </Stack>
      <DialogActions />
    </Dialog>
  );
}
