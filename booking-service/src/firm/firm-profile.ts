import type { Firm, FirmProfile } from "@drivesaathi/shared/schemas/firm";
import { isGatewayOn } from "../payments/razorpay.ts";
import type { ServiceSettings } from "../settings.ts";

export function profileOf(firm: Firm, settings: ServiceSettings): FirmProfile {
  return { ...firm, dailyDutyHours: settings.DAILY_DUTY_HOURS, onlinePayment: isGatewayOn(settings) };
}
