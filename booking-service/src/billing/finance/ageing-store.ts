import type { AgedDues, Ages } from "@drivesaathi/shared/api/schemas/invoice";
import type { Paging } from "@drivesaathi/shared/api/schemas/paging";
import { DAY_MS, startOfDay } from "@drivesaathi/shared/domain/india-time";
import { type AliasedRawBuilder, type RawBuilder, sql } from "kysely";
import { readPage } from "../../platform/database/paging.ts";
import type { Db } from "../../platform/database/tables.ts";
import { IS_OPEN } from "../companies/invoice-store.ts";

/** Sums an amount by how many days ago its last day to pay was. */
function byAge(paise: RawBuilder<number>, column: string, now: number): AliasedRawBuilder<number, keyof Ages>[] {
  const within = (days: number): RawBuilder<boolean> => sql`${sql.ref(column)} >= ${startOfDay(now) - days * DAY_MS}`;
  const sum = (when: RawBuilder<boolean>): RawBuilder<number> =>
    sql`coalesce(sum(case when ${when} then ${paise} end), 0)`;
  const between = (least: number, most: number): RawBuilder<number> =>
    sum(sql`${within(most)} and not ${within(least)}`);
  return [
    sum(within(0)).as("notDue"),
    between(0, 30).as("upTo30"),
    between(30, 60).as("upTo60"),
    between(60, 90).as("upTo90"),
    sum(sql`not ${within(90)}`).as("over90"),
    sum(sql`true`).as("total"),
  ];
}

export async function listAgedDues(db: Db, paging: Paging, now: number): Promise<AgedDues> {
  const open = db
    .selectFrom("invoices")
    .where(IS_OPEN)
    .select(byAge(sql`billed_paise - settled_paise`, "dueAt", now));
  const companies = db
    .selectFrom(open.select("companyId").groupBy("companyId").as("owing"))
    .innerJoin("companies", "companies.id", "owing.companyId")
    .selectAll("owing")
    .select(["id", "name"])
    .orderBy("total", "desc")
    .orderBy("id");
  return {
    companies: await readPage(companies, paging, (row) => row),
    allCompanies: await open.executeTakeFirstOrThrow(),
    singleBills: await db
      .selectFrom("tallies")
      .where("name", "=", "dues")
      .select(byAge(sql`amount`, "day", now))
      .executeTakeFirstOrThrow(),
  };
}
