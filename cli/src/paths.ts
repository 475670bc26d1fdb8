import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A path in the code folder, which need not be the folder that the command was run from. */
export function codePath(...parts: string[]): string {
  return join(ROOT, ...parts);
}

const { resolve } = createRequire(import.meta.url);

export const remixCli = (): string => resolve("@remix-run/dev/dist/cli.js");
export const strapiCli = join(resolve("@strapi/strapi/package.json"), "../bin/strapi.js");

/** An installed package has the builds and no source. */
export const isInstalled = !existsSync(codePath("cli/src"));
