import type { DriverInput, SavedDriver } from "@drivesaathi/shared/api/schemas/driver-record";
import { toDateField } from "@drivesaathi/shared/domain/india-time";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { logChanges } from "../../firm/change-log-store.ts";
import { lockFirm } from "../../firm/firm-store.ts";
import { listTariffs } from "../../firm/tariff-store.ts";
import { eraseApplication } from "../../fleet/applications/application-store.ts";
import { missingRates } from "../../fleet/change-tariff.ts";
import { columnsOf, editableOf, licenceKeyOf } from "../../fleet/driver-row.ts";
import {
  findDouble,
  findNameByPhone,
  insertDriver,
  lockDriver,
  requireStaffsDriver,
  updateDriver,
} from "../../fleet/driver-store.ts";
import { fitPhoto } from "../../fleet/fit-photo.ts";
import { replacePhoto } from "../../fleet/photo-store.ts";
import { firstRates, rateChanges } from "../../fleet/rate-changes.ts";
import { noteAgreement } from "../../messages/texts/consent-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalidField, Refusal, refusal } from "../../platform/refusal.ts";
import { refuseOtherCity } from "../../platform/staff-cities.ts";
import { refuseIfStale } from "../../platform/version.ts";
import { afterFlagging } from "../allotment/allot-again.ts";
import { refreshFlags } from "./refresh-flags.ts";

/** Adds a driver, perhaps from their application, or replaces the details of one. */
export async function saveDriver(
  deps: Deps,
  actor: Staff,
  { photo, language: chosen, openedVersion, ...details }: DriverInput,
  { existingId, applicationId }: { existingId?: number; applicationId?: number } = {},
): Promise<SavedDriver> {
  const { db, now } = deps;
  refuseOtherCity(actor, details);
  if (details.policeVerifiedOn && details.policeVerifiedOn > toDateField(now())) {
    throw invalidField("policeVerifiedOn", "field.verified_in_future");
  }
  const webp = typeof photo === "string" ? await fitPhoto(Buffer.from(photo, "base64")) : photo;

  const { flagged, driver } = await db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    const application = applicationId ? await eraseApplication(tx, actor, applicationId) : undefined;
    const reason = phrase("field.rate_needed", { city: details.city });
    const fieldReasons = Object.fromEntries(missingRates(await listTariffs(tx), details).map((rate) => [rate, reason]));
    if (Object.keys(fieldReasons).length > 0)
      throw new Refusal("invalid_input", phrase("invalid_input"), { fieldReasons });
    const double = await findDouble(tx, details, existingId);
    if (double) {
      const { name, licenceKey } = double;
      if (licenceKey && licenceKey === licenceKeyOf(details.licenceNumber))
        throw refusal("driver_exists.licence", { name }).marking("licenceNumber");
      throw refusal("driver_exists.details", { name }).marking("name");
    }

    // An applicant may have driven for the firm before.
    const known = application && (await findNameByPhone(tx, details.phone));
    if (known) throw refusal("driver_exists.phone", { name: known }).marking("phone");

    const existing = existingId ? await requireStaffsDriver(tx, actor, existingId, { lock: true }) : undefined;
    const language = chosen === undefined ? ((existing ?? application)?.language ?? null) : chosen;
    if (existing) {
      refuseIfStale(
        openedVersion,
        editableOf(columnsOf(existing), existing.language),
        editableOf(columnsOf(details), language),
      );
      await updateDriver(tx, existing.id, { ...columnsOf(details), language });
    }
    const id = existing?.id ?? (await insertDriver(tx, details, language));
    await logChanges(tx, actor, now(), ...(existing ? rateChanges(existing, details) : [firstRates(details)]));
    const picture = webp === undefined ? application?.photo : webp;
    if (picture !== undefined) await replacePhoto(tx, id, picture);
    if (application?.wantsTexts && application.phone === details.phone)
      await noteAgreement(tx, application.phone, now());
    return { flagged: await refreshFlags(tx, id, actor, now()), driver: await lockDriver(tx, id) };
  });
  return { ...driver, ...(await afterFlagging(deps, flagged, driver.id)) };
}
