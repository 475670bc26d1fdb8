import { Box, Button, Heading } from "@chakra-ui/react";
import type { CompanyTerms } from "@drivesaathi/shared/api/schemas/company";
import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { canDrive } from "@drivesaathi/shared/domain/allotment";
import { describeSlot, parseSlot, slotOf } from "@drivesaathi/shared/domain/hire";
import { formatDayAndTime } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { type ReactNode, useContext, useId } from "react";
import { DriverChoices, driverChoiceStyles } from "~/components/drivers/driver-choices.tsx";
import { FormStateContext } from "~/components/forms/field.tsx";
import { Notice } from "~/components/general/notice.tsx";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { useRootData } from "~/shell/root-data.ts";
import type { Trip } from "~/shell/typed-trip.ts";
import { hireOf, startFields, withTripType } from "~/shell/typed-trip.ts";
import { useSay } from "~/shell/use-say.ts";
import type { AnyDriver, Offer } from "./find-offer.server.ts";
import { priceForPayer } from "./price-for-payer.ts";

export const ANY_DRIVER = "any";

interface ChoiceProps {
  value: string;
  name: string;
  totalPaise: number | undefined;
  note: string;
  warning?: string;
}

function Choice({ value, name, totalPaise, note, warning }: ChoiceProps): ReactNode {
  const id = useId();
  const chosen = useContext(FormStateContext).values?.chosenDriver ?? ANY_DRIVER;
  return (
    <label className="tick">
      <input
        type="radio"
        name="chosenDriver"
        value={value}
        defaultChecked={chosen === value}
        aria-labelledby={`${id}name ${id}price`}
        aria-describedby={`${id}note`}
      />
      <span>
        <b id={`${id}name`}>{name}</b>{" "}
        <span id={`${id}note`} className="muted">
          {note}
          <span className="warning">{warning}</span>
        </span>
      </span>
      <b id={`${id}price`} className="price">
        {totalPaise !== undefined && formatRupees(totalPaise)}
      </b>
    </label>
  );
}

interface Props {
  trip: Trip;
  company: CompanyTerms | undefined;
  barredIds: number[];
  anyDriver: AnyDriver | null | undefined;
  /** One whom the schedule or an earlier booking named. */
  wanted: Driver | null;
  /** Those who were free at the last search. */
  offer: Offer | null | undefined;
  fillIn: (fields: Fields) => void;
}

/** Why staff should think again before they name this driver. */
function doubtAbout(driver: Driver, { city, gearbox, vehicleType }: Trip, barredIds: number[]): string | undefined {
  if (barredIds.includes(driver.id)) return "Barred for this number";
  if (city && city.toLowerCase() !== driver.city.toLowerCase()) return `Works in ${driver.city}, at its prices`;
  const car = { gearbox: gearbox || null, vehicleType: vehicleType || null };
  return canDrive(driver, car)
    ? undefined
    : `Is not listed for this car: ${[vehicleType, gearbox].filter(Boolean).join(", ")}`;
}

/** The form holds the total that it shows beside each choice, for the service to check. */
export function DriverAndPrice({ trip, company, barredIds, anyDriver, wanted, offer, fillIn }: Props): ReactNode {
  const { firm } = useRootData();
  const say = useSay();
  const { quote, reason = "The price could not be worked out just now." } = anyDriver ?? {};
  const earliest = quote?.earliestStart;
  const wantedPrice = wanted ? priceForPayer(firm, wanted, trip, company) : undefined;
  const offeredTrip = offer && withTripType({ ...offer.time, duration: String(offer.time.duration) });
  const offeredTotal = (driver: Driver): number | undefined =>
    priceForPayer(
      firm,
      driver,
      {
        ...offeredTrip,
        ...(offer?.time.bookingType === hireOf(trip).bookingType && { tripType: trip.tripType }),
      },
      company,
    )?.totalPaise;
  const others = offer?.drivers.items.filter(({ id }) => id !== wanted?.id) ?? [];
  const totals = [
    [ANY_DRIVER, quote?.price?.totalPaise ?? 0],
    ...(wanted ? [[wanted.id, wantedPrice?.totalPaise ?? 0]] : []),
    ...others.map((driver) => [driver.id, offeredTotal(driver) ?? 0]),
  ];

  return (
    <>
      {totals.map(([id, paise]) => (
        <input key={id} type="hidden" name={`total${id}`} value={paise} />
      ))}
      {quote?.driver && <input type="hidden" name="quotedDriverId" value={quote.driver.id} />}
      {wanted && <input type="hidden" name="wantedDriver" value={wanted.id} />}
      <Box as="fieldset" className="wide" css={driverChoiceStyles}>
        <legend>Driver</legend>
        <div className="list" aria-live="polite">
          {wanted && (
            <Choice
              value={String(wanted.id)}
              name={wanted.name}
              totalPaise={wantedPrice?.totalPaise}
              warning={doubtAbout(wanted, trip, barredIds)}
              note={
                wantedPrice?.slot
                  ? describeSlot(wantedPrice.slot)
                  : wantedPrice
                    ? ""
                    : `That type of trip is not offered in ${wanted.city}.`
              }
            />
          )}
          <Choice
            value={ANY_DRIVER}
            name="Any driver"
            totalPaise={quote?.price?.totalPaise}
            note={
              !quote
                ? reason
                : quote.notFree
                  ? say(quote.notFree)
                  : `${quote.driver?.name} is free ${describeSlot(parseSlot(quote))}`
            }
          />
        </div>
      </Box>
      {earliest && (
        <Button
          type="submit"
          className="wide"
          variant="outline"
          name="suggestedStart"
          value={earliest}
          onClick={(click) => {
            click.preventDefault();
            fillIn(startFields(earliest));
          }}
        >
          {`Start ${formatDayAndTime(earliest)}`}
        </Button>
      )}
      {quote?.alreadyBooked && <Notice tone="warning">This number already has a booking at that time.</Notice>}
      {offer && (
        <>
          <Heading size="md" className="wide">
            {describeSlot(slotOf(offer.time))}
          </Heading>
          <input type="hidden" name="offeredTime" value={offer.timeKey} />
          <DriverChoices
            drivers={{
              ...offer.drivers,
              items: others,
              total: offer.drivers.total - offer.drivers.items.length + others.length,
            }}
            warningOf={(driver) => doubtAbout(driver, trip, barredIds)}
            priceOf={(driver) => {
              const paise = offeredTotal(driver);
              return paise === undefined ? "Not offered" : formatRupees(paise);
            }}
          />
        </>
      )}
    </>
  );
}
