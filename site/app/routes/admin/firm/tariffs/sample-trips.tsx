import { Box, Heading, type SystemStyleObject } from "@chakra-ui/react";
import { AS_BOOKED, type Price, priceTrip, type Terms } from "@drivesaathi/shared/domain/bill";
import { describeDuration, HIRE_TERMS, slotOf } from "@drivesaathi/shared/domain/hire";
import { MINUTE_MS } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { describeClock, type NightBand } from "@drivesaathi/shared/domain/night";
import type { Tariff } from "@drivesaathi/shared/domain/tariff";
import { bookingTypeOf, tariffPricing } from "@drivesaathi/shared/domain/tariff";
import { type ReactNode, useContext, useEffect, useRef, useState } from "react";
import { FormStateContext } from "~/components/forms/field.tsx";
import { Notice } from "~/components/general/notice.tsx";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { useRootData } from "~/shell/root-data.ts";
import { useSay } from "~/shell/use-say.ts";
import { tariffOf } from "./tariff-fields.ts";

/** Any day would do. */
const DATE = "2030-01-01";
const LATE_MINUTES = 70;

function samplesOf(firm: Terms, tariff: Tariff): (Price & { name: string })[] {
  const pricing = tariffPricing(firm, tariff);
  const bookingType = bookingTypeOf(tariff.tripType);
  const shortest = tariff.packageHours || 1;
  const sample = (duration: number, startTime: string, lateMinutes = 0): Price & { name: string } => {
    const hire = { bookingType, duration };
    const booked = slotOf({ ...hire, date: DATE, startTime });
    const driven = lateMinutes > 0 ? { ...booked, endsAt: booked.endsAt + lateMinutes * MINUTE_MS } : null;
    return {
      name: `${describeDuration(hire)} from ${describeClock(startTime)}${driven ? `, ending ${lateMinutes} minutes late` : ""}`,
      ...priceTrip(pricing, pricing, hire, booked, { ...AS_BOOKED, driven }),
    };
  };
  const samples = [
    sample(shortest, "10:00"),
    sample(Math.min(shortest + 2, HIRE_TERMS[bookingType].maxDuration), "10:00"),
    sample(shortest, "10:00", LATE_MINUTES),
    ...tariff.nightBands.map(({ from }) => sample(shortest, from)),
  ];
  return [...new Map(samples.map((each) => [each.name, each])).values()];
}

function coversMidday({ from, to }: NightBand): boolean {
  const [hasBegun, goesOn] = [from <= "12:00", to > "12:00"];
  return from < to ? hasBegun && goesOn : from !== to && (hasBegun || goesOn);
}

const styles: SystemStyleObject = {
  p: "4",
  borderRadius: "md",
  bg: "brand.soft",
  "& li": { display: "grid", gridTemplateColumns: "1fr auto", columnGap: "4", py: "2" },
  "& li + li": { borderTop: "1px solid {colors.line}" },
  "& li p": { gridColumn: "1 / -1" },
};

/** Goes in a tariff's form, and follows what is typed there. */
export function SampleTrips(): ReactNode {
  const { firm } = useRootData();
  const say = useSay();
  const { values } = useContext(FormStateContext);
  const [typed, setTyped] = useState<Fields>(values ?? {});
  const ref = useRef<HTMLElement>(null);
  // Read again after a refusal, which can bring someone else's values into the fields.
  useEffect(() => {
    const form = ref.current?.closest("form");
    if (!form) return;
    const read = (): void => setTyped(Object.fromEntries(new FormData(form)) as Fields);
    read();
    form.addEventListener("input", read);
    return () => form.removeEventListener("input", read);
  }, [values]);

  const tariff = tariffOf(typed);
  return (
    <Box as="section" ref={ref} aria-label="Sample trips" css={styles}>
      <Heading as="h3" size="md" mb="1">
        Sample trips
      </Heading>
      {tariff?.nightBands.some(coversMidday) && (
        <Notice tone="warning">A night band covers midday. Check its AM and PM.</Notice>
      )}
      {tariff ? (
        <ul>
          {samplesOf(firm, tariff).map(({ name, lines, totalPaise }) => (
            <li key={name}>
              {name}
              <b>{formatRupees(totalPaise)}</b>
              {lines.length > 1 && <p className="muted">{lines.map((line) => say(line.phrase)).join(" + ")}</p>}
            </li>
          ))}
        </ul>
      ) : (
        <p className="muted">Fill in the prices to see what some trips would cost.</p>
      )}
    </Box>
  );
}
