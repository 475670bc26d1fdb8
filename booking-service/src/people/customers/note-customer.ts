import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import type { Actor } from "../../platform/actor.ts";
import { isStaff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import { pick } from "../../platform/pick.ts";
import { refusal } from "../../platform/refusal.ts";
import type { CustomerRow, NewCustomer } from "./customer-store.ts";
import { insertCustomer, updateCustomer } from "./customer-store.ts";

/**
 * Gives a booking's number a record. Staff also fill in what one lacks, unless they gave another name, as then the
 * number may be a slip. A login changes none, as anyone can type any number.
 */
export async function noteCustomer(
  tx: Db,
  actor: Actor,
  known: CustomerRow | undefined,
  told: Omit<NewCustomer, "accountId">,
): Promise<void> {
  if (!known) return insertCustomer(tx, { ...told, accountId: actor.role === "customer" ? actor.account.id : null });
  if (!isStaff(actor) || foldForSearch(told.name) !== foldForSearch(known.name)) return;
  const gaps = (["email", "city", "gearbox", "vehicleType"] as const).filter((field) => told[field] && !known[field]);
  if (gaps.length > 0) await updateCustomer(tx, known, pick(told, gaps));
}

export function refuseBlockedNumber(actor: Actor, customer: CustomerRow | undefined): void {
  if (customer?.blockedAt == null) return;
  throw refusal(isStaff(actor) ? "account_blocked.caller" : "account_blocked.number").marking("phone");
}
