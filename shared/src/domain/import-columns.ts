/** The driver import's columns, by the field that each fills. */
export const IMPORT_COLUMNS = {
  name: { heading: "name", example: "Sample Driver", required: true },
  age: { heading: "age", example: "35", required: true },
  city: { heading: "city", example: "Pune", required: true },
  phone: { heading: "phone", example: "A 10-digit mobile number", required: false },
  experienceYears: { heading: "experience", example: "10", required: true },
  hourlyRatePaise: { heading: "hourly rate", example: "300", required: true },
  dailyRatePaise: { heading: "daily rate", example: "₹2,000", required: true },
  languages: { heading: "languages", example: "Hindi, Marathi", required: false },
  vehicleTypes: { heading: "vehicle types", example: "Sedan, SUV", required: false },
  description: { heading: "description", example: "Knows the ghat roads", required: false },
  licenceNumber: { heading: "licence number", example: "MH00 00000000000", required: false },
  licenceExpiresOn: { heading: "licence expiry", example: "25/03/2035 (day first)", required: false },
  gearboxes: { heading: "gearboxes", example: "Manual, Automatic (add this column if you need it)", required: false },
  sharePercent: { heading: "share", example: "70% of the fare (add this column if you need it)", required: false },
} as const;

export type ImportField = keyof typeof IMPORT_COLUMNS;

export const TEMPLATE_HEADINGS = Object.values(IMPORT_COLUMNS)
  .map(({ heading }) => heading)
  .filter((heading) => heading !== "gearboxes" && heading !== "share");
