import { execFile } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ConnectionOptions } from "node:tls";
import { rootCertificates, TLSSocket } from "node:tls";
import { promisify } from "node:util";
import { SetupError } from "@drivesaathi/shared/runtime/settings";
import type pg from "pg";
import { inWorkFolder } from "./layout.ts";
import { withPostgres } from "./postgres.ts";

// libpq reads an address differently from pg: it refuses some parameters, and checks a certificate less, or against
// other authorities. So pg connects first, and the tool is told what pg did.

/** Parameters of the address that libpq is given as they are. */
const PASSED_ON = {
  options: "PGOPTIONS",
  sslcert: "PGSSLCERT",
  sslkey: "PGSSLKEY",
  sslcrl: "PGSSLCRL",
  channel_binding: "PGCHANNELBINDING",
};

/** The server's chain, up to the authority that Node found for it, wherever Node keeps that. */
function chainOf(socket: TLSSocket): string[] {
  const chain = new Set<string>();
  for (let each = socket.getPeerCertificate(true); each?.raw; each = each.issuerCertificate) {
    const pem = new X509Certificate(each.raw).toString();
    if (chain.has(pem)) break;
    chain.add(pem);
  }
  return [...chain];
}

function tlsEnvironment(client: pg.Client, folder: string): Record<string, string> {
  const socket = client.connection.stream;
  if (!(socket instanceof TLSSocket)) return { PGSSLMODE: "prefer" };
  const { ca, rejectUnauthorized, checkServerIdentity } = client.ssl as unknown as ConnectionOptions;
  // With no such file libpq checks nothing, where it would otherwise look for one in the user's home.
  const PGSSLROOTCERT = join(folder, "authorities.pem");
  if (rejectUnauthorized === false || !socket.authorized) return { PGSSLMODE: "require", PGSSLROOTCERT };
  writeFileSync(PGSSLROOTCERT, ca ? String(ca) : [...chainOf(socket), ...rootCertificates].join("\n"));
  return { PGSSLMODE: checkServerIdentity ? "verify-ca" : "verify-full", PGSSLROOTCERT };
}

/** All of it goes in the environment, as arguments are visible to every user of the machine. */
function libpqEnvironment(url: string, folder: string): Promise<NodeJS.ProcessEnv> {
  const parameters = new URLSearchParams(url.split("?")[1]);
  const passedOn = Object.entries(PASSED_ON).map(([name, variable]) => [
    variable,
    parameters.get(name) ?? process.env[variable],
  ]);
  return withPostgres(url, async (client) => ({
    ...process.env,
    ...Object.fromEntries(passedOn),
    ...tlsEnvironment(client, folder),
    PGHOST: client.host,
    PGPORT: String(client.port),
    PGUSER: client.user,
    PGPASSWORD: client.password ?? undefined,
    PGDATABASE: client.database,
  }));
}

export function runPostgresTool(tool: "pg_dump" | "pg_restore", url: string, ...args: string[]): Promise<void> {
  return inWorkFolder(tmpdir(), async (folder) => {
    const env = await libpqEnvironment(url, folder);
    // Given no address at all, pg_restore would print the dump.
    const common = ["--dbname=postgresql://", "--no-password", "--no-owner", "--no-privileges"];
    try {
      await promisify(execFile)(tool, [...common, ...args], { env });
    } catch (error) {
      const { code, stderr = "" } = error as { code?: unknown; stderr?: string };
      throw new SetupError(
        code === "ENOENT"
          ? `${tool} is needed and is not on PATH; install PostgreSQL's client programs.`
          : `${tool} failed: ${stderr.trim()}`,
      );
    }
  });
}
