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

/** The wanted time as a query string, so that the booking form opens with it filled in. */
export function wantedTime({ date, startTime, duration }: Filters): string {
  const query = String(
    new URLSearchParams({ ...(date && { date }), ...(startTime && { startTime }), ...(duration && { duration }) }),
  );
  return query && `?${query}`;
}
