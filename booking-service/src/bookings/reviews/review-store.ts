import type { ListQuery, Page, Paging } from "@drivesaathi/shared/api/schemas/paging";
import type { Rating, Review } from "@drivesaathi/shared/api/schemas/review";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import { type Insertable, type Selectable, type SelectQueryBuilder, sql } from "kysely";
import type { Staff } from "../../platform/actor.ts";
import { preparedPage, readPage } from "../../platform/database/paging.ts";
import type { Db, ReviewsTable, Tables } from "../../platform/database/tables.ts";
import { contains, sameCity } from "../../platform/database/text-search.ts";
import { pick } from "../../platform/pick.ts";
import { refusal } from "../../platform/refusal.ts";
import { inCitiesOf } from "../../platform/staff-cities.ts";

export function findRating(db: Db, bookingId: string): Promise<Rating | undefined> {
  return db.selectFrom("reviews").select(["stars", "comment"]).where("bookingId", "=", bookingId).executeTakeFirst();
}

export async function insertReview(tx: Db, review: Insertable<ReviewsTable>): Promise<void> {
  await tx.insertInto("reviews").values(review).execute();
}

/** Returns the review's driver. */
export async function updateHidden(tx: Db, id: number, hidden: boolean): Promise<number> {
  const row = await tx
    .updateTable("reviews")
    .set({ hidden: hidden ? 1 : 0 })
    .where("id", "=", id)
    .returning("driverId")
    .executeTakeFirst();
  if (!row) throw refusal("not_found.review");
  return row.driverId;
}

/** Kept on the locked driver's row, so that the listing can filter by it. */
export async function recountRating(tx: Db, driverId: number): Promise<void> {
  const { reviewCount, mean } = await tx
    .selectFrom("reviews")
    .select(({ fn }) => [fn.countAll<number>().as("reviewCount"), fn.avg<number | null>("stars").as("mean")])
    .where("driverId", "=", driverId)
    .where("hidden", "=", 0)
    .executeTakeFirstOrThrow();
  const ratingTenths = mean === null ? sql.ref<number | null>("sampleRatingTenths") : Math.round(mean * 10);
  await tx.updateTable("drivers").set({ reviewCount, ratingTenths }).where("id", "=", driverId).execute();
}

type ReviewRow = Selectable<ReviewsTable> & { driverName: string };

function newestFirst(db: Db): SelectQueryBuilder<Tables, "reviews" | "drivers", ReviewRow> {
  return db
    .selectFrom("reviews")
    .innerJoin("drivers", "drivers.id", "driverId")
    .selectAll("reviews")
    .select("drivers.name as driverName")
    .orderBy("reviews.id", "desc");
}

function toReview(row: ReviewRow): Review {
  return {
    ...pick(row, ["id", "stars", "comment", "authorName", "driverName"]),
    hidden: row.hidden === 1,
    createdAt: toIso(row.createdAt),
  };
}

const pageShown = preparedPage((db, { driverId }: { driverId: number }) =>
  newestFirst(db).where("driverId", "=", driverId).where("hidden", "=", 0),
);

export async function listShownReviews(db: Db, driverId: number, paging: Paging): Promise<Page<Review>> {
  const page = await pageShown(db, { driverId }, paging);
  return { ...page, items: page.items.map(toReview) };
}

export function listCityReviews(db: Db, { city, ...paging }: Paging & { city: string }): Promise<Page<Review>> {
  return readPage(newestFirst(db).where(sameCity(city)).where("hidden", "=", 0), paging, toReview);
}

export function listReviews(db: Db, staff: Staff, { search, ...paging }: ListQuery): Promise<Page<Review>> {
  const query = newestFirst(db).where(inCitiesOf(staff, "driverId"));
  return readPage(
    search ? query.where(contains(sql.ref("searchText"), foldForSearch(search))) : query,
    paging,
    toReview,
  );
}
