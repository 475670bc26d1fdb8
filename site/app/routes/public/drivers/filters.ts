const FILTER_NAMES = [
  "search",
  "city",
  "vehicleType",
  "gearbox",
  "minRating",
  "maxRate",
  "date",
  "startTime",
  "duration",
] as const;

/** The listing's query string. `maxRate` is in rupees an hour, and `duration` in hours. */
export type Filters = Partial<Record<(typeof FILTER_NAMES)[number], string>>;

export function pickFilters(source: { get: (name: string) => unknown }): Filters {
  const entries = FILTER_NAMES.map((name) => [name, String(source.get(name) ?? "").trim()]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** The wanted time and any `others` as a query string, so that a booking form opens with them filled in. */
export function bookingQuery(filters: Filters, ...others: (keyof Filters)[]): string {
  const carried = ["date", "startTime", "duration", ...others];
  const query = String(new URLSearchParams(Object.entries(filters).filter(([name]) => carried.includes(name))));
  return query && `?${query}`;
}
