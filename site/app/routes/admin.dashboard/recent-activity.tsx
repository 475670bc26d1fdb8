import { Box, Heading, type SystemStyleObject } from "@chakra-ui/react";
import { formatAdminDateTime } from "@drivesaathi/shared/india-time";
import type { Dashboard } from "@drivesaathi/shared/schemas/dashboard";
import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { describeEvent, shortId } from "~/components/booking-labels.tsx";

const styles: SystemStyleObject = {
  layerStyle: "card",
  p: "5",
  "& li": { display: "flex", justifyContent: "space-between", alignItems: "center", gap: "4", py: "3" },
  "& li + li": { borderTop: "1px solid {colors.line}" },
  "& a": { whiteSpace: "nowrap", fontSize: "sm" },
};

export function RecentActivity({ events }: { events: Dashboard["recentActivity"] }): ReactNode {
  return (
    <Box as="section" css={styles}>
      <Heading size="md" mb="2">
        Recent Activity
      </Heading>
      {events.length === 0 && <p className="muted">Bookings and cancellations will appear here as they happen.</p>}
      <ul>
        {events.map((event) => (
          <li key={`${event.bookingId} ${event.kind} ${event.at}`}>
            <div>
              <p>{describeEvent(event)}</p>
              <p className="muted">{`${event.driverName} · ${formatAdminDateTime(event.at)}`}</p>
            </div>
            <Link className="link" to={`/admin/bookings/${event.bookingId}`}>
              {shortId(event.bookingId)}
            </Link>
          </li>
        ))}
      </ul>
    </Box>
  );
}
