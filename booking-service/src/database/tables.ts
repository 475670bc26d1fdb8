import type { BookingStatus } from "@drivesaathi/shared/booking-status";
import type { BookingType } from "@drivesaathi/shared/hire";
import type { Role } from "@drivesaathi/shared/schemas/account";
import type { BookingEvent } from "@drivesaathi/shared/schemas/booking";
import type { ColumnType, Generated, Kysely } from "kysely";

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
  requestKey: string | null;
  requestDigest: string;
  createdAt: number;
  updatedAt: number;
  cancelledAt: number | null;
}

export interface BookingEventsTable {
  seq: Generated<number>;
  bookingId: string;
  kind: BookingEvent["kind"];
  actorId: string | null;
  at: number;
}

export interface HoldsTable {
  id: Generated<number>;
  driverId: number;
  startsAt: number;
  endsAt: number;
  bookingId: string | null;
}

export interface Tables {
  accounts: AccountsTable;
  credentials: CredentialsTable;
  attempts: AttemptsTable;
  drivers: DriversTable;
  bookings: BookingsTable;
  bookingEvents: BookingEventsTable;
  holds: HoldsTable;
  setupSteps: { name: string };
}

/** The database or a transaction on it. */
export type Db = Kysely<Tables>;
