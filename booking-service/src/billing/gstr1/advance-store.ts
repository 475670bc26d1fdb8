import type { Db } from "../../platform/database/tables.ts";
import { type Issued, toIssued } from "../documents/document-store.ts";

/** For each of these bookings that has a receipt voucher, its own documents up to an instant. */
export async function listAdvanceHistories(db: Db, bookingIds: string[], before: number): Promise<Issued[][]> {
  if (bookingIds.length === 0) return [];
  const rows = await db
    .selectFrom("documents")
    .selectAll()
    .where("bookingId", "in", bookingIds)
    .orderBy("id")
    .execute();
  const histories = new Map<string | null, Issued[]>(
    rows.filter(({ series }) => series === "ADV").map(({ bookingId }) => [bookingId, []]),
  );
  for (const row of rows)
    if (row.issuedAt < before && !row.companyId) histories.get(row.bookingId)?.push(toIssued(row));
  return [...histories.values()];
}
