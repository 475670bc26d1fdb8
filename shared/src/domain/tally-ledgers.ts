/** The ledgers that Tally's vouchers name: what each is for, its name until a firm changes it, and its group in Tally. */
export const TALLY_LEDGERS = {
  salesLedger: { label: "Sales", name: "Driver Hire", group: "Sales Accounts" },
  tollsLedger: { label: "Tolls and parking billed", name: "Tolls and Parking Recovered", group: "Direct Incomes" },
  cgstLedger: { label: "CGST", name: "Output CGST", group: "Duties & Taxes" },
  sgstLedger: { label: "SGST or UTGST", name: "Output SGST", group: "Duties & Taxes" },
  igstLedger: { label: "IGST", name: "Output IGST", group: "Duties & Taxes" },
  customersLedger: { label: "Customers who pay by the trip", name: "Trip Customers", group: "Sundry Debtors" },
  tdsLedger: { label: "TDS kept back from us", name: "TDS Receivable", group: "Current Assets" },
  cashLedger: { label: "Cash", name: "Cash", group: "Cash-in-Hand" },
  bankLedger: { label: "UPI and bank transfers", name: "Bank", group: "Bank Accounts" },
  onlineLedger: { label: "Online payments", name: "Razorpay", group: "Bank Accounts" },
  driversLedger: { label: "Drivers' balances", name: "Drivers", group: "Sundry Creditors" },
  sharesLedger: { label: "Drivers' shares", name: "Drivers' Share of Fares", group: "Direct Expenses" },
  costsLedger: { label: "Drivers' tolls and allowances", name: "Drivers' Trip Costs", group: "Direct Expenses" },
  settlementsLedger: { label: "Drivers are settled from", name: "Bank", group: "Bank Accounts or Cash-in-Hand" },
} as const;
export type LedgerKey = keyof typeof TALLY_LEDGERS;

export const LEDGER_KEYS = Object.keys(TALLY_LEDGERS) as LedgerKey[];
