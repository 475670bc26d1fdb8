import { originSetting, secretSetting, settingsSchema } from "@drivesaathi/shared/schemas/settings";
import type { z } from "zod";

export const serviceSettingsSchema = settingsSchema.extend({
  SITE_URL: originSetting,
  AUTH_SECRET: secretSetting,
  SITE_KEY: secretSetting,
});
export type ServiceSettings = z.infer<typeof serviceSettingsSchema>;
