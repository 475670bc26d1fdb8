import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { SetupError } from "@drivesaathi/shared/runtime/settings";
import type { BuildOptions } from "esbuild";
import { codePath, remixCli, strapiCli } from "../paths.ts";
import { filesUnder } from "./fingerprint.ts";

interface Target {
  name: string;
  /** The build goes to `dist` in this folder. */
  folder: string;
  /** For a step that adds to the `dist` of the one before it: the name of its own stamp there. */
  addedStamp?: string;
  inputs: string[];
  build: () => Promise<void>;
}

/** A build tool's output is shown only if it fails. */
async function runTool(folder: string, ...nodeArgs: string[]): Promise<void> {
  const options = {
    cwd: codePath(folder),
    env: { ...process.env, NODE_ENV: "production" as const, STRAPI_TELEMETRY_DISABLED: "true" },
    maxBuffer: 2 ** 26,
  };
  try {
    await promisify(execFile)(process.execPath, nodeArgs, options);
  } catch (error) {
    const { stdout = "", stderr = "" } = error as { stdout?: string; stderr?: string };
    console.error(stdout + stderr);
    throw new SetupError(`The build of ${folder} failed; the reason is above.`);
  }
}

async function bundleServer(
  folder: string,
  entries: string[],
  external: string[] = [],
  changes: BuildOptions = {},
): Promise<void> {
  const esbuild = await import("esbuild");
  await esbuild.build({
    entryPoints: entries.map((entry) => codePath(folder, entry)),
    outdir: codePath(folder, "dist"),
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    external,
    // Bundled CommonJS packages still call require() for Node's own modules.
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
    logLevel: "error",
    ...changes,
  });
  await esbuild.stop();
}

function precompress(folder: string): void {
  for (const file of filesUnder(folder).filter((path) => /\.(js|css|svg)$/.test(path))) {
    const content = readFileSync(file);
    writeFileSync(`${file}.br`, brotliCompressSync(content));
    writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
  }
}

export const TARGETS: Target[] = [
  {
    name: "packaged command",
    folder: "cli",
    inputs: ["shared/src", "cli/src"],
    build: () => bundleServer("cli", ["src/main.ts"], ["better-sqlite3", "esbuild"]),
  },
  {
    name: "booking service",
    folder: "booking-service",
    inputs: ["shared/src", "booking-service/src"],
    build: () =>
      bundleServer(
        "booking-service",
        ["src/main.ts", "src/import-reader.ts", "src/pdf-printer.ts", "src/maintenance.ts", "src/fill-demo.ts"],
        ["better-sqlite3", "sharp", "pdfkit", "fontkit"],
      ),
  },
  {
    name: "CMS",
    folder: "cms",
    inputs: [
      ...["editor", "domain/limits.ts", "api/opened-version.ts", "pages/tokens.ts"].map((name) => `shared/src/${name}`),
      ...["main.ts", "config", "src", "tsconfig.json"].map((name) => `cms/${name}`),
    ],
    // Its admin needs over 2 GB to build, which is more than Node allows itself on a small machine.
    build: () => runTool("cms", "--max-old-space-size=4096", strapiCli, "build"),
  },
  {
    // Apart, so that a change to the catalogue does not rebuild Strapi's admin.
    name: "CMS's shared code",
    folder: "cms",
    addedStamp: "shared-built-from",
    inputs: ["shared/src"],
    build: () =>
      bundleServer("cms", ["src/shared.ts"], ["sharp"], {
        outdir: codePath("cms/dist/src"),
        format: "cjs",
        banner: {},
      }),
  },
  {
    name: "site",
    folder: "site",
    inputs: ["shared/src", "site/app", "site/build-plugins", "site/http", "site/public", "site/vite.config.ts"],
    async build() {
      await runTool("site", remixCli(), "vite:build");
      await bundleServer("site", ["http/main.ts"]);
      precompress(codePath("site/dist/client"));
    },
  },
];
