import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { codePath, isInstalled } from "../paths.ts";
import { step } from "../progress.ts";
import { fingerprint } from "./fingerprint.ts";
import { TARGETS } from "./targets.ts";

const COMMON_INPUTS = ["package-lock.json", "tsconfig.json", "cli/src/build"];

export async function buildWhatIsStale({
  folders,
  quiet,
}: {
  folders?: string[];
  quiet?: boolean;
} = {}): Promise<void> {
  if (isInstalled) return;
  for (const { name, folder, addedStamp, inputs, build } of TARGETS) {
    if (folders && !folders.includes(folder)) continue;
    const stamp = codePath(folder, "dist", addedStamp ?? "built-from");
    const sources = fingerprint([...COMMON_INPUTS, ...inputs]);
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === sources) {
      if (!quiet) console.log(`The ${name} is already built.`);
      continue;
    }
    rmSync(addedStamp ? stamp : codePath(folder, "dist"), { recursive: true, force: true });
    await step(`Building the ${name}`, build);
    writeFileSync(stamp, sources);
  }
}
