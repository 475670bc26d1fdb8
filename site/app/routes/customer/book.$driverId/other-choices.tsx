import { Button, Stack } from "@chakra-ui/react";
import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { dayAndTimePhrase } from "@drivesaathi/shared/i18n/dates";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { useHref } from "@remix-run/react";
import type { ReactNode } from "react";
import { priceOfDriver } from "~/components/bookings/price-of-driver.ts";
import { useRootData } from "~/shell/root-data.ts";
import type { Trip } from "~/shell/typed-trip.ts";
import { useSay } from "~/shell/use-say.ts";
import type { Alternatives } from "./alternatives.server.ts";

/** Each choice sends the form back to be shown again, so nothing has to be retyped. */
export function OtherChoices({
  driver,
  trip,
  nextFreeStart,
  otherDrivers,
}: Alternatives & { driver: Driver; trip: Trip }): ReactNode {
  const { firm } = useRootData();
  const say = useSay();
  const bookHref = useHref("/book");
  return (
    <Stack as="section" aria-label={say(phrase("named_driver.other_choices"))} className="wide" gap="2">
      {nextFreeStart && (
        <>
          <b>{say(phrase("named_driver.next_free", { name: driver.name }))}</b>
          <Button type="submit" variant="outline" name="suggestedStart" value={nextFreeStart}>
            {say(phrase("named_driver.take_start", { start: dayAndTimePhrase(nextFreeStart) }))}
          </Button>
        </>
      )}
      {otherDrivers.length > 0 ? (
        <b>{say(phrase("named_driver.others_free", { city: driver.city }))}</b>
      ) : (
        <p className="muted">{say(phrase("named_driver.no_others", { city: driver.city }))}</p>
      )}
      {otherDrivers.map((other) => (
        <Button
          key={other.id}
          type="submit"
          variant="outline"
          name="intent"
          value="preview"
          formAction={`${bookHref}/${other.id}`}
        >
          {say(
            phrase("named_driver.switch", {
              name: other.name,
              totalPaise: priceOfDriver(firm, other, trip)?.totalPaise ?? 0,
            }),
          )}
        </Button>
      ))}
    </Stack>
  );
}
