import { setImmediate as letOthersRun } from "node:timers/promises";
import type { ImportCounts, ImportError } from "@drivesaathi/shared/schemas/driver-import";
import type { DriverDetails } from "@drivesaathi/shared/schemas/driver-record";
import type { Db } from "../database/tables.ts";
import { foldForSearch } from "../database/text-search.ts";
import { columnsOf, type DetailColumns, type DriverRow, licenceKeyOf, toDriver } from "../drivers/driver-row.ts";
import { BATCH, listDriversAfter } from "./import-store.ts";
import type { ImportRow } from "./read-rows.ts";

/** What a new driver has where the file says nothing. */
const DEFAULTS = {
  phone: null,
  languages: [],
  vehicleTypes: [],
  gearboxes: ["Manual"],
  description: "",
  available: true,
  weeklyDayOff: null,
  policeVerifiedOn: null,
  licenceNumber: null,
  licenceExpiresOn: null,
} satisfies Partial<DriverDetails>;

export interface Step {
  row: number;
  outcome: keyof ImportCounts;
  columns: DetailColumns;
  id: number | undefined;
}

export interface Plan {
  steps: Step[];
  errors: ImportError[];
  /** The newest driver that the plan knew of. */
  lastDriverId: number;
}

type Person = ImportRow["details"] | DriverRow;

const licenceOf = (person: Person): string | null => licenceKeyOf(person.licenceNumber ?? null);
const sameName = (first: Person, second: Person): boolean => foldForSearch(first.name) === foldForSearch(second.name);
const differ = (first: unknown, second: unknown): boolean => Boolean(first && second && first !== second);

/** Finds who someone is: by licence, else by phone, else by name and city, as long as nothing surer contradicts it. */
class People<Entry extends Person> {
  readonly #byKey = new Map<string, Entry[]>();

  #keysOf(person: Person): string[] {
    return [
      `licence ${licenceOf(person) ?? ""}`,
      `phone ${person.phone ?? ""}`,
      `name ${foldForSearch(person.name, person.city)}`,
    ];
  }

  add(entry: Entry): void {
    for (const key of this.#keysOf(entry).filter((key) => !key.endsWith(" "))) {
      if (!this.#byKey.get(key)?.push(entry)) this.#byKey.set(key, [entry]);
    }
  }

  find(person: Person): Entry | undefined {
    const [byLicence = [], byPhone = [], byName = []] = this.#keysOf(person).map((key) =>
      this.#byKey.get(key)?.slice(0, 50),
    );
    const sameLicence = (entry: Entry): boolean => !differ(licenceOf(entry), licenceOf(person));
    return (
      byLicence[0] ??
      // A family or an agency may share one phone, so it takes the name too when there is no licence to go by.
      byPhone.find((entry) => sameLicence(entry) && sameName(entry, person)) ??
      byName.find((entry) => sameLicence(entry) && !differ(entry.phone, person.phone))
    );
  }
}

/** Works out what each row would do, pausing often so that other requests are served meanwhile. */
export async function planImport(db: Db, rows: ImportRow[]): Promise<Plan> {
  const plan: Plan = { steps: [], errors: [], lastDriverId: 0 };
  const listed = new People<DriverRow>();
  const cities = new Map<string, string>();
  /** A city keeps the spelling that it was first given. */
  const spellCity = (city: string): string => {
    if (!cities.has(foldForSearch(city))) cities.set(foldForSearch(city), city);
    return cities.get(foldForSearch(city)) ?? city;
  };
  for (
    let batch = await listDriversAfter(db, 0);
    batch.length > 0;
    batch = await listDriversAfter(db, plan.lastDriverId)
  ) {
    for (const driver of batch) {
      spellCity(driver.city);
      if (!driver.sample) listed.add(driver);
    }
    plan.lastDriverId = batch.at(-1)?.id ?? 0;
    await letOthersRun();
  }

  const inFile = new People<ImportRow["details"] & { row: number }>();
  const rowOfDriver = new Map<number, number>();
  for (const [index, { row, details }] of rows.entries()) {
    if (index % BATCH === 0) await letOthersRun();
    const existing = listed.find(details);
    const earlierRow = inFile.find(details)?.row ?? (existing && rowOfDriver.get(existing.id));
    if (earlierRow) {
      plan.errors.push({
        row,
        column: details.licenceNumber ? "licence number" : "name",
        message: `This is the same driver as in row ${earlierRow}. Keep one of them.`,
      });
      continue;
    }
    if (existing && !sameName(existing, details) && !(details.phone && details.phone === existing.phone)) {
      const message = `${existing.name} is already listed with this licence. Correct the number, or change their name under Edit.`;
      plan.errors.push({ row, column: "licence number", message });
      continue;
    }
    inFile.add({ ...details, row });
    if (existing) rowOfDriver.set(existing.id, row);

    const columns = columnsOf({
      ...(existing ? toDriver(existing) : DEFAULTS),
      ...details,
      city: spellCity(details.city),
    });
    const isSame =
      existing && Object.entries(columns).every(([name, value]) => existing[name as keyof DetailColumns] === value);
    plan.steps.push({
      row,
      columns,
      id: existing?.id,
      outcome: existing ? (isSame ? "unchanged" : "updated") : "added",
    });
  }
  return plan;
}

export function countsOf({ steps }: Plan): ImportCounts {
  const counts = { added: 0, updated: 0, unchanged: 0 };
  for (const { outcome } of steps) counts[outcome]++;
  return counts;
}
