/** Headers that the site sends to the back ends. */
export const HEADER = {
  /** The visitor's address, for rate limits. Believed only beside the right `siteKey`. */
  clientAddress: "x-client-address",
  siteKey: "x-site-key",
  requestId: "x-request-id",
  /** What the sender reads. A new account or booking keeps it, and the answer stays English. */
  language: "x-language",
} as const;
