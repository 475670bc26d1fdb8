const STAND_IN_ORIGIN = "http://own.invalid";

/** Every destination that a visitor supplies passes through here before it reaches a redirect or a link. */
export function ownPath(candidate: string | null | undefined): string | undefined {
  if (!candidate?.startsWith("/") || candidate.length > 2000 || !URL.canParse(candidate, STAND_IN_ORIGIN))
    return undefined;
  const url = new URL(candidate, STAND_IN_ORIGIN);
  const path = url.pathname + url.search;
  // "/.//evil.example" parses as our own, but its tidied path would not.
  return url.origin === STAND_IN_ORIGIN && !path.startsWith("//") && !path.includes("\\") ? path : undefined;
}

export function loginPath(page: "/login" | "/admin/login", returnTo: string): string {
  return `${page}?${new URLSearchParams({ returnTo })}`;
}
