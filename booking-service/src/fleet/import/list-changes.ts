import type { ImportChange } from "@drivesaathi/shared/api/schemas/driver-import";
import type { DriverDetails } from "@drivesaathi/shared/api/schemas/driver-record";
import { IMPORT_COLUMNS, type ImportField } from "@drivesaathi/shared/domain/import-columns";
import { formatDate } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { FIELDS } from "./find-header.ts";

type Imported = Pick<DriverDetails, ImportField>;

function inWords(driver: Imported, field: ImportField): string {
  if (field === "hourlyRatePaise" || field === "dailyRatePaise") return formatRupees(driver[field]);
  if (field === "licenceExpiresOn") return driver[field] ? formatDate(driver[field]) : "";
  if (field === "sharePercent") return `${driver[field]}%`;
  return [driver[field] ?? ""].flat().join(", ");
}

export function compareDrivers(before: Imported, after: Imported): ImportChange[] {
  return FIELDS.filter((field) => JSON.stringify(before[field]) !== JSON.stringify(after[field])).map((field) => ({
    column: IMPORT_COLUMNS[field].heading,
    from: inWords(before, field),
    to: inWords(after, field),
  }));
}
