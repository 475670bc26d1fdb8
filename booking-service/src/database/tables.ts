import type { Attention, BookingStatus, JobNews } from "@drivesaathi/shared/booking-status";
import type { BookingType } from "@drivesaathi/shared/hire";
import type { Role } from "@drivesaathi/shared/schemas/account";
import type { BookingEvent } from "@drivesaathi/shared/schemas/booking";
import type { Due } from "@drivesaathi/shared/schemas/finance";
import type { Mail } from "@drivesaathi/shared/schemas/mail";
import type { ColumnType, Generated, Kysely } from "kysely";
import type { DocumentsTable, EntriesTable, PaymentLinksTable, RefundsTable } from "./money-tables.ts";

// Instants are epoch milliseconds and flags are 0 or 1, which both engines store and return alike.
type Flag = 0 | 1;

/** better-auth's tables keep its own date type, which the engines return differently, so we only write it. */
type AuthDate = ColumnType<unknown, string, string>;

export interface AccountsTable {
  id: string;
  name: string;
  email: string;
  role: Role;
  noticeAcceptedAt: number | null;
  /** A boolean on PostgreSQL and 0 or 1 on SQLite, as better-auth wants it. */
  emailVerified: Generated<boolean | Flag>;
  phone: string | null;
  blockedAt: number | null;
  closedAt: number | null;
  searchText: string;
  createdAt: AuthDate;
  updatedAt: AuthDate;
}

export interface CredentialsTable {
  id: string;
  userId: string;
  accountId: string;
  providerId: "credential";
  password: string;
  createdAt: AuthDate;
  updatedAt: AuthDate;
}

export interface AttemptsTable {
  key: string;
  count: number;
  windowEndsAt: number;
}

export interface DriversTable {
  id: Generated<number>;
  name: string;
  age: number;
  city: string;
  experienceYears: number;
  ratingTenths: number | null;
  hourlyRatePaise: number;
  dailyRatePaise: number;
  languagesJson: string;
  vehicleTypesJson: string;
  available: Flag;
  photoUrl: string | null;
  description: string;
  searchText: string;
  sample: Flag;
  phone: string | null;
  gearboxesJson: string;
  weeklyDayOff: number | null;
  policeVerifiedOn: string | null;
  licenceNumber: string | null;
  /** The number without its spaces and dashes. */
  licenceKey: string | null;
  licenceExpiresOn: string | null;
  retiredAt: number | null;
  /** A sample driver's rating until there are reviews. */
  sampleRatingTenths: number | null;
  reviewCount: Generated<number>;
  sharePercent: number;
}

export interface BookingsTable {
  /** Creation order. The public id is random, so that its first 8 characters tell bookings apart. */
  seq: Generated<number>;
  id: string;
  accountId: string | null;
  driverId: number;
  status: BookingStatus;
  contactName: string;
  contactEmail: string | null;
  contactPhone: string | null;
  bookingType: BookingType;
  duration: number;
  startsAt: number;
  endsAt: number;
  pickupLocation: string;
  dropoffLocation: string;
  specialRequests: string;
  hourlyRatePaise: number;
  dailyRatePaise: number;
  totalPaise: number;
  /** Prefixed with the id of whoever sent it. */
  requestKey: string | null;
  requestDigest: string;
  createdAt: number;
  updatedAt: number;
  cancelledAt: number | null;
  cancelReason: string | null;
  flag: Exclude<Attention, "not_closed"> | null;
  remindAt: number | null;
  /** Counts changes, so that a calendar knows the newest file. */
  revision: Generated<number>;
  searchText: string;
  termsJson: string;
  /** The driver's, when they were given the booking. */
  sharePercent: number;
  billingName: string | null;
  billingAddress: string | null;
  billingState: string | null;
  billingGstin: string | null;
  /** Set while it waits for payment, and after it has lapsed for want of it. */
  payBy: number | null;
  movedLate: Generated<Flag>;
  /** What the firm keeps of a cancelled booking or a no-show. */
  keptPaise: Generated<number>;
  jobNews: JobNews | null;
  jobVersion: Generated<number>;
  tripStartedAt: number | null;
  tripEndedAt: number | null;
  dutyHours: number | null;
  tollsPaise: Generated<number>;
  parkingPaise: Generated<number>;
  billClosedAt: number | null;
  /** Only to find the bookings whose entries do not come to zero. The amount is never stored. */
  standing: Due["standing"] | null;
}

export interface BookingEventsTable {
  seq: Generated<number>;
  bookingId: string;
  kind: BookingEvent["kind"];
  actorId: string | null;
  note: string | null;
  at: number;
}

export interface HoldsTable {
  id: Generated<number>;
  driverId: number;
  startsAt: number;
  endsAt: number;
  bookingId: string | null;
  timeOffId: number | null;
}

export interface TimeOffTable {
  id: Generated<number>;
  driverId: number;
  startsAt: number;
  endsAt: number;
  reason: string;
}

export interface LinksTable {
  /** A hash of the token in the mail. */
  id: string;
  purpose: "verify" | "reset" | "invite";
  email: string;
  fullName: string;
  expiresAt: number;
}

export interface ReviewsTable {
  id: Generated<number>;
  bookingId: string;
  driverId: number;
  stars: number;
  comment: string;
  authorName: string;
  hidden: Generated<Flag>;
  createdAt: number;
}

export interface OutboxTable {
  id: Generated<number>;
  kind: string;
  /** A second mail with the same key is not queued. */
  onceKey: string | null;
  bookingId: string | null;
  recipient: string;
  subject: string;
  body: string;
  /** The event to attach, as JSON. */
  calendar: string | null;
  /** To be attached as a PDF. */
  documentId: number | null;
  status: Generated<Mail["status"]>;
  attempts: Generated<number>;
  dueAt: number;
  usefulUntil: number | null;
  lastError: string | null;
  createdAt: number;
}

export interface Tables {
  firm: { id: 1; json: string };
  sessions: { userId: string; token: string; expiresAt: string };
  editions: { catalogue: number; content: number };
  withdrawals: { edition: number; postId: string };
  tallies: { name: "bookings" | "takings" | "customers"; day: number; amount: number; folded: Flag };
  searchTerms: { term: string; seq: number };
  links: LinksTable;
  driverPhotos: { driverId: number; webp: Buffer };
  driverImports: { id: string; rowsJson: string; createdAt: number };
  timeOff: TimeOffTable;
  reviews: ReviewsTable;
  outbox: OutboxTable;
  cmsTasks: { id: Generated<number>; kind: string; json: string; leasedUntil: Generated<number> };
  accounts: AccountsTable;
  credentials: CredentialsTable;
  attempts: AttemptsTable;
  drivers: DriversTable;
  bookings: BookingsTable;
  bookingEvents: BookingEventsTable;
  holds: HoldsTable;
  setupSteps: { name: string };
  entries: EntriesTable;
  documents: DocumentsTable;
  numberingLock: { id: 1 };
  paymentLinks: PaymentLinksTable;
  refunds: RefundsTable;
}

/** The database or a transaction on it. */
export type Db = Kysely<Tables>;
