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

export function isWhatsAppOn(settings: ServiceSettings): boolean {
  const { WHATSAPP_TOKEN, WHATSAPP_PHONE_ID, WHATSAPP_APP_SECRET, WHATSAPP_VERIFY_TOKEN } = settings;
  return Boolean(WHATSAPP_TOKEN && WHATSAPP_PHONE_ID && WHATSAPP_APP_SECRET && WHATSAPP_VERIFY_TOKEN);
}

export function isSmsOn({ MSG91_AUTH_KEY }: ServiceSettings): boolean {
  return Boolean(MSG91_AUTH_KEY);
}

export function canText(settings: ServiceSettings): boolean {
  return isWhatsAppOn(settings) || isSmsOn(settings);
}
