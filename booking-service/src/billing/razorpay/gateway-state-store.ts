import type { Selectable, Updateable } from "kysely";
import type { GatewayStateTable } from "../../platform/database/gateway-tables.ts";
import type { Db } from "../../platform/database/tables.ts";

export function readGatewayState(db: Db): Promise<Selectable<GatewayStateTable>> {
  return db.selectFrom("gatewayState").selectAll().executeTakeFirstOrThrow();
}

export async function updateGatewayState(db: Db, changes: Updateable<GatewayStateTable>): Promise<void> {
  await db.updateTable("gatewayState").set(changes).execute();
}

/** False if another process has taken this turn. */
export async function claimRefundsCheck(db: Db, dueAt: number, nextAt: number): Promise<boolean> {
  const claimed = await db
    .updateTable("gatewayState")
    .set({ refundsCheckAt: nextAt })
    .where("refundsCheckAt", "=", dueAt)
    .returning("id")
    .executeTakeFirst();
  return claimed !== undefined;
}
