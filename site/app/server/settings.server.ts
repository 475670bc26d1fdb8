import { originSetting, parseSettings, secretSetting, settingsSchema } from "@drivesaathi/shared/runtime/settings";
import { z } from "zod";

const siteSettingsSchema = settingsSchema
  .pick({
    PORT: true,
    HOST: true,
    TRUST_PROXY: true,
    LOG_LEVEL: true,
    METRICS_TOKEN: true,
    DAILY_DUTY_HOURS: true,
    RAZORPAY_BASE_URL: true,
  })
  .extend({
    SITE_URL: originSetting,
    BOOKING_URL: originSetting,
    CMS_URL: originSetting,
    CMS_LOCAL_URL: originSetting,
    CMS_TOKEN: secretSetting,
    SITE_KEY: secretSetting,
    COOKIE_SECRET: secretSetting,
    /** Set only by `drivesaathi demo`. */
    DRIVESAATHI_DEMO: z.stringbool().optional(),
  });

export const settings = parseSettings(siteSettingsSchema, process.env);
