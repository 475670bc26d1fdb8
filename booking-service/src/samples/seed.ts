import { DEFAULT_FIRM } from "@drivesaathi/shared/default-firm";
import { runOnce } from "../database/run-once.ts";
import type { Deps } from "../deps.ts";
import { insertDriver, updateDriver } from "../drivers/driver-store.ts";
import { saveFirm } from "../firm/firm-store.ts";
import { SAMPLE_DRIVERS } from "./sample-drivers.ts";
import { SAMPLE_CONTACT_DETAILS, SAMPLE_RULES } from "./sample-firm.ts";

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
    saveFirm(tx, { ...DEFAULT_FIRM, ...(settings.SAMPLE_DATA && { ...SAMPLE_CONTACT_DETAILS, ...SAMPLE_RULES }) }),
  );
  await runOnce(db, "sample-drivers", async (tx) => {
    if (!settings.SAMPLE_DATA) return;
    for (const [index, { rating, ...details }] of SAMPLE_DRIVERS.entries()) {
      const id = await insertDriver(tx, { ...details, ...NO_PRIVATE_DETAILS, sharePercent: SAMPLE_SHARE_PERCENT });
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
