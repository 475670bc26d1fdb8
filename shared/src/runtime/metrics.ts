import { sameSecret } from "./same-secret.ts";

// What the site's and the service's /metrics have in common.

/** The token is asked for even on loopback, because a proxy on the same machine makes every visitor look local. */
export function hasMetricsToken(authorization: string | undefined, token: string | undefined): boolean {
  const given = /^Bearer (\S+)$/i.exec(authorization ?? "")?.[1];
  return token !== undefined && given !== undefined && sameSecret(given, token);
}

export const LATENCY_BUCKETS_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

/** As `2xx`, so that the label has few values. */
export function statusClassOf(status: number): string {
  return `${Math.floor(status / 100)}xx`;
}
