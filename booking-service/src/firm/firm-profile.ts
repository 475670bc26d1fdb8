import type { Firm, FirmProfile } from "@drivesaathi/shared/schemas/firm";
import { hasTestKeys, isGatewayOn } from "../payments/razorpay.ts";
import type { ServiceSettings } from "../settings.ts";

export function profileOf(firm: Firm, settings: ServiceSettings): FirmProfile {
  return {
    ...firm,
    dailyDutyHours: settings.DAILY_DUTY_HOURS,
    onlinePayment: isGatewayOn(settings),
    testPayments: hasTestKeys(settings),
    mailServer: settings.SMTP_URL !== undefined,
  };
}
