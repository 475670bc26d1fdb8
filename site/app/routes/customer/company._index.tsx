import type { Booking } from "@drivesaathi/shared/api/schemas/booking";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { costOf } from "@drivesaathi/shared/domain/booking-status";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { datePhrase, timePhrase } from "@drivesaathi/shared/i18n/dates";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { StatusBadge } from "~/components/bookings/booking-labels.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { listQuery } from "~/server/http/read-query.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { type PageMessages, useSay } from "~/shell/use-say.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<{ trips: Page<Booking> } & PageMessages> {
  await requireAccount(visit);
  const input = { ...listQuery(visit.request), past: new URL(visit.request.url).pathname.includes("/past") };
  return { trips: orThrow(await callService(visit, "listOwnCompanyTrips", { input })), ...pageMessages("company") };
}

export default function CompanyTrips(): ReactNode {
  const { trips } = useLoaderData<typeof loader>();
  const say = useSay();
  const heading = (column: string): string => say(phrase("company.column", { column }));
  return (
    <>
      <SearchForm placeholder={say(phrase("company.search"))} />
      <DataTable
        list={trips}
        noun="company.trips"
        emptyText={say(phrase("company.no_trips"))}
        columns={{
          [heading("starts")]: ({ id, startsAt }) => (
            <Link className="link" to={`/bookings/${id}`}>
              {say(phrase("date.day_and_time", { day: datePhrase(startsAt), time: timePhrase(startsAt) }))}
            </Link>
          ),
          [heading("passenger")]: ({ contactName }) => contactName,
          [heading("reference")]: ({ reference }) => reference,
          [heading("pickup")]: ({ pickupLocation }) => pickupLocation,
          [heading("driver")]: ({ driverName }) => driverName,
          [heading("status")]: ({ status }) => <StatusBadge status={status} />,
          [heading("amount")]: (trip) => <span className="unbroken">{formatRupees(costOf(trip))}</span>,
        }}
      />
    </>
  );
}
