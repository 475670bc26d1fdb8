import type { Language } from "@drivesaathi/shared/i18n/languages";
import { sql } from "kysely";
import type { Db } from "../platform/database/tables.ts";

/** Past ones too, as a correction to a bill is mailed. */
export async function saveBookingsLanguage(
  tx: Db,
  whose: { id: string } | { seriesId: number } | { accountId: string },
  language: Language,
): Promise<void> {
  await tx
    .updateTable("bookings")
    .set({ language })
    .where((eb) => eb.and(whose))
    .execute();
}

/** That of a number's latest booking. Any login can type a number, so only its owner's bookings count. */
export async function findCallersLanguage(db: Db, phone: string, ownerId: string | null): Promise<Language | null> {
  const latest = await db
    .selectFrom("bookings")
    .select("language")
    .where("contactPhone", "=", phone)
    .where(sql`coalesce(account_id, '')`, "in", ["", ownerId ?? ""])
    .orderBy("seq", "desc")
    .limit(1)
    .executeTakeFirst();
  return latest?.language ?? null;
}
