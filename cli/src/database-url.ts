import { resolve } from "node:path";

/**
 * Spells out what pg takes an address to mean, so that every part reads it alike, whatever its folder or pg's version.
 * Only the parameters concerned are touched, as pg takes addresses that `URL` does not.
 */
export function explicitDatabaseUrl(url: string): string {
  const withPaths = url
    // libpq's word for the usual authorities, which pg trusts anyway, and would take for a file's name.
    .replace(/(?<=[?&])sslrootcert=system(?=&|$)/, url.includes("sslmode=") ? "sslrootcert=" : "sslmode=verify-full")
    .replace(/(?<=[?&]ssl(?:rootcert|cert|key)=)[^&]+/g, (path) => encodeURI(resolve(decodeURIComponent(path))));
  if (/[?&]uselibpqcompat=true/.test(url)) return withPaths;
  return withPaths.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/, "verify-full");
}
