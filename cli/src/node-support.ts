/** From github.com/nodejs/Release. Up to 26, only the even versions had long-term support. */
const LAST_DAYS: Record<number, string> = { 20: "2026-04-30", 22: "2027-04-30", 24: "2028-04-30", 26: "2029-04-30" };

/** A later version than these is taken to be supported. */
export function isNodeSupported(major: number, today: string): boolean {
  return major > 26 || today <= (LAST_DAYS[major] ?? "");
}
