import type { LogTopic } from "@drivesaathi/shared/api/schemas/change-log";
import type { Due } from "@drivesaathi/shared/api/schemas/finance";
import type { BookingEvent } from "@drivesaathi/shared/api/schemas/history";
import type { Attention, BookingStatus, JobNews } from "@drivesaathi/shared/domain/booking-status";
import type { BookingType } from "@drivesaathi/shared/domain/hire";
import type { ImportKind } from "@drivesaathi/shared/domain/import-columns";
import type { EntryKind } from "@drivesaathi/shared/domain/ledger";
import type { StaffRole } from "@drivesaathi/shared/domain/permissions";
import type { TripType } from "@drivesaathi/shared/domain/tariff";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import type { Generated, Kysely } from "kysely";
import type { CompanyTables } from "./company-tables.ts";
import type {
  ConsentsTable,
  GatewayStateTable,
  OutboxTable,
  PaymentLinksTable,
  RefundsTable,
} from "./gateway-tables.ts";
import type { LoginTables } from "./login-tables.ts";
import type { BooksTable, DocumentsTable, EarlierDriversTable, EntriesTable, PayoutsTable } from "./money-tables.ts";
import type { ReportTables } from "./report-tables.ts";

// Instants are epoch milliseconds and flags are 0 or 1, which both engines store and return alike.
type Flag = 0 | 1;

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
  /** A running total of their entries, so that no list need add up every statement. */
  balancePaise: Generated<number>;
  /** The midnight before their first booking. Triggers keep it. */
  firstDay: number | null;
  /** Their place in their city's rota. The lowest is next. */
  turn: Generated<number>;
  /** The place that they had before their latest job, which they get back if they lose it. */
  earlierTurn: Generated<number>;
  latestJobId: string | null;
  /** Of their pages and texts, where `languagesJson` lists those that they speak. */
  language: Language | null;
  /** Raised to end their private links. */
  linkVersion: Generated<number>;
}

export interface BookingsTable {
  /** Creation order. The public id is random, so that its first 8 characters tell bookings apart. */
  seq: Generated<number>;
  id: string;
  accountId: string | null;
  driverId: number;
  anyDriver: Generated<Flag>;
  /** Where any driver was asked for. It stays if the driver moves. */
  askedCity: string | null;
  /** Raised to end the customer's private link. */
  linkVersion: Generated<number>;
  tripType: TripType | null;
  gearbox: string | null;
  vehicleType: string | null;
  status: BookingStatus;
  contactName: string;
  contactEmail: string | null;
  contactPhone: string | null;
  /** Of the customer's messages. */
  language: Language | null;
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
  /** As staff typed it. */
  cancelReason: string | null;
  /** In its place, when the reason is the service's own. */
  cancelPhraseJson: string | null;
  /** Set when it was cancelled for want of its payment. */
  lapsed: Generated<Flag>;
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
  /** Set when the firm has moved it to a time that left the customer no chance to cancel in good time. */
  freeToCancel: Generated<Flag>;
  /** A move that waits for its payment. */
  wantedMoveJson: string | null;
  /** What the firm keeps of a cancelled booking or a no-show. */
  keptPaise: Generated<number>;
  /** The same, less any discount. */
  chargedPaise: Generated<number>;
  /** Refunded in Razorpay's dashboard, and not yet taken off the bill. */
  uncreditedPaise: Generated<number>;
  jobNews: JobNews | null;
  jobVersion: Generated<number>;
  /** Set while a new job, or a new start, waits for its driver's yes or no. */
  answerBy: number | null;
  /** When next to look whether the driver has answered, or arrived. */
  watchAt: number | null;
  /** The ids of the drivers who declined it or let it go unanswered. */
  passedJson: Generated<string>;
  setOffAt: number | null;
  reachedAt: number | null;
  /** What the driver says was paid by UPI, until staff confirm or deny it. */
  upiClaimPaise: Generated<number>;
  /** Raised to end the link for family. */
  familyVersion: Generated<number>;
  tripStartedAt: number | null;
  tripEndedAt: number | null;
  earlyStartCharged: Generated<Flag>;
  dutyHours: number | null;
  /** Only on bills that were closed when a day's unreported duty hours were taken from the clock. */
  dutyByClock: Generated<Flag>;
  tollsPaise: Generated<number>;
  parkingPaise: Generated<number>;
  /** What the driver sent after the bill was closed, until someone answers it. */
  lateCosts: string | null;
  billClosedAt: number | null;
  /** Only to find the bookings whose entries do not come to zero. */
  duesStatus: Due["standing"] | null;
  /** What is asked for on a closed bill, only for the running total of dues. */
  collectablePaise: Generated<number>;
  /** Set on a trip on credit. Its money is on that company's invoices, and none changes hands over the trip itself. */
  companyId: number | null;
  companyReference: Generated<string>;
  /** The month's invoice that it stands on. */
  invoiceId: number | null;
  seriesId: number | null;
  /** The day of the series that it is, even if it was moved. Null once a change of the rule has dropped it. */
  seriesDay: string | null;
}

/** Only the rule. Who, where and at what price are on its bookings. */
export interface SeriesTable {
  id: Generated<number>;
  kind: "weekly" | "event";
  weekdaysJson: string;
  until: string;
  /** Days of the rule that were left out, and so have no booking. */
  skippedJson: string;
  newsJson: string | null;
  /** Who drives whenever they can. */
  driverId: number;
  /** Only then do its days count towards the customer's limit. */
  byCustomer: Flag;
  revision: Generated<number>;
}

export interface BookingEventsTable {
  seq: Generated<number>;
  bookingId: string;
  kind: BookingEvent["kind"];
  /** Set for a customer or staff. */
  actorId: string | null;
  /** Set for a driver. */
  driverId: number | null;
  actedAs: BookingEvent["actedAs"];
  phraseJson: string | null;
  /** English, on lines that were stored before they had a phrase. */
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

/** One that is approved becomes time off, and is deleted. */
export interface LeaveRequestsTable extends TimeOffTable {
  refused: Generated<Flag>;
}

export interface ApplicationsTable {
  id: Generated<number>;
  /** Of all that was sent, so that sending it twice makes one. */
  digest: string;
  city: string;
  detailsJson: string;
  photo: Buffer;
  licence: Buffer;
  createdAt: number;
}

/** A picture has a file for each size and use. */
export interface BrandFilesTable {
  name: string;
  pictureId: string;
  width: number;
  height: number;
  pale: Flag;
  bytes: Buffer;
  /** Null once it has been saved as part of the brand. */
  draftedAt: number | null;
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

export interface ChangeLogTable {
  id: Generated<number>;
  topic: LogTopic;
  actorId: string;
  /** As it was then, so that closing an account does not hide who made a change. */
  actorName: string;
  actedAs: StaffRole;
  searchText: string;
  summaryJson: string;
  detailsJson: string;
  bookingId: string | null;
  at: number;
}

/** A customer is a mobile number. Their bookings are those that give it. */
export interface CustomersTable {
  id: Generated<number>;
  phone: string;
  name: string;
  email: string | null;
  city: Generated<string>;
  address: Generated<string>;
  car: Generated<string>;
  gearbox: string | null;
  vehicleType: string | null;
  /** As staff have set it. */
  usualDriverId: number | null;
  barredJson: Generated<string>;
  notes: Generated<string>;
  searchText: string;
  /** The login whose booking made this record. Nothing proves that the number is theirs. */
  accountId: string | null;
  blockedAt: number | null;
  createdAt: number;
}

export interface Tables extends LoginTables, CompanyTables, ReportTables {
  firm: { id: 1; json: string };
  cacheVersions: { catalogue: number; content: number };
  withdrawals: { cacheVersion: number; postId: string };
  tallies: {
    name: "bookings" | "takings" | "customers" | "dues" | EntryKind;
    day: number;
    amount: number;
    folded: Flag;
  };
  searchTerms: { term: string; seq: number };
  brand: { id: number; json: string };
  brandFiles: BrandFilesTable;
  driverPhotos: { driverId: number; webp: Buffer };
  importPreviews: { id: string; kind: ImportKind; rowsJson: string; createdAt: number };
  tariffs: { id: Generated<number>; city: string; tripType: TripType; pricesJson: string };
  customers: CustomersTable;
  timeOff: TimeOffTable;
  leaveRequests: LeaveRequestsTable;
  applications: ApplicationsTable;
  reviews: ReviewsTable;
  changeLog: ChangeLogTable;
  outbox: OutboxTable;
  consents: ConsentsTable;
  drivers: DriversTable;
  bookings: BookingsTable;
  bookingEvents: BookingEventsTable;
  holds: HoldsTable;
  setupSteps: { name: string };
  earlierDrivers: EarlierDriversTable;
  entries: EntriesTable;
  documents: DocumentsTable;
  books: BooksTable;
  payouts: PayoutsTable;
  series: SeriesTable;
  numberingLock: { id: 1 };
  paymentLinks: PaymentLinksTable;
  refunds: RefundsTable;
  gatewayState: GatewayStateTable;
}

/** The database or a transaction on it. */
export type Db = Kysely<Tables>;
