import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "@drivesaathi/shared/runtime/settings";
import { z } from "zod";
import { SECRETS_FILE } from "./data/layout.ts";

const SECRET_NAMES = [
  "AUTH_SECRET",
  "COOKIE_SECRET",
  "SITE_KEY",
  "CMS_TOKEN",
  "CMS_SERVICE_TOKEN",
  "CMS_APP_KEY",
  "CMS_JWT_SECRET",
  "CMS_TOKEN_SALT",
  "CMS_ENCRYPTION_KEY",
] as const;
export type Secrets = Record<(typeof SECRET_NAMES)[number], string>;

function readStored(path: string): Record<string, string> {
  try {
    return existsSync(path) ? z.record(z.string(), z.string()).parse(JSON.parse(readFileSync(path, "utf8"))) : {};
  } catch {
    throw new SetupError(
      `${path} cannot be read; restore it from a backup, or delete it to log everyone out and make new secrets.`,
    );
  }
}

function linkUnlessThere(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    // Some file systems have no links.
    if (!existsSync(to)) renameSync(from, to);
  }
}

function store(dataDir: string, path: string, secrets: Record<string, string>, isFirst: boolean): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const draft = `${path}.${process.pid}`;
    writeFileSync(draft, `${JSON.stringify(secrets, null, 2)}\n`, { mode: 0o600, flush: true });
    // A link never replaces a file, so of two commands that start together, one makes the secrets for both.
    if (isFirst) linkUnlessThere(draft, path);
    else renameSync(draft, path);
    rmSync(draft, { force: true });
  } catch {
    throw new SetupError(`DATA_DIR must be a folder that this user can write to, and ${dataDir} is not.`);
  }
}

/** Reads the secrets under DATA_DIR, generating any that are missing. */
export function loadSecrets(dataDir: string): Secrets {
  const path = join(dataDir, SECRETS_FILE);
  const isFirst = !existsSync(path);
  const stored = readStored(path);
  const secrets = Object.fromEntries(
    SECRET_NAMES.map((name) => [name, stored[name] ?? randomBytes(32).toString("hex")]),
  );
  if (SECRET_NAMES.every((name) => stored[name])) return secrets as Secrets;
  store(dataDir, path, { ...stored, ...secrets }, isFirst);
  return loadSecrets(dataDir);
}
