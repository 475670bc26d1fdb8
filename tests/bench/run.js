import { installAndRun } from "../../cli/bin/install.js";

await installAndRun(new URL("sections.ts", import.meta.url));
