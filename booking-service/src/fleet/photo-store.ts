import { hash } from "node:crypto";
import type { Db } from "../platform/database/tables.ts";
import { refusal } from "../platform/refusal.ts";
import { updateDriver } from "./driver-store.ts";

/** In the database, so that every process sees it. Its address changes with its content. */
export async function replacePhoto(tx: Db, driverId: number, webp: Buffer | null): Promise<void> {
  await tx.deleteFrom("driverPhotos").where("driverId", "=", driverId).execute();
  if (webp) await tx.insertInto("driverPhotos").values({ driverId, webp }).execute();
  await updateDriver(tx, driverId, {
    photoUrl: webp && `/drivers/${driverId}/photo?v=${hash("sha256", webp).slice(0, 12)}`,
  });
}

export async function requirePhoto(db: Db, driverId: number): Promise<Buffer> {
  const row = await db.selectFrom("driverPhotos").select("webp").where("driverId", "=", driverId).executeTakeFirst();
  if (!row) throw refusal("not_found.photo");
  return row.webp;
}
