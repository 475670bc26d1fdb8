import type { FirmProfile } from "@drivesaathi/shared/api/schemas/firm";
import type { Db } from "../platform/database/tables.ts";
import type { Deps } from "../platform/deps.ts";
import type { ServiceSettings } from "../platform/settings.ts";
import { profileOf } from "./firm-profile.ts";
import { readFirm } from "./firm-store.ts";

/** What the steps of one transaction share. */
export interface Work {
  tx: Db;
  at: number;
  settings: ServiceSettings;
  firm: FirmProfile;
}

export async function workIn(tx: Db, { now, settings }: Deps): Promise<Work> {
  return { tx, at: now(), settings, firm: profileOf(await readFirm(tx), settings) };
}
