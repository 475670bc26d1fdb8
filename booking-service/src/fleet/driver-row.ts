import type { DriverDetails, DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import type { Selectable } from "kysely";
import type { DriversTable } from "../platform/database/tables.ts";
import { pick } from "../platform/pick.ts";
import { versionOf } from "../platform/version.ts";

export type DriverRow = Selectable<DriversTable>;
export type WorkingDays = Pick<DriverRecord, "weeklyDayOff" | "licenceExpiresOn">;

/** For where nobody edits, as a version costs more than all the rest. */
export type DriverFacts = Omit<DriverRecord, "version">;

/** Holds private details. Public routes declare `driverSchema`, which lets none of them through. */
export function toDriverFacts(row: DriverRow): DriverFacts {
  return {
    id: row.id,
    name: row.name,
    age: row.age,
    city: row.city,
    phone: row.phone,
    experienceYears: row.experienceYears,
    rating: row.ratingTenths === null ? null : row.ratingTenths / 10,
    reviewCount: row.reviewCount,
    hourlyRatePaise: row.hourlyRatePaise,
    dailyRatePaise: row.dailyRatePaise,
    sharePercent: row.sharePercent,
    languages: JSON.parse(row.languagesJson),
    vehicleTypes: JSON.parse(row.vehicleTypesJson),
    gearboxes: JSON.parse(row.gearboxesJson),
    photoUrl: row.photoUrl,
    description: row.description,
    available: row.available === 1,
    weeklyDayOff: row.weeklyDayOff,
    sample: row.sample === 1,
    verified: row.policeVerifiedOn !== null,
    policeVerifiedOn: row.policeVerifiedOn,
    licenceNumber: row.licenceNumber,
    licenceExpiresOn: row.licenceExpiresOn,
    retired: row.retiredAt !== null,
    language: row.language,
    linkVersion: row.linkVersion,
  };
}

export function toDriver(row: DriverRow): DriverRecord {
  return Object.assign(toDriverFacts(row), { version: versionOf(editableOf(row, row.language)) });
}

export const EDITABLE = [
  ...([
    "name",
    "age",
    "city",
    "phone",
    "experienceYears",
    "hourlyRatePaise",
    "dailyRatePaise",
    "languagesJson",
  ] as const),
  ...(["vehicleTypesJson", "gearboxesJson", "description", "available", "weeklyDayOff", "policeVerifiedOn"] as const),
  ...(["licenceNumber", "licenceExpiresOn", "sharePercent"] as const),
];

/** What a driver's `version` covers. A language counts only once it is set, so that an upgrade changes no version. */
export function editableOf(columns: DetailColumns, language: Language | null): object {
  return { ...pick(columns, EDITABLE), ...(language && { language }) };
}

export function licenceKeyOf(licenceNumber: string | null): string | null {
  return licenceNumber?.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase() ?? null;
}

type Derived = "languagesJson" | "vehicleTypesJson" | "gearboxesJson" | "available" | "licenceKey" | "searchText";
export type DetailColumns = Pick<DriverRow, Derived | (keyof DriverDetails & keyof DriverRow)>;

export function columnsOf(details: DriverDetails): DetailColumns {
  return {
    name: details.name,
    age: details.age,
    city: details.city,
    phone: details.phone,
    experienceYears: details.experienceYears,
    hourlyRatePaise: details.hourlyRatePaise,
    dailyRatePaise: details.dailyRatePaise,
    languagesJson: JSON.stringify(details.languages),
    vehicleTypesJson: JSON.stringify(details.vehicleTypes),
    gearboxesJson: JSON.stringify(details.gearboxes),
    description: details.description,
    available: details.available ? 1 : 0,
    weeklyDayOff: details.weeklyDayOff,
    policeVerifiedOn: details.policeVerifiedOn,
    licenceNumber: details.licenceNumber,
    licenceKey: licenceKeyOf(details.licenceNumber),
    licenceExpiresOn: details.licenceExpiresOn,
    sharePercent: details.sharePercent,
    // Visitors search this, so it must hold nothing private.
    searchText: foldForSearch(details.name, ...details.languages),
  };
}
