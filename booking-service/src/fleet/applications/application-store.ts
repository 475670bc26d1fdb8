import type { Application } from "@drivesaathi/shared/api/schemas/application";
import type { Page, Paging } from "@drivesaathi/shared/api/schemas/paging";
import { DAY_MS, toIso } from "@drivesaathi/shared/domain/india-time";
import { APPLICATION_KEPT_DAYS } from "@drivesaathi/shared/domain/limits";
import type { Insertable, Selectable, SelectQueryBuilder } from "kysely";
import type { Staff } from "../../platform/actor.ts";
import { countRows, readPage } from "../../platform/database/paging.ts";
import type { ApplicationsTable, Db, Tables } from "../../platform/database/tables.ts";
import { sameCity } from "../../platform/database/text-search.ts";
import { refusal } from "../../platform/refusal.ts";

type Row = Pick<Selectable<ApplicationsTable>, "id" | "detailsJson" | "createdAt">;

function toApplication({ id, detailsJson, createdAt }: Row): Application {
  return { language: null, ...JSON.parse(detailsJson), id, createdAt: toIso(createdAt) };
}

function selectApplications(db: Db, staff?: Staff): SelectQueryBuilder<Tables, "applications", Row> {
  const all = db.selectFrom("applications").select(["id", "detailsJson", "createdAt"]).orderBy("id");
  const cities = staff?.account.cities;
  return cities ? all.where(({ or }) => or(cities.map(sameCity))) : all;
}

export async function insertApplication(db: Db, application: Insertable<ApplicationsTable>): Promise<void> {
  await db
    .insertInto("applications")
    .values(application)
    .onConflict((conflict) => conflict.column("digest").doNothing())
    .execute();
}

export function countApplications(db: Db, staff?: Staff): Promise<number> {
  return countRows(selectApplications(db, staff));
}

export function listApplications(db: Db, staff: Staff, paging: Paging): Promise<Page<Application>> {
  return readPage(selectApplications(db, staff), paging, toApplication);
}

const gone = (): Error => refusal("not_found.application");

export async function requireApplication(db: Db, staff: Staff, id: number): Promise<Application> {
  return toApplication(await selectApplications(db, staff).where("id", "=", id).executeTakeFirstOrThrow(gone));
}

export async function requirePicture(db: Db, staff: Staff, id: number, picture: "photo" | "licence"): Promise<Buffer> {
  return (await selectApplications(db, staff).select(picture).where("id", "=", id).executeTakeFirstOrThrow(gone))[
    picture
  ];
}

/** Refuses if a colleague was quicker. */
export async function eraseApplication(tx: Db, staff: Staff, id: number): Promise<Application & { photo: Buffer }> {
  await requireApplication(tx, staff, id);
  const row = await tx.deleteFrom("applications").where("id", "=", id).returningAll().executeTakeFirstOrThrow(gone);
  return { ...toApplication(row), photo: row.photo };
}

export async function deleteOldApplications({ db, now }: { db: Db; now: () => number }): Promise<void> {
  await db
    .deleteFrom("applications")
    .where("createdAt", "<", now() - APPLICATION_KEPT_DAYS * DAY_MS)
    .execute();
}
