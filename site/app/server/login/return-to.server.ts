import { splitLanguage } from "@drivesaathi/shared/i18n/languages";
import { OPENED_FROM } from "~/shell/root-data.ts";

const STAND_IN_ORIGIN = "http://own.invalid";

/** Every destination that a visitor supplies passes through here before it reaches a redirect or a link. */
export function ownPath(candidate: string | null | undefined): string | undefined {
  if (!candidate?.startsWith("/") || candidate.length > 2000 || !URL.canParse(candidate, STAND_IN_ORIGIN))
    return undefined;
  const url = new URL(candidate, STAND_IN_ORIGIN);
  // Links and redirects add the prefix of the page's language, so one that came with it would be doubled.
  const { path } = splitLanguage(url.pathname + url.search);
  // "/.//evil.example" parses as our own, but its tidied path would not.
  return url.origin === STAND_IN_ORIGIN && !path.startsWith("//") && !path.includes("\\") ? path : undefined;
}

/** The page that a dialog at this address was opened from, if that was not its own list. */
export function openerOf(address: string): string | undefined {
  return ownPath(new URL(address, STAND_IN_ORIGIN).searchParams.get(OPENED_FROM));
}

/** A finished dialog leads to its list with its own query, and so to its opener if it has one. */
export function orOpener(destination: string): string {
  const isList = /^(\/admin)?\/[\w-]+\?/.test(destination);
  return (isList && openerOf(destination)) || destination;
}

export function loginPath(page: "/login" | "/admin/login", returnTo: string): string {
  return `${page}?${new URLSearchParams({ returnTo })}`;
}
