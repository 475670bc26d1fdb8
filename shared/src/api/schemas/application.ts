import { z } from "zod";
import { checkExperience, driverDetailsSchema, licenceNumberField } from "./driver-record.ts";
import { dateField, flagField, instant, phoneField, REQUIRED, requiredLine } from "./fields.ts";
import { chosenLanguageField } from "./language.ts";
import { pageOf } from "./paging.ts";

const { name, age, city, experienceYears, languages, vehicleTypes, gearboxes } = driverDetailsSchema.shape;
const image = z.string(REQUIRED).min(1, REQUIRED).describe("An image in base64");

/** What someone who wants to drive for the firm sends. */
export const applicationInputSchema = z
  .object({
    ...{ name, age, city, experienceYears, languages, vehicleTypes, gearboxes },
    phone: phoneField,
    licenceNumber: requiredLine(40).pipe(licenceNumberField),
    licenceExpiresOn: dateField,
    wantsTexts: flagField.describe("To be sent their jobs, once they are on the roster"),
    photo: image,
    licence: image,
  })
  .superRefine(checkExperience);
export type ApplicationInput = z.infer<typeof applicationInputSchema>;

export const applicationSchema = z.object({
  id: z.int(),
  name: z.string(),
  age: z.int(),
  city: z.string(),
  phone: z.string(),
  experienceYears: z.int(),
  languages: z.array(z.string()),
  vehicleTypes: z.array(z.string()),
  gearboxes: z.array(z.string()),
  licenceNumber: z.string(),
  licenceExpiresOn: z.string(),
  wantsTexts: z.boolean(),
  language: chosenLanguageField.describe("That of the page on which they applied. Null for English"),
  createdAt: instant,
});
export type Application = z.infer<typeof applicationSchema>;

export const applicationPageSchema = pageOf(applicationSchema);
