/** A URL fit for a log. Private links are in the path, and mailed tokens and signatures in the query. */
export function withoutSecrets(url: string): string {
  return url.replace(/\?.*/s, "").replace(/[\da-f]{40,}/gi, "…");
}
