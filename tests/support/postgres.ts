import { execFile, execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, existsSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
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

/** As a provider runs it: TLS only, a password, and a certificate for 127.0.0.1 from an authority of its own. */
export async function hostedPostgresIn(folder) {
  mkdirSync(folder, { recursive: true });
  const certify = (name, ...args) =>
    execFileSync(
      "openssl",
      [
        ..."req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256".split(" "),
        "-subj",
        `/CN=${name}`,
        "-keyout",
        `${name}.key`,
        "-out",
        `${name}.pem`,
        ...args,
      ],
      { cwd: folder, stdio: "ignore" },
    );
  certify("authority");
  certify(
    "server",
    "-CA",
    "authority.pem",
    "-CAkey",
    "authority.key",
    "-addext",
    "subjectAltName=IP:127.0.0.1",
    "-addext",
    "basicConstraints=CA:FALSE",
  );
  if (process.getuid?.() === 0) chownSync(join(folder, "server.key"), NOBODY, NOBODY);
  writeFileSync(join(folder, "hba.conf"), "hostssl all test all trust\nhostssl all firm all scram-sha-256\n");
  const server = await postgresIn(
    folder,
    `-c fsync=off -c ssl=on -c ssl_cert_file=../server.pem -c ssl_key_file=../server.key -c hba_file=${folder}/hba.conf`,
  );

  const client = new pg.Client(`${server.url}/postgres?sslmode=no-verify`);
  await client.connect();
  await client.query("create role firm login password 'p@ss/word'");
  await client.query("create database firm owner firm");
  await client.end();
  const url = `${server.url.replace("test@", "firm:p%40ss%2Fword@")}/firm`;
  return { url, authority: join(folder, "authority.pem"), stop: server.stop };
}

/** Vitest's global set-up: a throw-away server. */
export default async function startPostgres(project) {
  const folder = scratchFolder();
  // Autovacuum would keep visiting the hundreds of databases that finished tests leave.
  const server = await postgresIn(folder.path, "-c fsync=off -c autovacuum=off");
  project.provide("postgresServer", server.url);
  return () => server.stop().finally(folder.remove);
}

const anyName = () => `test_${randomUUID().replaceAll("-", "")}`;

export async function createPostgresDatabase(server, name = anyName(), template = "template1") {
  const client = new pg.Client(`${server}/postgres`);
  await client.connect();
  // From version 15 the default is to copy page by page through the log, which takes nearly twice as long.
  const [{ server_version_num }] = (await client.query("show server_version_num")).rows;
  const strategy = server_version_num >= 150_000 ? "strategy file_copy" : "";
  await client.query(`create database ${name} template ${template} ${strategy}`);
  await client.end();
  return `${server}/${name}`;
}

/** Nobody may be connected to the original. */
export function copyPostgresDatabase(url) {
  const slash = url.lastIndexOf("/");
  return createPostgresDatabase(url.slice(0, slash), anyName(), url.slice(slash + 1));
}

/** Hundreds of them, left to the end, would take gigabytes. */
export async function dropPostgresDatabase(url) {
  const slash = url.lastIndexOf("/");
  const client = new pg.Client(`${url.slice(0, slash)}/postgres`);
  await client.connect();
  await client.query(`drop database ${url.slice(slash + 1)} with (force)`);
  await client.end();
}
