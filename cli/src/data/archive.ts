import { createHash } from "node:crypto";
import {
  createReadStream,
  createWriteStream,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { pipeline } from "node:stream/promises";
import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import { SetupError } from "@drivesaathi/shared/runtime/settings";
import { create, extract } from "tar";
import { z } from "zod";
import { filesUnder } from "../build/fingerprint.ts";

// A backup is a plain .tar.gz, with a manifest that says what it should hold.

const MANIFEST = "manifest.json";

const manifestSchema = z.object({
  engine: z.enum(["sqlite", "postgres"]),
  migrations: z.array(z.string()),
  takenAt: z.string(),
  sha256: z.record(z.string(), z.string()),
});
export type Manifest = z.infer<typeof manifestSchema>;

/** For a file's name. */
export function timeStamp(): string {
  return new Date().toISOString().replace(/[:.]/g, "");
}

async function checksums(folder: string): Promise<Record<string, string>> {
  const sums: Record<string, string> = {};
  for (const path of filesUnder(folder)) {
    const digest = createHash("sha256");
    await pipeline(createReadStream(path), digest);
    sums[relative(folder, path)] = digest.digest("hex");
  }
  return sums;
}

/** The file appears whole or not at all. */
export async function packArchive(folder: string, about: Omit<Manifest, "sha256">, file: string): Promise<void> {
  const sha256 = await checksums(folder);
  writeFileSync(join(folder, MANIFEST), JSON.stringify({ ...about, sha256 }, null, 2));
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const partial = `${file}.partial`;
  try {
    const archive = create({ cwd: folder, gzip: { level: 3 }, portable: true }, [MANIFEST, ...Object.keys(sha256)]);
    await pipeline(archive, createWriteStream(partial, { mode: 0o600, flush: true }));
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Unpacks into an empty folder, and checks every file against the manifest. */
export async function unpackArchive(file: string, folder: string): Promise<Manifest> {
  const unusable = (why: string): SetupError =>
    new SetupError(`${file} is not a usable backup (${why}); nothing was changed.`);
  const isPlain = (_path: string, entry: object): boolean => "type" in entry && entry.type === "File";
  await extract({ file, cwd: folder, strict: true, preserveOwner: false, filter: isPlain }).catch((error: unknown) => {
    throw unusable(reasonOf(error));
  });
  let manifest: Manifest;
  try {
    manifest = manifestSchema.parse(JSON.parse(readFileSync(join(folder, MANIFEST), "utf8")));
  } catch {
    throw unusable("it has no manifest");
  }
  rmSync(join(folder, MANIFEST));
  const found = await checksums(folder);
  const wrong = Object.keys({ ...found, ...manifest.sha256 }).find((path) => found[path] !== manifest.sha256[path]);
  if (wrong) throw unusable(`${wrong} is missing or has changed`);
  return manifest;
}
