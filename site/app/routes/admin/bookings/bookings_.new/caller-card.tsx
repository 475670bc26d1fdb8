import { Box } from "@chakra-ui/react";
import { OPEN_STATUSES, STATUS_LABELS } from "@drivesaathi/shared/domain/booking-status";
import { describeSlot, parseSlot } from "@drivesaathi/shared/domain/hire";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";
import { Facts, factsStyles } from "~/components/general/facts.tsx";
import { Notice } from "~/components/general/notice.tsx";
import type { Call } from "./look-up-caller.server.ts";

/** What staff should know before they book for a number. */
export function CallerCard({ call }: { call: Call | null | undefined }): ReactNode {
  if (!call) return <Notice tone="warning">That number could not be looked up. You can still book for it.</Notice>;
  const { phone, customer, lastTrip } = call;
  if (!phone) return null;
  if (!customer) return <Notice tone="info">A new caller.</Notice>;
  const { id, name, blocked, duePaise, usualDriver, barredDrivers, login, car, notes } = customer;
  const isComing = lastTrip && OPEN_STATUSES.includes(lastTrip.status);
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
          [isComing ? "Already booked" : "Last trip"]: lastTrip
            ? `${describeSlot(parseSlot(lastTrip))}, ${lastTrip.driverName}${isComing ? "" : `, ${STATUS_LABELS[lastTrip.status].toLowerCase()}`}`
            : null,
          Owes: duePaise > 0 && formatRupees(duePaise),
          Car: car,
          "Usual driver": usualDriver?.name,
          Barred: barredDrivers.length > 0 && barredDrivers.map((driver) => driver.name).join(", "),
          Login: login && `${login.email}. Ask whether it is theirs before you enter it.`,
          Notes: notes,
        }}
      />
    </Box>
  );
}
