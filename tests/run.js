import { installAndRun } from "../cli/bin/install.js";

await installAndRun(new URL("run-checks.ts", import.meta.url));
