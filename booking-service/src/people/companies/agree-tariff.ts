import type { CompanyTerms } from "@drivesaathi/shared/api/schemas/company";
import type { PricesInput } from "@drivesaathi/shared/api/schemas/tariff";
import type { TripType } from "@drivesaathi/shared/domain/tariff";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { logTariff, pricesOf } from "../../firm/log-tariff.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { refuseIfStale, versionOf } from "../../platform/version.ts";
import { loggedName, requireCompany, toCompany, updateCompany } from "./company-store.ts";

type Agreed = CompanyTerms["tariffs"][number];

/** Sets a company's prices for one type of trip or, given none, removes them. Booked trips keep theirs. */
export function agreeTariff(
  { db, now }: Deps,
  staff: Staff,
  id: number,
  tripType: TripType,
  input?: PricesInput,
): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const company = await requireCompany(tx, id, { lock: true });
    const { tariffs } = toCompany(company);
    const before = tariffs.find((tariff) => tariff.tripType === tripType);
    const after: Agreed | undefined = input && { tripType, ...pricesOf(input), version: versionOf(pricesOf(input)) };
    const named = { city: loggedName(company), tripType: phrase("log.trip_type", { tripType }) };
    if (input?.openedVersion && !before) throw refusal("not_found.tariff");
    if (input?.onlyIfNew && before && before.version !== after?.version)
      throw refusal("not_allowed_now.tariff_exists", { ...named, city: company.name }).marking("tripType");
    if (input && before) refuseIfStale(input.openedVersion, pricesOf(before), pricesOf(input));

    const others = tariffs.filter((tariff) => tariff !== before);
    await updateCompany(tx, id, { tariffsJson: JSON.stringify(after ? [...others, after] : others) });
    const saved = before ? "log.tariff_changed" : "log.tariff_added";
    await logTariff(tx, staff, now(), phrase(after ? saved : "log.tariff_removed", named), { before, after });
  });
}
