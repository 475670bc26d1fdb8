import { Button, Stack } from "@chakra-ui/react";
import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { formatDayAndTime } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";
import { priceOfDriver } from "~/components/bookings/price-of-driver.ts";
import { useRootData } from "~/shell/root-data.ts";
import type { Trip } from "~/shell/typed-trip.ts";
import type { Alternatives } from "./alternatives.server.ts";

/** Each choice sends the form back to be shown again, so nothing has to be retyped. */
export function OtherChoices({
  driver,
  trip,
  nextFreeStart,
  otherDrivers,
}: Alternatives & { driver: Driver; trip: Trip }): ReactNode {
  const { firm } = useRootData();
  return (
    <Stack as="section" aria-label="Other choices" className="wide" gap="2">
      {nextFreeStart && (
        <>
          <b>{`${driver.name}'s next free start`}</b>
          <Button type="submit" variant="outline" name="suggestedStart" value={nextFreeStart}>
            {`Start ${formatDayAndTime(nextFreeStart)}`}
          </Button>
        </>
      )}
      {otherDrivers.length > 0 ? (
        <b>{`Free in ${driver.city} at your time`}</b>
      ) : (
        <p className="muted">{`No other driver in ${driver.city} is free at your time.`}</p>
      )}
      {otherDrivers.map((other) => (
        <Button
          key={other.id}
          type="submit"
          variant="outline"
          name="intent"
          value="preview"
          formAction={`/book/${other.id}`}
        >
          {`Switch to ${other.name}, ${formatRupees(priceOfDriver(firm, other, trip)?.totalPaise ?? 0)}`}
        </Button>
      ))}
    </Stack>
  );
}
