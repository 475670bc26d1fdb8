import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { codePath } from "../paths.ts";

export function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** By content, because git and copying do not keep modification times. */
export function fingerprint(inputs: string[]): string {
  const digest = createHash("sha256");
  for (const file of inputs.flatMap((input) => filesUnder(codePath(input)))) {
    digest.update(`${relative(codePath(), file)}\0`).update(readFileSync(file));
  }
  return digest.digest("hex");
}
