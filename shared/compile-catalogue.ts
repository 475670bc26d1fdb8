import { readFileSync, writeFileSync } from "node:fs";
import { formatter } from "@lingui/format-po";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

// `lingui compile` would do, but its output has no types. With --check, this only says whether it is up to date.

for (const locale of ["en", "hi"]) {
  const source = new URL(`src/i18n/${locale}.po`, import.meta.url);
  const target = new URL(`src/i18n/${locale}.compiled.ts`, import.meta.url);

  const context = { locale, sourceLocale: "en", filename: source.pathname };
  const catalogue = await formatter({ explicitIdAsDefault: true }).parse(readFileSync(source, "utf8"), context);
  const lines = Object.entries(catalogue).map(
    ([code, { translation }]) => `  "${code}": ${JSON.stringify(compileMessageOrThrow(translation))},\n`,
  );
  const compiled = `// Made from ${locale}.po by \`npm run words\`. Do not edit.\nexport const MESSAGES = {\n${lines.join("")}} as const;\n`;

  if (!process.argv.includes("--check")) writeFileSync(target, compiled);
  else if (readFileSync(target, "utf8") !== compiled)
    throw new Error(`${locale}.po has changed. Run \`npm run words\`.`);
}
