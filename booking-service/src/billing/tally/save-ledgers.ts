import type { Ledgers, LedgersInput } from "@drivesaathi/shared/api/schemas/month-end";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { logChanges } from "../../firm/change-log-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refuseIfStale, versionOf } from "../../platform/version.ts";
import { lockBooks } from "../finance/books-store.ts";
import { readLedgers, storeLedgers } from "./tally-store.ts";

export function withVersion(ledgers: Ledgers): Ledgers & { version: string } {
  return { ...ledgers, version: versionOf(ledgers) };
}

export function saveLedgers(
  { db, now }: Deps,
  staff: Staff,
  { openedVersion, ...wanted }: LedgersInput,
): Promise<Ledgers> {
  return db.transaction().execute(async (tx) => {
    await lockBooks(tx);
    const current = await readLedgers(tx);
    refuseIfStale(openedVersion, current, wanted);
    if (versionOf(current) !== versionOf(wanted)) {
      await storeLedgers(tx, wanted);
      await logChanges(tx, staff, now(), { topic: "money", summary: phrase("log.ledgers_changed") });
    }
    return wanted;
  });
}
