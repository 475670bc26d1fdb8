import { addColumns, type Step } from "./ddl.ts";

/** The reasons that the service itself has given, which were stored only in English. */
const OWN_REASONS = {
  "The event was called off": { code: "cancellation.day_dropped", values: { kind: "event" } },
  "The regular booking no longer has this day": { code: "cancellation.day_dropped", values: { kind: "weekly" } },
};

export function languages(): Step[] {
  return [
    ...["accounts", "bookings", "drivers", "outbox"].flatMap((table) => addColumns(table, "language text")),
    ...addColumns("bookings", "cancel_phrase_json text"),
    ...Object.entries(OWN_REASONS).map(
      ([words, phrase]) => `update bookings set cancel_phrase_json = '${JSON.stringify(phrase)}'
        where series_id is not null and cancel_reason = '${words}'`,
    ),
  ];
}
