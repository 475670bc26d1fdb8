import { Button } from "@chakra-ui/react";
import { STATUS_LABELS, shortId } from "@drivesaathi/shared/booking-status";
import { HIRE_TERMS } from "@drivesaathi/shared/hire";
import { formatAdminDateTime } from "@drivesaathi/shared/india-time";
import { formatRupees } from "@drivesaathi/shared/money";
import type { DeskBooking } from "@drivesaathi/shared/schemas/booking";
import type { Page } from "@drivesaathi/shared/schemas/paging";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, Outlet, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { AttentionBadge, JobBadge, StatusBadge } from "~/components/booking-labels.tsx";
import { CityFilter } from "~/components/city-filter.tsx";
import { DataTable } from "~/components/data-table.tsx";
import { DialogLink } from "~/components/dialog-link.tsx";
import { InputField, type Option, SelectField } from "~/components/field.tsx";
import { PageError } from "~/components/page-error.tsx";
import { PageHeading } from "~/components/page-heading.tsx";
import { RefreshButton } from "~/components/refresh-button.tsx";
import { SearchForm } from "~/components/search-form.tsx";
import { listAllBookings } from "~/server/booking-service/desk.server.ts";
import { currentDriverSummary } from "~/server/driver-summary.server";
import { requireStaff } from "~/server/guards.server.ts";
import { listQuery } from "~/server/read-query.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { failure } from "~/shell/toast-message.ts";

export const meta = privateMeta("Bookings");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ bookings: Page<DeskBooking>; cities: string[] }> {
  await requireStaff(visit);
  const [bookings, summary] = await Promise.all([
    listAllBookings(visit, listQuery(visit.request)),
    currentDriverSummary(visit),
  ]);
  return { bookings: orThrow(bookings), cities: orThrow(summary).cities };
}

const STATUSES: Option[] = [
  ["", "Any status"],
  ["attention", "Needs attention"],
  ["unseen", "Not seen by the driver"],
  ...Object.entries(STATUS_LABELS),
];

const COLUMNS: Record<string, (booking: DeskBooking) => ReactNode> = {
  ID: (booking) => <span className="unbroken">{shortId(booking.id)}</span>,
  Customer: (booking) => (
    <div>
      <p>{booking.contactName}</p>
      <p className="muted">{booking.contactEmail ?? booking.contactPhone}</p>
    </div>
  ),
  Driver: (booking) => booking.driverName,
  "Date & Time": (booking) => <span className="unbroken">{formatAdminDateTime(booking.startsAt)}</span>,
  Type: (booking) => <span className="unbroken">{HIRE_TERMS[booking.bookingType].label}</span>,
  Price: (booking) => <span className="unbroken">{formatRupees(booking.totalPaise)}</span>,
  Status: (booking) => (
    <div className="stack">
      <StatusBadge status={booking.status} />
      <AttentionBadge attention={booking.attention} />
      <JobBadge news={booking.jobNews} />
    </div>
  ),
  Actions: (booking) => (
    <div className="actions">
      <DialogLink to={booking.id} aria-label={`Details of ${shortId(booking.id)}`}>
        Details
      </DialogLink>
    </div>
  ),
};

export default function AdminBookings(): ReactNode {
  const { bookings, cities } = useLoaderData<typeof loader>();
  const [query] = useSearchParams();
  return (
    <>
      <PageHeading
        title="Bookings"
        lead={query.has("driverId") ? "One driver's only. Apply the filters to see everyone's." : undefined}
      >
        <RefreshButton />
        <Button asChild variant="outline">
          <a href={`/admin/bookings.csv?${query}`} download>
            Export CSV
          </a>
        </Button>
        <Button asChild>
          <Link to="/admin/bookings/new">New Booking</Link>
        </Button>
      </PageHeading>
      <SearchForm placeholder="ID, name, email or phone">
        <SelectField name="status" label="Status" options={STATUSES} />
        <CityFilter cities={cities} />
        <InputField name="from" label="Trips From" type="date" />
        <InputField name="to" label="Until" type="date" />
      </SearchForm>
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
