import type { RequestListener } from "node:http";
import { splitLanguage } from "@drivesaathi/shared/i18n/languages";
import { hasMetricsToken, LATENCY_BUCKETS_SECONDS, statusClassOf } from "@drivesaathi/shared/runtime/metrics";
import type { ServerBuild } from "@remix-run/node";
import type { RequestHandler } from "express";
import { Counter, Histogram, register } from "prom-client";
import { settings } from "../app/server/settings.server.ts";
import { RANK_NAMES } from "./line.ts";
import { sectionOf, splitIntoSections } from "./sections.ts";

export const shedRequests = new Counter({
  name: "drivesaathi_site_requests_shed_total",
  help: "Requests turned away because too many were waiting.",
  labelNames: ["rank"],
});
// Prometheus would miss the first rise of a series that had no zero.
for (const rank of RANK_NAMES) shedRequests.inc({ rank }, 0);

const latency = new Histogram({
  name: "drivesaathi_site_request_duration_seconds",
  help: "How long the site took to answer, the wait for a turn included.",
  labelNames: ["section", "status"],
  buckets: LATENCY_BUCKETS_SECONDS,
});

export function timeRequests(build: ServerBuild): RequestListener {
  const sections = new Set(splitIntoSections(build).keys());
  return (request, response) => {
    const section = sectionOf(splitLanguage(request.url ?? "").path);
    const stop = latency.startTimer({ section: sections.has(section) ? section || "/" : "other" });
    response.on("close", () => stop({ status: statusClassOf(response.statusCode) }));
  };
}

/** To anyone without the token there is no such page. */
export const serveMetrics: RequestHandler = async (request, response) => {
  if (hasMetricsToken(request.headers.authorization, settings.METRICS_TOKEN))
    response.type(register.contentType).send(await register.metrics());
  else response.status(404).type("text").send("Not found");
};
