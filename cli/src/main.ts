import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { ParseArgsConfig } from "node:util";
import { parseArgs } from "node:util";
import { SetupError } from "@drivesaathi/shared/runtime/settings";
import { buildWhatIsStale } from "./build/build.ts";
import { backUp } from "./data/backup.ts";
import { moveToPostgres } from "./data/move-to-postgres.ts";
import { restore } from "./data/restore.ts";
import { demo } from "./demo.ts";
import { doctor } from "./doctor.ts";
import { loadSettings } from "./load-settings.ts";
import { printTemplates, resetPassword } from "./on-the-data.ts";
import { codePath } from "./paths.ts";
import { step } from "./progress.ts";
import { dropSecretsFromEnvironment } from "./secret-settings.ts";
import { start } from "./start.ts";

interface Command {
  usage?: string;
  summary: string;
  /** The least and the most words that may follow it. */
  words?: [number, number];
  options?: ParseArgsConfig["options"];
  run: (word: string, options: Record<string, unknown>) => Promise<void>;
}

const COMMANDS: Record<string, Command> = {
  start: {
    usage: "[--only PART]",
    summary: "Run the whole product. PART is site, service or cms, or several with commas",
    options: { only: { type: "string" } },
    run: (_, { only }) => start("production", only as string | undefined),
  },
  demo: { summary: "Try the product on a throw-away sample firm. It uses none of your settings or data", run: demo },
  doctor: { summary: "Check the settings, disk, database, backups, mail and the providers' keys", run: doctor },
  templates: { summary: "Print the WhatsApp and SMS templates to register, and the webhooks", run: printTemplates },
  backup: {
    usage: "FILE",
    summary: "Save both databases, the uploads and the secrets as a .tar.gz, even while running",
    words: [1, 1],
    run: (file) => step(`Backing up to ${resolve(file)}`, () => backUp(loadSettings(), resolve(file))),
  },
  restore: {
    usage: "FILE [--force]",
    summary: "Check a backup and put it in place. Only with --force does it replace data",
    words: [1, 1],
    options: { force: { type: "boolean" } },
    run: (file, { force }) => restore(loadSettings(), resolve(file), force === true),
  },
  "move-to-postgres": {
    usage: "[URL]",
    summary: "Copy the SQLite data into the empty database at URL or DATABASE_URL, and verify it",
    words: [0, 1],
    run: (url) => moveToPostgres(loadSettings(url ? { DATABASE_URL: url } : {})),
  },
  "reset-password": {
    usage: "[EMAIL]",
    summary: "Give a member of staff a new password, in both admins",
    words: [0, 1],
    run: resetPassword,
  },
  dev: { summary: "In a clone: run the whole product with hot reload", run: () => start("development") },
  build: {
    summary: "In a clone: build what is stale, and stop",
    run() {
      dropSecretsFromEnvironment();
      return buildWhatIsStale();
    },
  },
};

function printHelp(): void {
  console.log("Usage: drivesaathi <command>, or --version\n");
  for (const [name, { summary, usage = "" }] of Object.entries(COMMANDS))
    console.log(`  ${`${name} ${usage}`.padEnd(25)}${summary}`);
  console.log(`\nSettings come from the environment or a .env file. The manual is in ${codePath("docs")}.`);
}

function parse(
  name: string,
  { options, usage = "", words: [least, most] = [0, 0] }: Command,
  args: string[],
): Parameters<Command["run"]> {
  try {
    const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.length >= least && positionals.length <= most) return [positionals[0] ?? "", values];
  } catch {
    // An unknown option gets the same answer.
  }
  throw new SetupError(`Usage: drivesaathi ${name} ${usage}`.trim());
}

async function main([name = "--help", ...rest]: string[]): Promise<void> {
  if (name === "help" || [name, ...rest].some((word) => ["--help", "-h"].includes(word))) return printHelp();
  if (name === "--version") return console.log(JSON.parse(readFileSync(codePath("package.json"), "utf8")).version);
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new SetupError(`There is no command "${name}"; drivesaathi --help lists them.`);
  await command.run(...parse(name, command, rest));
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
});
