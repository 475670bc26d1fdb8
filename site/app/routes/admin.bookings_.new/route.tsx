import { randomUUID } from "node:crypto";
import { shortId } from "@drivesaathi/shared/booking-status";
import { BOOKING_TYPES, describeDuration, HIRE_TERMS } from "@drivesaathi/shared/hire";
import { toDateField } from "@drivesaathi/shared/india-time";
import { formatRupees } from "@drivesaathi/shared/money";
import type { Driver } from "@drivesaathi/shared/schemas/driver";
import { type SlotRequest, slotRequestSchema } from "@drivesaathi/shared/schemas/hire";
import type { Page } from "@drivesaathi/shared/schemas/paging";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { CityFilter } from "~/components/city-filter.tsx";
import { InputField, type Option, SelectField } from "~/components/field.tsx";
import { Notice } from "~/components/notice.tsx";
import { PageHeading } from "~/components/page-heading.tsx";
import { SearchForm } from "~/components/search-form.tsx";
import { bookForCaller } from "~/server/booking-service/desk.server.ts";
import { searchDrivers } from "~/server/booking-service/drivers.server.ts";
import { currentDriverSummary } from "~/server/driver-summary.server";
import { type FormResponse, finishForm } from "~/server/finish-form.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { readForm } from "~/server/read-form.server.ts";
import { readQuery, requestedSearch } from "~/server/read-query.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import { CallerForm } from "./caller-form.tsx";

export const meta = privateMeta("New Booking");
export const shouldRevalidate = keepPageOnOutage;

interface Desk {
  cities: string[];
  today: string;
  requestKey: string;
  /** Once a usable time has been given. */
  offer?: { time: SlotRequest; drivers: Page<Driver> };
  problem?: string;
}

export async function loader(visit: LoaderFunctionArgs): Promise<Desk> {
  await requireStaff(visit);
  const desk = {
    cities: orThrow(await currentDriverSummary(visit)).cities,
    today: toDateField(Date.now()),
    requestKey: randomUUID(),
  };
  const query = readQuery(visit.request);
  if (!query.date && !query.startTime) return desk;
  const [bookingType = "hourly", duration = "1"] = query.hire?.split(" ") ?? [];
  const time = slotRequestSchema.safeParse({ ...query, bookingType, duration });
  if (!time.success) return { ...desk, problem: "Choose a date, a start time and a duration." };

  const drivers = await searchDrivers(visit, {
    ...time.data,
    city: query.city,
    search: requestedSearch(visit.request),
  });
  return drivers.ok
    ? { ...desk, offer: { time: time.data, drivers: drivers.value } }
    : { ...desk, problem: drivers.problem.detail };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit);
  const typed = await readForm(visit.request);
  const request = { driverId: typed.chosenDriver, quotedRatePaise: typed[`rate${typed.chosenDriver}`], ...typed };
  return finishForm(await bookForCaller(visit, request), {
    next: ({ id, driverName, totalPaise }) => ({
      to: `/admin/bookings?search=${shortId(id)}`,
      toast: success(
        "Booking Confirmed!",
        `Booking ${shortId(id)} with ${driverName}, for ${formatRupees(totalPaise)}.`,
      ),
    }),
    failed: "No booking was made.",
    typed,
  });
}

const HIRES = BOOKING_TYPES.flatMap((bookingType) =>
  Array.from(
    { length: HIRE_TERMS[bookingType].maxDuration },
    (_, index): Option => [`${bookingType} ${index + 1}`, describeDuration({ bookingType, duration: index + 1 })],
  ),
);

export default function NewBooking(): ReactNode {
  const { cities, today, offer, problem, requestKey } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeading title="New Booking" lead="For a caller. Start with when they need a driver, to see who is free." />
      <SearchForm placeholder="Driver or language" submitLabel="Find Drivers">
        <CityFilter cities={cities} />
        <InputField name="date" label="Date" type="date" min={today} required />
        <InputField name="startTime" label="Start Time" type="time" required />
        <SelectField name="hire" label="Duration" options={HIRES} />
      </SearchForm>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <CallerForm offer={offer} requestKey={requestKey} />
    </>
  );
}
