import type { Role } from "@drivesaathi/shared/api/schemas/account";
import type { StaffRole } from "@drivesaathi/shared/domain/permissions";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import type { ColumnType, Generated } from "kysely";

/** The login tables have a date type, which the engines return differently, so we only write it. */
type AuthDate = ColumnType<unknown, string, string>;

export interface AccessColumns {
  staffRole: StaffRole | null;
  citiesJson: string | null;
}

export interface AccountsTable extends AccessColumns {
  id: string;
  name: string;
  email: string;
  role: Role;
  noticeAcceptedAt: number | null;
  /** A boolean on PostgreSQL and 0 or 1 on SQLite. */
  emailVerified: Generated<boolean | 0 | 1>;
  phone: string | null;
  /** The number that opens this account by code. */
  provedPhone: string | null;
  language: Language | null;
  blockedAt: number | null;
  closedAt: number | null;
  /** Set until Strapi has been given the password of someone whose new role opens it. */
  awaitsStrapi: Generated<0 | 1>;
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

export interface LinksTable extends AccessColumns {
  /** A hash of the token in the mail. */
  id: string;
  purpose: "verify" | "reset" | "invite" | "change-email";
  email: string;
  fullName: string;
  expiresAt: number;
  /** The account that it is for or, of an invitation, the one that sent it. */
  accountId: string | null;
}

export interface SessionsTable {
  id: string;
  userId: string;
  token: string;
  expiresAt: string;
  createdAt: AuthDate;
  updatedAt: AuthDate;
}

export interface LoginTables {
  sessions: SessionsTable;
  links: LinksTable;
  cmsTasks: { id: Generated<number>; kind: string; json: string; leasedUntil: Generated<number> };
  accounts: AccountsTable;
  credentials: CredentialsTable;
  attempts: AttemptsTable;
  loginCodes: { phone: string; hash: string; tries: number; sentAt: number };
}
