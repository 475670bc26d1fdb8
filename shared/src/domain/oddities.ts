import { formatRupees } from "./money.ts";

export const USUAL_EXPENSES_PAISE = 500_00;

/** What a person should look at on an open bill. One that has any of these never closes by itself. */
export const ODDITY_LABELS = {
  due: "Not fully paid",
  overpaid: "Overpaid",
  refund: "Has a refund",
  money_problem: "Payment problem",
  no_address: "Needs an address",
  reopened: "Reopened",
  late_costs: "Late costs",
  duty_hours: "No duty hours",
  overtime: "Overtime",
  expenses: `Expenses over ${formatRupees(USUAL_EXPENSES_PAISE)}`,
  handed_over: "Driver changed on the way",
} as const;
export type Oddity = keyof typeof ODDITY_LABELS;
