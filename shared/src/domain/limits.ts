/** Longest accepted text, in characters. */
export const MAX_LENGTH = {
  billLine: 60,
  name: 120,
  email: 254,
  phone: 30,
  place: 300,
  specialRequests: 2000,
  message: 5000,
  title: 200,
  summary: 500,
  url: 2000,
  search: 120,
  password: 128,
} as const;

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_DAYS_AHEAD = 365;
export const MAX_EVENT_DRIVERS = 50;
export const MAX_FORM_BYTES = 100_000;
export const MAX_POST_BYTES = 1_000_000;
export const MAX_IMAGE_BYTES = 10_000_000;

export const MAX_IMPORT_BYTES = 5_000_000;
/** Bookings are placed one by one in a single transaction, which other requests may have to wait for. */
export const MAX_IMPORT_ROWS = { drivers: 20_000, customers: 20_000, bookings: 250 } as const;

export const MAX_WEBHOOK_BYTES = 64_000;
/** WhatsApp sends its statuses in batches of up to 3 MB. */
export const MAX_STATUS_BATCH_BYTES = 3_200_000;

export const LOGIN_CODE = { digits: 6, minutes: 5, tries: 5, againAfterSeconds: 30 } as const;
export const APPLICATION_KEPT_DAYS = 90;
