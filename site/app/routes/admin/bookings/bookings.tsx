import { Box, Button } from "@chakra-ui/react";
import type { DeskBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { costOf, STATUS_LABELS, shortId } from "@drivesaathi/shared/domain/booking-status";
import { HIRE_TERMS } from "@drivesaathi/shared/domain/hire";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { TRIP_TYPE_LABELS } from "@drivesaathi/shared/domain/tariff";
import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { Link, Outlet, useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactNode } from "react";
import {
  AlertBadge,
  AttentionBadge,
  JobBadge,
  ProgressBadge,
  StatusBadge,
  StepBadge,
  UpiBadge,
} from "~/components/bookings/booking-labels.tsx";
import { CityFilter } from "~/components/drivers/city-filter.tsx";
import { InputField, type Option, SelectField } from "~/components/forms/field.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { PageError } from "~/components/general/page-error.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { RefreshButton } from "~/components/general/refresh-button.tsx";
import { companyChoices } from "~/server/bookings/desk-companies.server.ts";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import { applyFilters, listPage } from "~/server/http/apply-filters.server.ts";
import { listQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { useRootData } from "~/shell/root-data.ts";
import { failure } from "~/shell/toast-message.ts";
import { useStaff } from "~/shell/use-staff.ts";
import { seriesPath } from "./series-parts/series-words.ts";

export const meta = privateMeta("Bookings");
export const shouldRevalidate = keepPageOnOutage;

/** A regular's account has no name but the customer's. */
type Row = DeskBooking & { companyName?: string };

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<TypedResponse<{ bookings: Page<Row>; cities: string[]; fieldErrors: FieldErrors }>> {
  await requireStaff(visit, "bookings:read");
  const [{ found, fieldErrors }, summary] = await Promise.all([
    applyFilters(listQuery(visit.request), (filters) => callService(visit, "listBookings", { input: filters })),
    currentDriverSummary(visit),
  ]);
  const companies = found.items.some(({ companyId }) => companyId) ? await companyChoices(visit) : [];
  const items = found.items.map((booking) => ({
    ...booking,
    companyName: companies.find(({ id }) => id === booking.companyId)?.name,
  }));
  return listPage({ bookings: { ...found, items }, cities: orThrow(summary).cities, fieldErrors });
}

/** Filters that come with a link from another page, and have no field here. */
const LINKED_FILTERS = {
  customerId: "customer",
  customerRecordId: "number",
  companyId: "company",
  driverId: "driver",
  bookingType: "booking type",
};

function LinkedFilters({ fieldErrors }: { fieldErrors: FieldErrors }): ReactNode {
  const [query] = useSearchParams();
  return Object.entries(LINKED_FILTERS).map(([name, noun]) => {
    const value = query.get(name);
    if (!value) return null;
    const others = new URLSearchParams([...query].filter(([each]) => each !== name && each !== "page"));
    return (
      <Box key={name} w="100%" order="-1">
        {name in fieldErrors ? (
          <Notice tone="danger">{`The address names no usable ${noun}, so that filter is left out.`}</Notice>
        ) : (
          <Notice tone="info">
            <input type="hidden" name={name} value={value} />
            {`One ${noun}'s bookings only. `}
            <Link className="link" to={`?${others}`}>
              Show all
            </Link>
          </Notice>
        )}
      </Box>
    );
  });
}

const STATUSES: Option[] = [
  ["", "Any status"],
  ["attention", "Needs attention"],
  ["unseen", "Not seen by the driver"],
  ["alerts", "Driver overdue"],
  ["late", "Late"],
  ["running", "On the road"],
  ["upi", "UPI payment to confirm"],
  ...Object.entries(STATUS_LABELS),
];

const COLUMNS: Record<string, (booking: Row) => ReactNode> = {
  ID: (booking) => <span className="unbroken">{shortId(booking.id)}</span>,
  Customer: (booking) => (
    <div>
      <p>{booking.contactName}</p>
      <p className={booking.contactEmail ? "muted" : "muted unbroken"}>
        {booking.contactEmail ?? booking.contactPhone}
      </p>
      {booking.companyId && (
        <p className="muted">{["On credit", booking.companyName, booking.reference].filter(Boolean).join(" · ")}</p>
      )}
    </div>
  ),
  Driver: (booking) => (
    <div>
      <p>{booking.driverName}</p>
      {booking.anyDriver && <p className="muted">Any driver</p>}
    </div>
  ),
  "Time & Pickup": (booking) => (
    <div>
      <p className="unbroken">{formatAdminDateTime(booking.startsAt)}</p>
      <p className="muted clamped">{booking.pickupLocation}</p>
    </div>
  ),
  Type: ({ bookingType, tripType, seriesId }) => (
    <div className="unbroken">
      <p>{HIRE_TERMS[bookingType].label}</p>
      {tripType && <p className="muted">{TRIP_TYPE_LABELS[tripType]}</p>}
      {seriesId && (
        <Link className="link" to={seriesPath(seriesId)}>
          In a series
        </Link>
      )}
    </div>
  ),
  Price: (booking) => <span className="unbroken">{formatRupees(costOf(booking))}</span>,
  Status: (booking) => (
    <div className="stack">
      <StatusBadge status={booking.status} />
      <ProgressBadge progress={booking.progress} />
      {booking.step !== "accepted" && <StepBadge step={booking.step} />}
      <AlertBadge alert={booking.alert} />
      <AttentionBadge attention={booking.attention} />
      {booking.alert !== "unanswered" && <JobBadge news={booking.jobNews} />}
      <UpiBadge claimPaise={booking.upiClaimPaise} />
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
  const { bookings, cities, fieldErrors } = useLoaderData<typeof loader>();
  const { may } = useStaff();
  const [query] = useSearchParams();
  // Claims can outlast the firm's UPI id, and the dashboard still links to them.
  const hasUpi = useRootData().firm.upiId !== "" || query.get("status") === "upi";
  return (
    <>
      <PageHeading title="Bookings">
        <RefreshButton />
        <Button asChild variant="outline">
          <Link to="/admin/series">Series</Link>
        </Button>
        {may("bills:close") && (
          <Button asChild variant="outline">
            <Link to="/admin/bookings/open-bills">Open Bills</Link>
          </Button>
        )}
        {may("bookings:write") && (
          <Button asChild variant="outline">
            <Link to="/admin/bookings/import">Import</Link>
          </Button>
        )}
        {may("bookings:write") && (
          <Button asChild>
            <Link to="/admin/bookings/new">New Booking</Link>
          </Button>
        )}
      </PageHeading>
      <SearchForm
        placeholder="ID, name, email or phone"
        fieldErrors={fieldErrors}
        exports={{ "Export CSV": "/admin/bookings.csv" }}
      >
        <SelectField name="status" label="Status" options={STATUSES.filter(([status]) => hasUpi || status !== "upi")} />
        <CityFilter cities={cities} />
        <InputField name="from" label="Trips From" type="date" />
        <InputField name="to" label="Until" type="date" />
        <LinkedFilters fieldErrors={fieldErrors} />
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
