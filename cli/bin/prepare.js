// npm runs this before it packs the project, as it does to install from a git URL, and also after a plain install.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const { npm_command, npm_package_resolved } = process.env;
const isPacking = ["pack", "publish"].includes(npm_command) || npm_package_resolved;

if (isPacking) {
  // Its install must not take itself for the packing, and `npm pack` prints only the package's name.
  const env = { ...process.env, npm_package_resolved: "", npm_config_dry_run: "false" };
  const command = fileURLToPath(new URL("drivesaathi.js", import.meta.url));
  process.exit(spawnSync(process.execPath, [command, "build"], { env, stdio: ["ignore", 2, 2] }).status ?? 1);
}
