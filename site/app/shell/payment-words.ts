import type { FirmProfile } from "@drivesaathi/shared/api/schemas/firm";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";

type Methods = Pick<FirmProfile, "onlinePayment" | "prepaymentRequired">;

export function mustPayFirst({ onlinePayment, prepaymentRequired }: Methods): boolean {
  return onlinePayment && prepaymentRequired;
}

/** Every page says it in these words, so that none offers a method that is switched off. */
export function howYouPay(firm: Methods): Phrase {
  if (mustPayFirst(firm)) return phrase("pay.first");
  return phrase(firm.onlinePayment ? "pay.online_or_driver" : "pay.driver");
}
