import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { extrasOf, priceTrip } from "@drivesaathi/shared/domain/bill";
import { describeDuration, type Hire, type Slot } from "@drivesaathi/shared/domain/hire";
import { formatDate, formatTime } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { type Rates, ratePaise } from "@drivesaathi/shared/domain/price";
import type { ReactNode } from "react";
import { Notice } from "~/components/general/notice.tsx";
import { howYouPay } from "~/shell/payment-words.ts";
import { useRootData } from "~/shell/root-data.ts";
import { useSay } from "~/shell/use-say.ts";

const styles: SystemStyleObject = {
  display: "grid",
  gap: "2",
  p: "4",
  bg: "page",
  border: "1px solid {colors.line}",
  borderRadius: "md",
  "& .line": { display: "flex", justifyContent: "space-between", alignItems: "baseline", gap: "3" },
  "& .ends": { fontSize: "sm", fontWeight: "600" },
  "& .total": { fontSize: "1.625rem", fontWeight: "800", lineHeight: "1.2", whiteSpace: "nowrap" },
};

export function PriceSummary({ rates, hire, slot }: { rates: Rates; hire: Hire; slot: Slot | undefined }): ReactNode {
  const { firm } = useRootData();
  const say = useSay();
  const { dailyDutyHours } = firm;
  const { lines, totalPaise } = priceTrip(rates, firm, hire, slot);
  const dayPaise = priceTrip(rates, firm, { bookingType: "daily", duration: 1 }, slot).totalPaise;
  const savingPaise = hire.bookingType === "hourly" ? totalPaise - dayPaise : 0;
  const dayTerms =
    hire.bookingType === "daily"
      ? `A day is 24 hours from your start time, with up to ${dailyDutyHours} on duty. `
      : "";
  return (
    <Box role="status" aria-label="Price" className="wide" css={styles}>
      {lines.length > 1 &&
        lines.map(({ phrase, paise }) => (
          <p key={phrase.code} className="line muted">
            <span>{say(phrase)}</span> <span>{formatRupees(paise)}</span>
          </p>
        ))}
      <p className="line">
        <span>
          <b>Total</b>{" "}
          {lines.length === 1 && (
            <span className="muted">{`${describeDuration(hire)} × ${formatRupees(ratePaise(rates, hire.bookingType))}`}</span>
          )}
        </span>
        <span className="total">{formatRupees(totalPaise)}</span>
      </p>
      {slot && <p className="ends">{`Ends ${formatDate(slot.endsAt)} at ${formatTime(slot.endsAt)}`}</p>}
      {/* One string: a translating browser swaps text nodes for its own, and React can then replace only a whole text. */}
      <p className="muted">{`${dayTerms}Includes tax. ${howYouPay(firm)} ${extrasOf(firm, rates).map(say).join(" ")}`}</p>
      {savingPaise > 0 && hire.duration <= dailyDutyHours && (
        <Notice tone="warning">
          {`A day is cheaper: choose Daily to pay ${formatRupees(dayPaise)} and save ${formatRupees(savingPaise)}.`}
        </Notice>
      )}
    </Box>
  );
}
