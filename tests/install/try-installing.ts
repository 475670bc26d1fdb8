import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { filesUnder } from "../../cli/src/build/fingerprint.ts";
import { codePath } from "../../cli/src/paths.ts";
import { step } from "../../cli/src/progress.ts";
import { fillFirm, readFirmBack, STORY_STARTS_AT } from "../support/firm-story.ts";
import { processTree } from "../support/memory.ts";
import { productEnvironment, runCommand, whenReady } from "../support/product.ts";
import { productClock } from "../support/product-clock.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

// Installs the project both ways, each in an empty folder, and uses it. Name `pack` or `git` to try only that.

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const project = readJson(codePath("package.json"));

function npm(cwd, ...args) {
  // As from a shell, without what the npm that runs this script has put in the environment.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|nodedir))|^INIT_CWD/.test(name)),
  );
  return execFileSync("npm", [...args, "--loglevel=error"], {
    cwd,
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
}

const SOURCES = {
  pack: (folder) => join(folder, npm(codePath(), "pack", "--pack-destination", folder).trim().split("\n").at(-1)),
  // Of the last commit.
  git: () => `git+${pathToFileURL(codePath())}`,
};

function checkVersions(home) {
  const fromInside = createRequire(join(home, "cms/dist/main.js"));
  for (const [name, version] of Object.entries(project.dependencies)) {
    const folder = fromInside.resolve.paths(name).find((each) => existsSync(join(each, name, "package.json")));
    assert.equal(readJson(folder, name, "package.json").version, version, name);
  }
  // npm ignores an installed package's overrides, so the router has to be inside the build.
  const files = [...filesUnder(join(home, "site/dist/server")), join(home, "site/dist/main.js")];
  const server = files.map((file) => readFileSync(file, "utf8")).join("\n");
  for (const name of ["@remix-run/router", "react-router", "react-router-dom"]) {
    assert.doesNotMatch(server, new RegExp(`^import .*"${name}"`, "m"));
  }
  const bundled = (banner) => [
    ...new Set([...server.matchAll(new RegExp(`${banner} v(\\d+\\.[\\d.]+)`, "g"))].map(([, version]) => version)),
  ];
  assert.deepEqual(bundled("@remix-run/router"), [project.overrides["@remix-run/router"]]);
  assert.deepEqual(bundled("React Router(?: DOM)?"), [project.overrides["react-router"]]);
}

/** npm gives Strapi the older sharp that it pins, which must never be loaded. */
function checkSharp(product) {
  const loaded = processTree(product.run.child.pid).flatMap(
    (pid) => readFileSync(`/proc/${pid}/maps`, "utf8").match(/\/\S+\/@img\/sharp-[^/]+(?=\/\S+\.node$)/gm) ?? [],
  );
  const versions = new Set(loaded.map((folder) => readJson(folder, "package.json").version));
  assert.deepEqual([...versions], [project.dependencies.sharp]);
}

// Strapi leaves one empty note for itself if it can, and does without in a read-only folder.
const listing = (folder) =>
  filesUnder(folder)
    .filter((path) => !path.includes("node_modules", folder.length) && !path.endsWith(".strapi-updater.json"))
    .map((path) => `${path} ${statSync(path).mtimeMs}`);

async function tryInstalling(route) {
  const folder = scratchFolder();
  const home = join(folder.path, "node_modules/drivesaathi");
  const source = await step(`${route}: making the source`, async () => SOURCES[route](folder.path));
  writeFileSync(join(folder.path, "package.json"), "{}");
  await step(`${route}: installing`, async () => npm(folder.path, "install", "--no-audit", "--no-fund", source));
  checkVersions(home);
  const asInstalled = listing(home);

  const clock = productClock(folder.path, STORY_STARTS_AT);
  const { DATA_DIR, ...settings } = await productEnvironment(join(folder.path, "data"), clock.settings);
  const npx = (...args) => runCommand(args, settings, { cwd: folder.path, command: ["npx", "--no", "drivesaathi"] });
  async function whileRunning(work) {
    const product = await whenReady(npx("start"), { ...settings, DATA_DIR });
    return work(product).finally(product.stop);
  }

  const stored = await step(`${route}: running it`, () =>
    whileRunning(async (product) => {
      await fillFirm(product, clock);
      for (const url of [
        ...["/healthz", "/drivers", "/blog"].map((path) => product.siteUrl + path),
        `${product.cmsUrl}/admin`,
      ]) {
        assert.equal((await fetch(url)).status, 200, url);
      }
      if (process.platform === "linux") checkSharp(product);
      for (const args of [["doctor"], ["backup", "firm.tar.gz"]]) assert.equal(await npx(...args).exitCode, 0, args[0]);
      return readFirmBack(product);
    }),
  );
  assert.deepEqual(
    listing(home).filter((file) => !asInstalled.includes(file)),
    [],
    "running it changed the installed code",
  );

  if (route === "pack") {
    await step(`${route}: installing it anew, as an upgrade does`, async () => {
      rmSync(home, { recursive: true });
      npm(folder.path, "install", "--no-audit", "--no-fund", source);
      assert.deepEqual(await whileRunning(readFirmBack), stored);
    });
  }
  folder.remove();
}

const routes = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES);
for (const route of routes) await tryInstalling(route);
console.log(`Passed: ${routes.join(", ")}.`);
