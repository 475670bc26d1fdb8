import { readdirSync } from "node:fs";
import { codePath } from "../../cli/src/paths.ts";

/** Each has a folder in tests/fixtures, named after its last migration. */
export const RELEASES = readdirSync(codePath("tests/fixtures")).filter((name) => /^\d/.test(name));
