import type { FirmProfile } from "@drivesaathi/shared/api/schemas/firm";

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
