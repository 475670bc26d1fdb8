import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { TextMessage, TextQuery } from "@drivesaathi/shared/api/schemas/texts";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { type SelectQueryBuilder, sql, type Updateable } from "kysely";
import type { Staff } from "../../platform/actor.ts";
import type { OutboxTable } from "../../platform/database/gateway-tables.ts";
import { LONG_LIST, readPage } from "../../platform/database/paging.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";
import { contains, phoneDigitsIn } from "../../platform/database/text-search.ts";
import { pick } from "../../platform/pick.ts";
import { refusal } from "../../platform/refusal.ts";
import { inCitiesOf } from "../../platform/staff-cities.ts";
import type { Queued } from "../outbox-store.ts";

type TextsQuery = SelectQueryBuilder<Tables, "outbox", Queued>;

/** As `usefulUntil`, it marks a text that was replaced or stopped, as against one that ran out of time. */
export const OUTDATED = 0;

export const DROPPED = { status: "dropped", body: "", lastError: null } as const;

function selectTexts(db: Db): TextsQuery {
  return db.selectFrom("outbox").selectAll().where("topic", "is not", null);
}

/**
 * Those that have not left are dropped, and those that have are not sent again by SMS. With no `topics` it takes all
 * but a login code, which needs no consent.
 */
export async function outdateTexts(
  tx: Db,
  whose: { bookingId: string } | { recipient: string },
  topics?: string[],
): Promise<void> {
  const theirs = tx
    .updateTable("outbox")
    .where((eb) => eb.and(whose))
    .where("topic", "is not", null)
    .where((eb) => (topics ? eb("topic", "in", topics) : eb("topic", "!=", "code")));
  const outdated = await theirs.set({ usefulUntil: OUTDATED }).returning("id").execute();
  if (outdated.length === 0) return;
  // The `||` keeps SQLite off the index of statuses.
  const isUnsent = sql<boolean>`(status || '' = 'failed' or (status || '' = 'waiting' and unanswered = 0))`;
  await theirs.set(DROPPED).where(isUnsent).execute();
}

/** Changes a text under its lock, as the sender, a webhook and staff can all come to it at once. */
export function changeText(
  db: Db,
  key: { id: number } | { providerId: string },
  change: (text: Queued) => Updateable<OutboxTable> | undefined,
): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const text = await selectTexts(tx)
      .where((eb) => eb.and(key))
      .forUpdate()
      .executeTakeFirst();
    const changes = text && change(text);
    if (changes) await tx.updateTable("outbox").set(changes).where("id", "=", text.id).execute();
  });
}

export function canRetry({ status, usefulUntil }: Queued, now: number): boolean {
  return (status === "failed" || status === "dismissed") && now < (usefulUntil ?? 0);
}

function toTextMessage(text: Queued, now: number): TextMessage {
  return {
    ...pick(text, ["id", "bookingId", "recipient", "subject", "status", "lastError", "whatsappError"]),
    channel: text.channel === "sms" ? "sms" : "whatsapp",
    canRetry: canRetry(text, now),
    createdAt: toIso(text.createdAt),
  };
}

export async function listTextsOfBooking(db: Db, bookingId: string, now: number): Promise<TextMessage[]> {
  const texts = await selectTexts(db).where("bookingId", "=", bookingId).orderBy("id").execute();
  return texts.map((text) => toTextMessage(text, now));
}

function selectTextsOf(db: Db, staff: Staff): TextsQuery {
  if (!staff.account.cities) return selectTexts(db);
  const theirs = db
    .selectFrom("bookings")
    .select("seq")
    .whereRef("bookings.id", "=", db.dynamic.ref("outbox.bookingId"))
    .where(inCitiesOf(staff, "driverId"));
  return selectTexts(db).where(({ exists }) => exists(theirs));
}

export async function requireText(db: Db, staff: Staff, id: number): Promise<void> {
  if (!(await selectTextsOf(db, staff).where("id", "=", id).executeTakeFirst())) throw refusal("not_found.text");
}

export function listTexts(
  db: Db,
  staff: Staff,
  { show, search, ...paging }: TextQuery,
  now: number,
): Promise<Page<TextMessage>> {
  let query = selectTextsOf(db, staff).orderBy("id", "desc");
  if (show === "problems")
    query = query.where("status", "in", ["waiting", "failed"]).where("lastError", "is not", null);
  if (search) query = query.where((eb) => contains(eb.ref("recipient"), phoneDigitsIn(search) || search));
  return readPage(query, paging, (text) => toTextMessage(text, now), LONG_LIST);
}
