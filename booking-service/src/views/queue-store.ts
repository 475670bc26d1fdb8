import { type AliasedRawBuilder, sql } from "kysely";
import { countCmsTasks, findOldestTaskTime } from "../platform/cms/cms-task-store.ts";
import type { Lane } from "../platform/database/gateway-tables.ts";
import type { Db } from "../platform/database/tables.ts";

interface Backlog {
  count: number;
  /** When its oldest item began to wait. */
  since: number | null;
}

const COUNT = sql<number>`count(*)`.as("count");
const oldest = (column: string): AliasedRawBuilder<number | null, "since"> =>
  sql<number | null>`min(${sql.ref(column)})`.as("since");

/** All that waits for a worker, by the name of its queue. */
export async function measureQueues(db: Db, now: number): Promise<Record<string, Backlog>> {
  const lane = (name: Lane): Promise<Backlog> =>
    db
      .selectFrom("outbox")
      .select([COUNT, oldest("createdAt")])
      .where("status", "=", sql.lit("waiting"))
      .where("lane", "=", name)
      .executeTakeFirstOrThrow();
  return {
    urgent_mail: await lane("urgent mail"),
    mail: await lane("mail"),
    urgent_texts: await lane("urgent text"),
    texts: await lane("text"),
    cms_tasks: { count: await countCmsTasks(db), since: await findOldestTaskTime(db) },
    refunds: await db
      .selectFrom("refunds")
      .select([COUNT, oldest("createdAt")])
      .where("dueAt", "is not", null)
      .executeTakeFirstOrThrow(),
    payment_checks: await db
      .selectFrom("paymentLinks")
      .select([COUNT, oldest("checkAt")])
      .where("checkAt", "<=", now)
      .executeTakeFirstOrThrow(),
    reminders: await db
      .selectFrom("bookings")
      .select([COUNT, oldest("remindAt")])
      .where("remindAt", "<=", now)
      .executeTakeFirstOrThrow(),
  };
}
