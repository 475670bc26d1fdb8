export const DEFAULT_CHARGES = {
  lateRefundPercent: 50,
  overtimeGraceMinutes: 15,
  overtimePercent: 100,
  gstPercent: 18,
  sac: "998519",
};

/** What a firm starts with when it has no sample data. */
export const DEFAULT_FIRM = {
  ...DEFAULT_CHARGES,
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
