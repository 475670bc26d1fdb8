import { SetupError } from "@drivesaathi/shared/schemas/settings";
import { buildWhatIsStale } from "./build/build.ts";
import { resetPassword } from "./reset-password.ts";
import { start } from "./start.ts";

const COMMANDS: Record<string, { summary: string; argument?: string; run: (argument?: string) => Promise<void> }> = {
  start: { summary: "Build what is stale, then run the whole product", run: () => start("production") },
  dev: { summary: "Run the whole product with hot reload", run: () => start("development") },
  build: { summary: "Build what is stale, and stop", run: () => buildWhatIsStale() },
  "reset-password": {
    summary: "Give a member of staff a new password, in both admins",
    argument: "[EMAIL]",
    run: resetPassword,
  },
};

function printHelp(): void {
  console.log("Usage: drivesaathi <command>\n");
  for (const [name, { summary, argument = "" }] of Object.entries(COMMANDS))
    console.log(`  ${`${name} ${argument}`.padEnd(24)}${summary}`);
  console.log("\nSettings come from the environment or a .env file; see docs/settings.md.");
}

async function main([name = "--help", ...rest]: string[]): Promise<void> {
  if ([name, ...rest].some((word) => ["--help", "-h", "help"].includes(word))) return printHelp();
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new SetupError(`There is no command "${name}"; drivesaathi --help lists them.`);
  const extra = rest.slice(command.argument ? 1 : 0);
  if (extra.length > 0) throw new SetupError(`drivesaathi ${name} does not know what to do with "${extra.join(" ")}".`);
  await command.run(rest[0]);
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
});
