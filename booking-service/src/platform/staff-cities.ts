import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import { type Expression, type SqlBool, sql } from "kysely";
import type { Staff } from "./actor.ts";
import { sameCity } from "./database/text-search.ts";
import { Refusal } from "./refusal.ts";

// A dispatcher may be kept to some cities. A driver is in their city, and a booking in its driver's.

export function looksAfter({ account: { cities } }: Staff, city: string): boolean {
  return cities === null || cities.some((own) => own.toLowerCase() === city.toLowerCase());
}

export function otherCityReason({ account }: Staff): Phrase {
  return phrase("field.other_city", { cities: account.cities ?? [] });
}

export function refuseOtherCity(staff: Staff, { city }: { city: string }): void {
  if (!looksAfter(staff, city)) throw new Refusal("not_permitted", otherCityReason(staff)).marking("city");
}

/** A condition on rows that have a driver's id in this column. */
export function inCitiesOf({ account: { cities } }: Staff, driverColumn: string): Expression<SqlBool> {
  if (cities === null) return sql`true`;
  const theirs = sql.join(cities.map(sameCity), sql` or `);
  return sql`${sql.ref(driverColumn)} in (select id from drivers where ${theirs})`;
}
