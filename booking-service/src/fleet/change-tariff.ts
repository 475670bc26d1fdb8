import type { TariffInput, TariffRecord } from "@drivesaathi/shared/api/schemas/tariff";
import type { Rates } from "@drivesaathi/shared/domain/price";
import type { Tariff } from "@drivesaathi/shared/domain/tariff";
import { tariffsIn } from "@drivesaathi/shared/domain/tariff";
import type { Phrase } from "@drivesaathi/shared/i18n/phrase";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { lockFirm } from "../firm/firm-store.ts";
import { logTariff, pricesOf } from "../firm/log-tariff.ts";
import { deleteTariff, listCityTariffs, storeTariff } from "../firm/tariff-store.ts";
import type { Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { refusal } from "../platform/refusal.ts";
import { refuseIfStale, versionOf } from "../platform/version.ts";
import { countWithoutRates, findCitySpelling } from "./driver-store.ts";

function nameOf({ city, tripType }: Tariff): { city: string; tripType: Phrase } {
  return { city, tripType: phrase("log.trip_type", { tripType }) };
}

/** A city has one for each type of trip. Bookings that have been made keep their prices. */
export function saveTariff(
  { db, now }: Deps,
  staff: Staff,
  { openedVersion, onlyIfNew, ...wanted }: TariffInput,
): Promise<TariffRecord> {
  return db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    const others = await listCityTariffs(tx, wanted.city);
    const before = others.find(({ tripType }) => tripType === wanted.tripType);
    if (!before && openedVersion) throw refusal("not_found.tariff");
    if (before && onlyIfNew && before.version !== versionOf(pricesOf(wanted)))
      throw refusal("not_allowed_now.tariff_exists", nameOf(before)).marking("tripType");
    if (before) refuseIfStale(openedVersion, pricesOf(before), pricesOf(wanted));
    const city = others[0]?.city ?? (await findCitySpelling(tx, wanted.city)) ?? wanted.city;
    const saved = await storeTariff(tx, { city, tripType: wanted.tripType, ...pricesOf(wanted) }, before?.id);
    const summary = phrase(before ? "log.tariff_changed" : "log.tariff_added", nameOf(saved));
    await logTariff(tx, staff, now(), summary, { before, after: saved });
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
    await logTariff(tx, staff, now(), phrase("log.tariff_removed", nameOf(removed)), { before: removed });
  });
}

/** The rates that a driver lacks and needs, as their city has no tariff. */
export function missingRates(tariffs: Tariff[], driver: Rates & { city: string }): (keyof Rates)[] {
  const missing = (["hourlyRatePaise", "dailyRatePaise"] as const).filter((rate) => driver[rate] === 0);
  return missing.length > 0 && tariffsIn(tariffs, driver.city).length === 0 ? missing : [];
}
