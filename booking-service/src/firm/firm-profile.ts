import type { Firm, FirmProfile } from "@drivesaathi/shared/api/schemas/firm";
import { mobileNumberOf } from "@drivesaathi/shared/text/mobile-number";
import type { ServiceSettings } from "../platform/settings.ts";
import { canText, hasTestKeys, isGatewayOn } from "../platform/settings.ts";
import { SAMPLE_CONTACT_DETAILS } from "./sample-firm.ts";

export function profileOf(firm: Firm, settings: ServiceSettings): FirmProfile {
  return {
    ...firm,
    dailyDutyHours: settings.DAILY_DUTY_HOURS,
    callable: firm.phone !== "" && firm.phone !== SAMPLE_CONTACT_DETAILS.phone,
    whatsAppPhone: mobileNumberOf(firm.phone),
    onlinePayment: isGatewayOn(settings),
    testPayments: hasTestKeys(settings),
    mailServer: settings.SMTP_URL !== undefined,
    texting: canText(settings),
  };
}
