import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { formatDate, indiaInstant } from "@drivesaathi/shared/domain/india-time";
import { MAX_EVENT_DRIVERS } from "@drivesaathi/shared/domain/limits";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { AmountField } from "~/components/billing/money-forms.tsx";
import { WeekdayFields } from "~/components/bookings/weekday-fields.tsx";
import { InputField, type Option, SelectField } from "~/components/forms/field.tsx";
import { TickField } from "~/components/forms/tick-fields.tsx";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { useHydrated } from "~/shell/hydration.tsx";
import { monthFrom, planKeyOf, WEEKLY } from "./series-terms.ts";

const KINDS: Option[] = [
  ["", "One trip"],
  [WEEKLY, "Every week"],
  ...Array.from({ length: MAX_EVENT_DRIVERS - 1 }, (_, index): Option => [index + 2, `${index + 2} drivers at once`]),
];

/** Long enough for the arrow keys to pass over the choices on the way. */
const SETTLE_MS = 600;

const styles: SystemStyleObject = {
  display: "grid",
  gridTemplateColumns: "subgrid",
  rowGap: "3",
  "& .weekly": { display: "none" },
  [`&:has([value=${WEEKLY}]:checked) .weekly`]: { display: "contents" },
};

/** A choice in a form that is otherwise complete asks for its plan. Typing never does, as a plan locks the city's drivers. */
export function SeriesFields({ typed, isWaiting }: { typed: Fields; isWaiting: boolean }): ReactNode {
  const askForPlan = useRef<HTMLButtonElement>(null);
  const [chosenAt, setChosenAt] = useState<string>();
  const isDue = chosenAt === planKeyOf({ ...typed, kind: "" }) && !isWaiting;
  const { kind, city } = typed;
  useEffect(() => {
    if (!isDue || !kind || !city) return;
    const timer = setTimeout(() => {
      const button = askForPlan.current;
      setChosenAt(undefined);
      if (button?.form?.checkValidity()) button.form.requestSubmit(button);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [isDue, kind, city]);
  const lastDay = useHydrated() && monthFrom(typed.date);

  return (
    <Box className="wide" css={styles}>
      <button ref={askForPlan} type="submit" name="intent" value="plan" hidden />
      <SelectField
        wide
        name="kind"
        label="Trip or Series"
        options={KINDS}
        onChange={() => setChosenAt(planKeyOf({ ...typed, kind: "" }))}
      />
      <div className="weekly">
        <WeekdayFields name="weekdays" legend="Weekdays" />
        <InputField
          name="until"
          label="Last Day"
          type="date"
          hint={`Left empty, a month on${lastDay ? `: ${formatDate(indiaInstant(lastDay))}` : ""}.`}
        />
        <AmountField
          name="monthly"
          label="Monthly Price"
          hint="Optional, with tax. It replaces the price of each trip, and is invoiced monthly."
        />
        <Box className="wide" hidden={Boolean(typed.companyId)}>
          <TickField name="billedMonthly" label="One invoice a month" />
        </Box>
      </div>
    </Box>
  );
}
