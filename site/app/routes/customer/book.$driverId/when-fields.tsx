import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { BOOKING_TYPES, type BookingType, HIRE_TERMS, minutesPhrase } from "@drivesaathi/shared/domain/hire";
import type { TripType } from "@drivesaathi/shared/domain/tariff";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ChangeEvent, ReactNode } from "react";
import { LengthFields, TripTypeField } from "~/components/bookings/trip-fields.tsx";
import { InputField, type Option, SelectField } from "~/components/forms/field.tsx";
import { SegmentedField } from "~/components/forms/segmented-field.tsx";
import { useHydrated } from "~/shell/hydration.tsx";
import { useRootData } from "~/shell/root-data.ts";
import type { DateRange } from "~/shell/typed-trip.ts";
import { useSay } from "~/shell/use-say.ts";

// The stylesheet picks the unit, so that it follows the booking type without JavaScript too.
const unitStyles: SystemStyleObject = {
  "form:has([value=daily]:checked) &": { "& .hourly": { display: "none" } },
  "form:has([value=hourly]:checked) &": { "& .daily": { display: "none" } },
};

function resetDuration({ target }: ChangeEvent<HTMLInputElement>): void {
  const duration = target.form?.elements.namedItem("duration");
  if (duration instanceof HTMLSelectElement) duration.value = "1";
}

interface Props {
  bookingType: BookingType;
  /** Those of the city's tariffs, which take the place of hourly and daily. */
  tripTypes: TripType[];
  dates: DateRange;
}

export function WhenFields({ bookingType, tripTypes, dates }: Props): ReactNode {
  const say = useSay();
  const { minNoticeMinutes } = useRootData().firm;
  const hasTariffs = tripTypes.length > 0;
  // Without JavaScript the list cannot change with the type, so it has to be the longer one.
  const { maxDuration } = HIRE_TERMS[useHydrated() ? bookingType : "hourly"];
  const durations = Array.from({ length: maxDuration }, (_, index): Option => [index + 1, String(index + 1)]);
  const durationLabel = (
    <Box as="span" css={unitStyles}>
      <span className="hourly">{say(phrase("named_driver.hours"))}</span>
      <span className="daily">{say(phrase("named_driver.days"))}</span>
    </Box>
  );
  return (
    <>
      {hasTariffs ? (
        <TripTypeField offered={tripTypes} />
      ) : (
        <SegmentedField
          name="bookingType"
          legend={say(phrase("named_driver.booking_type"))}
          options={BOOKING_TYPES.map((type) => [
            type,
            say(phrase("named_driver.booking_type_name", { bookingType: type })),
          ])}
          onChange={resetDuration}
        />
      )}
      <InputField name="date" label={say(phrase("trip_form.date"))} type="date" required {...dates} />
      <InputField
        name="startTime"
        label={say(phrase("trip_form.time"))}
        type="time"
        hint={say(
          minNoticeMinutes > 0
            ? phrase("named_driver.notice", { notice: minutesPhrase(minNoticeMinutes) })
            : phrase("trip_form.india_time"),
        )}
        required
      />
      {hasTariffs ? <LengthFields /> : <SelectField name="duration" label={durationLabel} options={durations} />}
    </>
  );
}
