import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, existsSync, mkdirSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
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

/** A server on loopback with its data in `folder`, which it creates if need be. */
export async function postgresIn(folder, options = "-c fsync=off") {
  const port = await freePort();
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  mkdirSync(folder, { recursive: true });
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    promisify(execFile)(join(findPostgres(), program), ["-D", "data", ...args], { cwd: folder, ...user });
  const start = () => run("pg_ctl", "start", "--wait", "--log=log", "-o", `-p ${port} -h 127.0.0.1 -k '' ${options}`);

  if (!existsSync(join(folder, "data")))
    await run("initdb", "--username=test", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync");
  await start();
  return {
    url: `postgres://test@127.0.0.1:${port}`,
    start,
    stop: (mode = "immediate") => run("pg_ctl", "stop", `--mode=${mode}`),
  };
}

/** Vitest's global set-up: a throw-away server. */
export default async function startPostgres(project) {
  const folder = scratchFolder();
  const server = await postgresIn(folder.path);
  project.provide("postgresServer", server.url);
  return () => server.stop().finally(folder.remove);
}

export async function createPostgresDatabase(server, name = `test_${randomUUID().replaceAll("-", "")}`) {
  const client = new pg.Client(`${server}/postgres`);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return `${server}/${name}`;
}
