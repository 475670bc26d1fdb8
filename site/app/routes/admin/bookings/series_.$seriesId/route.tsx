import { Button, Grid } from "@chakra-ui/react";
import type { DeskBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { Series } from "@drivesaathi/shared/api/schemas/series";
import { costOf } from "@drivesaathi/shared/domain/booking-status";
import { formatDay, indiaInstant } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { rulePhrase } from "@drivesaathi/shared/domain/series";
import { english } from "@drivesaathi/shared/i18n/english";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { phoneLink } from "~/components/general/contact-links.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { Facts, factsStyles } from "~/components/general/facts.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { Panel } from "~/components/general/panel.tsx";
import { loadSeries } from "~/server/bookings/desk-series.server.ts";
import { readQuery, requestedPage } from "~/server/http/read-query.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { useStaff } from "~/shell/use-staff.ts";
import { countTrips, tripsToCome } from "../series-parts/series-words.ts";
import { dayColumns } from "./day-columns.tsx";
import { TellPanel } from "./tell-panel.tsx";

export const meta = privateMeta("Series");
export const shouldRevalidate = keepPageOnOutage;

const PAGE_SIZE = 25;

interface Loaded {
  series: Omit<Series, "bookings">;
  rule: string;
  days: Page<DeskBooking>;
  totalPaise: number;
  mayEnd: boolean;
  now: number;
}

/** It opens at the page that has the next trip. */
export async function loader(visit: LoaderFunctionArgs): Promise<Loaded> {
  const { bookings, ...series } = await loadSeries(visit, "bookings:read");
  const now = Date.now();
  const [next] = tripsToCome(bookings, now);
  const pageOf = (index: number): number => Math.floor(Math.max(0, index) / PAGE_SIZE) + 1;
  const lastPage = pageOf(bookings.length - 1);
  const opening = next ? pageOf(bookings.indexOf(next)) : lastPage;
  const page = readQuery(visit.request).page ? Math.min(requestedPage(visit.request), lastPage) : opening;
  const items = bookings.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  return {
    series,
    rule: english(rulePhrase(series)),
    days: { items, total: bookings.length, page, pageSize: PAGE_SIZE },
    totalPaise: bookings.reduce((sum, booking) => sum + costOf(booking), 0),
    mayEnd: next !== undefined,
    now,
  };
}

export default function SeriesPage(): ReactNode {
  const { series, rule, days, totalPaise, mayEnd, now } = useLoaderData<typeof loader>();
  const { company, monthlyPaise, trips, tripsLeft } = series;
  const mayChange = useStaff().may("bookings:write");
  const isEvent = series.kind === "event";
  return (
    <>
      <PageHeading title={`Series: ${series.contactName}`} lead={rule}>
        {mayChange && !isEvent && (
          <Button asChild variant="outline">
            <DialogLink to="change">Change</DialogLink>
          </Button>
        )}
        {mayChange && mayEnd && (
          <Button asChild variant="outline" color="danger.solid">
            <DialogLink to="end">{isEvent ? "Cancel All" : "End"}</DialogLink>
          </Button>
        )}
        {mayChange && (
          <Button asChild variant="outline">
            <Link to="/admin/bookings/new">Next Call</Link>
          </Button>
        )}
      </PageHeading>
      <Grid css={factsStyles} templateColumns={{ lg: "1fr 1fr" }} gap="4" mb="6" alignItems="start">
        <Panel title="Details">
          <Facts
            facts={{
              Mobile: phoneLink(series.contactPhone),
              Pickup: series.pickupLocation,
              Driver: !isEvent && series.driver.name,
              Trips: tripsLeft > 0 ? `${tripsLeft} of ${trips} to come` : `Ended, with ${countTrips(trips)} in all`,
              "Left out": series.skippedDates.map((date) => formatDay(indiaInstant(date))).join("; "),
              Monthly: monthlyPaise && `${formatRupees(monthlyPaise)}, less any day not served, with overtime on top`,
              Total: formatRupees(totalPaise),
              "Who pays": company ? `${company.name}, by monthly invoice` : "The customer, for each trip",
            }}
          />
        </Panel>
        {series.toTell.length > 0 && <TellPanel toTell={series.toTell} />}
      </Grid>
      <DataTable
        list={days}
        noun={["booking", "bookings"]}
        emptyText="None of its trips is left."
        columns={dayColumns({ isEvent, mayChange, now, companyId: company?.id ?? null })}
      />
      <Outlet />
    </>
  );
}
