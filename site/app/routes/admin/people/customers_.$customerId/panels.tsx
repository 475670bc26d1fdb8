import { Box, Stack } from "@chakra-ui/react";
import type { CustomerProfile } from "@drivesaathi/shared/api/schemas/customer";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { amountCell, billLink, DUE_BADGES } from "~/components/billing/entry-columns.tsx";
import { isNumberProved, loginName } from "~/components/customers/login-name.ts";
import { RowButton } from "~/components/forms/row-button.tsx";
import { Badge } from "~/components/general/badge.tsx";
import { emailLink, phoneLink } from "~/components/general/contact-links.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { Facts } from "~/components/general/facts.tsx";
import { Panel } from "~/components/general/panel.tsx";
import { TextConsent } from "~/components/texts/text-consent.tsx";

interface Props {
  customer: CustomerProfile;
}

export function DetailsPanel({ customer }: Props): ReactNode {
  const { phone, email, city, address, places, car, vehicleType, gearbox, notes } = customer;
  return (
    <Panel title="Details">
      <Facts
        facts={{
          Mobile: phoneLink(phone),
          Email: emailLink(email),
          City: city,
          Car: [car, vehicleType, gearbox].filter(Boolean).join(" · ") || "Not known",
          "Usual pickup": address,
          "Usual places": places.length > 0 && (
            <Stack gap="2">
              {places.map((place) => (
                <p key={place}>{place}</p>
              ))}
            </Stack>
          ),
          Notes: notes,
        }}
      />
    </Panel>
  );
}

export function DuesPanel({ customer: { phone, dues, duePaise, openBillsPaise } }: Props): ReactNode {
  return (
    <Panel title="Dues">
      {duePaise + openBillsPaise === 0 && <p>Nothing to collect.</p>}
      {duePaise > 0 && <b>{`${formatRupees(duePaise)} to collect`}</b>}
      {openBillsPaise > 0 && (
        <p>
          <Link className="link" to={`/admin/bookings/open-bills?${new URLSearchParams({ search: phone })}`}>
            {`${formatRupees(openBillsPaise)} unpaid on open bills`}
          </Link>
        </p>
      )}
      <ul>
        {dues.map(({ id, startsAt, standing, balancePaise }) => (
          <li key={id}>
            <div>
              {billLink(id)}
              <p className="muted">{formatAdminDateTime(startsAt)}</p>
            </div>
            <Box textAlign="end">
              <p>{amountCell(Math.abs(balancePaise))}</p>
              {DUE_BADGES[standing]}
            </Box>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

const nameOf = ({ name, retired }: { name: string; retired: boolean }): string =>
  retired ? `${name} (retired)` : name;

export function DriversPanel({ customer: { id, usualDriver, barredDrivers } }: Props): ReactNode {
  return (
    <Panel title="Drivers">
      <ul>
        <li>
          {usualDriver ? (
            <div>
              <p>
                {nameOf(usualDriver)} <Badge tone="success">Usual</Badge>
              </p>
              <p className="muted">{usualDriver.setByStaff ? "Set by staff" : "Worked out from their trips"}</p>
            </div>
          ) : (
            "No usual driver."
          )}
          {usualDriver?.setByStaff && (
            <RowButton id={usualDriver.id} intent="none">
              Clear
            </RowButton>
          )}
        </li>
        {barredDrivers.map((driver) => (
          <li key={driver.id}>
            <div>
              <p>
                {nameOf(driver)} <Badge tone="destructive">Barred</Badge>
              </p>
              {driver.comingBookings > 0 && (
                <Link className="link" to={`/admin/bookings?customerRecordId=${id}&driverId=${driver.id}`}>
                  {`Still has ${driver.comingBookings} of their bookings`}
                </Link>
              )}
            </div>
            <RowButton id={driver.id} intent="none">
              Lift Bar
            </RowButton>
          </li>
        ))}
      </ul>
      <div className="buttons">
        <DialogLink to="drivers">Set or Bar a Driver</DialogLink>
      </div>
    </Panel>
  );
}

export function TextsPanel({ customer: { id, consent } }: Props): ReactNode {
  return (
    <Panel title="Texts">
      <TextConsent id={id} consent={consent} about="bookings" />
    </Panel>
  );
}

function describeTie(customer: CustomerProfile): string {
  if (isNumberProved(customer)) return "This login has proved the number with a code. Blocking either blocks both.";
  return customer.numberShared
    ? "This login gave the number first, and has not proved it. Other bookings give it too, and may be someone else's."
    : "This login has not proved that the number is theirs. Blocking either blocks both.";
}

export function AccessPanel({ customer }: Props): ReactNode {
  const { id, blocked, login, numberShared } = customer;
  return (
    <Panel title="Login and Data">
      {login ? (
        <>
          <p>
            <Link className="link" to={`/admin/bookings?customerId=${login.id}`}>
              {loginName(login)}
            </Link>{" "}
            {login.blocked && <Badge tone="destructive">Blocked</Badge>}
          </p>
          <p className="muted">{describeTie(customer)} </p>
        </>
      ) : (
        <p className="muted">No login is tied to this number.</p>
      )}
      <div className="buttons">
        <RowButton id={id} intent={blocked ? "unblock-number" : "block-number"}>
          {(blocked ? "Unblock" : "Block") + (login ? " Both" : " Number")}
        </RowButton>
        {login && blocked && (
          <RowButton id={id} intent="free-number">
            Unblock Number Only
          </RowButton>
        )}
        {login && !blocked && (numberShared || login.blocked) && (
          <RowButton id={login.id} intent={login.blocked ? "unblock" : "block"}>
            {login.blocked ? "Unblock Login" : "Block Login Only"}
          </RowButton>
        )}
        <a href={`/admin/customers/${id}/data.json`}>Download Data</a>
        <DialogLink to="erase">Erase</DialogLink>
      </div>
    </Panel>
  );
}
