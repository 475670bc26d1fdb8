import type { FirmProfile, FirmRecord } from "@drivesaathi/shared/api/schemas/firm";

type Methods = Pick<FirmProfile, "onlinePayment" | "prepaymentRequired">;

export function mustPayFirst({ onlinePayment, prepaymentRequired }: Methods): boolean {
  return onlinePayment && prepaymentRequired;
}

/** Every page says it in these words, so that none offers a method that is switched off. */
export function howYouPay(firm: Methods): string {
  if (mustPayFirst(firm)) return "Pay by UPI or card through Razorpay to confirm your booking.";
  return firm.onlinePayment
    ? "Pay by UPI or card through Razorpay, or pay the driver after the trip."
    : "Pay the driver after the trip.";
}

/** `ownRates` says how drivers' own rates make a price. It is all that a firm without tariffs says. */
export function howPriced({ hasTariffs }: Pick<FirmRecord, "hasTariffs">, ownRates: string): string {
  return hasTariffs
    ? `In a city on our Tariff page, you pay what that page shows for your type of trip, whoever drives. It has the minimum hours and any other charges, and includes tax. The rest of this applies in other cities. ${ownRates}`
    : ownRates;
}
