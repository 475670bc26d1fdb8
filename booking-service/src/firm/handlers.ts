import type { Firm, FirmRecord } from "@drivesaathi/shared/api/schemas/firm";
import type { TariffRecord } from "@drivesaathi/shared/api/schemas/tariff";
import { raiseCacheVersion, readCacheVersions } from "../platform/cache-version-store.ts";
import type { Deps } from "../platform/deps.ts";
import type { Handlers } from "../platform/http/serve-api.ts";
import { versionOf } from "../platform/version.ts";
import { readBrand } from "./brand/brand-store.ts";
import { listChanges } from "./change-log-store.ts";
import { editFirm, factsOf } from "./edit-firm.ts";
import { profileOf } from "./firm-profile.ts";
import { readFirm } from "./firm-store.ts";
import { hasTariffs, listTariffs } from "./tariff-store.ts";

async function recordOf({ db, settings }: Deps, firm: Firm): Promise<FirmRecord> {
  const { look } = await readBrand(db);
  return { ...profileOf(firm, settings), version: versionOf(factsOf(firm)), hasTariffs: await hasTariffs(db), look };
}

async function tariffList({ db }: Deps): Promise<{ items: TariffRecord[]; total: number }> {
  const items = await listTariffs(db);
  return { items, total: items.length };
}

export const FIRM_HANDLERS = {
  showFirm: async (deps) => recordOf(deps, await readFirm(deps.db)),
  saveFirm: async (deps, { actor, input }) => recordOf(deps, await editFirm(deps, actor, input)),
  listTariffs: tariffList,
  listDeskTariffs: tariffList,
  listChanges: ({ db }, { input }) => listChanges(db, input),
  showCacheVersions: ({ db }, { input }) => readCacheVersions(db, input.since),
  announceContentChange: ({ db }, { input }) => raiseCacheVersion(db, "content", input.withdrawn),
} satisfies Partial<Handlers>;
