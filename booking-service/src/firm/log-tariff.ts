import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { Prices } from "@drivesaathi/shared/domain/tariff";
import type { Phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Staff } from "../platform/actor.ts";
import type { Db } from "../platform/database/tables.ts";
import { pick } from "../platform/pick.ts";
import { logChanges } from "./change-log-store.ts";
import { changedFields } from "./changed-fields.ts";

const NO_PRICES = {
  packageHours: 0,
  packagePaise: 0,
  extraHourPaise: 0,
  returnFarePaise: 0,
  dailyPaise: 0,
  allowancePaise: 0,
  nightBands: [],
};

export function pricesOf(tariff: Omit<Prices, "tripType">): Omit<Prices, "tripType"> {
  return pick(tariff, Object.keys(NO_PRICES) as (keyof typeof NO_PRICES)[]);
}

function loggedPrices(tariff: Prices | undefined): Record<string, string | number> {
  const { nightBands, ...amounts } = pricesOf(tariff ?? NO_PRICES);
  const bands = nightBands.map(({ from, to, paise }) => `${from}–${to} ${formatRupees(paise)}`);
  return { ...amounts, nightBands: bands.join(", ") };
}

/** Every price is logged, so that a tariff that was changed or removed by mistake can be typed in again. */
export async function logTariff(
  tx: Db,
  staff: Staff,
  at: number,
  summary: Phrase,
  { before, after }: { before?: Prices; after?: Prices },
): Promise<void> {
  const details = changedFields(loggedPrices(before), loggedPrices(after));
  if (details.length > 0) await logChanges(tx, staff, at, { topic: "rates", summary, details });
}
