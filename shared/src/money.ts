const wholeRupees = new Intl.NumberFormat("en-IN", { style: "currency", currency: "INR", maximumFractionDigits: 0 });

export const PAISE_PER_RUPEE = 100;

export function formatRupees(paise: number): string {
  return wholeRupees.format(paise / PAISE_PER_RUPEE);
}
