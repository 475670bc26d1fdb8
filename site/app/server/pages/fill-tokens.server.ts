import { SESSION_DAYS } from "@drivesaathi/shared/api/schemas/account";
import type { FirmRecord } from "@drivesaathi/shared/api/schemas/firm";
import { extrasOf } from "@drivesaathi/shared/domain/bill";
import { DRIVER_PHONE_HOURS } from "@drivesaathi/shared/domain/booking-status";
import { HIRE_TERMS } from "@drivesaathi/shared/domain/hire";
import { APPLICATION_KEPT_DAYS } from "@drivesaathi/shared/domain/limits";
import { FULL_REFUND_HOURS, PAYMENT_HOLD_MINUTES } from "@drivesaathi/shared/domain/refund-policy";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Say } from "@drivesaathi/shared/i18n/words";
import { isToken, TOKEN_PATTERN, type Token } from "@drivesaathi/shared/pages/tokens";
import { howYouPay, mustPayFirst } from "~/shell/payment-words.ts";

/** False for a sentence that does not apply to this firm. */
type Value = string | number | false | Phrase | Phrase[];

const VALUES: Record<Token, (firm: FirmRecord) => Value> = {
  brand: (firm) => firm.brand,
  phone: (firm) => firm.phone,
  email: (firm) => firm.email ?? "",
  how_you_pay: howYouPay,
  how_to_choose: (firm) => phrase(firm.hasTariffs ? "token.choose_by_tariff" : "token.choose_by_rate"),
  how_to_confirm: (firm) => phrase(mustPayFirst(firm) ? "token.pay_to_confirm" : "token.confirm"),
  paying_the_balance: (firm) => phrase(firm.onlinePayment ? "token.balance" : "token.no_advance"),
  invoice_or_receipt: (firm) => phrase(firm.gstin ? "token.invoice" : "token.receipt"),
  cost_of_cancelling: (firm) =>
    firm.onlinePayment
      ? phrase("token.refund", { hours: FULL_REFUND_HOURS, percent: firm.lateRefundPercent })
      : phrase("token.free_to_cancel"),
  if_driver_unreachable: ({ phone }) => (phone ? phrase("token.call_us", { phone }) : phrase("token.contact_us")),
  extra_charges: (firm) => extrasOf(firm),
  tariff_note: (firm) => firm.hasTariffs && phrase("token.tariff_note"),
  payment_hold: (firm) => mustPayFirst(firm) && phrase("token.payment_hold", { minutes: PAYMENT_HOLD_MINUTES }),
  razorpay_privacy: (firm) => firm.onlinePayment && phrase("token.razorpay_privacy"),
  texts_privacy: (firm) => firm.texting && phrase("token.texts_privacy"),
  late_refund: (firm) => phrase("token.late_refund", { percent: firm.lateRefundPercent }),
  longest_hire: () => phrase("token.longest_hire", { count: HIRE_TERMS.daily.maxDuration }),
  most_hours: () => HIRE_TERMS.hourly.maxDuration,
  most_days: () => HIRE_TERMS.daily.maxDuration,
  duty_hours: (firm) => firm.dailyDutyHours,
  full_refund_hours: () => FULL_REFUND_HOURS,
  driver_phone_hours: () => DRIVER_PHONE_HOURS,
  login_days: () => SESSION_DAYS,
  application_days: () => APPLICATION_KEPT_DAYS,
};

function wordsOf(value: Value, say: Say): string {
  if (value === false) return "";
  return typeof value === "object" ? [value].flat().map(say).join(" ") : String(value);
}

export function fillTokens(
  text: string,
  firm: FirmRecord,
  say: Say,
  encode: (words: string) => string = String,
): string {
  return text
    .replace(TOKEN_PATTERN, (typed, name: string) => (isToken(name) ? encode(wordsOf(VALUES[name](firm), say)) : typed))
    .trim();
}
