import { z } from "zod";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { GEARBOXES, VEHICLE_TYPES } from "../../domain/vehicle-types.ts";
import {
  complaint,
  emailField,
  flagField,
  instant,
  line,
  orNull,
  paragraphs,
  phoneField,
  requiredLine,
} from "./fields.ts";
import { dueSchema } from "./finance.ts";
import { pageOf } from "./paging.ts";
import { consentField } from "./texts.ts";
import { openedVersionShape, versionField } from "./version.ts";

const customerDetailsSchema = z.object({
  name: requiredLine(MAX_LENGTH.name),
  email: orNull(emailField),
  city: line(MAX_LENGTH.name).default(""),
  address: line(MAX_LENGTH.place).default("").describe("Where they are usually picked up"),
  car: line(MAX_LENGTH.name).default("").describe("Such as its make and number plate"),
  gearbox: orNull(z.enum(GEARBOXES, complaint("field.gearbox"))),
  vehicleType: orNull(z.enum(VEHICLE_TYPES, complaint("field.vehicle_type"))),
  notes: paragraphs(MAX_LENGTH.specialRequests).default(""),
});

export const customerInputSchema = customerDetailsSchema.extend({ phone: phoneField });
export type CustomerInput = z.infer<typeof customerInputSchema>;

export const customerEditSchema = customerDetailsSchema.extend(openedVersionShape);
export type CustomerEdit = z.infer<typeof customerEditSchema>;

export const blockingSchema = z.object({
  blocked: z.boolean(complaint("field.yes_or_no")),
  notTheLogins: flagField.describe(
    "The number is someone else's: part the record from its login, and leave that as it is",
  ),
});
export type Blocking = z.infer<typeof blockingSchema>;

export const preferenceSchema = z.object({
  preference: z.enum(["usual", "barred", "none"], complaint("field.from_list")),
});
export type Preference = z.infer<typeof preferenceSchema>["preference"];

/** All that is stored about a number. */
export const customerRecordSchema = z.object({
  id: z.int(),
  phone: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  city: z.string(),
  address: z.string(),
  car: z.string(),
  gearbox: z.string().nullable(),
  vehicleType: z.string().nullable(),
  notes: z.string(),
  usualDriverId: z.int().nullable().describe("As staff have set it"),
  barredDriverIds: z.array(z.int()),
  blocked: z.boolean(),
  createdAt: instant,
  version: versionField,
});
export type CustomerRecord = z.infer<typeof customerRecordSchema>;

const loginField = z
  .object({
    id: z.string(),
    email: z.string(),
    emailVerified: z.boolean(),
    provedPhone: z.string().nullable(),
    blocked: z.boolean(),
  })
  .nullable()
  .describe("The login that has proved the number, whose booking made the record, or that has verified its email");

const listedCustomerSchema = z.object({
  id: z.int().nullable().describe("Null for a login that no record stands for"),
  name: z.string(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  city: z.string(),
  blocked: z.boolean(),
  login: loginField,
});
export type ListedCustomer = z.infer<typeof listedCustomerSchema>;

export const customerPageSchema = pageOf(listedCustomerSchema);

const driverShape = { id: z.int(), name: z.string(), retired: z.boolean() };

export const customerProfileSchema = customerRecordSchema.extend({
  login: loginField,
  consent: consentField,
  numberShared: z
    .boolean()
    .describe("True if a login made the record, and bookings that are not its own give the number"),
  places: z.array(z.string()).describe("Those of their latest trips, the most used first"),
  usualDriver: z
    .object({ ...driverShape, setByStaff: z.boolean().describe("False if it was worked out from their trips") })
    .nullable(),
  barredDrivers: z.array(
    z.object({ ...driverShape, comingBookings: z.int().describe("Those of this customer that the driver still has") }),
  ),
  dues: z.array(dueSchema),
  duePaise: z.int().describe("What there is to collect"),
  openBillsPaise: z.int().describe("What is unpaid besides, on finished trips whose bills are still open"),
});
export type CustomerProfile = z.infer<typeof customerProfileSchema>;

export const erasureSchema = z.object({
  cancelledBookings: z.int(),
  numberKept: z.boolean().describe("True if the number is blocked, or another login's bookings give it"),
});
export type Erasure = z.infer<typeof erasureSchema>;
