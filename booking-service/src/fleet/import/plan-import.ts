import { setImmediate as letOthersRun } from "node:timers/promises";
import type { ImportChange, ImportCounts } from "@drivesaathi/shared/api/schemas/driver-import";
import type { DriverDetails } from "@drivesaathi/shared/api/schemas/driver-record";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import { looksAfter, otherCityReason } from "../../platform/staff-cities.ts";
import { columnsOf, type DetailColumns, type DriverRow, toDriver } from "../driver-row.ts";
import { BATCH, listDriversAfter } from "./import-store.ts";
import { compareDrivers } from "./list-changes.ts";
import { People, type Person, shareOnlyALicence } from "./people.ts";
import type { ImportRow, RowError } from "./read-rows.ts";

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
  sharePercent: 0,
} satisfies Partial<DriverDetails>;

export interface Step {
  row: number;
  outcome: keyof ImportCounts;
  columns: DetailColumns;
  /** The driver whom the row is about, as the plan found them. */
  listed: DriverRow | undefined;
  changes: ImportChange[];
}

export interface Plan {
  steps: Step[];
  errors: RowError[];
  /** The newest driver that the plan knew of. */
  lastDriverId: number;
}

async function listEveryDriver(db: Db, afterId = 0): Promise<DriverRow[]> {
  const batch = await listDriversAfter(db, afterId);
  await letOthersRun();
  const last = batch.at(-1);
  return last ? batch.concat(await listEveryDriver(db, last.id)) : [];
}

/** Returns a function that gives a city the spelling in which it was first seen. */
function citySpeller(known: string[]): (city: string) => string {
  const spellings = new Map(known.toReversed().map((city) => [city.toLowerCase(), city]));
  return (city) => {
    const spelling = spellings.get(city.toLowerCase()) ?? city;
    spellings.set(city.toLowerCase(), spelling);
    return spelling;
  };
}

function stepFor({ row, details }: ImportRow, listed: DriverRow | undefined): Step {
  if (!listed) return { row, listed, columns: columnsOf({ ...DEFAULTS, ...details }), changes: [], outcome: "added" };
  const before = toDriver(listed);
  const after = { ...before, ...details };
  const changes = compareDrivers(before, after);
  return { row, listed, columns: columnsOf(after), changes, outcome: changes.length > 0 ? "updated" : "unchanged" };
}

/** Works out what each row would do, pausing often so that other requests are served meanwhile. */
export async function planImport(db: Db, staff: Staff, rows: ImportRow[]): Promise<Plan> {
  const drivers = await listEveryDriver(db);
  const plan: Plan = { steps: [], errors: [], lastDriverId: drivers.at(-1)?.id ?? 0 };
  const spellCity = citySpeller(drivers.map(({ city }) => city));
  const listed = new People<DriverRow>();
  for (const [index, driver] of drivers.entries()) {
    if (index % BATCH === 0) await letOthersRun();
    if (!driver.sample) listed.add(driver);
  }

  const inFile = new People<Person & { row: number }>();
  const rowOfDriver = new Map<number, number>();
  for (const [index, { row, details }] of rows.entries()) {
    if (index % BATCH === 0) await letOthersRun();
    const existing = listed.find(details);
    const earlierRow = inFile.find(details)?.row ?? (existing && rowOfDriver.get(existing.id));
    const column = details.licenceNumber ? "licence number" : "name";
    if (!looksAfter(staff, details.city)) {
      plan.errors.push({ row, column: "city", reason: otherCityReason(staff) });
    } else if (existing && !looksAfter(staff, existing.city)) {
      plan.errors.push({ row, column, reason: phrase("import.listed_elsewhere") });
    } else if (earlierRow) {
      plan.errors.push({ row, column, reason: phrase("import.same_driver", { row: earlierRow }) });
    } else if (existing && shareOnlyALicence(existing, details)) {
      const reason = phrase("import.same_licence", { name: existing.name });
      plan.errors.push({ row, column, reason });
    } else {
      inFile.add({ ...details, row });
      if (existing) rowOfDriver.set(existing.id, row);
      plan.steps.push(stepFor({ row, details: { ...details, city: spellCity(details.city) } }, existing));
    }
  }
  return plan;
}

export function countsOf({ steps }: Plan): ImportCounts {
  const counts = { added: 0, updated: 0, unchanged: 0 };
  for (const { outcome } of steps) counts[outcome]++;
  return counts;
}
