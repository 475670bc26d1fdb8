/** Each kind of entry, and what it adds to the balance that the firm owes its driver. Any kind can be negative, to correct one. */
export const ENTRY_KINDS = {
  charge: { label: "Billed", toDriver: 0 },
  discount: { label: "Discount", toDriver: 0 },
  // A payment names a driver only when they took it in cash.
  payment: { label: "Payment", toDriver: -1 },
  refund: { label: "Refund", toDriver: 0 },
  // Income tax that a company kept back from a payment, and pays to the government in the firm's name.
  tds: { label: "TDS", toDriver: 0 },
  share: { label: "Share of the fare", toDriver: 1 },
  pass_through: { label: "Tolls, parking and allowance", toDriver: 1 },
  advance: { label: "Advance", toDriver: -1 },
  settlement: { label: "Settled", toDriver: -1 },
} as const;
export type EntryKind = keyof typeof ENTRY_KINDS;

export const METHOD_LABELS = { online: "Online", upi: "UPI", bank: "Bank transfer", cash: "Cash" } as const;
export type Method = keyof typeof METHOD_LABELS;

/** The ones that staff record by hand. */
export const DIRECT_METHODS = ["upi", "bank", "cash"] as const;

/** The lines of a company's statement. */
export const STATEMENT_LABELS = {
  invoice: "Invoice",
  credit_note: "Credit note",
  debit_note: "Debit note",
  payment: "Payment",
  tds: "TDS",
  refund: "Refund",
  undone: "Entered by mistake",
} as const;
