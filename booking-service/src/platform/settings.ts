import { originSetting, secretSetting, settingsSchema } from "@drivesaathi/shared/runtime/settings";
import type { z } from "zod";

export const serviceSettingsSchema = settingsSchema.extend({
  SITE_URL: originSetting,
  AUTH_SECRET: secretSetting,
  SITE_KEY: secretSetting,
  CMS_LOCAL_URL: originSetting,
  CMS_SERVICE_TOKEN: secretSetting,
});
export type ServiceSettings = z.infer<typeof serviceSettingsSchema>;
