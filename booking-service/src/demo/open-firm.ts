import { DAY_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import type { Deps } from "../platform/deps.ts";
import { findMailedToken } from "./mail-store.ts";
import { SAMPLE_BUSINESS, sampleCompany, sampleCustomer, sampleDriver } from "./sample-people.ts";
import type { Random } from "./seeded-random.ts";
import type { Caller, Stage } from "./stage.ts";

export const [HOME_CITY, SECOND_CITY] = ["Bengaluru", "Mumbai"];
const DRIVERS = { [HOME_CITY]: 9, [SECOND_CITY]: 4 };
const COMPANIES = 3;

const NIGHT = [{ from: "22:00", to: "06:00", paise: 150_00 }];
const PACKAGE = { packageHours: 2, packagePaise: 400_00, extraHourPaise: 120_00, nightBands: NIGHT };
const TARIFFS = [
  { tripType: "local", ...PACKAGE },
  { tripType: "one_way", ...PACKAGE, returnFarePaise: 100_00 },
  { tripType: "outstation", dailyPaise: 1400_00, allowancePaise: 300_00 },
];

export interface Setting {
  deps: Deps;
  stage: Stage;
  random: Random;
  callAs: (sessionToken?: string) => Caller;
}

/** The firm as it opens, and everyone who can log in to it. */
export interface Firm extends Setting {
  visitor: Caller;
  owner: Caller;
  dispatcher: Caller;
  accountant: Caller;
  customer: Caller;
  booker: Caller;
  driverIds: number[];
  companyIds: number[];
}

export const emailOf = (role: string): string => `${role}@example.com`;

export async function openFirm(setting: Setting): Promise<Firm> {
  const { deps, stage, random, callAs } = setting;
  const { ADMIN_EMAIL, ADMIN_PASSWORD: password } = deps.settings;
  const visitor = callAs();
  const owner = callAs((await visitor("logIn", { input: { email: ADMIN_EMAIL, password } })).token);

  async function invite(staffRole: string): Promise<Caller> {
    const email = emailOf(staffRole);
    const fullName = `Sample ${staffRole.charAt(0).toUpperCase()}${staffRole.slice(1)}`;
    await owner("inviteColleague", { input: { fullName, email, staffRole } });
    const token = await findMailedToken(deps.db, email);
    return callAs((await visitor("setPasswordFromLink", { input: { token, password } })).token);
  }

  async function signUp(role: string, fullName: string): Promise<Caller> {
    const email = emailOf(role);
    const person = callAs((await visitor("register", { input: { fullName, email, password } })).token);
    await person("verifyEmail", { input: { token: await findMailedToken(deps.db, email) } });
    return person;
  }

  const rules = { upiId: "sample@invalid", travelGapMinutes: 30 };
  await owner("saveProfile", { input: { fullName: "Sample Owner" } });
  await owner("saveFirm", { input: { ...(await visitor("showFirm")), ...SAMPLE_BUSINESS, ...rules } });

  const driverIds: number[] = [];
  for (const [city, count] of Object.entries(DRIVERS)) {
    for (const tariff of TARIFFS) await owner("saveTariff", { input: { city, ...tariff } });
    for (let added = 0; added < count; added++) {
      const details = sampleDriver(driverIds.length, city, stage.now, random);
      // Today's trips name the first few, and one licence is about to run out.
      if (driverIds.length < 5) details.weeklyDayOff = null;
      if (driverIds.length === 7) details.licenceExpiresOn = toDateField(stage.endsAt + 19 * DAY_MS);
      driverIds.push((await owner("addDriver", { input: details })).id);
    }
  }

  const companyIds: number[] = [];
  for (let number = 0; number < COMPANIES; number++) {
    const terms = { discountPercent: number === 0 ? 10 : 0, creditDays: 7, creditLimitPaise: 1_50_000_00 };
    companyIds.push((await owner("addCompany", { input: { ...sampleCompany(number), ...terms } })).id);
  }
  const { name } = sampleCustomer(1);
  await owner("addBooker", { id: companyIds[0], input: { name, email: emailOf("booker") } });
  await invite("editor");

  return {
    ...{ ...setting, visitor, owner, driverIds, companyIds },
    dispatcher: await invite("dispatcher"),
    accountant: await invite("accountant"),
    customer: await signUp("customer", sampleCustomer(0).name),
    booker: await signUp("booker", name),
  };
}
