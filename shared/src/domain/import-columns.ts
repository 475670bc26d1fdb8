interface ImportColumn {
  heading: string;
  example: string;
  required?: true;
  /** Set when the template leaves it out. */
  extra?: true;
}

const MOBILE = "A 10-digit mobile number";

/** The columns of each kind of import, by the field that each fills. */
export const IMPORT_COLUMNS = {
  drivers: {
    name: { heading: "name", example: "Sample Driver", required: true },
    age: { heading: "age", example: "35", required: true },
    city: { heading: "city", example: "Pune", required: true },
    phone: { heading: "phone", example: MOBILE },
    experienceYears: { heading: "experience", example: "10", required: true },
    hourlyRatePaise: { heading: "hourly rate", example: "300 (required, unless the city has a tariff)" },
    dailyRatePaise: { heading: "daily rate", example: "₹2,000 (required, unless the city has a tariff)" },
    languages: { heading: "languages", example: "Hindi, Marathi" },
    vehicleTypes: { heading: "vehicle types", example: "Sedan, SUV" },
    description: { heading: "description", example: "Knows the ghat roads" },
    licenceNumber: { heading: "licence number", example: "MH00 00000000000" },
    licenceExpiresOn: { heading: "licence expiry", example: "25/03/2035 (day first)" },
    gearboxes: { heading: "gearboxes", example: "Manual, Automatic", extra: true },
    sharePercent: { heading: "share", example: "70% of the fare", extra: true },
  },
  customers: {
    name: { heading: "name", example: "Sample Customer (required for a new number)" },
    phone: { heading: "phone", example: MOBILE, required: true },
    email: { heading: "email", example: "a@example.com" },
    city: { heading: "city", example: "Pune" },
    address: { heading: "address", example: "Flat 4, Lane 5, Koregaon Park" },
    car: { heading: "car", example: "White Honda City" },
    gearbox: { heading: "gearbox", example: "Manual or Automatic" },
    vehicleType: { heading: "vehicle type", example: "Sedan" },
    notes: { heading: "notes", example: "Ring from the gate" },
    usualDriver: { heading: "usual driver", example: "A listed driver's mobile number or full name" },
  },
  bookings: {
    contactName: { heading: "name", example: "Sample Customer", required: true },
    phone: { heading: "phone", example: MOBILE, required: true },
    contactEmail: { heading: "email", example: "a@example.com" },
    date: { heading: "date", example: "25/03/2035 (day first)", required: true },
    startTime: { heading: "time", example: "6:30 pm or 18:30 (required, unless the date has it)" },
    duration: { heading: "duration", example: "4 hours, or 2 days", required: true },
    tripType: { heading: "trip type", example: "Local, one-way or outstation" },
    city: { heading: "city", example: "Pune (says where to find any driver)" },
    pickupLocation: { heading: "pickup", example: "Lane 5, Koregaon Park", required: true },
    dropoffLocation: { heading: "drop-off", example: "Mumbai airport (required for a one-way trip)" },
    driver: { heading: "driver", example: "A listed driver's mobile number or full name. Empty for any driver" },
    agreedPaise: { heading: "agreed price", example: "₹1,500. Empty for the usual price" },
    specialRequests: { heading: "notes", example: "Two suitcases (the driver and the customer see this)" },
    driverPhone: { heading: "driver phone", example: "Tells two drivers of one name apart", extra: true },
  },
} as const satisfies Record<string, Record<string, ImportColumn>>;

export type ImportKind = keyof typeof IMPORT_COLUMNS;
export type ImportField<Kind extends ImportKind> = keyof (typeof IMPORT_COLUMNS)[Kind] & string;

export function importColumnsOf(kind: ImportKind): [field: string, column: ImportColumn][] {
  return Object.entries<ImportColumn>(IMPORT_COLUMNS[kind]);
}

export const IMPORT_TITLES: Record<ImportKind, string> = {
  drivers: "Drivers",
  customers: "Customers",
  bookings: "Bookings",
};

export function describeCounts(
  kind: ImportKind,
  { added, updated, unchanged }: Record<"added" | "updated" | "unchanged", number>,
): string {
  return kind === "bookings"
    ? `${added} new, ${unchanged} already booked.`
    : `${added} new, ${updated} updated, ${unchanged} unchanged.`;
}
