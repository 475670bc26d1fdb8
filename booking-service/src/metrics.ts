import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { hasMetricsToken, LATENCY_BUCKETS_SECONDS, statusClassOf } from "@drivesaathi/shared/runtime/metrics";
import type { FastifyInstance } from "fastify";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Deps } from "./platform/deps.ts";
import { Refusal, refusal } from "./platform/refusal.ts";
import type { ServiceSettings } from "./platform/settings.ts";
import { measureQueues } from "./views/queue-store.ts";

function countRequests(app: FastifyInstance, registry: Registry): void {
  const latency = new Histogram({
    name: "drivesaathi_service_request_duration_seconds",
    help: "How long the service took to answer.",
    labelNames: ["operation", "status"],
    buckets: LATENCY_BUCKETS_SECONDS,
    registers: [registry],
  });
  const shed = new Counter({
    name: "drivesaathi_service_requests_shed_total",
    help: "Requests refused because too many passwords or PDFs were waiting.",
    registers: [registry],
  });
  app.addHook("onResponse", (request, reply, done) => {
    // Never the path, which may hold a private link and has no end of values.
    const { operation = "other" } = request.routeOptions.config;
    latency.observe({ operation, status: statusClassOf(reply.statusCode) }, reply.elapsedTime / 1000);
    done();
  });
  app.addHook("onError", (_request, _reply, error, done) => {
    if (error instanceof Refusal && error.reason.code === "unavailable.busy") shed.inc();
    done();
  });
}

/** Returns a function that brings the gauges up to date. While the database is down they are left out. */
function watchQueues({ db, now, log }: Deps, registry: Registry): () => Promise<void> {
  const gauge = (name: string, help: string): Gauge<"queue"> =>
    new Gauge({ name, help, labelNames: ["queue"], registers: [registry] });
  const length = gauge("drivesaathi_queue_length", "Items that wait in a queue.");
  const age = gauge("drivesaathi_queue_oldest_age_seconds", "How long a queue's oldest item has waited.");
  return async () => {
    try {
      for (const [queue, { count, since }] of Object.entries(await measureQueues(db, now()))) {
        length.set({ queue }, count);
        age.set({ queue }, since === null ? 0 : (now() - since) / 1000);
      }
    } catch (err) {
      log.error({ err }, "the queues could not be measured");
      length.reset();
      age.reset();
    }
  };
}

/** Infinite if there is none, so that one alert covers both. */
async function backupAgeSeconds({
  DATA_DIR,
  BACKUP_DIR = join(DATA_DIR, "backups"),
}: ServiceSettings): Promise<number> {
  const names = (await readdir(BACKUP_DIR).catch(() => [])).filter((name) => name.endsWith(".tar.gz"));
  // An old one may be deleted meanwhile.
  const files = await Promise.all(names.map((name) => stat(join(BACKUP_DIR, name)).catch(() => undefined)));
  return (Date.now() - Math.max(...files.flatMap((file) => file?.mtimeMs ?? []))) / 1000;
}

/** Serves /metrics if there is a token for it. */
export function serveMetrics(app: FastifyInstance, deps: Deps): void {
  const { settings } = deps;
  if (!settings.METRICS_TOKEN) return;
  const registry = new Registry();
  countRequests(app, registry);
  const updateQueues = watchQueues(deps, registry);
  const backupAge = new Gauge({
    name: "drivesaathi_backup_age_seconds",
    help: "Age of the newest backup in BACKUP_DIR.",
    registers: [registry],
  });

  app.get("/metrics", { schema: { hide: true } }, async (request, reply) => {
    if (!hasMetricsToken(request.headers.authorization, settings.METRICS_TOKEN)) throw refusal("login_required");
    await updateQueues();
    backupAge.set(await backupAgeSeconds(settings));
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}
