import type { ListedBooking, OwnBookings, OwnBookingsQuery } from "@drivesaathi/shared/api/schemas/booking";
import { findOwnCompany } from "../people/companies/booker-store.ts";
import type { Customer } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { type BookingRow, pageOwnBookings, toBooking } from "./booking-store.ts";
import { isToCome, listOwnSeriesBookings, requireSeries, ruleOf } from "./series-store.ts";

async function asSeries(
  { db, now }: Deps,
  customer: Customer,
  first: BookingRow,
  seriesId: number,
): Promise<ListedBooking> {
  const days = await listOwnSeriesBookings(db, customer, first);
  const shown =
    days.find((day) => isToCome(day, now())) ?? days.findLast(({ status }) => status !== "cancelled") ?? first;
  return { ...toBooking(shown), series: ruleOf(await requireSeries(db, seriesId), days, now()) };
}

export async function listOwnBookings(deps: Deps, customer: Customer, query: OwnBookingsQuery): Promise<OwnBookings> {
  const page = await pageOwnBookings(deps.db, customer.account.id, query);
  const items: ListedBooking[] = [];
  for (const row of page.items)
    items.push(
      query.grouped && row.seriesId
        ? await asSeries(deps, customer, row, row.seriesId)
        : Object.assign(toBooking(row), { series: null }),
    );
  return { ...page, items, company: (await findOwnCompany(deps.db, customer.account)) ?? null };
}
