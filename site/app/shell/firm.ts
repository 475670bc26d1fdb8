export interface Firm {
  brand: string;
  address: string;
  phone: string;
  email: string;
  socialLinks: Record<"Facebook" | "Twitter" | "Instagram" | "LinkedIn", string>;
}

/** Sample details: the number cannot be dialled, and the domain is reserved for examples. */
export const SAMPLE_FIRM: Firm = {
  brand: "DriveSaathi",
  address: "1 Sample Road, New Delhi 110001",
  phone: "+91 00000 00000",
  email: "support@drivesaathi.example",
  socialLinks: {
    Facebook: "https://www.facebook.com/",
    Twitter: "https://x.com/",
    Instagram: "https://www.instagram.com/",
    LinkedIn: "https://www.linkedin.com/",
  },
};
