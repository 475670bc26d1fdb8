import { HIRE_TERMS } from "@drivesaathi/shared/hire";
import { formatAdminDateTime } from "@drivesaathi/shared/india-time";
import { formatRupees } from "@drivesaathi/shared/money";
import type { Booking } from "@drivesaathi/shared/schemas/booking";
import type { Page } from "@drivesaathi/shared/schemas/paging";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { StatusBadge, shortId } from "~/components/booking-labels.tsx";
import { DataTable } from "~/components/data-table.tsx";
import { DialogLink } from "~/components/dialog-link.tsx";
import { PageError } from "~/components/page-error.tsx";
import { PageHeading } from "~/components/page-heading.tsx";
import { RefreshButton } from "~/components/refresh-button.tsx";
import { listAllBookings } from "~/server/booking-service/bookings.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { requestedPage } from "~/server/read-query.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { failure } from "~/shell/toast-message.ts";

export const meta = privateMeta("Bookings");

export async function loader(visit: LoaderFunctionArgs): Promise<{ bookings: Page<Booking> }> {
  await requireStaff(visit);
  return { bookings: orThrow(await listAllBookings(visit, requestedPage(visit.request))) };
}

const COLUMNS: Record<string, (booking: Booking) => ReactNode> = {
  ID: (booking) => <span className="unbroken">{shortId(booking.id)}</span>,
  "User Email": (booking) => booking.contactEmail ?? "N/A",
  Driver: (booking) => booking.driverName,
  "Date & Time": (booking) => <span className="unbroken">{formatAdminDateTime(booking.startsAt)}</span>,
  Type: (booking) => <span className="unbroken">{HIRE_TERMS[booking.bookingType].label}</span>,
  Price: (booking) => <span className="unbroken">{formatRupees(booking.totalPaise)}</span>,
  Status: (booking) => <StatusBadge status={booking.status} />,
  Actions: (booking) => (
    <div className="actions">
      <DialogLink to={booking.id} aria-label={`Details of ${shortId(booking.id)}`}>
        Details
      </DialogLink>
    </div>
  ),
};

export default function AdminBookings(): ReactNode {
  const { bookings } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeading title="Bookings">
        <RefreshButton />
      </PageHeading>
      <DataTable list={bookings} noun={["booking", "bookings"]} emptyText="No bookings found." columns={COLUMNS} />
      <Outlet />
    </>
  );
}

export function ErrorBoundary(): ReactNode {
  return (
    <PageError
      description="Failed to load bookings. Please try again."
      toast={failure("Error", "Failed to load bookings.")}
    />
  );
}
