import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import Po from "pofile";
import { TRANSLATED_LANGUAGES } from "../src/i18n/languages.ts";
import { compile, faultOf, followSource } from "./translate-part.ts";

// `lingui compile` would do, but its output has no types. With --check, this writes nothing and fails on any fault.

const FOLDER = new URL("../src/i18n/", import.meta.url);
const UNTRANSLATED_PART = "staff.po";
const HEADING = "// Made from the PO files by `npm run words`. Do not edit.\n";
const MOST_FAULTS_SHOWN = 30;

const isCheck = process.argv.includes("--check");
const faults: string[] = [];

function read(name: string): string {
  const file = new URL(name, FOLDER);
  return existsSync(file) ? readFileSync(file, "utf8") : "";
}

function write(name: string, text: string): void {
  if (read(name) === text) return;
  if (isCheck) return void faults.push(`${name} is out of date. Run \`npm run words\`.`);
  mkdirSync(new URL(".", new URL(name, FOLDER)), { recursive: true });
  writeFileSync(new URL(name, FOLDER), text);
}

function objectOf(items: Po["items"]): string {
  return `{\n${items.map((item) => `  "${item.msgid}": ${JSON.stringify(compile(item))},\n`).join("")}}`;
}

const parts = readdirSync(new URL("en", FOLDER))
  .filter((name) => name.endsWith(".po"))
  .sort()
  .map((name) => ({ name, source: Po.parse(read(`en/${name}`)) }));

/** The entries that can be used. The others are shown in English. */
function translate(language: string): Po["items"] {
  return parts
    .filter(({ name }) => name !== UNTRANSLATED_PART)
    .flatMap(({ name, source }) => {
      const file = `${language}/${name}`;
      const translation = followSource(Po.parse(read(file)), source, language);
      write(file, translation.toString());
      return translation.items.filter((item, index) => {
        const fault = faultOf(item, source.items[index] ?? item);
        if (fault) faults.push(`${file}: ${item.msgid} ${fault}`);
        return !fault;
      });
    });
}

const originals = parts.flatMap(({ source }) => source.items);
const codes = originals.map(({ msgid }) => msgid);
const repeated = codes.filter((code, index) => codes.indexOf(code) !== index);
faults.push(...repeated.map((code) => `${code} is in the English files twice`));

const english = objectOf(originals);
write("compiled/en.ts", `${HEADING}export const MESSAGES = ${english} as const;\n`);

const translations = TRANSLATED_LANGUAGES.map((language) => `${language}: ${objectOf(translate(language))},\n`).join(
  "",
);
write(
  "compiled/translations.ts",
  `${HEADING}export const TRANSLATIONS: Record<string, object> = {\n${translations}};\n`,
);

for (const fault of faults.slice(0, MOST_FAULTS_SHOWN)) console.error(fault);
if (faults.length > MOST_FAULTS_SHOWN) console.error(`And ${faults.length - MOST_FAULTS_SHOWN} more.`);
if (isCheck && faults.length > 0) process.exitCode = 1;
