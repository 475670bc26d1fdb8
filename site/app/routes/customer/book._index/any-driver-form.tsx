import { Button, type SystemStyleObject } from "@chakra-ui/react";
import { parseSlot } from "@drivesaathi/shared/domain/hire";
import { HOUR_MS } from "@drivesaathi/shared/domain/india-time";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { FormEvent, ReactNode } from "react";
import { OptionalBilling } from "~/components/billing/billing-fields.tsx";
import { ConfirmButtons } from "~/components/bookings/confirm-buttons.tsx";
import { PriceBox } from "~/components/bookings/price-box.tsx";
import { SpecialRequestsField } from "~/components/bookings/special-requests-field.tsx";
import { CarFields, MeetingFields, tripFormStyles } from "~/components/bookings/trip-fields.tsx";
import { useLoginByForm, useTypedTrip } from "~/components/bookings/use-typed-trip.ts";
import { WhereAndWhen } from "~/components/bookings/where-and-when.tsx";
import { EnterButton } from "~/components/forms/enter-button.tsx";
import { FieldsFrom, StyledForm } from "~/components/forms/field.tsx";
import { FocusHere } from "~/components/forms/focus-here.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { Notice } from "~/components/general/notice.tsx";
import type { Resent } from "~/server/bookings/submit-trip.server.ts";
import { howYouPay } from "~/shell/payment-words.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { useRootData } from "~/shell/root-data.ts";
import type { DateRange, Trip } from "~/shell/typed-trip.ts";
import { hireOf, requestKeyAfter, startFields } from "~/shell/typed-trip.ts";
import { addressWith, useAnswer } from "~/shell/use-answer.ts";
import { useSay } from "~/shell/use-say.ts";
import { PassengerFields } from "./passenger-fields.tsx";
import type { Priced } from "./quote.server.ts";

export interface Opening {
  cities: string[];
  dates: DateRange;
  trip: Trip;
  isRestored: boolean;
  usualPickup?: string;
  priced: Priced;
  requestKey: string;
  /** The one that this login books for, and whether this trip is for it. */
  company: { id: number; name: string } | null;
  onCredit: boolean;
}

export interface Outcome extends Resent {
  priced: Priced;
}

const PRICED_BY = [
  "city",
  "tripType",
  "when",
  "date",
  "startTime",
  "duration",
  "days",
  "gearbox",
  "vehicleType",
  "companyId",
] as const;

const styles: SystemStyleObject = {
  ...tripFormStyles,
  layerStyle: "card",
  p: { base: "4", md: "6" },
  gridTemplateColumns: { base: "minmax(0, 1fr)", md: "repeat(2, minmax(0, 1fr))" },
  columnGap: "8",
  "& .half": { display: "grid", gridTemplateColumns: "repeat(2, minmax(0, 1fr))", gap: "4" },
};

/** The drivers who are free for the same trip. The listing counts in hours. */
function listingOf(trip: Trip, priced: Priced | null): string {
  const time = priced?.quote && hireOf(trip).bookingType === "hourly" && startFields(priced.quote.startsAt);
  const filters = ["city", "gearbox", "vehicleType"] as const;
  return time
    ? addressWith("/drivers", { ...trip, ...time }, [...filters, "date", "startTime", "duration"])
    : addressWith("/drivers", trip, filters);
}

function AnyDriverPrice({
  priced,
  trip,
  isStale,
  onCredit,
}: {
  priced: Priced | null;
  trip: Trip;
  isStale: boolean;
  onCredit: boolean;
}): ReactNode {
  const say = useSay();
  const { firm } = useRootData();
  if (!priced?.quote) {
    return (
      <PriceBox price={null} isStale={isStale}>
        <p>{priced?.reason ?? say(phrase("any_driver.no_price"))}</p>
      </PriceBox>
    );
  }

  const { price, driver, notFree, earliestStart, alreadyBooked } = priced.quote;
  const tripSlot = parseSlot(priced.quote);
  const { bookingType, duration } = hireOf(trip);
  const hours = (tripSlot.endsAt - tripSlot.startsAt) / HOUR_MS;
  const earliest = earliestStart && Date.parse(earliestStart);
  const terms = [
    bookingType === "daily" && phrase("trip_form.day", { hours: firm.dailyDutyHours }),
    driver && phrase("any_driver.driver", driver),
    phrase("trip_form.tax"),
    onCredit ? phrase("credit.nothing_to_pay") : howYouPay(firm),
    ...(price?.extras ?? []),
  ].flatMap((sentence) => (sentence ? [say(sentence)] : []));
  return (
    <PriceBox price={price} isStale={isStale}>
      <p className="ends">{say(phrase("trip_form.period", { tripSlot }))}</p>
      {!isStale && bookingType === "hourly" && hours > duration && (
        <p className="ends">
          {say(phrase("trip_form.shortest", { length: phrase("duration.hourly", { count: hours }) }))}
        </p>
      )}
      {notFree && <Notice tone="warning">{say(notFree)}</Notice>}
      {earliest && (
        <Button type="submit" variant="outline" name="suggestedStart" value={earliestStart}>
          {say(phrase("any_driver.take_earliest", { earliestOn: earliest, earliestTime: earliest }))}
        </Button>
      )}
      {alreadyBooked && <Notice tone="warning">{say(phrase("any_driver.already_booked"))}</Notice>}
      {price && <p className="muted">{terms.join(" ")}</p>}
    </PriceBox>
  );
}

export function AnyDriverForm({ opening, outcome }: { opening: Opening; outcome: Outcome | undefined }): ReactNode {
  const say = useSay();
  const { firm } = useRootData();
  const start = outcome?.values ?? opening.trip;
  const { form, trip, readFields } = useTypedTrip(start);
  useLoginByForm(form);
  const companyId = opening.onCredit ? opening.company?.id : undefined;
  const { answer: priced, isStale } = useAnswer(
    addressWith("/book/price", { ...trip, companyId: companyId?.toString() }, PRICED_BY),
    (outcome ?? opening).priced,
  );
  const { price, driver, notFree } = priced?.quote ?? {};
  const isUsualPickup = opening.usualPickup && trip.pickupLocation === opening.usualPickup;
  function onChange({ target, currentTarget }: FormEvent<HTMLFormElement>): void {
    // The last pickup is no use in another city.
    if (isUsualPickup && "name" in target && target.name === "city") currentTarget.pickupLocation.value = "";
    readFields();
  }

  return (
    <StyledForm css={styles} ref={form} method="post" noValidate onChange={onChange}>
      <EnterButton isWaiting={isStale} />
      <input type="hidden" name="requestKey" value={requestKeyAfter(outcome, opening.requestKey)} />
      {/* What is on show. If the fields come to another total, as they can without JavaScript, the service asks again. */}
      <input type="hidden" name="quotedTotalPaise" value={price?.totalPaise ?? 0} />
      {priced && <input type="hidden" name="askedAt" value={priced.askedAt} />}
      {driver && <input type="hidden" name="quotedDriverId" value={driver.id} />}
      <FormAlert failure={outcome} />
      {(outcome ? !outcome.toast : opening.isRestored) && price && !notFree && (
        <FocusHere cause={outcome ?? opening}>
          <Notice tone="info">{say(phrase("trip_form.not_booked", { totalPaise: price.totalPaise }))}</Notice>
        </FocusHere>
      )}
      <FieldsFrom values={start} fieldErrors={outcome?.fieldErrors}>
        <div className="half">
          <WhereAndWhen cities={opening.cities} dates={opening.dates} />
          <AnyDriverPrice priced={priced} trip={trip} isStale={isStale} onCredit={opening.onCredit} />
          {!companyId && (
            <p className="wide">
              <PlainLink className="link" to={listingOf(trip, priced)}>
                {say(phrase("any_driver.choose"))}
              </PlainLink>
            </p>
          )}
        </div>
        <div className="half">
          {companyId && <PassengerFields companyId={companyId} />}
          <MeetingFields
            hasTripTypes
            forPassenger={opening.onCredit}
            pickupHint={isUsualPickup ? say(phrase("any_driver.as_before")) : undefined}
          />
          <CarFields />
          <SpecialRequestsField rows={2} />
          {firm.gstin && !companyId && <OptionalBilling />}
          <ConfirmButtons isWaiting={isStale} onCredit={opening.onCredit} />
        </div>
      </FieldsFrom>
    </StyledForm>
  );
}
