import { Box, Button } from "@chakra-ui/react";
import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { formatDate, toDateField } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { Tariff } from "@drivesaathi/shared/domain/tariff";
import { tariffsIn } from "@drivesaathi/shared/domain/tariff";
import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { Link, Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { CityFilter } from "~/components/drivers/city-filter.tsx";
import { type Option, SelectField } from "~/components/forms/field.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { Badge } from "~/components/general/badge.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import { currentTariffs } from "~/server/cache/tariffs.server.ts";
import { applyFilters, listPage } from "~/server/http/apply-filters.server.ts";
import { listQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { countWaiting, type Waiting } from "./count-waiting.server.ts";

export const meta = privateMeta("Drivers");
export const shouldRevalidate = keepPageOnOutage;

interface Roster {
  drivers: Page<DriverRecord>;
  cities: string[];
  tariffs: Tariff[];
  today: string;
  waiting: Waiting;
  fieldErrors: FieldErrors;
}

export async function loader(visit: LoaderFunctionArgs): Promise<TypedResponse<Roster>> {
  await requireStaff(visit, "drivers:manage");
  const [{ found, fieldErrors }, summary, tariffs, waiting] = await Promise.all([
    applyFilters(listQuery(visit.request), (filters) => callService(visit, "listRoster", { input: filters })),
    currentDriverSummary(visit),
    currentTariffs(visit),
    countWaiting(visit),
  ]);
  return listPage({
    drivers: found,
    cities: orThrow(summary).cities,
    tariffs: orThrow(tariffs),
    today: toDateField(Date.now()),
    waiting,
    fieldErrors,
  });
}

const SHOWN: Option[] = [
  ["current", "Current drivers"],
  ["licence", "Licence ending"],
  ["retired", "Retired"],
];

function describeRates({ city, hourlyRatePaise, dailyRatePaise }: DriverRecord, tariffs: Tariff[]): string {
  if (tariffsIn(tariffs, city).length > 0) return "Tariff";
  return [hourlyRatePaise, dailyRatePaise].map((paise) => (paise > 0 ? formatRupees(paise) : "None")).join(" / ");
}

function DriverBadges({ driver, today }: { driver: DriverRecord; today: string }): ReactNode {
  if (driver.retired) return <Badge tone="outline">Retired</Badge>;
  let badge = <Badge tone="success">Available</Badge>;
  if (!driver.available) badge = <Badge tone="warning">Unavailable</Badge>;
  if (driver.licenceExpiresOn && driver.licenceExpiresOn < today)
    badge = <Badge tone="destructive">Licence expired</Badge>;
  return (
    <div className="stack">
      {badge}
      {driver.verified && <Badge>Verified</Badge>}
      {driver.sample && <Badge tone="outline">Sample</Badge>}
    </div>
  );
}

function WaitingLink({ to, label, count }: { to: string; label: string; count: number }): ReactNode {
  return (
    <Button asChild variant="outline">
      <Link to={`/admin/drivers/${to}`}>{count > 0 ? `${label} (${count})` : label}</Link>
    </Button>
  );
}

export default function AdminDrivers(): ReactNode {
  const { drivers, cities, tariffs, today, waiting, fieldErrors } = useLoaderData<typeof loader>();
  const columns: Record<string, (driver: DriverRecord) => ReactNode> = {
    Driver: (driver) => (
      <div>
        <b>{driver.name}</b>
        {driver.phone && <p className="muted unbroken">{driver.phone}</p>}
      </div>
    ),
    City: (driver) => driver.city,
    "Hour / Day": (driver) => <span className="unbroken">{describeRates(driver, tariffs)}</span>,
    "Licence Until": ({ licenceExpiresOn }) => <span className="unbroken">{formatDate(licenceExpiresOn)}</span>,
    Status: (driver) => <DriverBadges driver={driver} today={today} />,
    Actions: (driver) => (
      <Box className="actions" flexWrap="wrap">
        <DialogLink to={`${driver.id}/edit`}>Edit</DialogLink>
        {!driver.retired && <DialogLink to={`${driver.id}/time-off`}>Time Off</DialogLink>}
        {!driver.retired && <DialogLink to={`${driver.id}/page`}>Driver's Page</DialogLink>}
        <DialogLink to={`${driver.id}/retire`}>{driver.retired ? "Bring Back" : "Retire"}</DialogLink>
      </Box>
    ),
  };
  return (
    <>
      <PageHeading title="Drivers">
        <WaitingLink to="leave" label="Leave Requests" count={waiting.leaveRequests} />
        <WaitingLink to="applications" label="Applications" count={waiting.applications} />
        <Button asChild variant="outline">
          <Link to="/admin/drivers/import">Import</Link>
        </Button>
        <Button asChild>
          <DialogLink to="new">Add Driver</DialogLink>
        </Button>
      </PageHeading>
      <SearchForm placeholder="Name, phone or licence" fieldErrors={fieldErrors}>
        <CityFilter cities={cities} />
        <SelectField name="show" label="Show" options={SHOWN} />
      </SearchForm>
      <DataTable list={drivers} noun={["driver", "drivers"]} emptyText="No drivers found." columns={columns} />
      <Outlet />
    </>
  );
}
