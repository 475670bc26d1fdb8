import { paiseField } from "@drivesaathi/shared/api/schemas/bill";
import {
  complaint,
  emailField,
  line,
  optionalPhoneField,
  paragraphs,
  REQUIRED,
} from "@drivesaathi/shared/api/schemas/fields";
import { BOOKING_TYPES } from "@drivesaathi/shared/domain/hire";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { parsePaise } from "@drivesaathi/shared/domain/parse-amount";
import { TRIP_TYPES } from "@drivesaathi/shared/domain/tariff";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { tidyNumber } from "@drivesaathi/shared/text/tidy-text";
import { z } from "zod";
import type { LayoutOf, Reading } from "../../platform/import/layout.ts";
import { readChoice, readLine } from "../../platform/import/read-cells.ts";
import { readDateAndTime, readTime } from "../../platform/import/read-dates.ts";
import { CUSTOMER_LAYOUT, readDriver } from "./customer-layout.ts";

const schema = z.object({
  contactName: line(MAX_LENGTH.name),
  phone: optionalPhoneField.pipe(z.string(REQUIRED)),
  contactEmail: emailField.optional(),
  date: z.object({ date: z.string(), time: z.string().optional() }),
  startTime: z.string().optional(),
  duration: z.object({ count: z.int(), bookingType: z.enum(BOOKING_TYPES).optional() }),
  tripType: z.enum([...TRIP_TYPES, "round"], complaint("field.trip_type")).optional(),
  city: line(MAX_LENGTH.name).optional(),
  pickupLocation: line(MAX_LENGTH.place),
  dropoffLocation: line(MAX_LENGTH.place).optional(),
  driver: line(MAX_LENGTH.name).optional(),
  driverPhone: line(MAX_LENGTH.name).optional(),
  agreedPaise: paiseField.optional(),
  specialRequests: paragraphs(MAX_LENGTH.specialRequests).optional(),
});
export type BookingCells = z.infer<typeof schema>;

const DURATION = /^(\d{1,3})(?:[.,]0+|(:00){1,2})? ?(?:(h|hrs?|hours?|ghant[ae]|घंट[ाे])|(d|days?|din|दिन))?\.?$/i;

/** A bare number takes its unit from a heading such as "Hours", and else from the type of trip. */
function readDuration(typed: string, heading: string): Reading {
  const [, count, asClock, hours, days] = DURATION.exec(tidyNumber(typed)) ?? [];
  if (!count) return { reason: phrase("import.not_a_duration", { typed }) };
  const [headedHours, headedDays] = [/hour|hr/i.test(heading), /day/i.test(heading)];
  const headed = headedHours === headedDays ? undefined : headedHours ? "hourly" : "daily";
  return { value: { count: Number(count), bookingType: days ? "daily" : hours || asClock ? "hourly" : headed } };
}

const { name, phone, email, city, notes } = CUSTOMER_LAYOUT.cells;

export const BOOKING_LAYOUT: LayoutOf<"bookings", BookingCells> = {
  kind: "bookings",
  schema,
  emptyInTotals: "pickupLocation",
  cells: {
    contactName: name,
    phone,
    contactEmail: email,
    // "Booking Date" may be the day on which it was made, so it counts only where there is no other.
    date: {
      read: readDateAndTime,
      names: ["tripdate", "pickupdate", "startdate", "traveldate", "journeydate"],
      likely: /^((trip|pickup|start|duty|booking)?date((and)?time)?|dateof(journey|travel|trip)|starts?|when)$/,
    },
    startTime: { read: readTime, likely: /^(trip|pickup|start|reporting|duty)time$/ },
    duration: {
      read: readDuration,
      likely: /^((noof|total|duty|duration(in)?)?(hours|hrs|days)|hours(or)?days|tripduration)$/,
    },
    tripType: {
      read: readChoice({
        local: /^(local|city|incity)(trip)?$/,
        one_way: /^(oneway(trip|drop)?|drop)$/,
        outstation: /^outstation(trip)?$/,
        round: /^(round(trip)?|return)$/,
      }),
      likely: /^((duty|service)?type|typeoftrip|trip)$/,
    },
    city,
    pickupLocation: { read: readLine, likely: /^(pickup(location|address|point|place|from)|from)$/ },
    dropoffLocation: { read: readLine, likely: /^(drop(off)?(location|address|point|place|at)?|to|destination)$/ },
    driver: { read: readDriver, likely: /^(drivers?name|(assigned|allotted)driver)$/ },
    driverPhone: { read: readDriver, likely: /^drivers?(phone|mobile|contact)?(no|number)?$/ },
    agreedPaise: { read: parsePaise, likely: /^(agreed|fixed|quoted|total)?(price|fare|amount)(rs|inr)?$/ },
    specialRequests: notes,
  },
};
