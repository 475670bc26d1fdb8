import type { OpenBill } from "@drivesaathi/shared/api/schemas/open-bills";
import type { ListQuery, Page } from "@drivesaathi/shared/api/schemas/paging";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { readLedger } from "../../billing/ledger/read-ledger.ts";
import { readFirm } from "../../firm/firm-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { pick } from "../../platform/pick.ts";
import { findOddities } from "./find-oddities.ts";
import { pageOpenBills } from "./open-bill-store.ts";

export async function listOpenBills({ db }: Deps, staff: Staff, query: ListQuery): Promise<Page<OpenBill>> {
  const firm = await readFirm(db);
  const page = await pageOpenBills(db, staff, query);
  const items: OpenBill[] = [];
  for (const booking of page.items) {
    const ledger = await readLedger(db, booking);
    items.push({
      ...pick(booking, ["id", "contactName", "driverName", "pickupLocation"]),
      ...pick(ledger, ["totalPaise", "duePaise"]),
      startsAt: toIso(booking.startsAt),
      onCredit: booking.companyId !== null,
      oddities: await findOddities(db, firm, booking, ledger),
    });
  }
  return { ...page, items };
}
