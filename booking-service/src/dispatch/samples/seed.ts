import { AUTO_CLOSE_HOURS, DEFAULT_FIRM, FIRST_LANGUAGES } from "@drivesaathi/shared/domain/default-firm";
import { saveFirm } from "../../firm/firm-store.ts";
import { SAMPLE_CONTACT_DETAILS, SAMPLE_RULES } from "../../firm/sample-firm.ts";
import { insertDriver, updateDriver } from "../../fleet/driver-store.ts";
import { SAMPLE_DRIVERS } from "../../fleet/sample-drivers.ts";
import { runOnce } from "../../platform/database/run-once.ts";
import type { Deps } from "../../platform/deps.ts";

const NO_PRIVATE_DETAILS = {
  phone: null,
  weeklyDayOff: null,
  policeVerifiedOn: null,
  licenceNumber: null,
  licenceExpiresOn: null,
};

const SAMPLE_SHARE_PERCENT = 80;

/** Only a brand-new database gets samples, so they never turn up among a firm's real drivers. */
export async function seed({ db, settings }: Deps): Promise<void> {
  await runOnce(db, "firm", (tx) =>
    saveFirm(tx, {
      ...DEFAULT_FIRM,
      autoCloseHours: AUTO_CLOSE_HOURS,
      languages: FIRST_LANGUAGES,
      ...(settings.SAMPLE_DATA && { ...SAMPLE_CONTACT_DETAILS, ...SAMPLE_RULES }),
    }),
  );
  await runOnce(db, "sample-drivers", async (tx) => {
    if (!settings.SAMPLE_DATA) return;
    for (const [index, { rating, ...details }] of SAMPLE_DRIVERS.entries()) {
      const id = await insertDriver(
        tx,
        { ...details, ...NO_PRIVATE_DETAILS, sharePercent: SAMPLE_SHARE_PERCENT },
        null,
      );
      const ratingTenths = Math.round(rating * 10);
      await updateDriver(tx, id, {
        sample: 1,
        ratingTenths,
        sampleRatingTenths: ratingTenths,
        photoUrl: `/images/drivers/sample-${index + 1}.svg`,
      });
    }
  });
}
