import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { describeDuration, type Hire, type Slot } from "@drivesaathi/shared/hire";
import { formatDate, formatTime } from "@drivesaathi/shared/india-time";
import { formatRupees } from "@drivesaathi/shared/money";
import { dailySavingPaise, type Rates, ratePaise, totalPaise } from "@drivesaathi/shared/price";
import type { ReactNode } from "react";
import { Notice } from "~/components/notice.tsx";
import { useRootData } from "~/shell/root-data.ts";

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
  const { dailyDutyHours } = useRootData();
  const savingPaise = dailySavingPaise(rates, hire);
  return (
    <Box role="status" aria-label="Price" className="wide" css={styles}>
      <p className="line">
        <span>
          <b>Total</b>{" "}
          <span className="muted">{`${describeDuration(hire)} × ${formatRupees(ratePaise(rates, hire.bookingType))}`}</span>
        </span>
        <span className="total">{formatRupees(totalPaise(rates, hire))}</span>
      </p>
      {slot && <p className="ends">{`Ends ${formatDate(slot.endsAt)} at ${formatTime(slot.endsAt)}`}</p>}
      <p className="muted">
        {hire.bookingType === "daily" &&
          `A day is 24 hours from your start time, with up to ${dailyDutyHours} on duty. `}
        Includes tax. Pay the driver after the trip.
      </p>
      {savingPaise > 0 && hire.duration <= dailyDutyHours && (
        <Notice tone="warning">
          {`A day is cheaper: choose Daily to pay ${formatRupees(rates.dailyRatePaise)} and save ${formatRupees(savingPaise)}.`}
        </Notice>
      )}
    </Box>
  );
}
