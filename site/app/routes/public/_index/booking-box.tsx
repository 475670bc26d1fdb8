import { Button, chakra, Heading, type SystemStyleObject } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { tripFormStyles } from "~/components/bookings/trip-fields.tsx";
import { WhereAndWhen } from "~/components/bookings/where-and-when.tsx";
import { FieldsFrom } from "~/components/forms/field.tsx";
import type { DateRange } from "~/shell/typed-trip.ts";
import { withTripType } from "~/shell/typed-trip.ts";
import { useSay } from "~/shell/use-say.ts";

const styles: SystemStyleObject = {
  ...tripFormStyles,
  layerStyle: "card",
  p: { base: "4", md: "6" },
  color: "ink",
  "--focus": "{colors.brand.link}",
};

export function BookingBox({ cities, dates }: { cities: string[]; dates: DateRange }): ReactNode {
  const say = useSay();
  return (
    <chakra.form action="/book" aria-labelledby="booking-box" css={styles}>
      <Heading id="booking-box" size="md" className="wide">
        {say(phrase("any_driver.lead"))}
      </Heading>
      <FieldsFrom values={withTripType({ date: dates.min })}>
        <WhereAndWhen cities={cities} dates={dates} />
      </FieldsFrom>
      <Button type="submit" className="wide" variant="surface" size="lg">
        {say(phrase("any_driver.see_price"))}
      </Button>
    </chakra.form>
  );
}
