import { z } from "zod";
import { DEFAULT_CHARGES } from "../../domain/default-firm.ts";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { LANGUAGES } from "../../i18n/languages.ts";
import { paiseField } from "./bill.ts";
import { lookSchema } from "./brand.ts";
import {
  complaint,
  displayPhoneField,
  emailField,
  flagField,
  gstinField,
  line,
  orNull,
  requiredLine,
  wholeNumber,
  yesOrNoField,
} from "./fields.ts";
import { openedVersionShape, versionField } from "./version.ts";

const socialUrl = orNull(
  line(MAX_LENGTH.place).refine((url) => url.startsWith("https://") && URL.canParse(url), complaint("field.https")),
);

/** The firm's details and booking rules. None of it is secret. */
export const firmSchema = z
  .object({
    brand: requiredLine(40),
    address: line(MAX_LENGTH.place).default(""),
    phone: displayPhoneField.default(""),
    email: orNull(emailField),
    facebookUrl: socialUrl,
    twitterUrl: socialUrl,
    instagramUrl: socialUrl,
    linkedinUrl: socialUrl,
    grievanceOfficer: line(MAX_LENGTH.place).default("").describe("Name and how to reach them"),
    phoneRequired: flagField,
    minNoticeMinutes: wholeNumber(0, 7 * 24 * 60).describe(
      "How far ahead customers must book. Staff are not bound by it",
    ),
    travelGapMinutes: wholeNumber(0, 12 * 60).describe("Held after each booking made or changed from now on"),
    prepaymentRequired: flagField.describe("Has no effect until Razorpay is set up"),
    lateRefundPercent: wholeNumber(0, 100).default(DEFAULT_CHARGES.lateRefundPercent),
    overtimeGraceMinutes: wholeNumber(0, 120).default(DEFAULT_CHARGES.overtimeGraceMinutes),
    overtimePercent: wholeNumber(0, 500).default(DEFAULT_CHARGES.overtimePercent).describe("Of the hourly rate"),
    nightChargePaise: paiseField.default(0),
    dailyAllowancePaise: paiseField.default(0),
    autoCloseHours: wholeNumber(0, 30 * 24)
      .optional()
      .describe(
        "How long after its trip a paid, ordinary bill closes by itself. 0 is never. Left out, it stays as it is",
      ),
    acceptMinutes: wholeNumber(1, 24 * 60)
      .optional()
      .describe("How long a driver has to answer a new job. Left out, it stays"),
    upiId: line(100)
      .regex(/^$|^[\w.-]{2,}@[a-z][a-z\d]+$/i, complaint("field.upi_id"))
      .optional()
      .describe("Where customers pay by UPI, or empty. Left out, it stays"),
    takesApplications: yesOrNoField.optional().describe("Whether drivers can apply on the site. Left out, it stays"),
    languages: z
      .array(z.enum(LANGUAGES, complaint("field.from_list")))
      .transform((chosen) => LANGUAGES.filter((language) => language !== "en" && chosen.includes(language)))
      .optional()
      .describe("Offered beside English. Left out, it stays"),
    legalName: line(MAX_LENGTH.name).default(""),
    gstin: gstinField,
    gstPercent: wholeNumber(0, 40).default(DEFAULT_CHARGES.gstPercent),
    sac: line(10)
      .regex(/^99\d{2}(\d{2})?$/, complaint("field.sac"))
      .default(DEFAULT_CHARGES.sac),
  })
  .refine(({ gstin, address }) => !gstin || address, {
    path: ["address"],
    message: complaint("field.firm_address"),
  });
export type Firm = Required<z.infer<typeof firmSchema>>;

export const firmEditSchema = firmSchema.safeExtend(openedVersionShape);
export type FirmEdit = z.infer<typeof firmEditSchema>;

const text = z.string();
const link = z.string().nullable();

/** As the service answers: not tidied again, and with what follows from its own settings. */
export const firmProfileSchema = z.object({
  brand: text,
  address: text,
  phone: text,
  email: link,
  facebookUrl: link,
  twitterUrl: link,
  instagramUrl: link,
  linkedinUrl: link,
  grievanceOfficer: text,
  phoneRequired: z.boolean(),
  minNoticeMinutes: z.int(),
  travelGapMinutes: z.int(),
  prepaymentRequired: z.boolean(),
  lateRefundPercent: z.int(),
  overtimeGraceMinutes: z.int(),
  overtimePercent: z.int(),
  nightChargePaise: z.int(),
  dailyAllowancePaise: z.int(),
  autoCloseHours: z.int(),
  acceptMinutes: z.int(),
  upiId: text,
  takesApplications: z.boolean(),
  languages: z.array(z.enum(LANGUAGES)).describe("Offered beside English"),
  legalName: text,
  gstin: link,
  gstPercent: z.int(),
  sac: text,
  dailyDutyHours: z.int(),
  callable: z.boolean().describe("Whether `phone` is set, and is not the sample's"),
  whatsAppPhone: link.describe("`phone` in E.164, if it is a mobile's"),
  onlinePayment: z.boolean().describe("Whether Razorpay is set up"),
  testPayments: z.boolean().describe("Whether its keys are test keys"),
  mailServer: z.boolean().describe("False while mail is only written to files"),
  texting: z.boolean().describe("Whether WhatsApp or SMS is set up"),
});
export type FirmProfile = z.infer<typeof firmProfileSchema>;

export const firmRecordSchema = firmProfileSchema.extend({
  version: versionField,
  hasTariffs: z.boolean(),
  look: lookSchema.describe("Set by PUT /admin/brand, and not covered by `version`"),
});
export type FirmRecord = z.infer<typeof firmRecordSchema>;
