import { customerInputSchema } from "@drivesaathi/shared/api/schemas/customer";
import { line } from "@drivesaathi/shared/api/schemas/fields";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { VEHICLE_TYPES } from "@drivesaathi/shared/domain/vehicle-types";
import type { z } from "zod";
import type { LayoutOf, Reading } from "../../platform/import/layout.ts";
import { PHONE_CELL, readChoice, readLine, readPhone, readText } from "../../platform/import/read-cells.ts";

const schema = customerInputSchema.partial({ name: true }).extend({ usualDriver: line(MAX_LENGTH.name).optional() });
export type CustomerCells = Partial<z.infer<typeof schema>> & { phone: string };

/** A column of drivers may hold their numbers, as a spreadsheet has stored them. */
export function readDriver(typed: string): Reading {
  if (/^(any|anyone|any ?driver|tbd|tba)$/i.test(typed)) return { value: "" };
  return /^[\d.,e+]+$/i.test(typed) ? readPhone(typed) : readLine(typed);
}

export const CUSTOMER_LAYOUT: LayoutOf<"customers", CustomerCells> = {
  kind: "customers",
  schema,
  emptyInTotals: "phone",
  cells: {
    name: {
      read: readLine,
      names: ["fullname", "customername"],
      likely: /^(nameof(the)?)?(customer|client|passenger|guest|party)s?(name)?$/,
    },
    phone: PHONE_CELL,
    email: { read: readLine, likely: /^(customers?)?e?mail(id|address)?$/ },
    city: { read: readLine, likely: /^((pickup|home)city|town)$/ },
    address: { read: readLine, likely: /^((home|pickup|full)address|addr)$/ },
    car: { read: readLine, likely: /^(car|vehicle)(model|make|name|details)?$/ },
    gearbox: {
      read: readChoice({ Manual: /^(manual|mt)$/, Automatic: /^(auto(matic)?|at|amt|cvt|dct)$/ }),
      names: ["transmission"],
      likely: /^gear(type)?$/,
    },
    vehicleType: {
      read: readChoice(
        Object.fromEntries(VEHICLE_TYPES.map((type) => [type, new RegExp(`^${type.replace(" ", "")}$`, "i")])),
      ),
      names: ["cartype"],
    },
    notes: { read: readText, likely: /^(note|remarks?|comments?|instructions|specialrequests?)$/ },
    usualDriver: {
      read: readDriver,
      likely: /^(usual|regular|preferred|favou?rite)?drivers?(name|phone|mobile)?(no|number)?$/,
    },
  },
};
