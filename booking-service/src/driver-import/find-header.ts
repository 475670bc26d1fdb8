import { IMPORT_COLUMNS, type ImportField } from "@drivesaathi/shared/import-columns";

const ROWS_SEARCHED = 50;

const OTHER_NAMES: Record<ImportField, string[]> = {
  name: ["drivername", "fullname", "driver"],
  age: [],
  city: [],
  phone: ["phonenumber", "phoneno", "mobile", "mobilenumber", "mobileno"],
  experienceYears: ["experienceyears", "yearsofexperience"],
  hourlyRatePaise: ["hourly", "rateperhour"],
  dailyRatePaise: ["daily", "rateperday"],
  languages: ["language"],
  vehicleTypes: ["vehicletype", "vehicles"],
  gearboxes: ["gearbox", "transmission"],
  description: [],
  licenceNumber: ["licenceno", "licence", "dlnumber", "dlno"],
  licenceExpiresOn: ["licenceexpirydate", "licenceexpires", "expiry"],
};

export const FIELDS = Object.keys(IMPORT_COLUMNS) as ImportField[];

/** "Hourly_Rate (₹)" and "hourly rate" are the same heading. */
function simplify(heading: string): string {
  return heading
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\(.*\)|[^a-z]/g, "")
    .replace("license", "licence");
}

const FIELD_BY_NAME = new Map(
  FIELDS.flatMap((field) =>
    [simplify(IMPORT_COLUMNS[field].heading), ...OTHER_NAMES[field]].map((name) => [name, field] as const),
  ),
);

export interface Header {
  /** Of its row in the grid. */
  index: number;
  columns: Map<ImportField, number>;
  repeated: string[];
  ignored: string[];
  width: number;
}

export function readAsHeader(cells: string[], index: number): Header {
  const header: Header = {
    index,
    columns: new Map(),
    repeated: [],
    ignored: [],
    width: cells.findLastIndex((cell) => cell.trim()) + 1,
  };
  for (const [position, cell] of cells.entries()) {
    const field = FIELD_BY_NAME.get(simplify(cell));
    if (!field) header.ignored.push(...(cell.trim() ? [cell.trim().slice(0, 60)] : []));
    else if (header.columns.has(field)) header.repeated.push(IMPORT_COLUMNS[field].heading);
    else header.columns.set(field, position);
  }
  return header;
}

/** The row near the top that names most of our columns, so titles and notes above it do no harm. */
export function findHeader(grid: string[][]): Header {
  return grid
    .slice(0, ROWS_SEARCHED)
    .map(readAsHeader)
    .reduce((best, next) => (next.columns.size > best.columns.size ? next : best), readAsHeader([], 0));
}

export function missingColumns({ columns }: Header): string[] {
  return FIELDS.filter((field) => IMPORT_COLUMNS[field].required && !columns.has(field)).map(
    (field) => IMPORT_COLUMNS[field].heading,
  );
}
