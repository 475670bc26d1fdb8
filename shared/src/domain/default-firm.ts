import type { Language } from "../i18n/languages.ts";

export const DEFAULT_CHARGES = {
  lateRefundPercent: 50,
  overtimeGraceMinutes: 15,
  overtimePercent: 100,
  gstPercent: 18,
  sac: "998519",
};

/** A driver's link lasts this long after the trip, so no more costs can come. Only a new firm starts with it. */
export const AUTO_CLOSE_HOURS = 24;

/** Offered beside English by a new firm only, so that an upgrade does not change what customers see. */
export const FIRST_LANGUAGES: Language[] = ["hi"];

/** Settings that came after the first release. A program that does not know one leaves it as it is. */
export const LATER_SETTINGS = {
  autoCloseHours: 0,
  acceptMinutes: 15,
  upiId: "",
  takesApplications: true,
  languages: [] as Language[],
};

/** What a firm starts with when it has no sample data. */
export const DEFAULT_FIRM = {
  ...DEFAULT_CHARGES,
  ...LATER_SETTINGS,
  brand: "DriveSaathi",
  address: "",
  phone: "",
  email: null,
  facebookUrl: null,
  twitterUrl: null,
  instagramUrl: null,
  linkedinUrl: null,
  grievanceOfficer: "",
  phoneRequired: true,
  minNoticeMinutes: 120,
  travelGapMinutes: 60,
  prepaymentRequired: false,
  nightChargePaise: 0,
  dailyAllowancePaise: 0,
  legalName: "",
  gstin: null,
};
