import { IMPORT_COLUMNS, type ImportField } from "@drivesaathi/shared/domain/import-columns";
import { invalidField } from "../../platform/refusal.ts";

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
  sharePercent: [],
};

/** Looser wordings. One is used only if no column has a name from above, so "Contact" beside "Phone" does no harm. */
const LIKELY_NAMES: Partial<Record<ImportField, RegExp>> = {
  name: /^(nameof(the)?driver|driversname)$/,
  age: /^age(in)?(years|yrs)$/,
  city: /^(base|home)city$/,
  phone: /^(contact|mob|cell|ph|whatsapp)(no|number)?$/,
  experienceYears: /^(driving|total)?exp(erience)?(in)?(years|yrs)?$/,
  hourlyRatePaise: /^((rate|charges?)(per)?(hour|hr)|(hourly|perhour)(rate|charges?)?)(rs|inr)?$/,
  dailyRatePaise: /^((rate|charges?)(per)?day|(daily|perday)(rate|charges?)?)(rs|inr)?$/,
  languages: /^languages?(known|spoken)$/,
  licenceNumber: /^(dl|(driving|drivers?)?licence)(no|num|number)?$/,
  licenceExpiresOn:
    /^(dl|(driving|drivers?)?licence)?(valid(till|until|upto|to|ity)|expir(y|es|ation)(date|on)?|expdate)$/,
  sharePercent: /^(drivers?)?share(percent|percentage)?$/,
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

/** A file's cells as text. Index 0 is the spreadsheet's row 1. */
export interface Table {
  grid: string[][];
  header: Header;
  hiddenRows?: Set<number>;
}

export function readAsHeader(cells: string[], index: number): Header {
  const header: Header = {
    index,
    columns: new Map(),
    repeated: [],
    ignored: [],
    width: cells.findLastIndex((cell) => cell.trim()) + 1,
  };
  const named = cells.map((cell) => FIELD_BY_NAME.get(simplify(cell)));
  const unnamed = FIELDS.filter((field) => !named.includes(field));
  for (const [position, cell] of cells.entries()) {
    const name = simplify(cell);
    const field =
      named[position] ?? unnamed.find((each) => !header.columns.has(each) && LIKELY_NAMES[each]?.test(name));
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

/** Of several readings of a file, the one in which most of our columns are found. */
export function bestOf<Reading extends { grid: string[][] }>(readings: Reading[]): Reading & { header: Header } {
  const scored = readings.map((reading) => ({ ...reading, header: findHeader(reading.grid) }));
  const [winner] = scored.toSorted((first, second) => second.header.columns.size - first.header.columns.size);
  if (!winner || winner.header.columns.size < 2) throw invalidField("file", "import.no_headings");
  const missing = missingColumns(winner.header);
  if (missing.length > 0)
    throw invalidField("file", "import.missing_columns", { row: winner.header.index + 1, columns: missing });
  return winner;
}
