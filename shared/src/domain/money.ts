const rupees = (digits: number): Intl.NumberFormat =>
  new Intl.NumberFormat("en-IN", {
    style: "currency",
    currency: "INR",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
const [whole, exact] = [rupees(0), rupees(2)];

export const PAISE_PER_RUPEE = 100;

/** ₹2,000, with paise only when there are any. */
export function formatRupees(paise: number): string {
  return (paise % PAISE_PER_RUPEE === 0 ? whole : exact).format(paise / PAISE_PER_RUPEE);
}

/** ₹2,000.00, for columns of figures. */
export function formatExactRupees(paise: number): string {
  return exact.format(paise / PAISE_PER_RUPEE);
}

/** As a form's field holds it. */
export function toRupeeField(paise: number): string {
  return (paise / PAISE_PER_RUPEE).toFixed(paise % PAISE_PER_RUPEE === 0 ? 0 : 2);
}
