import type { Firm } from "./schemas/firm.ts";

/** What a firm starts with when it has no sample data. */
export const DEFAULT_FIRM: Firm = {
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
};
