import type { CustomerProfile } from "@drivesaathi/shared/api/schemas/customer";
import { listDuesOfNumber } from "../billing/finance/finance-store.ts";
import { readLedger } from "../billing/ledger/read-ledger.ts";
import { countComingWith, findUsualDriverId, listUsualPlaces } from "../bookings/regular-store.ts";
import { listOpenBillsOfNumber } from "../dispatch/open-bills/open-bill-store.ts";
import { listDriversById } from "../fleet/driver-store.ts";
import { readConsent } from "../messages/texts/consent-store.ts";
import { requireCustomer, toCustomerRecord } from "../people/customers/customer-store.ts";
import { readTie } from "../people/customers/login-tie-store.ts";
import type { Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";

export async function showCustomer({ db, now }: Deps, staff: Staff, id: number): Promise<CustomerProfile> {
  const record = toCustomerRecord(await requireCustomer(db, staff, id));
  const { phone, usualDriverId, barredDriverIds } = record;
  const whose = { contactPhone: phone };
  const { login, numberShared } = await readTie(db, id);

  const usualId = usualDriverId ?? (await findUsualDriverId(db, whose));
  const [usual] = await listDriversById(db, usualId && !barredDriverIds.includes(usualId) ? [usualId] : []);
  const barredDrivers: CustomerProfile["barredDrivers"] = [];
  for (const driver of await listDriversById(db, barredDriverIds))
    barredDrivers.push({ ...driver, comingBookings: await countComingWith(db, whose, driver.id, now()) });

  const dues = await listDuesOfNumber(db, staff, phone);
  let openBillsPaise = 0;
  for (const booking of await listOpenBillsOfNumber(db, staff, phone))
    openBillsPaise += Math.max(0, (await readLedger(db, booking)).duePaise);
  return {
    ...record,
    login: login?.role === "customer" ? login : null,
    numberShared,
    consent: await readConsent(db, phone),
    places: await listUsualPlaces(db, staff, whose),
    usualDriver: usual ? { ...usual, setByStaff: usualDriverId !== null } : null,
    barredDrivers,
    dues,
    openBillsPaise,
    duePaise: dues.reduce((sum, { standing, balancePaise }) => sum + (standing === "due" ? balancePaise : 0), 0),
  };
}
