import { extrasOf } from "@drivesaathi/shared/domain/bill";
import { DRIVER_PHONE_HOURS } from "@drivesaathi/shared/domain/booking-status";
import { FULL_REFUND_HOURS } from "@drivesaathi/shared/domain/refund-policy";
import { english } from "@drivesaathi/shared/i18n/english";
import { howPriced, howYouPay, mustPayFirst } from "~/shell/payment-words.ts";
import type { RootData } from "~/shell/root-data.ts";

export function questionsOf({ firm }: RootData): { question: string; answer: string }[] {
  return [
    {
      question: "How do I book a driver?",
      answer: `Open Find Drivers, pick someone, and fill in the date, the start time, how long you need them and where to meet. Login or sign up, then ${mustPayFirst(firm) ? "pay to confirm" : "confirm"}. The booking appears under My Bookings straight away.`,
    },
    {
      question: "What are the payment options?",
      answer: `${howYouPay(firm)} ${firm.onlinePayment ? "Any balance can be paid online or in cash, and we never see your card details." : "We take nothing in advance."} Fuel is yours to buy. You get ${firm.gstin ? "a GST invoice" : "a receipt"} for every trip.`,
    },
    {
      question: "Can I cancel my booking?",
      answer: `Yes. Open My Bookings and choose Cancel Booking at any time before the trip starts. ${firm.onlinePayment ? `Whatever you have paid comes back in full from ${FULL_REFUND_HOURS} hours ahead, and ${firm.lateRefundPercent}% of it after that.` : "As you pay after the trip, it costs you nothing."} After the start time, please call us.`,
    },
    {
      question: "Are your drivers verified?",
      answer:
        "Drivers cannot sign themselves up: everyone listed here was added by us. A Verified badge on a profile means that the driver has been through police verification. Nobody can be booked past the licence expiry that we hold for them, and you may ask to see their licence before you hand over the keys.",
    },
    {
      question: "What if my driver is late?",
      answer: `Your booking's page shows the driver's number from ${DRIVER_PHONE_HOURS} hours before the start. If you cannot reach them, ${firm.phone ? `call us on ${firm.phone}` : "contact us"}, and we will look for a replacement at the same price. If nobody comes, you owe nothing.`,
    },
    {
      question: "Can I choose the vehicle type?",
      answer:
        "The vehicle is your own: we supply only the driver. Use the Vehicle Type filter to find someone who is used to a car like yours.",
    },
    {
      question: "How are hourly and daily rates calculated?",
      answer: howPriced(
        firm,
        `The total is the driver's rate times the hours or days that you book, tax included. A day is 24 hours from your start time, with up to ${firm.dailyDutyHours} on duty. ${extrasOf(firm).map(english).join(" ")} The booking form tells you when a day would cost less than your hours.`,
      ),
    },
    {
      question: "Can I change my booking details?",
      answer:
        "Yes. Until the trip starts, open the booking and choose Move Booking to change its date, time, length or places. It keeps the rates that you booked at, and if the driver is not free then, it stays as it was.",
    },
  ];
}
