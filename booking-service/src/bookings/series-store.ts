import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { SeriesFilters } from "@drivesaathi/shared/api/schemas/series";
import type { SeriesRule } from "@drivesaathi/shared/api/schemas/series-rule";
import { toIsoOrNull } from "@drivesaathi/shared/domain/india-time";
import { type Insertable, type Selectable, sql, type Updateable } from "kysely";
import type { Actor, Staff } from "../platform/actor.ts";
import { readPage } from "../platform/database/paging.ts";
import type { Db, SeriesTable } from "../platform/database/tables.ts";
import { refusal } from "../platform/refusal.ts";
import { inCitiesOf } from "../platform/staff-cities.ts";
import { type BookingRow, selectBookings, selectBookingsOf } from "./booking-store.ts";
import { selectMatches } from "./search-store.ts";

export type SeriesRow = Selectable<SeriesTable>;

/** A series, and for a private link the booking that it opens. */
export type KnownBooking = Pick<BookingRow, "seriesId"> & Partial<Pick<BookingRow, "contactPhone" | "contactEmail">>;

export const weekdaysOf = ({ weekdaysJson }: SeriesRow): number[] => JSON.parse(weekdaysJson);
export const skippedDatesOf = ({ skippedJson }: SeriesRow): string[] => JSON.parse(skippedJson);

/** What its latest booking, change or end came to, for staff to pass on by hand. */
export interface LatestNews {
  kind: "booked" | "changed" | "ended";
  /** The first booking that it touched. */
  fromId: string;
  /** For each driver who lost days to another. No job is left to carry the news to them. */
  releases: { driverId: number; kind: "changed" | "cancelled"; bookingId: string; fromAt: number; count: number }[];
}

export const latestNewsOf = ({ newsJson }: SeriesRow): LatestNews | null => JSON.parse(newsJson ?? "null");

/** What a series' `version` covers. */
export const revisionOf = ({ revision }: SeriesRow): { revision: number } => ({ revision });

export function isToCome({ status, endsAt }: BookingRow, now: number): boolean {
  return status === "confirmed" && endsAt > now;
}

/** `days` are those that the reader has a part in. */
export function ruleOf(series: SeriesRow, days: BookingRow[], now: number): SeriesRule {
  const toCome = days.filter((day) => isToCome(day, now));
  return {
    id: series.id,
    kind: series.kind,
    weekdays: weekdaysOf(series),
    until: series.until,
    trips: days.filter(({ status }) => status !== "cancelled").length,
    tripsLeft: toCome.length,
    nextStartsAt: toIsoOrNull(toCome[0]?.startsAt ?? null),
  };
}

export async function requireSeries(db: Db, id: number, { lock = false } = {}): Promise<SeriesRow> {
  const query = db.selectFrom("series").selectAll().where("id", "=", id);
  const row = await (lock ? query.forNoKeyUpdate() : query).executeTakeFirst();
  if (!row) throw refusal("not_found.series");
  return row;
}

/** In order of time, with those that a change of the rule has dropped. */
export function listSeriesBookings(db: Db, seriesId: number): Promise<BookingRow[]> {
  return selectBookings(db).where("seriesId", "=", seriesId).orderBy("startsAt").orderBy("seq").execute();
}

/** The same, as far as an actor has them. A private link opens the others only if they are for the same person. */
export async function listOwnSeriesBookings(
  db: Db,
  actor: Actor,
  { seriesId, ...known }: KnownBooking,
): Promise<BookingRow[]> {
  if (!seriesId || (actor.role === "guest" && actor.locked)) return [];
  const own = actor.role === "guest" ? selectBookings(db) : selectBookingsOf(db, actor);
  const bookings = await own.where("seriesId", "=", seriesId).orderBy("startsAt").orderBy("seq").execute();
  return bookings.filter(
    ({ contactPhone, contactEmail }) =>
      actor.role !== "guest" || (contactPhone === known.contactPhone && contactEmail === known.contactEmail),
  );
}

/** Those who have driven it or will, whoever has most days first. */
export async function listSeriesDriverIds(db: Db, seriesId: number): Promise<number[]> {
  const rows = await db
    .selectFrom("bookings")
    .select("driverId")
    .where("seriesId", "=", seriesId)
    .groupBy("driverId")
    .orderBy(sql`count(*)`, "desc")
    .execute();
  return rows.map(({ driverId }) => driverId);
}

export function pageSeries(
  db: Db,
  staff: Staff,
  { search, ended, ...paging }: SeriesFilters,
  now: number,
): Promise<Page<SeriesRow>> {
  const toCome = sql<boolean>`exists (
    select 1 from bookings where series_id = series.id and status || '' = 'confirmed' and ends_at + 0 > ${now}
  )`;
  let query = db
    .selectFrom("series")
    .selectAll()
    .where(inCitiesOf(staff, "driverId"))
    .where(ended ? sql<boolean>`not ${toCome}` : toCome)
    .orderBy("id", "desc");
  if (search)
    query = query.where(
      "id",
      "in",
      db.selectFrom("bookings").select("seriesId").where("seq", "in", selectMatches(db, search)),
    );
  return readPage(query, paging, (row) => row);
}

export function insertSeries(tx: Db, series: Insertable<SeriesTable>): Promise<SeriesRow> {
  return tx.insertInto("series").values(series).returningAll().executeTakeFirstOrThrow();
}

export function updateSeries(tx: Db, id: number, changes: Updateable<SeriesTable>): Promise<SeriesRow> {
  return tx.updateTable("series").set(changes).where("id", "=", id).returningAll().executeTakeFirstOrThrow();
}
