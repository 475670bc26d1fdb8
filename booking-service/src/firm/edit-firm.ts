import { isDeepStrictEqual } from "node:util";
import type { Firm, FirmEdit } from "@drivesaathi/shared/api/schemas/firm";
import { LATER_SETTINGS } from "@drivesaathi/shared/domain/default-firm";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { refuseIfStale } from "../platform/version.ts";
import { logChanges } from "./change-log-store.ts";
import { changedFields } from "./changed-fields.ts";
import { lockFirm, readFirm, saveFirm } from "./firm-store.ts";

/** What the firm's `version` covers. A newer setting counts only once it is set, so that an upgrade changes no version. */
export function factsOf(firm: Firm): Partial<Firm> {
  const unset: Record<string, unknown> = LATER_SETTINGS;
  return Object.fromEntries(Object.entries(firm).filter(([name, value]) => !isDeepStrictEqual(unset[name], value)));
}

export function editFirm({ db, now }: Deps, staff: Staff, { openedVersion, ...edit }: FirmEdit): Promise<Firm> {
  return db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    const before = await readFirm(tx);
    const firm = { ...before, ...edit };
    refuseIfStale(openedVersion, factsOf(before), factsOf(firm));
    const details = changedFields(before, firm);
    if (details.length > 0)
      await logChanges(tx, staff, now(), { topic: "settings", summary: phrase("log.settings"), details });
    return saveFirm(tx, firm);
  });
}
