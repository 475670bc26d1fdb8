/** What an editor may write in braces in any text, and what the site puts in its place. */
export const TOKENS = {
  brand: "The firm's name",
  phone: "Its phone number",
  email: "Its email",
  how_you_pay: "A sentence on the ways to pay",
  how_to_choose: "A sentence on choosing a driver",
  how_to_confirm: "A sentence on confirming a booking",
  paying_the_balance: "A sentence on paying what is left",
  invoice_or_receipt: "A sentence on which of them a trip gets",
  cost_of_cancelling: "A sentence on what comes back, and when",
  if_driver_unreachable: "A sentence on whom to call",
  extra_charges: "Sentences on overtime, nights and other extras",
  tariff_note: "Sentences on tariffs, if there are any",
  payment_hold: "Sentences on the wait for a payment, if one is required",
  razorpay_privacy: "Sentences on what Razorpay is told, if it is used",
  texts_privacy: "Sentences on WhatsApp and SMS, if they are used",
  late_refund: "Such as “50% of what you have paid”",
  longest_hire: "Such as “seven days”",
  most_hours: "The longest hourly hire, as a number",
  most_days: "The longest daily hire, as a number",
  duty_hours: "Hours on duty in a day",
  full_refund_hours: "Hours of notice for a full refund",
  driver_phone_hours: "Hours before a trip that the driver's number shows",
  login_days: "Days that a login lasts",
  application_days: "Days that a driver's application is kept",
};
export type Token = keyof typeof TOKENS;

/** Wider than the real names, so that a mistyped one is caught. */
export const TOKEN_PATTERN = /\{([^{}]{1,60})\}/g;

export function isToken(name: string): name is Token {
  return Object.hasOwn(TOKENS, name);
}
