import type { TariffInput, TariffRecord } from "@drivesaathi/shared/api/schemas/tariff";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { Rates } from "@drivesaathi/shared/domain/price";
import type { Tariff } from "@drivesaathi/shared/domain/tariff";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { logChanges } from "../firm/change-log-store.ts";
import { changedFields } from "../firm/changed-fields.ts";
import { lockFirm } from "../firm/firm-store.ts";
import { deleteTariff, listCityTariffs, storeTariff } from "../firm/tariff-store.ts";
import type { Staff } from "../platform/actor.ts";
import type { Db } from "../platform/database/tables.ts";
import type { Deps } from "../platform/deps.ts";
import { pick } from "../platform/pick.ts";
import { refusal } from "../platform/refusal.ts";
import { refuseIfStale } from "../platform/version.ts";
import { countWithoutRates, findCitySpelling } from "./driver-store.ts";

const NO_PRICES = {
  packageHours: 0,
  packagePaise: 0,
  extraHourPaise: 0,
  returnFarePaise: 0,
  dailyPaise: 0,
  allowancePaise: 0,
  nightBands: [],
};

function pricesOf(tariff: Omit<Tariff, "city" | "tripType">): Omit<Tariff, "city" | "tripType"> {
  return pick(tariff, Object.keys(NO_PRICES) as (keyof typeof NO_PRICES)[]);
}

function logTariff(
  tx: Db,
  staff: Staff,
  at: number,
  what: "added" | "changed" | "removed",
  before: Tariff | undefined,
  after: Tariff | undefined,
): Promise<void> {
  const { city = "", tripType = "" } = before ?? after ?? {};
  const [was, is] = [before, after].map((tariff) => {
    const { nightBands, ...amounts } = pricesOf(tariff ?? NO_PRICES);
    return {
      ...amounts,
      nightBands: nightBands.map(({ from, to, paise }) => `${from}–${to} ${formatRupees(paise)}`).join(", "),
    };
  });
  const details = was && is ? changedFields(was, is) : [];
  const summary = phrase(`log.tariff_${what}`, { city, tripType: phrase("log.trip_type", { tripType }) });
  return logChanges(tx, staff, at, ...(details.length > 0 ? [{ topic: "rates" as const, summary, details }] : []));
}

/** A city has one for each type of trip. Bookings that have been made keep their prices. */
export function saveTariff(
  { db, now }: Deps,
  staff: Staff,
  { openedVersion, ...wanted }: TariffInput,
): Promise<TariffRecord> {
  return db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    const others = await listCityTariffs(tx, wanted.city);
    const before = others.find(({ tripType }) => tripType === wanted.tripType);
    if (before) refuseIfStale(openedVersion, pricesOf(before), pricesOf(wanted));
    const city = others[0]?.city ?? (await findCitySpelling(tx, wanted.city)) ?? wanted.city;
    const saved = await storeTariff(tx, { city, tripType: wanted.tripType, ...pricesOf(wanted) }, before?.id);
    await logTariff(tx, staff, now(), before ? "changed" : "added", before, saved);
    return saved;
  });
}

/** A city that loses its last one goes back to its drivers' own rates, so each must have some. */
export function removeTariff({ db, now }: Deps, staff: Staff, id: number): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    const removed = await deleteTariff(tx, id);
    if (!removed) throw refusal("not_found.tariff");
    const { city } = removed;
    const count = (await listCityTariffs(tx, city)).length === 0 ? await countWithoutRates(tx, city) : 0;
    if (count > 0) throw refusal("not_allowed_now.last_tariff", { count, city });
    await logTariff(tx, staff, now(), "removed", removed, undefined);
  });
}

/** The rates that a driver lacks and needs, as their city has no tariff. */
export async function missingRates(db: Db, driver: Rates & { city: string }): Promise<(keyof Rates)[]> {
  const missing = (["hourlyRatePaise", "dailyRatePaise"] as const).filter((rate) => driver[rate] === 0);
  return missing.length > 0 && (await listCityTariffs(db, driver.city)).length === 0 ? missing : [];
}
