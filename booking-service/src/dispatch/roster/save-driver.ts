import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { DriverInput, SavedDriver } from "@drivesaathi/shared/api/schemas/driver-record";
import { toDateField } from "@drivesaathi/shared/domain/india-time";
import { lockFirm } from "../../firm/firm-store.ts";
import { columnsOf, editableOf, licenceKeyOf } from "../../fleet/driver-row.ts";
import { findDouble, insertDriver, lockDriver, updateDriver } from "../../fleet/driver-store.ts";
import { fitPhoto } from "../../fleet/fit-photo.ts";
import { replacePhoto } from "../../fleet/photo-store.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalidField, Refusal } from "../../platform/refusal.ts";
import { refuseIfStale } from "../../platform/version.ts";
import { refreshFlags } from "./refresh-flags.ts";

/** Adds a driver or, given an id, replaces their details. */
export async function saveDriver(
  { db, now }: Deps,
  actor: Account,
  { photo, openedVersion, ...details }: DriverInput,
  existingId?: number,
): Promise<SavedDriver> {
  if (details.policeVerifiedOn && details.policeVerifiedOn > toDateField(now())) {
    throw invalidField("policeVerifiedOn", "A verification cannot be in the future.");
  }
  const webp = typeof photo === "string" ? await fitPhoto(Buffer.from(photo, "base64")) : photo;

  return db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    const double = await findDouble(tx, details, existingId);
    if (double) {
      const field =
        double.licenceKey && double.licenceKey === licenceKeyOf(details.licenceNumber) ? "licenceNumber" : "name";
      const reason = `${double.name} is already listed with ${field === "name" ? "these details" : "this licence"}, perhaps as retired.`;
      throw new Refusal("driver_exists", reason, { [field]: reason });
    }

    const existing = existingId ? await lockDriver(tx, existingId) : undefined;
    if (existing) {
      refuseIfStale(openedVersion, editableOf(columnsOf(existing)), editableOf(columnsOf(details)));
      await updateDriver(tx, existing.id, columnsOf(details));
    }
    const id = existing?.id ?? (await insertDriver(tx, details));
    if (webp !== undefined) await replacePhoto(tx, id, webp);
    return { flaggedBookings: await refreshFlags(tx, id, actor, now()), ...(await lockDriver(tx, id)) };
  });
}
