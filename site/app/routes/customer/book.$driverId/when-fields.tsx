import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { BOOKING_TYPES, type BookingType, describeMinutes, HIRE_TERMS } from "@drivesaathi/shared/domain/hire";
import type { ChangeEvent, ReactNode } from "react";
import { InputField, type Option, SelectField } from "~/components/forms/field.tsx";
import { segmentedStyles } from "~/components/forms/segmented.ts";
import { useHydrated } from "~/shell/hydration.tsx";
import { useRootData } from "~/shell/root-data.ts";

// The stylesheet picks the unit, so that it follows the booking type without JavaScript too.
const unitStyles: SystemStyleObject = {
  "form:has([value=daily]:checked) &": { "& .hourly": { display: "none" } },
  "form:has([value=hourly]:checked) &": { "& .daily": { display: "none" } },
};

function resetDuration({ target }: ChangeEvent<HTMLInputElement>): void {
  const duration = target.form?.elements.namedItem("duration");
  if (duration instanceof HTMLSelectElement) duration.value = "1";
}

export function WhenFields({
  bookingType,
  dates,
}: {
  bookingType: BookingType;
  dates: { min: string; max: string };
}): ReactNode {
  const { minNoticeMinutes } = useRootData().firm;
  // Without JavaScript the list cannot change with the type, so it has to be the longer one.
  const { maxDuration } = HIRE_TERMS[useHydrated() ? bookingType : "hourly"];
  const durations = Array.from({ length: maxDuration }, (_, index): Option => [index + 1, String(index + 1)]);
  const durationLabel = (
    <Box as="span" css={unitStyles}>
      Duration in <span className="hourly">hour(s)</span>
      <span className="daily">day(s)</span>
    </Box>
  );
  return (
    <>
      <fieldset className="wide">
        <legend>Booking Type</legend>
        <Box css={segmentedStyles}>
          {BOOKING_TYPES.map((type) => (
            <label key={type}>
              <input
                type="radio"
                name="bookingType"
                value={type}
                defaultChecked={type === bookingType}
                onChange={resetDuration}
              />
              {HIRE_TERMS[type].label}
            </label>
          ))}
        </Box>
      </fieldset>
      <InputField name="date" label="Date" type="date" required {...dates} />
      <InputField
        name="startTime"
        label="Start Time"
        type="time"
        hint={minNoticeMinutes > 0 ? `India time, at least ${describeMinutes(minNoticeMinutes)} ahead` : "India time"}
        required
      />
      <SelectField name="duration" label={durationLabel} options={durations} />
    </>
  );
}
