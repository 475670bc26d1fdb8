import { setImmediate as letOthersRun } from "node:timers/promises";
import type { DriverDetails } from "@drivesaathi/shared/api/schemas/driver-record";
import type { ImportChange } from "@drivesaathi/shared/api/schemas/import";
import type { ImportField } from "@drivesaathi/shared/domain/import-columns";
import { formatDate } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { listTariffs } from "../../firm/tariff-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { ImportRow } from "../../platform/import/layout.ts";
import { BATCH, errorsIn, listChanges, type Plan, type Step } from "../../platform/import/report.ts";
import { pick } from "../../platform/pick.ts";
import { looksAfter, otherCityReason } from "../../platform/staff-cities.ts";
import { missingRates } from "../change-tariff.ts";
import { columnsOf, type DetailColumns, type DriverRow, toDriver } from "../driver-row.ts";
import type { DriverCells } from "./driver-layout.ts";
import { listDriversAfter } from "./import-store.ts";
import { People, type Person, shareOnlyALicence } from "./people.ts";

/** What a new driver has where the file says nothing. */
const DEFAULTS = {
  phone: null,
  hourlyRatePaise: 0,
  dailyRatePaise: 0,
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

export interface DriverStep extends Step {
  columns: DetailColumns;
  /** The driver whom the row is about, as the plan found them. */
  listed: DriverRow | undefined;
  changes: ImportChange[];
}

export interface DriverPlan extends Plan<DriverStep> {
  /** The newest driver that the plan knew of. */
  lastDriverId: number;
}

async function listEveryDriver(db: Db, afterId = 0): Promise<DriverRow[]> {
  const batch = await listDriversAfter(db, afterId, BATCH);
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

function inWords(driver: Pick<DriverDetails, ImportField<"drivers">>): Record<ImportField<"drivers">, string> {
  const rate = (paise: number): string => (paise ? formatRupees(paise) : "");
  return {
    ...pick(driver, ["name", "city", "description"]),
    age: String(driver.age),
    phone: driver.phone ?? "",
    experienceYears: String(driver.experienceYears),
    hourlyRatePaise: rate(driver.hourlyRatePaise),
    dailyRatePaise: rate(driver.dailyRatePaise),
    languages: driver.languages.join(", "),
    vehicleTypes: driver.vehicleTypes.join(", "),
    gearboxes: driver.gearboxes.join(", "),
    licenceNumber: driver.licenceNumber ?? "",
    licenceExpiresOn: driver.licenceExpiresOn ? formatDate(driver.licenceExpiresOn) : "",
    sharePercent: `${driver.sharePercent}%`,
  };
}

function stepFor({ row, details }: ImportRow<DriverCells>, listed: DriverRow | undefined): DriverStep {
  if (!listed) return { row, listed, columns: columnsOf({ ...DEFAULTS, ...details }), changes: [], outcome: "added" };
  const before = toDriver(listed);
  const after = { ...before, ...details };
  const changes = listChanges("drivers", inWords(before), inWords(after));
  return { row, listed, columns: columnsOf(after), changes, outcome: changes.length > 0 ? "updated" : "unchanged" };
}

/** Works out what each row would do, pausing often so that other requests are served meanwhile. */
export async function planImport(db: Db, staff: Staff, rows: ImportRow<DriverCells>[]): Promise<DriverPlan> {
  const tariffs = await listTariffs(db);
  const drivers = await listEveryDriver(db);
  const plan: DriverPlan = { steps: [], errors: [], lastDriverId: drivers.at(-1)?.id ?? 0 };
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
      const step = stepFor({ row, details: { ...details, city: spellCity(details.city) } }, existing);
      const missing = missingRates(tariffs, step.columns);
      const reason = phrase("field.rate_needed", { city: step.columns.city });
      if (missing.length === 0) plan.steps.push(step);
      else plan.errors.push(...errorsIn("drivers", row, Object.fromEntries(missing.map((rate) => [rate, reason]))));
    }
  }
  return plan;
}
