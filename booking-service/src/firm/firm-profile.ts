import type { Firm, FirmProfile } from "@drivesaathi/shared/api/schemas/firm";
import type { ServiceSettings } from "../platform/settings.ts";
import { hasTestKeys, isGatewayOn } from "../platform/settings.ts";

export function profileOf(firm: Firm, settings: ServiceSettings): FirmProfile {
  return {
    ...firm,
    dailyDutyHours: settings.DAILY_DUTY_HOURS,
    onlinePayment: isGatewayOn(settings),
    testPayments: hasTestKeys(settings),
    mailServer: settings.SMTP_URL !== undefined,
  };
}
