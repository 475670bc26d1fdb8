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

export function isGatewayOn({
  RAZORPAY_KEY_ID,
  RAZORPAY_KEY_SECRET,
  RAZORPAY_WEBHOOK_SECRET,
}: ServiceSettings): boolean {
  return Boolean(RAZORPAY_KEY_ID && RAZORPAY_KEY_SECRET && RAZORPAY_WEBHOOK_SECRET);
}

export function hasTestKeys(settings: ServiceSettings): boolean {
  return isGatewayOn(settings) && Boolean(settings.RAZORPAY_KEY_ID?.startsWith("rzp_test_"));
}
