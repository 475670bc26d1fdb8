import type { DriverWithLink } from "@drivesaathi/shared/api/schemas/driver-record";
import { sameSecret } from "@drivesaathi/shared/runtime/same-secret";
import { readConsent, setConsent, setConsentFor } from "../messages/texts/consent-store.ts";
import type { PageHolder, Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { driverPageToken } from "../platform/private-links.ts";
import { refusal } from "../platform/refusal.ts";
import { listDriversById, requireDriver, requireStaffsDriver, updateDriver } from "./driver-store.ts";

export async function requirePageHolder({ db, settings }: Deps, token: string): Promise<PageHolder> {
  const [driver] = await listDriversById(db, [Number(/^\d{1,9}(?=-)/.exec(token)?.[0] ?? 0)]);
  if (!driver || driver.retired || !sameSecret(token, driverPageToken(settings, driver.id, driver.linkVersion)))
    throw refusal("not_found.driver_page");
  return { role: "page_holder", driverId: driver.id };
}

export async function showDriverWithLink({ db, settings }: Deps, staff: Staff, id: number): Promise<DriverWithLink> {
  const driver = await requireStaffsDriver(db, staff, id);
  const homeUrl = driver.retired
    ? null
    : `${settings.SITE_URL}/driver/${driverPageToken(settings, id, driver.linkVersion)}`;
  return { ...driver, homeUrl, consent: await readConsent(db, driver.phone) };
}

/** Sent twice, it does not end the link that it made. */
export function replaceDriverLink({ db }: Deps, staff: Staff, id: number, seen: number | undefined): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { linkVersion } = await requireStaffsDriver(tx, staff, id, { lock: true });
    if ((seen ?? linkVersion) === linkVersion) await updateDriver(tx, id, { linkVersion: linkVersion + 1 });
  });
}

export function setDriversConsent(
  { db, now }: Deps,
  actor: Staff | PageHolder,
  id: number,
  wanted: boolean,
): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const isOwn = actor.role === "page_holder";
    const { phone } = await (isOwn ? requireDriver(tx, id) : requireStaffsDriver(tx, actor, id));
    if (!phone) throw refusal("not_allowed_now.no_number");
    await (isOwn ? setConsent : setConsentFor)(tx, phone, wanted, now());
  });
}
