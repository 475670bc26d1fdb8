import type { Firm, FirmEdit } from "@drivesaathi/shared/api/schemas/firm";
import type { Deps } from "../platform/deps.ts";
import { refuseIfStale } from "../platform/version.ts";
import { lockFirm, readFirm, saveFirm } from "./firm-store.ts";

export function editFirm({ db }: Deps, { openedVersion, ...firm }: FirmEdit): Promise<Firm> {
  return db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    refuseIfStale(openedVersion, await readFirm(tx), firm);
    return saveFirm(tx, firm);
  });
}
