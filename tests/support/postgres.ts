import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import pg from "pg";
import { findProgram } from "./find-program.ts";
import { freePort } from "./free-port.ts";
import { scratchFolder } from "./scratch-folder.ts";

const DEBIAN_HOME = "/usr/lib/postgresql";
const NOBODY = 65_534;

/** The folder of PostgreSQL's server programs, if they are installed. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_HOME) ? readdirSync(DEBIAN_HOME) : [];
  const initdb = findProgram(
    ["initdb"],
    versions.map((version) => join(DEBIAN_HOME, version, "bin")),
  );
  return initdb && dirname(realpathSync(initdb));
}

/** Vitest's global set-up: a throw-away server on loopback. */
export default async function startPostgres(project) {
  const folder = scratchFolder();
  const port = await freePort();
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder.path, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(findPostgres(), program), ["-D", "data", ...args], { cwd: folder.path, stdio: "pipe", ...user });

  run("initdb", "--username=test", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync");
  run("pg_ctl", "start", "--wait", "--log=log", "-o", `-p ${port} -h 127.0.0.1 -k '' -c fsync=off`);
  project.provide("postgresServer", `postgres://test@127.0.0.1:${port}`);
  return () => {
    run("pg_ctl", "stop", "--mode=immediate");
    folder.remove();
  };
}

export async function createPostgresDatabase(server) {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const client = new pg.Client(`${server}/postgres`);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return `${server}/${name}`;
}
