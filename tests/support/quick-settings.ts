import { existsSync, statfsSync } from "node:fs";
import { codePath } from "../../cli/src/paths.ts";

const IN_MEMORY = "/dev/shm";

function hasRoomInMemory() {
  if (!existsSync(IN_MEMORY)) return false;
  const { bavail, bsize } = statfsSync(IN_MEMORY);
  return bavail * bsize > 2e9;
}

/** Strapi otherwise spends a tenth of its start collecting garbage. */
const ROOMY_HEAP = "--max-semi-space-size=64";

/** For the test runners. The benchmark and the full fault tests go without, as their figures are published. */
export function quickSettings() {
  if (process.env.FAULTS === "full") return {};
  return {
    PRODUCT_NODE_OPTIONS: `${ROOMY_HEAP} --require ${JSON.stringify(codePath("tests/support/compile-cache.cjs"))}`,
    // SQLite waits for the disk at every commit, and PostgreSQL writes hundreds of files for every test.
    ...(hasRoomInMemory() && { TMPDIR: IN_MEMORY }),
  };
}
