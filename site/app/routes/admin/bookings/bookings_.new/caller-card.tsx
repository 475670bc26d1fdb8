import { Box } from "@chakra-ui/react";
import type { DeskBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { CustomerProfile } from "@drivesaathi/shared/api/schemas/customer";
import { STATUS_LABELS } from "@drivesaathi/shared/domain/booking-status";
import { describeSlot, parseSlot } from "@drivesaathi/shared/domain/hire";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";
import { isNumberProved, loginName } from "~/components/customers/login-name.ts";
import { Facts, factsStyles } from "~/components/general/facts.tsx";
import { Notice } from "~/components/general/notice.tsx";
import type { Call } from "./look-up-caller.server.ts";

function tripLink(trip: DeskBooking): ReactNode {
  const status = trip.status === "confirmed" ? "" : `, ${STATUS_LABELS[trip.status].toLowerCase()}`;
  return (
    <p key={trip.id}>
      <a className="link" href={`/admin/bookings/${trip.id}`} target="_blank" rel="noreferrer">
        {describeSlot(parseSlot(trip))}
      </a>
      {`, ${trip.driverName}${status}`}
    </p>
  );
}

function describeLogin(customer: CustomerProfile): string | null {
  const { login } = customer;
  if (!login) return null;
  if (isNumberProved(customer)) return "Has proved this number, so the booking joins their account.";
  return login.email
    ? `${login.email}. Ask whether it is theirs before you enter it.`
    : `${loginName(login)}, which has booked with this number.`;
}

/** What staff should know before they book for a number. */
export function CallerCard({ call }: { call: Call | null | undefined }): ReactNode {
  if (!call) return <Notice tone="warning">That number could not be looked up. You can still book for it.</Notice>;
  const { phone, customer, lastTrip, comingTrips } = call;
  if (!phone) return null;
  if (!customer) return <Notice tone="info">A new caller.</Notice>;
  const { id, name, blocked, duePaise, openBillsPaise, usualDriver, barredDrivers, car, notes } = customer;
  const owed = [
    duePaise > 0 && formatRupees(duePaise),
    openBillsPaise > 0 && `${formatRupees(openBillsPaise)} on open bills`,
  ];
  return (
    <Box css={factsStyles} p="3" bg="brand.soft" borderRadius="md" fontSize="sm">
      {blocked && <Notice tone="danger">This number is blocked.</Notice>}
      <Facts
        facts={{
          Customer: (
            <a className="link" href={`/admin/customers/${id}`} target="_blank" rel="noreferrer">
              {name}
            </a>
          ),
          "Already booked": comingTrips.length > 0 && comingTrips.map(tripLink),
          "Last trip": comingTrips.length === 0 && lastTrip && tripLink(lastTrip),
          Owes: owed.filter(Boolean).join(", and "),
          Car: car,
          "Usual driver": usualDriver?.name,
          Barred: barredDrivers.length > 0 && barredDrivers.map((driver) => driver.name).join(", "),
          Login: describeLogin(customer),
          Notes: notes,
        }}
      />
    </Box>
  );
}
