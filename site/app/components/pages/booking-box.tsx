import { Button, chakra, Heading, type SystemStyleObject } from "@chakra-ui/react";
import { languageTag } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { cityPath } from "@drivesaathi/shared/pages/paths";
import { useHref } from "@remix-run/react";
import type { ReactNode } from "react";
import { tripFormStyles } from "~/components/bookings/trip-fields.tsx";
import { WhereAndWhen } from "~/components/bookings/where-and-when.tsx";
import { FieldsFrom } from "~/components/forms/field.tsx";
import type { DateRange } from "~/shell/typed-trip.ts";
import { withTripType } from "~/shell/typed-trip.ts";
import { useLanguage, useSay } from "~/shell/use-say.ts";

const styles: SystemStyleObject = {
  ...tripFormStyles,
  layerStyle: "card",
  p: { base: "4", md: "6" },
  color: "ink",
  "--focus": "{colors.brand.link}",
};

interface Props {
  cities: string[];
  dates: DateRange;
  /** Chosen at first, if it is one of the cities. */
  city?: string;
}

export function BookingBox({ cities, dates, city = "" }: Props): ReactNode {
  const say = useSay();
  const lang = languageTag(useLanguage());
  const chosen = cities.find((each) => cityPath(each) === cityPath(city));
  return (
    <chakra.form action={useHref("/book")} lang={lang} aria-labelledby="booking-box" css={styles}>
      <Heading id="booking-box" size="md" className="wide">
        {say(phrase("any_driver.lead"))}
      </Heading>
      <FieldsFrom values={withTripType({ date: dates.min, city: chosen })}>
        <WhereAndWhen cities={cities} dates={dates} />
      </FieldsFrom>
      <Button type="submit" className="wide" variant="surface" size="lg">
        {say(phrase("any_driver.see_price"))}
      </Button>
    </chakra.form>
  );
}
