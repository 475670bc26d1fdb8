import { setImmediate as letOthersRun } from "node:timers/promises";
import { optionalPhoneField } from "@drivesaathi/shared/api/schemas/fields";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import { tidyNumber } from "@drivesaathi/shared/text/tidy-text";
import type { Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Reading } from "../../platform/import/layout.ts";
import { batchesOf } from "../../platform/import/report.ts";
import { looksAfter } from "../../platform/staff-cities.ts";
import type { ListedDriver } from "./import-store.ts";
import { listDriverNames } from "./import-store.ts";

/** The drivers whom a member of staff can name in a file. */
export interface Directory {
  /** By mobile number or full name. A city tells namesakes apart. */
  find: (typed: string, city?: string) => Reading<ListedDriver>;
  /** Of any driver, even one who has retired. */
  nameOf: (id: number | null) => string;
  /** As the drivers there have it. */
  spell: (city: string) => string;
  /** Set when all of them are in one city. */
  onlyCity: string | undefined;
}

const A_NUMBER = /\+?\d[\d -]{8,}\d/;

const cityKey = (city: string): string => foldForSearch(city).replace(/\.$/, "");

export async function readDirectory(db: Db, staff: Staff): Promise<Directory> {
  const everyone = await listDriverNames(db);
  const names = new Map<number | null, string>(everyone.map(({ id, name }) => [id, name]));
  const cities = new Set<string>();
  const byKey = new Map<string, ListedDriver[]>();
  for (const batch of batchesOf(everyone)) {
    for (const driver of batch.filter(({ retiredAt, city }) => retiredAt === null && looksAfter(staff, city))) {
      cities.add(driver.city);
      for (const key of [foldForSearch(driver.name), driver.phone])
        if (key && !byKey.get(key)?.push(driver)) byKey.set(key, [driver]);
    }
    await letOthersRun();
  }
  const spellings = new Map([...cities].map((city) => [cityKey(city), city]));
  return {
    find(typed, city = "") {
      const number = A_NUMBER.exec(tidyNumber(typed));
      const phone = number && optionalPhoneField.safeParse(number[0]).data;
      const matches = byKey.get(phone ?? foldForSearch(typed)) ?? [];
      const local = matches.filter((driver) => cityKey(driver.city) === cityKey(city));
      const [driver, other] = local.length > 0 ? local : matches;
      if (!driver) return { reason: phrase("import.unknown_driver", { typed }) };
      return other ? { reason: phrase("import.several_drivers", { typed, count: matches.length }) } : { value: driver };
    },
    nameOf: (id) => names.get(id) ?? "",
    spell: (city) => spellings.get(cityKey(city)) ?? city,
    onlyCity: spellings.size === 1 ? [...cities][0] : undefined,
  };
}
