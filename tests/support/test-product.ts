import { inject, onTestFinished } from "vitest";
import { createPostgresDatabase } from "./postgres.ts";
import { productEnvironment, runCommand, startProduct } from "./product.ts";
import { scratchFolder } from "./scratch-folder.ts";

/** Settings for a product with no data yet, which is removed after the test. On the Vitest project's engine. */
export async function emptyProduct(changes = {}, postgres = inject("postgresServer")) {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const DATABASE_URL = postgres ? await createPostgresDatabase(postgres) : "";
  return productEnvironment(folder.path, { DATABASE_URL, ...changes });
}

export async function startForTest(env, ...args) {
  const product = await startProduct(env, ...args);
  onTestFinished(product.stop);
  return product;
}

/** Runs a command to its end. */
export async function outcomeOf(args, env) {
  const run = runCommand(args, env);
  return { code: await run.exitCode, output: run.stdout + run.stderr };
}
