import type { z } from "zod";
import { APPLICATIONS_ENDPOINTS } from "./endpoints/applications.ts";
import { BILLS_ENDPOINTS } from "./endpoints/bills.ts";
import { BRAND_ENDPOINTS } from "./endpoints/brand.ts";
import { COMPANIES_ENDPOINTS } from "./endpoints/companies.ts";
import { CUSTOMER_BOOKINGS_ENDPOINTS } from "./endpoints/customer-bookings.ts";
import { CUSTOMERS_ENDPOINTS } from "./endpoints/customers.ts";
import { DRIVER_PAGE_ENDPOINTS } from "./endpoints/driver-page.ts";
import { FINANCE_ENDPOINTS } from "./endpoints/finance.ts";
import { FIRM_ENDPOINTS } from "./endpoints/firm.ts";
import { FLEET_ENDPOINTS } from "./endpoints/fleet.ts";
import { IMPORTS_ENDPOINTS } from "./endpoints/imports.ts";
import { LANGUAGE_ENDPOINTS } from "./endpoints/languages.ts";
import { MONTH_END_ENDPOINTS } from "./endpoints/month-end.ts";
import { PEOPLE_ENDPOINTS } from "./endpoints/people.ts";
import { SERIES_ENDPOINTS } from "./endpoints/series.ts";
import { STAFF_BOOKINGS_ENDPOINTS } from "./endpoints/staff-bookings.ts";
import { TEXTS_ENDPOINTS } from "./endpoints/texts.ts";
import { TRIPS_ENDPOINTS } from "./endpoints/trips.ts";

/** The booking service's whole API, by the name of each operation. */
export const API = {
  ...PEOPLE_ENDPOINTS,
  ...CUSTOMERS_ENDPOINTS,
  ...FLEET_ENDPOINTS,
  ...DRIVER_PAGE_ENDPOINTS,
  ...LANGUAGE_ENDPOINTS,
  ...APPLICATIONS_ENDPOINTS,
  ...IMPORTS_ENDPOINTS,
  ...CUSTOMER_BOOKINGS_ENDPOINTS,
  ...STAFF_BOOKINGS_ENDPOINTS,
  ...SERIES_ENDPOINTS,
  ...TRIPS_ENDPOINTS,
  ...BILLS_ENDPOINTS,
  ...FINANCE_ENDPOINTS,
  ...MONTH_END_ENDPOINTS,
  ...COMPANIES_ENDPOINTS,
  ...FIRM_ENDPOINTS,
  ...BRAND_ENDPOINTS,
  ...TEXTS_ENDPOINTS,
};

export type Operation = keyof typeof API;

type Parsed<Name extends Operation, Part extends string> =
  (typeof API)[Name] extends Record<Part, z.ZodType<infer Value>> ? Value : undefined;

export type ParamsOf<Name extends Operation> = Parsed<Name, "params">;
export type InputOf<Name extends Operation> = Parsed<Name, "input">;
export type OutputOf<Name extends Operation> = Parsed<Name, "output">;

/** The operations whose declaration has this shape. */
export type OperationWith<Shape> = { [Name in Operation]: (typeof API)[Name] extends Shape ? Name : never }[Operation];
