const CITIES = "/drivers-in/";

/** The first segment of every address that the site answers itself. */
const SITE_SEGMENTS =
  `account admin assets blog book bookings brand company contact drive-with-us driver drivers drivers-in
  follow forgot-password healthz images internal job language login logout metrics payments preview reset-password tariff trip
  uploads webhooks`.split(/\s+/);

/** These stay in English until the firm translates them. */
export const LEGAL_PATHS = ["/terms", "/privacy", "/refund"];

/** Keeps the letters of any script. Like every path here, it is not yet percent-encoded. */
export function cityPath(city: string): string {
  const bare = city.replace(/\p{Default_Ignorable_Code_Point}/gu, "").normalize("NFC");
  return (
    CITIES +
    (bare
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-") ?? "-")
  );
}

export function isCityPath(path: string): boolean {
  return /^\/drivers-in\/[^/]+$/.test(path);
}

/** The one spelling in which a page's path is stored and looked up. */
export function tidyPagePath(typed: string): string {
  const path = `/${typed.trim().normalize("NFC").toLowerCase().replace(/\s+/g, "-").split("/").filter(Boolean).join("/")}`;
  return isCityPath(path) ? cityPath(path.slice(CITIES.length)) : path;
}

/** Why an editor's page cannot have this tidied path, if it cannot. */
export function faultOfPagePath(path: string): string | undefined {
  if (!/^[\p{L}\p{M}\p{N}/-]+$/u.test(path)) return "Use only letters, digits and hyphens, as in /about-us.";
  const [, first = ""] = path.split("/");
  // All of them, so that a language can be added later.
  if (/^[a-z]{2}$/.test(first))
    return `Two letters, as in /${first}, are kept for languages. To translate a page, open it and choose the language.`;
  if (SITE_SEGMENTS.includes(first) && !isCityPath(path))
    return `The site itself uses /${first} and the paths under it. Choose another.`;
  return undefined;
}
