import { SetupError } from "@drivesaathi/shared/schemas/settings";
import { buildWhatIsStale } from "./build/build.ts";
import { start } from "./start.ts";

const COMMANDS: Record<string, { summary: string; run: () => Promise<void> }> = {
  start: { summary: "Build what is stale, then run the whole product", run: () => start("production") },
  dev: { summary: "Run the whole product with hot reload", run: () => start("development") },
  build: { summary: "Build what is stale, and stop", run: buildWhatIsStale },
};

function printHelp(): void {
  console.log("Usage: drivesaathi <command>\n");
  for (const [name, { summary }] of Object.entries(COMMANDS)) console.log(`  ${name.padEnd(8)}${summary}`);
  console.log("\nSettings come from the environment or a .env file; see docs/settings.md.");
}

async function main([name = "--help", ...rest]: string[]): Promise<void> {
  if ([name, ...rest].some((word) => ["--help", "-h", "help"].includes(word))) return printHelp();
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new SetupError(`There is no command "${name}"; drivesaathi --help lists them.`);
  if (rest.length > 0)
    throw new SetupError(`drivesaathi ${name} takes no arguments, but was given "${rest.join(" ")}".`);
  await command.run();
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
});
