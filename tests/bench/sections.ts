import { execFileSync } from "node:child_process";
import { cpus, totalmem } from "node:os";
import { codePath } from "../../cli/src/paths.ts";
import { benchAllotment } from "./allotment.ts";
import { benchJourneys } from "./journeys.ts";
import { benchMail } from "./mail.ts";
import { benchPages } from "./pages.ts";
import { benchPdfs } from "./pdfs.ts";
import { printTables } from "./report.ts";
import { benchScale } from "./scale.ts";
import { benchThroughput } from "./throughput.ts";

// Progress goes to stderr, and the tables to stdout.
const SECTIONS = {
  throughput: benchThroughput,
  journeys: benchJourneys,
  pdfs: benchPdfs,
  scale: benchScale,
  allotment: benchAllotment,
  mail: benchMail,
  pages: benchPages,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = wanted.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`There is no section "${unknown}". Choose from: ${Object.keys(SECTIONS).join(", ")}.`);
  process.exit(1);
}

execFileSync(process.execPath, [codePath("cli/bin/drivesaathi.js"), "build"], { stdio: ["ignore", 2, 2] });
for (const name of wanted) {
  console.error(`\n=== ${name} ===`);
  await SECTIONS[name]();
}
console.log(
  `\n${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}\n`,
);
printTables();
