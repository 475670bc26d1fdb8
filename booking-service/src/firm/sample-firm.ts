/** The number cannot be dialled, and the domain is reserved for examples. */
export const SAMPLE_CONTACT_DETAILS = {
  address: "1 Sample Road, New Delhi 110001",
  phone: "+91 00000 00000",
  email: "support@drivesaathi.example",
  facebookUrl: "https://www.facebook.com/",
  twitterUrl: "https://x.com/",
  instagramUrl: "https://www.instagram.com/",
  linkedinUrl: "https://www.linkedin.com/",
};

/** Nothing stands in the way of a trial booking. */
export const SAMPLE_RULES = { phoneRequired: false, minNoticeMinutes: 0, travelGapMinutes: 0 };
