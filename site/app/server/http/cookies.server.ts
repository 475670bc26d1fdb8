import { type Cookie, type CookieOptions, createCookie } from "@remix-run/node";
import { settings } from "~/server/settings.server.ts";

export function signedCookie(name: string, options: CookieOptions): Cookie {
  return createCookie(name, {
    httpOnly: true,
    sameSite: "lax",
    secure: settings.SITE_URL.startsWith("https:"),
    secrets: [settings.COOKIE_SECRET],
    ...options,
  });
}

/** Cookies are kept by host and not by port, so a demo's have names of their own, and end no other login. */
export function loginCookie(name: string, options: CookieOptions): Cookie {
  return signedCookie(settings.DRIVESAATHI_DEMO ? `demo-${settings.PORT}-${name}` : name, options);
}

/** Null when the cookie is absent, forged or mangled. */
export function readCookie(cookie: Cookie, request: Request): Promise<unknown> {
  return cookie.parse(request.headers.get("Cookie")).catch(() => null);
}

export function clearCookie(cookie: Cookie): Promise<string> {
  return cookie.serialize("", { maxAge: 0, expires: new Date(0) });
}

export function setCookies(...cookies: string[]): Headers {
  return new Headers(cookies.map((cookie): [string, string] => ["Set-Cookie", cookie]));
}
