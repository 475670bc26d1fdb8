import type { ListQuery, Page } from "@drivesaathi/shared/api/schemas/paging";
import type { Rating, Review } from "@drivesaathi/shared/api/schemas/review";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { type Insertable, sql } from "kysely";
import { readPage } from "../../platform/database/paging.ts";
import type { Db, ReviewsTable } from "../../platform/database/tables.ts";
import { contains, foldForSearch } from "../../platform/database/text-search.ts";
import { Refusal } from "../../platform/refusal.ts";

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
  if (!row) throw new Refusal("not_found", "We could not find that review.");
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

/** One driver's visible reviews or, with no driver, all of them. */
export function listReviews(db: Db, { search, ...paging }: ListQuery, driverId?: number): Promise<Page<Review>> {
  let query = db
    .selectFrom("reviews")
    .innerJoin("drivers", "drivers.id", "driverId")
    .select(["reviews.id", "stars", "comment", "authorName", "hidden", "createdAt", "drivers.name as driverName"])
    .orderBy("reviews.id", "desc");
  if (driverId) query = query.where("driverId", "=", driverId).where("hidden", "=", 0);
  if (search) query = query.where((eb) => contains(eb.ref("searchText"), foldForSearch(search)));
  return readPage(query, paging, (row) => ({ ...row, hidden: row.hidden === 1, createdAt: toIso(row.createdAt) }));
}
