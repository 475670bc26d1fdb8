import { extrasOf, priceTrip } from "@drivesaathi/shared/domain/bill";
import { durationPhrase } from "@drivesaathi/shared/domain/hire";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { ratePaise } from "@drivesaathi/shared/domain/price";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { PriceBox } from "~/components/bookings/price-box.tsx";
import type { DriverPrice } from "~/components/bookings/price-of-driver.ts";
import { Notice } from "~/components/general/notice.tsx";
import { howYouPay } from "~/shell/payment-words.ts";
import { useRootData } from "~/shell/root-data.ts";
import { useSay } from "~/shell/use-say.ts";

export function PriceSummary({ price }: { price: DriverPrice }): ReactNode {
  const { firm } = useRootData();
  const say = useSay();
  const { pricing, hire, slot, lines, totalPaise } = price;
  const isDaily = hire.bookingType === "daily";
  const dayPaise = priceTrip(pricing, pricing, { bookingType: "daily", duration: 1 }, slot).totalPaise;
  const savingPaise = isDaily || pricing.tariff ? 0 : totalPaise - dayPaise;
  const sum = `${say(durationPhrase(hire))} × ${formatRupees(ratePaise(pricing, hire.bookingType))}`;
  const terms = [
    ...(isDaily ? [phrase("trip_form.day", { hours: firm.dailyDutyHours })] : []),
    phrase("trip_form.tax"),
    howYouPay(firm),
    ...extrasOf(pricing, pricing),
  ].map(say);
  return (
    <PriceBox price={price} sum={lines.length === 1 && !pricing.tariff ? sum : undefined}>
      {slot && (
        <p className="ends">{say(phrase("named_driver.ends", { endsOn: slot.endsAt, endsTime: slot.endsAt }))}</p>
      )}
      {/* One string: a translating browser swaps text nodes for its own, and React can then replace only a whole text. */}
      <p className="muted">{terms.join(" ")}</p>
      {savingPaise > 0 && hire.duration <= firm.dailyDutyHours && (
        <Notice tone="warning">{say(phrase("named_driver.day_cheaper", { dayPaise, savingPaise }))}</Notice>
      )}
    </PriceBox>
  );
}
